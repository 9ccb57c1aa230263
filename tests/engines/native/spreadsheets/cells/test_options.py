import pytest
from hypothesis import given
from hypothesis import strategies as st

from builder.engines.native.spreadsheets.cells.option_writer import options_text
from builder.engines.native.spreadsheets.cells.options import read_options, read_weapons
from builder.engines.native.spreadsheets.units import Carried
from builder.model.errors import SortieError

SPELLINGS = {
    "Kit (one of): Axe (+6) / Lance (+8)": [
        "Axe (+6) / Lance (+8)",
        "Axe(+6)/Lance(+8)",
        "Axe +6 or Lance +8",
        "Axe [+6 pts] or Lance (8 points)",
        "One of: Axe (6), Lance (8)",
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
        "Axe (+6",
        "Axe 6",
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


@pytest.mark.parametrize("read", [read_options, read_weapons])
def test_an_overlong_cell_is_refused_and_not_cut_short(read):
    with pytest.raises(SortieError, match="at most 10,000 characters"):
        read("Sling: " + "far " * 2500 + "\nAxe", "Kit")
