from itertools import count

import pytest

from tests.engines.battlescribe import data_files as d
from tests.engines.battlescribe import fen_wars
from tests.engines.battlescribe.building import Builder


@pytest.fixture
def build(tmp_path):
    """Starts an army of a faction that holds what is given. `rules` go in the game system."""
    folders = (tmp_path / f"data {number}" for number in count())

    def start(*children, rules=(), others=(), **attributes):
        forces = [] if any(each.tag == "forceEntry" for each in rules) else [d.force("Host")]
        roots = (d.system(*forces, *rules), d.catalogue("Faction", *children, **attributes), *others)
        return Builder(d.engine_from(next(folders), *roots), "Faction")

    return start


@pytest.fixture
def reeds(tmp_path):
    return Builder(d.engine_from(tmp_path / "fen", *fen_wars.files()), "Reed Folk")


@pytest.fixture
def installed(sortie, tmp_path):
    assert sortie("add-game", d.write(tmp_path / "fen-wars", *fen_wars.files())).status == 0
