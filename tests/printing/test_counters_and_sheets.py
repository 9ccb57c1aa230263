import re
from dataclasses import replace
from decimal import Decimal
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from builder.engines.native import edits
from builder.engines.native.resolve import one_of_each, resolve
from builder.engines.native.roster import Choice
from builder.model.card import Rule, Track
from builder.printing.counters.needs import damage_values
from builder.printing.options import PrintOptions, length
from builder.printing.templates import sheets
from builder.workflows.armies.opening import open_path
from builder.workflows.collection import record
from builder.workflows.printing import army_pdf, catalogue_pdf
from tests.armies import GAMES, army_of, roster_of, shipped
from tests.pdfs import MM, overprinted, read_pdf

INCH = 72


def part(name, army, **options):
    return read_pdf(army_pdf(army, PrintOptions((name,), **{"paper": "a4"} | options)).data)


def counters(pages):
    """Found by their outlines."""
    return [
        page.area(shape["x0"], shape["top"], shape["x1"], shape["bottom"])
        for page in pages
        for shape in (*page.curves, *page.rects)
        if shape["stroke"] and shape["fill"] and abs(shape["linewidth"] - 0.4) < 0.01
    ]


def equipped(game_id, unit, *choices, copies=0):
    game = shipped(game_id)
    roster = roster_of(game, unit)
    roster = edits.change(roster, roster.entries[0].tag, choices=choices)
    return resolve(edits.duplicate(roster, [roster.entries[0].tag], copies) if copies else roster, game)


def test_models_get_a_round_stand_in_and_damage_for_all_their_hp():
    found = counters(part("counters", army_of("starcraft", "zerg/ultralisk", "zerg/drone")))
    assert [(each.text, round(each.size_mm[0], 1)) for each in found[:2]] == [("U1 Ultralisk", 25), ("D1 Drone", 25)]
    damage = [each.text.split() for each in found[2:]]
    assert [sum(int(value) for tag, value, _ in damage if tag == wanted) for wanted in ("U1", "D1")] == [120, 20]


@given(st.integers(2, 30))
def test_damage_counters_can_show_every_loss(boxes):
    values = damage_values(Track("HP", boxes * 10, 10), (10, 20, 50))
    sums = {sum(some) for count in range(1, len(values) + 1) for some in combinations(values, count)}
    assert sums == set(range(10, boxes * 10 + 1, 10))


def test_bases_get_combat_values_markers_and_a_casualty_marker_for_each_strength():
    army = equipped(
        "starmarines",
        "starmarines/trooper",
        Choice("medium", name="Laser", price=Decimal(4)),
        Choice("leader"),
        copies=1,
    )
    found = counters(part("counters", army))
    assert {tuple(round(side / 25.4, 3) for side in each.size_mm) for each in found} == {(0.75, 0.75)}
    assert [each.text for each in found if each.text.startswith("T2")] == [
        "T2 Trooper (4) 2-2 · 2-3 Mv 2 Aim 0 Ar 3 Tg 2 Mo 4",
        *("T2 Laser", "T2 ★ Zero-level leader", "T2 3 left", "T2 2 left", "T2 1 left"),
    ]


def test_figures_get_labels_in_the_book_s_order_with_markers():
    army = equipped("sci-fight", "borg/squad", Choice("quality", "veteran", roll=3), Choice("support", "heavy-laser"))
    assert [each.text for each in counters(part("counters", army))] == [
        *("B1 12 · -1/+2 · E ★ Leader", "B1 12 · -1/+2 · E Heavy Laser", *["B1 12 · -1/+2 · E"] * 3),
        *("B1 ▼ Pinned", "B1 ✕ Broken", *["☁ Smoke"] * 3, *["☣ Gas"] * 3),
    ]


def test_area_templates_are_true_size_and_tiled_when_too_large():
    pages = part(
        "counters", equipped("sci-fight", "ork/squad", Choice("support", "heavy-bolter"), Choice("grenades", "smoke"))
    )
    rims = [curve["width"] / INCH for page in pages for curve in page.curves if abs(curve["linewidth"] - 0.9) < 0.01]
    assert rims == pytest.approx([3, 12, 12, 12, 12], abs=0.002)
    tiles = [rect for page in pages for rect in page.rects if abs(rect["linewidth"] - 0.3) < 0.01]
    assert [tile["width"] / INCH for tile in tiles] == pytest.approx([6] * 4, abs=0.002)
    assert all("100 mm." in page.text for page in pages)


@pytest.mark.parametrize("game_id", GAMES)
def test_every_shipped_unit_s_counter_holds_all_its_words(game_id):
    game = shipped(game_id)
    army = army_of(game_id, *(unit.id for unit in game.units.values() if not unit.write_in))
    assert army_pdf(army, PrintOptions(("counters",))).warnings == ()


@pytest.mark.parametrize("shape", ["square", "round", "hex"])
@pytest.mark.parametrize("size", sheets().counter_sizes)
def test_counters_of_every_shape_and_size_keep_their_text_inside(shape, size):
    army = army_of("starmarines", "starmarines/jumptroop")
    pdf = army_pdf(army, PrintOptions(("counters",), counter_shape=shape, counter_size=size))
    found = counters(read_pdf(pdf.data))
    assert len(found) == 4
    for each in found:
        assert each.right - each.left == pytest.approx(length(size), abs=0.1 * MM)
        assert each.text.startswith("J1")
        assert all(each.left < char["x0"] and char["x1"] < each.right and char["size"] >= 5.49 for char in each.chars)
        assert overprinted(each.chars) == []
    assert ("JumpTroop (3) 2-2 · nil Mv 2 (4) Aim -1 Ar 2 Tg 2 Mo 4" in found[0].text) != bool(pdf.warnings)


def test_stand_ins_can_be_kept_to_the_models_that_the_player_lacks():
    army = army_of("starcraft", "terran/marine", "terran/marine", "terran/marine", "terran/ghost")

    def printed():
        texts = [each.text for each in counters(part("counters", army, missing_only=True))]
        return [text for text in texts if "damage" not in text], sum("damage" in text for text in texts)

    assert printed() == (["M1 Marine", "M2 Marine", "M3 Marine", "G1 Ghost"], 13)
    record("starcraft", {"terran/marine": 2})
    assert printed() == (["M3 Marine", "G1 Ghost"], 13)


def test_fold_over_counters_come_in_touching_pairs():
    one, two, *_ = counters(part("counters", army_of("starcraft", "zerg/drone"), fold_counters=True))
    assert (one.text, one.right) == (two.text, pytest.approx(two.left, abs=0.02))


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
    assert [each in text for each in ("78 / 100", "3 × 26", "Trooper: 20 Medium weapon: Laser (+6)")] == [True] * 3


def test_rules_that_share_a_name_are_not_mixed_up_on_the_roster_sheet():
    army = army_of("starcraft", "terran/marine", "terran/ghost", "terran/firebat")
    cards = [
        replace(card, rules=(Rule("Ward", text),)) for card, text in zip(army.cards, ("4+", "5+", "5+"), strict=True)
    ]
    text = part("roster", replace(army, cards=tuple(cards)))[0].text
    assert ("Ward: 4+ 40 30 20 10 M1 HP" in text, "Ward (G1, F1): 5+" in text, text.count("5+")) == (True, True, 1)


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
    army = open_path(library.examples(game_id)[0], library).army
    (reference,) = part("reference", army, paper=paper)
    for topic in army.reference:
        assert all(line in reference.text for line in (topic.title, *topic.lines, *(row.name for row in topic.table)))
    for page in (reference, *part("roster", army, paper=paper)):
        assert len(page.area(11 * MM, 11 * MM, page.width - 11 * MM, page.height - 11 * MM).chars) == len(page.chars)
        assert overprinted(page.chars) == []


def test_a_catalogue_lists_the_whole_faction():
    game = shipped("starcraft")
    (page,) = read_pdf(catalogue_pdf(game, "zerg", PrintOptions()).data)
    assert all(f"{card.name} {card.cost}" in page.text for card in one_of_each(game, "zerg").cards)
    assert "Marine" not in page.text
