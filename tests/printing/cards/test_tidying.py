"""Another builder's data as cards to play from, and the player's card plan for it."""

import random
import re
from dataclasses import replace
from pathlib import Path
from typing import get_args

import pytest

from builder.model.card import Card, Profile, Rule
from builder.model.errors import SortieError
from builder.model.in_play import InPlay, joining_in
from builder.printing.options import PrintOptions
from builder.workflows import printing
from builder.workflows.armies.comparison import what_moved
from builder.workflows.armies.opening import open_bytes, open_path
from builder.workflows.cards.planning import kinds_in, planned
from builder.workflows.cards.plans import CardPlan, Place, keep_plan, read_plan, write_plan
from builder.workflows.table import results
from tests.pdfs import read_pdf
from tests.printing.faces import cards_pdf, check_faces, invented
from tests.printing.packs import part

SAMPLE = Path(__file__).parents[2] / "samples/datasheets.ros"
GAME = "Marsh Wars"
MIST = "Nobody can see the target until your next turn begins."


@pytest.fixture
def army(library):
    return open_path(SAMPLE, library).army


def faces(army, **options):
    """By the first word of each card's name."""
    return {face.text.split()[0]: face for face in check_faces(cards_pdf(army, size="large", **options).data)}


def middles(face, word):
    """Of each place where the word is drawn, from the card's left edge."""
    starts = (found.start() for found in re.finditer(word, "".join(char["text"] for char in face.chars)))
    return [(face.chars[at]["x0"] + face.chars[at + len(word) - 1]["x1"]) / 2 - face.left for at in starts]


def test_tables_keep_one_order_and_their_columns_through_an_army(army):
    cards = faces(army)
    reeve, punters = cards["Reeve"], cards["Punters"]
    assert [re.findall(r"\w+ Weapons", each.text) for each in (reeve, punters)] == [
        ["Ranged Weapons", "Melee Weapons"]
    ] * 2
    for labels in (["Dice"], ["Eye", "Arm"], ["Harm"]):
        places = [middle for face in (reeve, punters) for label in labels for middle in middles(face, label)]
        assert places == pytest.approx(places[:1] * 4, abs=0.3)


def test_a_short_rule_stands_with_the_stats_on_the_card_and_on_the_sheets(army):
    sheets = (part("roster", army, summary=summary)[0].text for summary in (False, True))
    for text in (faces(army)["Reeve"].text, *sheets):
        assert ("Crew 1 Ward Save 4+ Luck 6+" in text, text.count("Ward Save")) == (True, 1)


def test_filler_and_what_only_built_the_list_are_left_out_unless_the_text_is_wanted_in_full(army):
    cards = " ".join(face.text for face in faces(army).values())
    roster = " ".join(page.text for page in part("roster", army))
    filler = ["Title", "Icons", "2.1", "1.0", "⌖", "⚔", "(Special Rule)", "Base Size", " 0 pts", "2. Skirmish"]
    building = ["Upgrade Bar", "Unit Size", "Mudlarks"]
    assert [each for each in filler + building if each in cards or each in roster] == []
    assert [each for each in ("(+5)", "visible") if each in cards] == []
    for needed in ("Loadout: Banner ", "Troop Type: Light boats", "Base: 25x50", "Keywords: Wader ", "Skirmish"):
        assert needed in cards
    in_full = " ".join(face.text for face in faces(army, full_text=True).values())
    assert [each for each in (*building, "Gaff (+5)", "strikes before any other") if each not in in_full] == []


def test_a_leader_s_card_says_whom_it_leads_and_keeps_the_rest_of_its_rule(army):
    reeve, punters = army.cards[:2]

    def said(card, *others):
        rules = InPlay(replace(army, cards=(card, *others))).rules(card)
        return {rule.name: rule.text for rule in rules if rule.name in ("Leader", "May lead")}

    rest = {"Leader": "While it leads them, they never flee, even if this model is hurt."}
    assert said(reeve, punters) == rest | {"May lead": "P1 Punters"}
    assert said(reeve) == rest | {"May lead": "Eel Riders, Punters, Mudlarks"}
    assert said(replace(reeve, ties=("Attached to P1 Punters",)), punters) == rest


@pytest.mark.parametrize(
    ("text", "names", "rest"),
    [
        ("It can join the following units: Newts, Eels; Toads.", ("Newts", "Eels", "Toads"), ""),
        ("Go first. It can join the following:\n- Newts\n\n- Eels", ("Newts", "Eels"), "Go first."),
        ("It can join the following: Newts. You may, with Eels, do so.", ("Newts",), "You may, with Eels, do so."),
    ],
)
def test_a_list_of_units_ends_where_a_sentence_starts(text, names, rest):
    assert joining_in(text) == (names, rest)


def test_choices_that_are_cards_get_one_each(army):
    cards = faces(army)
    assert list(cards) == ["Reeve", "Punters", "Ambush", "Flood", "Rules"]
    assert "Orders 3 units Open ground counts as water." in cards["Flood"].text
    assert ("Cards: Ambush, Flood" in cards["Rules"].text, "strikes" in cards["Rules"].text) == (True, False)


def test_a_stat_that_one_unit_lacks_does_not_move_the_others():
    stats = {"Move": "6", "Dodge": "4+", "Fight": "3", "Grit": "2"}
    slow = {label: text for label, text in stats.items() if label != "Dodge"}
    cards = faces(invented(Card("A1", "Newt", stats=stats), Card("B1", "Snail", stats=slow)))
    assert middles(cards["Snail"], "Fight") == pytest.approx(middles(cards["Newt"], "Fight"), abs=0.1)


def test_a_catalogue_and_a_roster_without_headings_give_each_unit_s_main_keyword(army):
    assert "Reeve (Hero)" in part("roster", army)[0].text


@pytest.mark.parametrize(("units", "with_stats", "pages"), [(3, True, 1), (60, False, 1), (150, False, 2)])
def test_the_summary_is_one_page_while_the_names_fit_one(army, units, with_stats, pages):
    cards = tuple(replace(army.cards[0], tag=f"R{number}", custom_name=f"Reeve{number}x") for number in range(units))
    sheets = part("roster", replace(army, cards=cards), summary=True)
    text = " ".join(page.text for page in sheets)
    assert (len(sheets), "Move 5" in text, MIST in text) == (pages, with_stats, False)
    assert all(card.name in text for card in cards)


@pytest.mark.parametrize(
    ("kind", "place", "card", "words"),
    [
        ("Spell", "card", "Mist", f"Cast 7+ Reach 12 Lasts 1 turn {MIST}"),
        ("Spell", "glossary", "Rules", f"Mist: Cast: 7+. Reach: 12. Lasts: 1 turn. {MIST}"),
        ("Spell", "boxes", "Reeve", "Crew 1 Cast 7+ Reach 12"),
        ("Special Rule", "text", "Punters", "Wade: This unit crosses water"),
        ("Order Cards", "table", "Rules", "Order Cards Orders Effect Ambush 1 unit"),
        ("Folk", "table", "Punters", "Folk Move Fight Grit Crew Punters 6 2 2 4"),
    ],
)
def test_a_plan_puts_a_kind_in_its_place(army, kind, place, card, words):
    keep_plan(CardPlan(GAME, {kind: place}))
    assert words in faces(army)[card].text


def test_what_a_plan_hides_is_still_in_the_full_text_and_in_the_attached_army(army, library):
    keep_plan(CardPlan(GAME, {"Spell": "hidden"}))
    pdf = printing.army_pdf(army, PrintOptions(("cards", "roster"), paper="a4"))
    assert "Mist" not in " ".join(page.text for page in read_pdf(pdf.data))
    assert MIST in " ".join(face.text for face in check_faces(cards_pdf(army, full_text=True).data))
    attached = open_bytes(pdf.data, "pack.pdf", library).army
    assert attached.cards == army.cards
    with pytest.raises(SortieError, match="nothing has changed"):
        printing.pack_pdf([army], PrintOptions(("cards",)), earlier=[attached])


def test_no_plan_loses_a_word(army):
    def words(cards):
        rows = [text for card in cards for row in card.profiles for text in (row.name, *row.stats, *row.stats.values())]
        stats = [text for card in cards for pair in card.stats.items() for text in pair]
        rules = [text for card in cards for rule in card.rules for text in (rule.name, rule.text)]
        return set(re.findall(r"\w+", " ".join(rows + stats + rules)))

    chance = random.Random(1)
    for _ in range(60):
        plan = CardPlan(GAME, {kind: chance.choice(get_args(Place)) for kind in kinds_in(army.cards)})
        assert words(army.cards) - words(planned(army, plan).cards) == set(), plan


def test_a_plan_s_stats_count_wounds_and_models_on_paper_and_at_the_table(army):
    assert army.cards[1].track.total == 1
    keep_plan(CardPlan(GAME, wounds="Grit", models="Crew"))
    assert "3 2 1 Grit" in faces(army)["Reeve"].text
    punters = results.begin(results.Entrant(army), results.Entrant(army, copy=True)).armies[0].cards[1]
    assert (punters.size, punters.track.label, punters.track.total) == (4, "Grit", 8)


def test_a_plan_is_passed_on_only_within_its_game(tmp_path):
    plan = CardPlan(GAME, {"Spell": "card"}, wounds="Grit")
    write_plan(plan, tmp_path / "plan")
    assert read_plan(tmp_path / "plan", GAME) == plan
    with pytest.raises(SortieError, match="is a card plan for Marsh Wars, not for Fen Wars"):
        read_plan(tmp_path / "plan", "Fen Wars")


def test_a_broken_plan_gives_a_warning_and_the_usual_cards(army, home):
    keep_plan(CardPlan(GAME, {"Spell": "card"}))
    (path,) = (home / "templates/plans").iterdir()
    path.write_text(path.read_text("utf-8").replace('"card"', '"cart"'), "utf-8")
    (warning,) = cards_pdf(army).warnings
    assert ("The card plan was not used" in warning, "cart" in warning, "Mist" in faces(army)) == (True, True, False)


def test_a_long_cell_of_a_shared_column_follows_its_row():
    traits = "Heavy, Slow to load, Bursts on landing, Frightens horses, Needs a crew of three"
    rows = [Profile("Arms", f"Bow{n}", {"Range": "24", "Dice": "1", "Harm": "1", "Traits": "-"}) for n in range(12)]
    gun = Profile("Arms", "Bombard", {"Range": "48", "Dice": "2", "Harm": "6", "Traits": traits})
    (face,) = check_faces(cards_pdf(invented(Card("A1", "Fort", profiles=(gun, *rows), rules=(Rule("Old"),)))).data)
    assert f"Bombard 48 2 6 ↓ Traits: {traits}" in face.text


def test_columns_stay_aligned_on_a_card_too_narrow_for_the_wordy_one():
    figures = {"Range": "Melee", "Dice": "2D6+1", "Skill": "3+", "Power": "12", "Pierce": "-2", "Harm": "D6"}
    arms = {"Newt": ("Bow", "Overwhelming, Slow"), "Toad": ("Double-barrelled harpoon", "-")}
    cards = (
        Card("A1", unit, profiles=(Profile("Arms", name, figures | {"Traits": traits}),))
        for unit, (name, traits) in arms.items()
    )
    newt, toad = check_faces(cards_pdf(invented(*cards), size="tarot").data)
    assert middles(newt, "Harm") == pytest.approx(middles(toad, "Harm"), abs=0.3)
    assert ("Traits: Overwhelming, Slow" in newt.text, "Traits" in toad.text) == (True, False)


def test_a_card_saved_before_the_tidying_differs_only_where_its_data_has_changed(army):
    new = army.cards[0]
    rows = tuple(replace(row, name=f"⚔ {row.name}") for row in new.profiles)
    rules = (Rule("Ward Save", "This model has a 4+ ward save."), Rule("Wade (Special Rule)", "It never sinks."))
    old = replace(new, stats=new.stats | {"Title": "-", "Move": "4"}, stats_group="", profiles=rows, rules=rules)
    assert what_moved(replace(army, cards=(old,)), army) == ["Reeve Move 4 → 5"]


def test_a_figure_with_a_condition_is_starred_and_keeps_its_rule(library):
    data = SAMPLE.read_bytes().replace(b"ward save.", b"ward save against arrows.")
    text = faces(open_bytes(data, "fen.ros", library).army)["Reeve"].text
    assert ("Crew 1 Ward Save 4+*" in text, "has a 4+ ward save against arrows." in text) == (True, True)
