import shutil
from pathlib import Path

import pytest

from builder.model.collection import collection_problems, missing_tags
from builder.model.errors import SortieError
from builder.workflows import collection
from tests.armies import army_of

RELEASED = Path(__file__).parents[1] / "released" / "format-1"


def test_each_game_keeps_its_own_counts():
    collection.record("starcraft", {"terran/marine": 3, "terran/ghost": 0})
    collection.record("sci-fight", {"ork/squad": 1})
    assert [collection.owned(game) for game in ("starcraft", "other")] == [{"terran/marine": 3}, {}]


def test_the_first_released_format_opens(home):
    home.mkdir()
    shutil.copy(RELEASED / "collection.json", home)
    assert collection.owned("starcraft") == {"terran/marine": 4, "terran/ghost": 1}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"format": 99, "shelves": []}', "newer Sortie"),
        ('{"format": 1, "games": {"starcraft": {', "cut short"),
        ('{"format": 1,\n"games": {"starcraft": {"a/b": -1}}}', "line 2: a/b: must be from 0"),
    ],
)
def test_an_unreadable_file_counts_as_empty_and_is_never_written_over(home, text, message):
    home.mkdir()
    (home / "collection.json").write_text(text)
    assert collection.owned("starcraft") == {}
    with pytest.raises(SortieError, match=message):
        collection.record("starcraft", {"terran/marine": 1})
    assert (home / "collection.json").read_text() == text


def test_the_later_entries_are_the_missing_ones():
    army = army_of("starcraft", "terran/marine", "terran/ghost", "terran/marine", "terran/marine")
    owned = {"terran/marine": 2}
    assert missing_tags(army, owned) == ["G1", "M3"]
    assert [problem.message for problem in collection_problems(army, owned)] == [
        "Marine: 3 in the army, 2 in your collection.",
        "Ghost: 1 in the army, none in your collection.",
    ]
    assert (missing_tags(army, {}), collection_problems(army, {})) == ([], [])
