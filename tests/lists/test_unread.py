"""Nothing that a list says is lost in silence, and no export hides a verdict."""

from decimal import Decimal

import pytest

from builder.lists.doubts import KEEP, KEEP_ALL, UnclearList
from builder.model.groups import outline
from builder.model.roster import Unread
from builder.workflows.sharing.exporting import export_bytes, export_text
from tests.lists.test_reader import SCI_FIGHT, STARCRAFT, doubts
from tests.sharing import opened, refusal, unit_names

NICKNAMES = "Dave's Terrans 100\n3 marines, a ghost and a tank"
OVER = STARCRAFT + "Limit: 50\n3x Marine"


def with_a_titan_left_out():
    text = STARCRAFT + 'Marine\nTitan "Big; Ed" (300 pts)'
    return opened(text, {doubt.key: KEEP for doubt in doubts(text)}).army


def test_a_nickname_does_not_spoil_its_line():
    [tank] = doubts(NICKNAMES)
    assert list(tank.likely.values()) == ["Arclite Siege Tank"]
    army = opened(NICKNAMES, {tank.key: next(iter(tank.likely))}).army
    assert (army.total, army.limit, army.verdict.value) == (140, 100, "illegal")


@pytest.mark.parametrize("line", ["2 marines and a tank", "marine, ghost, tank", "a tank, 2 marines and a ghost"])
def test_a_nickname_is_offered_wherever_it_stands(line):
    [tank] = doubts(STARCRAFT + line)
    assert "Arclite Siege Tank" in tank.likely.values()


def test_counted_options_are_not_taken_for_nicknames():
    assert unit_names(SCI_FIGHT + "Ork, 2 flamers and smoke") == ["Ork"]


@pytest.mark.parametrize(
    ("kind", "full"), [("sortie", True), ("txt", True), ("txt", False), ("md", True), ("csv", True)]
)
def test_words_that_were_left_out_keep_the_army_unconfirmed(kind, full):
    army = opened(export_bytes(with_a_titan_left_out(), kind, full=full)).army
    assert army.roster.unread == (Unread('Titan "Big; Ed" (300 pts)', Decimal(300)),)
    assert (army.verdict.value, army.total, len(army.problems)) == ("unconfirmed", 320, 1)


def test_an_unknown_option_is_unchecked_even_where_the_price_fits():
    assert opened(STARCRAFT + "Marine (20 pts): Warlord").army.roster.unread == (Unread("Warlord", unit="Marine"),)


@pytest.mark.parametrize("kind", ["sortie", "txt", "md", "csv"])
def test_a_kept_option_says_whose_it_is(kind):
    army = opened(STARCRAFT + "Marine (25 pts): Beacon (5 pts)\nGhost (45 pts): Beacon (5 pts)", KEEP_ALL).army
    again = opened(export_bytes(army, kind)).army
    assert again.roster.unread == tuple(Unread("Beacon (5 pts)", Decimal(5), unit=each) for each in ("Marine", "Ghost"))
    assert [row.group.title for row in outline(again)[-2:]] == ["Marine: Beacon (5 pts)", "Ghost: Beacon (5 pts)"]


def test_a_unit_that_is_picked_below_an_unknown_heading_is_added():
    text = STARCRAFT + "ZORBS\n  Blah\nMarine (20 pts)"
    [blah] = doubts(text)
    ghost = next(key for key, label in blah.others.items() if label.startswith("Ghost"))
    assert [card.unit_name for card in opened(text, {blah.key: ghost}).army.cards] == ["Ghost", "Marine"]


def test_a_unit_that_is_picked_does_not_become_an_option_of_another_that_is():
    text = STARCRAFT + "Marine\nZorb (25 pts)\n\nTroops\n  • 2x Blah"
    zorb, blah = doubts(text)
    ghost = next(key for key, label in blah.others.items() if label.startswith("Ghost"))
    army = opened(text, {zorb.key: ghost, blah.key: ghost}).army
    assert [card.unit_name for card in army.cards] == ["Marine", "Ghost", "Ghost", "Ghost"]


def test_an_answer_that_is_not_on_offer_is_no_answer():
    text = STARCRAFT + "Marine\nZorb (25 pts)"
    [zorb] = doubts(text)
    with pytest.raises(UnclearList):
        opened(text, {zorb.key: "quality/seasoned"})


def test_commas_in_a_note_do_not_make_a_list_a_sheet():
    text = STARCRAFT + "Notes: one hero, units, a tank\nMarine, Ghost"
    assert unit_names(text) == ["Marine", "Ghost"]


def test_an_army_may_be_called_as_a_column_is():
    assert opened(f"Points\n{STARCRAFT}Marine").army.name == "Points"


def test_a_row_that_has_lost_its_unit_is_not_dropped():
    sheet = export_text(opened(OVER).army, "csv").replace("M2,Marine", "M2,")
    assert "line 3: this row has a tag, but its Unit cell is empty" in refusal(sheet)


def test_a_description_is_only_passed_over():
    assert opened(STARCRAFT + "Marine (20 pts)\n  Keywords: Infantry").army.verdict.value == "legal"


@pytest.mark.parametrize("kind", ["txt", "md", "csv", "html"])
def test_an_export_gives_any_verdict_but_legal(kind):
    assert "Not legal." in export_text(opened(OVER).army, kind)
    assert "Unconfirmed." in export_text(with_a_titan_left_out(), kind)
    assert "Verdict" not in export_text(opened(STARCRAFT + "Marine").army, kind)


@pytest.mark.parametrize("kind", ["txt", "md", "csv"])
def test_the_command_tells_the_player_and_the_export_reads_back(sortie, tmp_path, kind):
    (tmp_path / "over.txt").write_text(OVER)
    result = sortie("export", tmp_path / "over.txt", "-o", "-", "--format", kind)
    assert (result.status, result.err.startswith("warning: Not legal. ")) == (0, True)
    read = opened(result.out)
    assert (read.army, read.notices) == (opened(OVER).army, ())


def test_an_unknown_heading_is_reported_though_the_total_fits():
    read = opened(STARCRAFT + "Total: 40\nTerran:\nMarine\nZorblax:\nMarine")
    assert [notice.partition(": ")[2] for notice in read.notices] == ["'Zorblax:' was taken as a heading."]
