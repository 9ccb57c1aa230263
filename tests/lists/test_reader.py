"""Lists as people type and save them."""

import csv
from collections import Counter
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from builder.lists.doubts import LEAVE_OUT, UnclearList
from builder.model.errors import SortieError
from builder.workflows.armies.army_file import roster_bytes
from builder.workflows.armies.opening import open_bytes
from builder.workflows.games.native_games import native_games
from tests.random_rosters import AWKWARD
from tests.sharing import opened, refusal, unit_names

STARCRAFT, STARMARINES, SCI_FIGHT = (f"Game: {name}\n" for name in ("Starcraft", "StarMarines", "Sci-Fight"))
RAIDERS = 'Zoë’s lot\nGame: Starcraft\nFaction: Terran\nLimit: 100\n\n3x Marine\nMarine Commander "Jim"\nFirebat\n'


def doubts(text, answers=None):
    with pytest.raises(UnclearList) as caught:
        opened(text, answers)
    return caught.value.doubts


@pytest.mark.parametrize(
    "line",
    [
        *("3x Marine", "3 X MARINES", "3xMarine", "3 × marines", "x3 Marine", "Marine x3", "Marine (x3)", "Marine 3x"),
        *("3\tMarine", "3\xa0Marine", "three marines", "3 Marine(s)", "3 Terran Marines", "Marines ×3.", "3 - Marine"),
        *("- 3 Marine", "• 3x Marine", "* **3x Marine**", "> 3x Marine", "7. 3x Marine", "[*][b]3 Marines[/b]"),
        *("3x Marine (60)", "3x Marine [20]", "3x Marine - 60 pts", "3 Marines @ 20", "3x Marine (20 each) = 60"),
        *("3x Marine: 60", "3x Marine ..... 60", "3\tMarine\t20\t60", "| 3 | Marine | 60 |", "3x Marine // cheap"),
        *("Marine\nMarine\nMarine", "1 - Marine\n2 - Marine\n3 - Marine", "2 Marines and a Marine", "\u200b3x Marine"),
        *("Troops:\n## Core\nBarracks (60 pts)\n---\n3x Marine\nTotal: 60", "3x Marine\n60 points", "Army: 3x Marine"),
    ],
)
def test_ways_to_write_three_marines(line):
    read = opened(STARCRAFT + line)
    assert ([card.unit_name for card in read.army.cards], read.notices) == (["Marine"] * 3, ())


@pytest.mark.parametrize(
    "data",
    [
        *(RAIDERS.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-32", "cp1252")),
        *(RAIDERS.replace("\n", end).encode() for end in ("\r\n", "\r", "  \n", "\n\n", "\n    ")),
        RAIDERS.replace('"Jim"', "“Jim”").encode(),
        f"```\n{RAIDERS}```".encode(),
    ],
)
def test_however_it_was_saved(data):
    assert opened(data).army.roster == opened(RAIDERS).army.roster


@pytest.mark.parametrize(
    ("title", "name", "limit"),
    [
        ("**Hive party** (150 pts)", "Hive party", 150),
        ("Starcraft - Zerg - 1,000 points", "", 1000),
        ("# Ghost", "Ghost", None),
        ("1st Swarm\n", "1st Swarm", None),
        ("200 point Zerg", "200 point Zerg", 200),
        ("Drone\nGame: Starcraft\nTotal: 36", "Drone", None),
        ("Army: Hive party\nPoints: 50", "Hive party", 50),
    ],
)
def test_a_title_gives_the_name_and_the_limit(title, name, limit):
    read = opened(f"{title}\n2 Zerglings")
    assert (read.army.name, read.army.limit, read.army.total, read.notices) == (name, limit, 36, ())


@pytest.mark.parametrize(
    ("text", "units"),
    [
        ("2 Ork squads", {"Ork": 2}),
        ("Space Marines", {"Space Marine": 1}),
        ("Orks - 100 points\n2 squads of Orks", {"Ork": 2}),
        (SCI_FIGHT + "Orks:\nOrk", {"Ork": 1}),
        (STARMARINES + "Faction: Colonial Militia\nTrooper base", {"Trooper": 1}),
        ("2 Linemen", {"Lineman": 2}),
        (STARCRAFT + 'Marines "Commander"', {"Marine": 1}),
    ],
)
def test_units_by_other_names(text, units):
    assert Counter(unit_names(text)) == units


@pytest.mark.parametrize(
    "text",
    [
        "Ork (veteran, 2x Flamer, smoke)",
        "Ork squad with two flamers, smoke grenades and veteran",
        "Ork: Veteran, Flamer x2, Smoke - 19 pts",
        "Ork\n- Veteran\n- 2 Flamers\n- Smoke",
        "Ork\nQuality: Veteran\nSupport: 2x Flamer\nGrenades: Smoke\nMissiles: none",
    ],
)
def test_ways_to_write_options(text):
    read = opened(SCI_FIGHT + text)
    [entry] = read.army.roster.entries
    assert {choice.option: choice.count for choice in entry.choices} == {"veteran": 1, "flamer": 2, "smoke": 1}
    assert read.notices == ()


def test_typed_prices_may_be_written_casually():
    army = opened(STARMARINES + 'Lineman\n  Medium weapon: Slug gun (5,5 pts)\n  Leader: 3\n2x Hero "Bo" (24)').army
    assert [card.cost for card in army.cards] == [Decimal("33.5"), 12, 12]


@pytest.mark.parametrize(
    ("text", "notice"),
    [
        (STARCRAFT + "2x Ghost (60)", "Line 2: the list says 60 for 2x Ghost, which cost 66."),
        (STARCRAFT + "2x Ghost @ 30", "Line 2: the list says 30 for each Ghost, which costs 33."),
        (STARCRAFT + "Ghost\nTotal: 53/100", "Line 3: the list says 53 in all, but comes to 33 / 100 points."),
        (STARCRAFT + "Ghost 2", "Line 2: 2 was taken as the count of Ghost."),
        (STARCRAFT + "0x Ghost", "Line 2: a count of 0 adds no Ghost."),
        (STARCRAFT + "Marine\n~~Ghost~~", "Line 3: 'Ghost' is a comment or heading, and is not counted."),
        (STARCRAFT + "Ghost (Nova)", "Line 2: 'Nova' was taken as a name."),
        ("Battlecruiser\nGhost", "Line 1: 'Battlecruiser' was taken as the army's name."),
        (SCI_FIGHT + "10 Orks", "Line 2: 10 was taken as squads, not figures."),
    ],
)
def test_nothing_is_guessed_in_silence(text, notice):
    assert opened(text).notices == (notice,)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Marien\nGhost", ["line 1", "'Marien'", "did you mean 'Marine'"]),
        (STARCRAFT + "\n\nSiege Tank", ["line 4", "Arclite Siege Tank"]),
        (STARCRAFT + "2 Marines, 1 Ghots", ["line 2", "'Ghots'", "'Ghost'"]),
        (STARCRAFT + "Barracks (2 Marines)", ["line 2"]),
        (STARCRAFT + "Marine\ngood luck\nGhots", ["line 3", "good luck", "line 4", "Ghots"]),
        *((STARCRAFT + line, ["line 2"]) for line in ("-3 Marine", "1.5x Marine", "2x Marine x3", "Allies: maybe")),
        *((f"{STARCRAFT}Limit: {limit}", ["line 2", "should be a number"]) for limit in ("lots", "2k", "-5", "1 000")),
        (STARCRAFT + "Limit: 100\nLimit: 200", ["line 3", "contradicts"]),
        (STARCRAFT + "Faction: Teran", ["line 2", "'Terran'"]),
        (STARCRAFT + "Marine\n" + SCI_FIGHT, ["line 3", "a second game"]),
        (STARMARINES + "Gunner", ["line 2", "Colonial Militia", "(StarMarines)"]),
        (SCI_FIGHT + "Ork\n  Flamr", ["line 3", "'Flamer'"]),
        (SCI_FIGHT + "Ork\n  Size: 900", ["line 3", "from 1 to 200"]),
        ("Game: Starcaft\nMarine", ["line 1", "'Starcraft'"]),
        ("Drone", ["more than one game", "'Starcraft' or 'StarMarines'"]),
        ("Dear Sir,\nplease find enclosed", ["not an army"]),
        (" \n", ["is empty"]),
        (STARCRAFT + "5001x Marine", ["line 2", "5,000 entries"]),
        (STARCRAFT + "Marine\n" * 5001, ["line 5002", "5,000 entries"]),
        (STARCRAFT + "x" * 20_001, ["line 2", "20,000 characters"]),
        ("a\n" * 60_001, ["60,000 lines"]),
        ("a" * 3_000_001, ["3,000,000 characters"]),
        (STARCRAFT + "# a\n" * 5001, ["5,000 headings"]),
        (SCI_FIGHT + "Ork\n" + "  Smoke\n" * 201, ["line 2", "200 options"]),
    ],
    ids=lambda value: value[:40] if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_named(text, words):
    message = refusal(text)
    assert [word for word in words if word not in message] == []


def test_answers_settle_doubts_and_keep_the_rest_of_the_line():
    text = SCI_FIGHT + '2x Orc "Lads"\n  Grenades: Smok\nsee you Friday'
    unit, chatter = doubts(text)
    answers = {unit.key: next(iter(unit.likely)), chatter.key: LEAVE_OUT}
    [option] = doubts(text, answers)
    read = opened(text, answers | {option.key: next(iter(option.likely))})
    assert [(card.name, card.cost) for card in read.army.cards] == [("Lads", 15)] * 2
    assert read.notices == ("Line 4: 'see you Friday' was left out.",)


def test_repeated_and_missing_tags_are_made_good():
    army = opened(STARCRAFT + "Marine\nMarine [M1]\nMarine [M1]").army
    assert [card.tag for card in army.cards] == ["M2", "M1", "M3"]


def test_a_game_header_spares_reading_the_other_games(library, monkeypatch):
    monkeypatch.setattr(native_games(library), "games", lambda: pytest.fail("every game was read"))
    assert open_bytes(RAIDERS.encode(), "list", library).army.total == 100


PIECES = (*AWKWARD, "Ork", "Hero", "Lineman", "Size:", "Price:", "Stats:", "Tag:", "Quality:", "Leader:", "with", "0")


@settings(max_examples=150)
@given(
    st.sampled_from(["", STARCRAFT, STARMARINES + "Lineman\n", SCI_FIGHT + "Ork\n"]),
    st.lists(st.sampled_from([*PIECES, ":", "(", ")", "\n", "\n  ", "Limit:", "(no longer in the game)"]), max_size=7),
)
def test_any_text_gives_an_army_that_saves_or_a_clear_error(header, pieces):
    try:
        army = opened(header + " ".join(pieces)).army
    except SortieError as error:
        assert error.file == "list"  # noqa: PT017 - either outcome is right
    else:
        assert opened(roster_bytes(army)).army == army


def test_the_reference_lists(shared, sortie):
    with (shared / "lists" / "expected.tsv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            result = sortie("check", "--json", shared / "lists" / row["file"])
            assert result.status == int(row["check_exit"]), row
            if row["points"]:
                assert result.json["totals"]["points"] == int(row["points"])
                assert len(result.json["units"]) == int(row["entries"])


@pytest.mark.parametrize(
    ("text", "total", "entries"),
    [
        ("Pelgari: 2 bases of Gunman, 1 base of Falcon", 39, 3),
        ("Terran - 3 Marines, 1 Ghost", 93, 4),
        ("Infantry - 3x Marine\n\nFirebat", 78, 4),
        ("Raid: 2 Marines\nGame: Starcraft\nGhost", 33, 1),
        ("Terran: 2 Marines\nGhost", 73, 3),
        ("Tonight: 2 Marines and a Ghost", 73, 3),
        ("HQ: Marine Commander (22)\nTroops: 2x Marine (40)", 62, 3),
        ("[19:02] Sam: 2 zealots\n[25/12/2026, 19:03:10] Sam: dark templar", 65, 3),
        ("Marine x2 = 40\nGhost = 33\n= 73\n\nSent from my phone", 73, 3),
        ("Marine 1 (20)\nMarine 2 (40)", 60, 3),
        ("Marine 2x20\nGhost 1 x 33\nFirebat 18x2", 109, 5),
    ],
)
def test_lists_from_chat(text, total, entries):
    army = opened(text).army
    assert (army.total, len(army.cards)) == (total, entries)


@pytest.mark.parametrize(
    ("text", "assumed"),
    [
        ("Marine 1 (20)\nMarine 2 (20)\nMarine 3 (20)", "3 was taken as a running number"),
        ("Marine (3)", "3 was taken as the count of Marine"),
    ],
)
def test_a_small_number_after_a_name_is_read_with_a_notice(text, assumed):
    read = opened(text)
    assert [card.unit_name for card in read.army.cards] == ["Marine"] * 3
    assert assumed in read.notices[-1]


@pytest.mark.parametrize("title", ["Terran (3 marines, ghost)", "# 2x Marine"])
def test_a_title_that_counts_units_is_never_taken_in_silence(title):
    assert "was taken as the army's name" in opened(f"{title}\nFirebat").notices[0]


def test_a_list_for_a_game_that_is_missing_says_how_to_get_at_it():
    [missing], [misspelt] = doubts("Game: Marsh War\nEel Rider"), doubts("Game: Starcarft\nMarine")
    assert "ask for the army as a .sortie file" in missing.cause
    assert ".sortie" not in misspelt.cause


@pytest.mark.parametrize("game", ["Sci-Fight\n", SCI_FIGHT])
def test_a_title_may_follow_the_game_and_be_called_as_a_unit_is(game):
    army = opened(f"{game}orks 100pts\n2 Ork squads with a flamer each").army
    assert (army.limit, [card.cost for card in army.cards]) == (100, [16, 16])


def test_a_count_and_a_size_may_stand_together():
    assert [card.size for card in opened(SCI_FIGHT + "2x8 Orks\n1 squad of 6 Orks").army.cards] == [8, 8, 6]
