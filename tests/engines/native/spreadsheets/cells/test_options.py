import re
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from builder.engines.native.spreadsheets.cells.option_writer import options_text
from builder.engines.native.spreadsheets.cells.options import read_options, read_weapons
from builder.engines.native.spreadsheets.units import Carried, Option, OptionGroup
from builder.model.errors import SortieError

SPELLINGS = {
    "Kit (one of): Axe (+6) / Lance (+8)": [
        "Axe (+6) / Lance (+8)",
        "Axe(+6)/Lance(+8)",
        "Axe +6 or Lance +8",
        "Axe [+6 pts] or Lance (8 points)",
        "One of: Axe (6), Lance (8)",
        "One of: Axe 6 / Lance 8",
        "Choose one: Axe (+6); Lance (+8)",
        "Choose one – Axe (+6), Lance (+8)",
        "one of Axe (+6), Lance (+8)",
        "Pick 1:\n- Axe +6pts\n- Lance +8pts",
        "One of:\nAxe (+6)\nLance (+8)",
    ],
    "Kit: Horse (+12); Shield (+2)": [
        "Horse (+12); Shield (+2)",
        "Horse (+12), Shield (+2).",
        "Horse: 12\nShield: 2",
        "Horse - 12 pts | Shield = 2",
        "• Horse +12\n• Shield +2",
        "May take a Horse for 12 points; Shield 2pts",
        "Any of: Horse (+12) / Shield (+2)",
        "Horse (+12) and Shield (+2)",
    ],
    "Kit: Halberd (+1.5 per model)": [
        "Halberd (+1.5 per model)",
        "Halberd (+1,5/model)",
        "Halberd +1½ pt/model",
        "Halberd (+1.5 each)",
        "Halberd (1.5 ppm)",
        "Halberd (+1.5) per model",
        "Halberd (+1.5 pts per figure)",
    ],
    "Kit (up to 2): Net (+1); Rope (+0); Torch (-1)": [
        "Up to 2: Net (+1); Rope (free); Torch (-1)",
        "up to two of: Net +1, Rope (0), Torch (−1)",
        "Net (+1) / Rope (+0) / Torch (-1) (max 2)",
        "0-2 of Net (+1), Rope (+0), Torch (-1)",
    ],
    "Kit (one of): A (+1) / B (+2) / C (+3)": ["A (+1), B (+2) or C (+3)"],
    "Mount (one of): Horse (+12) / Boar (+14)\nKit: Shield (+2)": ["Mount: Horse (+12) / Boar (+14); Shield (+2)"],
    "Kit (one of, required): A (+1) / B (+2)": ["Must choose one: A (+1), B (+2)"],
    "Flamer (up to 2, repeatable): Flamer (+5)": ["Flamer (+5 each, max 2)", "0-2 Flamer (+5)", "up to 2 Flamer +5"],
    "Relic (1 per army): Relic (+25)": ["Relic (+25, 1 per army)", "Relic (+25) (unique)"],
    "Kit: Lance (+8, needs Horse or Boar, not with Bow, replaces Sword)": [
        "Lance (+8; requires Horse/Boar; excludes Bow; instead of Sword)",
        "Replace Sword with Lance (+8) (only with a Horse or Boar) (not with Bow)",
        "Lance (+8 needs Horse or Boar, no Bow, replaces Sword)",
        "Lance (+8) needs Horse or Boar (not with Bow, replaces Sword)",
    ],
    "Kit: “Bow (long)” (+2); “Mark 2” (+3)": ["Bow (long) (+2); Mark 2 (+3)"],
    "Kit: Horse (+15); Axe (+5, replaces Sabre)": [
        "May take a horse (+15pts). May swap Sabre for axe +5",
        "Can be mounted on a horse for 15 pts, may replace his Sabre with an axe at +5.",
        "horse 15gc; Sabre -> Axe +5",
        "+15 Horse | Upgrade Sabre to Axe, +5 pts",
    ],
    "Shield (any model, repeatable): Shield (+1)": [
        "Any model may take a shield for +1pt each",
        "Any number of models may have a shield (+1)",
        "Shield (+1 a man, any number)",
        "anyone can buy a shield, 1 point",
        "Any Watchman may take a shield at 1 pt a man",
    ],
    "Kit: Bosun (+5, leader)": [
        "One model may be a Bosun (+5)",
        "Upgrade one to a Bosun for 5 pts",
        "one sailor may be upgraded to Bosun +5",
    ],
    "Net (1 per 5 models, repeatable): Net (+4, replaces Bow)": [
        "1 in 5 may swap Bow for Net +4",
        "For every five models, one may replace its Bow with a net (+4)",
        "Net instead of Bow, +4 each, one per 5 models",
    ],
    "Kit (up to 2, repeatable): Net (+1); Rope (+2)": ["Up to two models may take a net (+1 each) or a rope (+2 each)"],
    "Kit (one of): Axe (+2) / Mace (+2)": ["May take an axe or mace for +2 pts", "Choose one (+2): Axe / Mace"],
    "Kit (one of): Hooks (+1 per model) / Nets (+2 per model)": ["Hooks +1/model OR Nets +2/model"],
    "Banner (1 per army): Banner (+25)": ["One Captain in the army may carry the Banner for +25"],
    "Spells (up to 2): Fog (+10); Mire (+15)": ["Choose up to two spells: Fog 10pts, Mire 15pts"],
    "Kit: Pick (+2); Free Spirit (+1); Add-on armour (+3); Max Power (+4)": [],
    "": ["", "-", "None", "n/a"],
}


@pytest.mark.parametrize(("meaning", "texts"), SPELLINGS.items())
def test_options_are_read_as_people_write_them_and_as_they_are_written_back(meaning, texts):
    read = {text: options_text(read_options(text, "Kit")) for text in (*texts, meaning)}
    assert read == dict.fromkeys(read, meaning)


@pytest.mark.parametrize(
    "text",
    [
        "Axe (+six)",
        "Axe or Mace (+2)",
        "All models may take shields (+1)",
        "Armour +3 per dog",
        "Half the models may take bows +2",
        "May take a horse (+15) but not in a siege",
        "May add up to 5 extra models for 8 pts each",
        "May swap Sword for Axe (+2), Horse (+12)",
        "One model may take a horn (+5) and may swap Bow for Net (+1)",
        "Adv. Optics +5",
        "See the wargear list",
        "Axe (+6",
        "Axe 6",
        "Mark 2, Mark 3",
        "Axe +6 / Horse +4 / Hat +2",
        "Lance (+8); needs Horse",
        "(+6)",
        "Axe (+6) (+7)",
        "Axe (+6) Lance (+8)",
        "Axe +6 Lance +8",
        "Axe (+6 per wound)",
        "Axe (+6); Axe (+7)",
        "Axe (+6, if it rains)",
        "Flamer (+5, 1 per 500 points)",
        "Flamer (+5, 1 per 0 models)",
        "Flamer (+5) / Net (+3, 1 per 5 models)",
        "Lance (+8, needs Horse and Saddle)",
    ],
)
def test_what_is_not_understood_is_never_guessed(text):
    with pytest.raises(SortieError, match=r"\(\+\d"):
        read_options(text, "Kit")


def test_weapons_are_carried_unless_they_are_a_choice():
    carried, groups = read_weapons('Bow (24", S3), Knife; Sword or Axe (+2)\nSling: Short, but quick', "Arms")
    assert carried == [Carried("Bow", '24", S3'), Carried("Knife"), Carried("Sling", "Short, but quick")]
    assert options_text(groups) == "Arms (one of): Sword (+0, default) / Axe (+2)"


@given(
    st.lists(st.sampled_from([*'()[];/,:+-1 \n|"', "Axe", " or ", "up to 2", "needs ", "each", "one of"]), max_size=12)
)
def test_any_cell_is_read_or_refused_with_advice(pieces):
    try:
        groups = read_options("".join(pieces), "Kit") + read_weapons("".join(pieces), "Kit")[1]
    except SortieError:
        return
    assert all(group.name and option.name for group in groups for option in group.options)


@given(st.lists(st.sampled_from(["Axe", "horse", "may take", "a", "+5", "(+3)", "7 pts", "for", "or", ",", ".", "if"])))
def test_no_price_and_no_word_of_a_rule_ends_up_in_a_name(words):
    try:
        groups = read_options(" ".join(words), "Kit")
    except SortieError:
        return
    options = [option for group in groups for option in group.options]
    assert not any(re.search(r"\d|\b(may|if|pts)\b", option.name, re.IGNORECASE) for option in options)


@given(st.text("AaMy tkeor1+-,/(.", min_size=1, max_size=12).map(lambda text: " ".join(["B", *text.split()])))
def test_any_name_is_written_so_that_it_reads_back(name):
    groups = [OptionGroup(name, (Option(name, Decimal(3)),))]
    assert read_options(options_text(groups), "Kit") == groups


@pytest.mark.parametrize(
    ("text", "carried"),
    [
        ("Claw x2, 2x Horn, two fists", [("Claw", 2), ("Horn", 2), ("Fists", 2)]),
        ("Sword, shield and light mail", [("Sword", 1), ("Shield", 1), ("Light mail", 1)]),
        ("Box 2; Sword and board", [("Box 2", 1), ("Sword and board", 1)]),
    ],
)
def test_weapons_are_counted(text, carried):
    assert [(weapon.name, weapon.number) for weapon in read_weapons(text, "Arms")[0]] == carried


@pytest.mark.parametrize("read", [read_options, read_weapons])
def test_an_overlong_cell_is_refused_and_not_cut_short(read):
    with pytest.raises(SortieError, match="at most 10,000 characters"):
        read("Sling: " + "far " * 2500 + "\nAxe", "Kit")
