import json
from dataclasses import replace
from decimal import Decimal

import pytest

from builder.engines.native.reading.drift import carry_over
from builder.engines.native.resolve import resolve
from builder.model.edits import change, set_count
from builder.model.errors import SortieError
from builder.workflows.armies.army_file import read_roster, roster_bytes
from builder.workflows.armies.comparison import what_moved
from tests.armies import army_of, roster_of, shipped
from tests.pdfs import cards_in
from tests.sharing import refusal

FIVE_MARINES = army_of("starcraft", *["terran/marine"] * 5, name="Łódź <b>& co")
SAVED = roster_bytes(FIVE_MARINES).decode()


def with_marine(marine):
    game = shipped("starcraft")
    units = {key: unit for key, unit in (game.factions["terran"].units | {"marine": marine}).items() if unit}
    return replace(game, factions=game.factions | {"terran": replace(game.factions["terran"], units=units)})


def reopened(army, game):
    saved = read_roster(roster_bytes(army).decode(), "army.sortie")
    return resolve(carry_over(saved.roster, saved, game), game)


def test_a_saved_army_reads_back_whole():
    assert read_roster(SAVED, "army.sortie") == FIVE_MARINES


def test_today_s_price_applies_and_the_player_sees_what_moved():
    army = reopened(FIVE_MARINES, with_marine(replace(shipped("starcraft").units["terran/marine"], cost=Decimal(21))))
    assert (army.total_text, what_moved(FIVE_MARINES, army)) == ("105 / 100 points", ["Marine 20 → 21"])


def test_entries_outlive_their_unit_and_recover_when_it_returns():
    game = with_marine(None)
    army = reopened(reopened(reopened(FIVE_MARINES, game), game), game)
    assert [problem.tag for problem in army.problems] == ["M1", "M2", "M3", "M4", "M5"]
    assert (army.total, army.cards[4].stats["HP"]) == (100, "40")
    assert reopened(army, shipped("starcraft")) == FIVE_MARINES


def test_without_its_game_an_army_still_checks_and_prints(tmp_path, sortie):
    path = tmp_path / "army.sortie"
    path.write_text(SAVED.replace('"game": "starcraft"', '"game": "lost"'), encoding="utf-8")
    before = path.read_bytes()
    result = sortie("print", path, "-o", tmp_path / "out.pdf")
    assert (result.status, "not installed" in result.err) == (0, True)
    assert [card.under("DEF") for card in cards_in(tmp_path / "out.pdf")] == ["15"] * 5
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("good", "bad", "cause"),
    [
        ('"format": 3', '"format": 99', "newer Sortie"),
        ('"limit": 100', '"limit": "lots"', "limit: expected a number, found 'lots'"),
        ('"limit": 100', '"limit": NaN', "expected a number"),
        ('"limit": 100', '"limit": -5', "must not be negative"),
        ('"limit": 100', '"limt": 100', "did you mean 'limit'"),
        ('"limit": 100', '"limit" 100', "not valid JSON"),
        ('"tag": "M2"', '"tag": "M1"', "'M1' must be used once"),
        ('"tag": "M3"', '"tag": ["M3"]', "expected text, found a list"),
        ('"colour": "#24589e"', '"colour": "red"', "expected a colour"),
        ('"step": 10', '"step": 0', "must be from 1"),
    ],
)
def test_a_broken_roster_names_its_file_line_and_cause(good, bad, cause):
    with pytest.raises(SortieError) as raised:
        read_roster(SAVED.replace(good, bad, 1), "army.sortie")
    line = SAVED[: SAVED.index(good)].count("\n") + 1
    assert str(raised.value).startswith(f"army.sortie, line {line}: ")
    assert cause in raised.value.cause


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SAVED[:400], "cut short"),
        ("[" * 60 + "]" * 60, "nested"),
        ("[" * 100_000, "nested"),
        ('{"a": ' + "9" * 5000 + "}", "too long"),
        ("{}", "no format number"),
        ('{"format": 1,\n}', "a comma follows the last item"),
    ],
    ids=range(6),
)
def test_other_damage_is_named(text, cause):
    with pytest.raises(SortieError, match=cause):
        read_roster(text, "army.sortie")


@pytest.mark.parametrize(
    "text", [f"// mine\n{SAVED}", f"# a\n# b\n{SAVED}", SAVED.replace("{", "{ /* mine */", 1)], ids=range(3)
)
def test_a_roster_with_a_comment_is_not_mistaken_for_a_list(text):
    assert refusal(text) == "list, line 1: not valid JSON: comments are not allowed"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_roster_resaved_by_an_editor_still_opens(encoding, tmp_path, sortie):
    text = json.dumps(json.loads(SAVED), indent="\t", sort_keys=True, ensure_ascii=False).replace("\n", "\r\n")
    (tmp_path / "army.sortie").write_bytes(text.encode(encoding))
    report = sortie("check", tmp_path / "army.sortie", "--json").json
    assert (report["name"], report["totals"], report["problems"]) == (FIVE_MARINES.name, {"points": 100}, [])


def test_a_total_beyond_the_largest_price_still_reopens():
    game = shipped("starmarines")
    roster = change(roster_of(game, "any/hero"), "H1", price=Decimal("999999999.5"))
    army = resolve(set_count(roster, "H1", 21), game)
    assert read_roster(roster_bytes(army).decode(), "army.sortie").total == Decimal("20999999989.5")
