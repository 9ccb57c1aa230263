from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from builder.engines.native import edits
from builder.engines.native.resolve import resolve
from builder.engines.native.roster import Choice
from builder.model.edits import change, duplicate, move, remove, set_count
from builder.model.errors import SortieError
from builder.workflows.armies.army_file import read_roster, roster_bytes
from builder.workflows.choosing import search
from tests.armies import engine_of, roster_of, shipped

GAME = shipped("starcraft")
THREE = roster_of(GAME, "terran/marine", "terran/marine", "terran/marine-commander")


def tags(roster):
    return " ".join(entry.tag for entry in roster.entries)


def test_tags_stay_when_others_come_and_go():
    assert tags(THREE) == "M1 M2 C1"
    assert tags(edits.add(remove(THREE, ["M1"]), GAME.units["terran/marine"], 2)) == "M2 C1 M1 M3"
    assert tags(duplicate(THREE, ["M1", "M2"])) == "M1 M3 M2 M4 C1"
    assert tags(move(THREE, ["M1"], 2)) == "M2 M1 C1"


def test_a_count_touches_only_identical_entries():
    named = change(THREE, "M2", name="Bob")
    assert tags(set_count(named, "M1", 3)) == "M1 M3 M4 M2 C1"
    assert tags(set_count(THREE, "M2", 1)) == "M2 C1"


def test_a_note_on_one_marine_leaves_the_other_alone():
    assert [card.notes for card in resolve(change(THREE, "M1", notes="flank"), GAME).cards] == ["flank", "", ""]


def test_an_upgraded_base_duplicated_twice_costs_three_times_as_much_after_saving():
    game = shipped("starmarines")
    roster = edits.choose(roster_of(game, "starmarines/trooper"), "T1", "medium", [Choice("medium", price=Decimal(6))])
    saved = read_roster(roster_bytes(resolve(duplicate(duplicate(roster, ["T1"]), ["T1"]), game)).decode(), "army")
    assert saved.total == resolve(saved.roster, game).total == 78


def test_an_army_cannot_outgrow_what_can_be_reopened():
    with pytest.raises(SortieError, match="5,000"):
        set_count(THREE, "M1", 5000)


@given(st.lists(st.tuples(st.sampled_from("admrn"), st.integers(0, 50)), max_size=25))
def test_any_edits_keep_tags_unique_and_reused_cards_true(steps):
    roster, units = THREE, list(GAME.units.values())
    army = resolve(roster, GAME)
    for kind, number in steps:
        some = [entry.tag for entry in roster.entries[number % 4 :: 3]]
        roster = {
            "a": edits.add(roster, units[number % len(units)]),
            "d": duplicate(roster, some),
            "m": move(roster, some, number % 5),
            "r": remove(roster, some),
            "n": change(roster, "M1", name=str(number)),
        }[kind]
        army = resolve(roster, GAME, army)
    assert army == resolve(roster, GAME)
    assert len({card.tag for card in army.cards}) == len(roster.entries)
    assert army.total == sum(GAME.units[entry.unit].cost for entry in roster.entries)


@pytest.mark.parametrize(
    ("query", "best"),
    [
        ("marine", "Marine"),
        ("ZEAL", "Zealot"),
        ("mar com", "Marine Commander"),
        ("tank", "Arclite Siege Tank"),
        ("glaive", "Mutalisk"),
    ],
)
def test_search_puts_the_best_match_first(query, best):
    assert (
        search.search(search.listings(engine_of(GAME).catalogue(edits.new_roster(GAME)).offers), query)[0].name == best
    )
