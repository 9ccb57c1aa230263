import pytest

from builder.workflows.games.library import Library
from tests.engines.battlescribe import data_files, fen_wars
from tests.engines.battlescribe.building import Builder
from tests.exports import drifters


@pytest.fixture
def library(sortie, tmp_path):
    assert sortie("add-game", data_files.write(tmp_path / "fen", *drifters.files())).status == 0
    return Library()


@pytest.fixture
def crew(library):
    """A legal army with a commander, an enhancement, a tie, a nested force, and a unit that needs a switch."""
    crew = Builder(library.engine(fen_wars.GAME_ID), "Drifters")
    crew.set(next(card.tag for card in crew.army.cards if "Show" in card.name), "Legends are visible", True)
    crew.add("Punts", "Captain", "Ferryman [Legends]")
    for option in ("Warchief", "Warlord", "Lucky coin"):
        crew.set("C1", option, True)
    crew.set("C1", "Leading", "P1")
    crew.add("Hunting Pack")
    crew.add("Eel")
    return crew
