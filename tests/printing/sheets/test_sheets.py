import re
from dataclasses import replace
from decimal import Decimal

import pytest

from builder.engines.native.resolve import one_of_each, resolve
from builder.engines.native.roster import Choice
from builder.model.card import Rule
from builder.printing.options import PrintOptions
from builder.workflows.armies.opening import open_path
from builder.workflows.games.folders import example_lists
from builder.workflows.printing import catalogue_pdf
from tests.armies import GAMES, army_of, engine_of, roster_of, shipped
from tests.pdfs import MM, overprinted, read_pdf
from tests.printing.packs import equipped, part


def test_the_roster_sheet_has_stats_costs_tracks_problems_and_each_rule_once():
    army = army_of("starcraft", *["terran/marine"] * 5, "terran/marine-commander")
    (page,) = part("roster", army)
    assert page.text.count("Attacks the same target a second time.") == 1
    for expected in ("122 / 100 points", "Error: 22 over the limit", "5 × 20", "M5 HP", "ATK +9", 'Gauss Rifle 24"'):
        assert expected in page.text
    upgraded = equipped(
        "starmarines", "starmarines/trooper", Choice("medium", name="Laser", price=Decimal(6)), copies=2
    )
    text = part("roster", upgraded)[0].text
    assert [each in text for each in ("78 / 100", "3 × 26", "Base cost: 20 Medium weapon: Laser (+6)")] == [True] * 3


def test_rules_that_share_a_name_are_not_mixed_up_on_the_roster_sheet():
    army = army_of("starcraft", "terran/marine", "terran/ghost", "terran/firebat")
    texts = "On 4+.", "On 5+.", "On 5+."
    cards = [replace(card, rules=(Rule("Ward", text),)) for card, text in zip(army.cards, texts, strict=True)]
    text = part("roster", replace(army, cards=tuple(cards)))[0].text
    assert ("Ward: On 4+. 40 30 20 10 M1 HP" in text, "(G1, F1): On 5+." in text, text.count("5+")) == (True, True, 1)


def test_a_unit_near_the_foot_of_a_page_moves_whole():
    game = shipped("sci-fight")
    roster = roster_of(game, *["ork/squad"] * 17)
    named = tuple(replace(entry, name=f"Mob{entry.tag}") for entry in roster.entries)
    pages = part("roster", replace(resolve(replace(roster, entries=named), game), problems=()))
    assert len(pages) > 1
    for page in pages:
        for column in (
            page.area(0, 0, page.width / 2, page.height),
            page.area(page.width / 2, 0, page.width, page.height),
        ):
            assert re.findall(r"Mob(O\d+)", column.text) == re.findall(r"(O\d+) Figures", column.text)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("game_id", GAMES)
def test_sheets_stay_inside_the_margins_and_the_reference_on_one_page(game_id, paper, library):
    army = open_path(example_lists(game_id)[0], library).army
    (reference,) = part("reference", army, paper=paper)
    for topic in army.reference:
        assert all(line in reference.text for line in (topic.title, *topic.lines, *(row.name for row in topic.table)))
    for page in (reference, *part("roster", army, paper=paper)):
        assert len(page.area(11 * MM, 11 * MM, page.width - 11 * MM, page.height - 11 * MM).chars) == len(page.chars)
        assert overprinted(page.chars) == []


def test_a_catalogue_lists_the_whole_faction():
    game = shipped("starcraft")
    (page,) = read_pdf(catalogue_pdf(engine_of(game), "zerg", PrintOptions()).data)
    assert all(f"{card.name} {card.cost}" in page.text for card in one_of_each(game, "zerg").cards)
    assert "Marine" not in page.text
