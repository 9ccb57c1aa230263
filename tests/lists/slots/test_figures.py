"""A list's own prices, total and unit sizes decide what its numbers and unknown words are."""

from decimal import Decimal

import pytest

from builder.engines.native.game import Game
from builder.engines.native.items import Faction, Gear, Slot, Unit
from builder.lists.doubts import LEAVE_OUT
from tests.lists.test_reader import SCI_FIGHT, STARCRAFT, STARMARINES, doubts
from tests.sharing import opened, refusal


@pytest.mark.parametrize(
    ("text", "entries", "total"),
    [
        (STARCRAFT + "22 - Marine Commander\n33 - Ghost\n18 - Firebat", 3, 73),
        (STARCRAFT + "22 Marine Commander\n33\tGhost", 2, 55),
        (STARCRAFT + "[22] Marine Commander\n(33) Ghost\n(2) Marine", 4, 95),
        (STARMARINES + "Linback (30) [5]\nQtrback [5] (30)", 2, 60),
        (STARCRAFT + "18 Zerglings", 18, 324),
        (STARMARINES + "Lineman (25 points)\n  • 5x Lineman\n\nBlocker (20 points)\n  • 5x Blocker", 2, 45),
        (STARMARINES + "5 x Lineman (25)\n5 x Blocker (20)\nTotal: 45", 2, 45),
        (STARMARINES + "5 x Lineman (25)\n5 x Blocker (20)\nTotal: 225", 10, 225),
        (STARMARINES + "5 x Lineman (125)\n10 Blockers (40)", 7, 165),
        ("- Army Faction: The Norx\nLineman (25)\nBlocker (20)", 2, 45),
        (STARCRAFT + "\n+ Barracks [53pts] +\nGhost [33pts]\nMarine [20pts]\n\n++ Total: [53pts] ++", 2, 53),
        (STARCRAFT + "Ultralisk [46 pts]\n3 Zerglings [54 pts]\n\n---\nCreated with X (https://x.example)", 4, 100),
        (STARCRAFT + "Marine [20pts]: Gauss Rifle\nGhost (33 points)\n  • 1x C-10 Canister Rifle", 2, 53),
        (STARCRAFT + "Marines (60 pts)\n  • 3x Marine\n    ◦ 3x Gauss Rifle", 3, 60),
        (STARMARINES + "Lineman [5] [25pts]\nBlocker [5] | 20pts", 2, 45),
        (STARMARINES + "Trooper (16)\n2x Gunner (40)\nFaction: Colonial Militia", 3, 56),
        (STARMARINES + "LEADERS\nLineman (25 pts)\nTotal: 25", 1, 25),
        (SCI_FIGHT + "Ork [18pts]\n. 8x Ork: 8x Assault Rifle\n. 2x Ork w/ Flamer: 2x Flamer", 1, 18),
        (SCI_FIGHT + "Ork [18pts]:\n• 8x Ork: Assault Rifle\n• 2x Ork: Flamer", 1, 18),
        (SCI_FIGHT + "Ork [16pts]:\n• 10x Ork: Veteran, Flamer", 1, 16),
    ],
)
def test_figures_that_agree_need_no_word(text, entries, total):
    read = opened(text)
    assert (len(read.army.cards), read.army.total, read.notices) == (entries, total, ())


@pytest.mark.parametrize(
    ("text", "total", "notice"),
    [
        (STARMARINES + "5x Lineman (25)", 25, "5 was taken as soldiers, not bases"),
        (STARMARINES + "5x Lineman", 125, "5 was taken as bases, not soldiers"),
        (STARCRAFT + "35 - Ghost", 33, "35 was taken as the price of Ghost"),
        (STARCRAFT + "20 Marine", 400, "20 was taken as the count of Marine"),
        (SCI_FIGHT + "Ork (14 pts)\n  • 9x Ork", 14, "its figures are counted as 9"),
        (STARCRAFT + "Marine [20pts]: Warlord, Gauss Rifle", 20, "'Warlord' was kept as written"),
        (STARCRAFT + "Detachment: Dawn\nMarine", 20, "'Detachment: Dawn' was kept as written"),
        (STARCRAFT + "Line troops (20 pts)\nMarine (20 pts)", 20, "'Line troops (20 pts)' was taken as a heading"),
        (STARCRAFT + "Jim - Marine [20pts]", 20, "'Jim' was taken as a name"),
    ],
)
def test_what_they_leave_open_is_said(text, total, notice):
    read = opened(text)
    assert read.army.total == total
    assert notice in read.notices[0]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (STARCRAFT + "Marine [20pts]\nBattlecruiser [50pts]:\n• 1x Cannon", "no unit called 'Battlecruiser'"),
        (STARCRAFT + "Battlecruiser [20pts]\nMarine [20pts]\nTotal: 40", "no unit called 'Battlecruiser'"),
        (SCI_FIGHT + "Ork [14pts]\n- ,\nGhots", "no unit called 'Ghots'"),
        (SCI_FIGHT + "Ork [19pts]: Banner", "'Banner' is not an option of Ork"),
        (SCI_FIGHT + "Ork [14pts]: Veteren", "did you mean 'Veteran'"),
        (STARCRAFT + "999999999999x Marine", "at most 5,000 entries"),
        ("++ Fen Host [900pts] ++\n+ Leader +\nBog Tyrant [500pts]\nReed Stalkers [400pts]", "no installed game"),
        ("Host (90 pts)\n\nScout (9 pts)\nEel (9 pts)\nNewt (9 pts)\nToad (9 pts)", "no installed game"),
    ],
)
def test_what_they_cannot_explain_is_asked(text, words):
    assert words in refusal(text)


@pytest.mark.parametrize(
    ("text", "name", "limit"),
    [
        ("Raid (53 points)\n\nTerran\nSkirmish (100 points)\n\nGhost (33 points)\nMarine (20 points)", "Raid", 100),
        ("++ Raid - Terran (v1.2) [GF 53pts] [2 Units] ++\nGhost | 33pts\nMarine | 20pts", "Raid", None),
        ("++ Raid [57pts] ++\nGhost [35pts]\nMarine [22pts]", "Raid", None),
        ("+ Heroes [33pts] +\nGhost [33pts]\n+ Troops [20pts] +\nMarine [20pts]", "", None),
    ],
)
def test_a_total_or_a_subtotal_is_not_taken_for_the_limit(text, name, limit):
    army = opened(text).army
    assert (army.name, army.limit, army.total) == (name, limit, 53)


def test_an_answer_keeps_or_reports_every_word_of_its_line():
    text = SCI_FIGHT + "ork mob x10 veteran, 2 flamers, frag grenades (boss here)"
    [unit] = doubts(text)
    answers = {unit.key: "ork/squad"}
    answers |= {doubt.key: next(iter(doubt.likely), LEAVE_OUT) for doubt in doubts(text, answers)}
    read = opened(text, answers)
    [entry] = read.army.roster.entries
    assert {each.option: each.count for each in entry.choices} == {"veteran": 1, "flamer": 2, "fragmentation": 1}
    assert read.notices == ("Line 2: 'mob' was kept as written.", "Line 2: 'boss here' was left out.")


def test_a_word_that_is_put_in_a_typed_slot_becomes_its_name():
    text = STARMARINES + "Lineman [31pts]: Slug gun [6pts]"
    [doubt] = doubts(text)
    [card] = opened(text, {doubt.key: "medium/"}).army.cards
    assert (card.picks[0].name, card.cost) == ("Slug gun", 31)


def test_the_lines_of_an_entry_that_is_left_out_are_reported_with_it():
    text = STARCRAFT + "Marine\nGhots\n  Note: hold the line\n  • Big gun"
    [doubt] = doubts(text)
    said = " ".join(opened(text, {doubt.key: LEAVE_OUT}).notices)
    assert [words for words in ("Ghots", "hold the line", "Big gun") if words not in said] == []


def test_a_quoted_name_stands_as_it_is_unless_the_list_is_markdown():
    assert opened(STARCRAFT + 'Marine "R&amp;D"').army.cards[0].name == "R&amp;D"
    assert opened('**Game:** Starcraft\n- **Marine** "R&amp;D"').army.cards[0].name == "R&D"


SPEARMEN = Unit("Spearmen", "levy/spear", Decimal(60), 10, 20, extra_model_cost=Decimal(5), slots=("gear",))
CLUB = Game(
    "Club",
    "club",
    slots={"gear": Slot("Gear", "gear", "many", ("halberds", "banner"))},
    options={
        "halberds": Gear("Halberds", "halberds", cost=Decimal(1), per_model=True),
        "banner": Gear("Banner", "banner"),
    },
    factions={"levy": Faction("Levy", "levy", units={"spear": SPEARMEN})},
)


@pytest.mark.parametrize(
    ("line", "sizes", "total"),
    [
        ("15 Spearmen", [15], 85),
        ("Spearmen (15)", [15], 85),
        ("Spearmen x15 with halberds and a banner", [15], 100),
        ("15 Spearmen [100 pts]\n- 15x Halberds", [15], 100),
        ("2x Spearmen", [10, 10], 120),
        ("10x Spearmen (600 pts)", [10] * 10, 600),
    ],
)
def test_a_count_within_a_units_range_is_its_size(line, sizes, total):
    army = opened(f"Game: Club\n{line}", None, CLUB).army
    assert ([card.size for card in army.cards], army.total) == (sizes, total)
