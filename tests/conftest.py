import json
import os
import sys
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from builder.cli import main
from builder.workflows.games.library import Library

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if sys.platform == "win32":  # there, the offscreen platform finds no fonts by itself
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["WINDIR"], "Fonts")))

settings.register_profile(
    "sortie", derandomize=True, database=None, deadline=None, max_examples=30, suppress_health_check=list(HealthCheck)
)
# For hunting: pytest -m hypothesis --hypothesis-profile=thorough
settings.register_profile("thorough", settings.get_profile("sortie"), derandomize=False, max_examples=600)
settings.load_profile("sortie")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the player's own folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("SORTIE_HOME", str(folder))
    return folder


@pytest.fixture
def library(home):
    return Library()


@pytest.fixture
def shared():
    """Reference files that are not part of the project."""
    folder = Path(__file__).parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("no reference files beside the project")
    return folder


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def sortie(capsys):
    """Runs the command line in this process."""

    def run(*words):
        capsys.readouterr()
        status = main([str(word) for word in words])
        return Result(status, *capsys.readouterr())

    return run
