"""The player's own folder: settings, games, house rules, templates and unsaved work."""

import os
from pathlib import Path


def home() -> Path:
    if chosen := os.environ.get("SORTIE_HOME"):
        return Path(chosen).expanduser()
    import platformdirs

    return platformdirs.user_data_path("Sortie", appauthor=False)
