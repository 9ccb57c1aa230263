import shutil
from pathlib import Path

import pytest

from builder.model.collection import collection_problems, missing_tags, models_key, spare_units
from builder.model.errors import SortieError
from builder.workflows import collection
from tests.armies import army_of
from tests.clubs import club_army, game_of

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


def test_models_are_shared_among_a_units_squads():
    game = game_of("Name,Cost,Squad size\nPikes,50,5-10")
    army = club_army(game, ("Pikes", 10), ("Pikes", 5))
    unit_id, (large, small) = army.cards[0].unit_id, (card.tag for card in army.cards)
    missing = {count: missing_tags(army, {models_key(unit_id): count}) for count in (4, 5, 14, 15)}
    assert missing == {4: [large, small], 5: [large], 14: [small], 15: []}
    messages = [collection_problems(army, {key: 1})[0].message for key in (models_key(unit_id), unit_id)]
    assert messages == [f"Pikes: {many} in the army, 1 in your collection." for many in ("15 models", "2 units")]
    assert [spare_units(unit_id, 5, army.cards, {key: 26}) for key in (models_key(unit_id), unit_id)] == [2, 24]
