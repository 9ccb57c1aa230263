"""Small files that stand for vast armies, and odd snapshots. Each ends in a result or a message, never a huge job."""

import json
import subprocess
from dataclasses import replace

import pytest

from builder.engines.native import edits
from builder.engines.native.resolve import resolve
from builder.engines.native.roster import Choice
from builder.model.card import Pick, Profile, Rule
from builder.model.edits import change
from builder.model.errors import SortieError
from builder.model.models import Model
from builder.play.combat.matchup import matchup
from builder.play.table import moves
from builder.printing.options import PrintOptions
from builder.printing.typefaces import fonts
from builder.workflows.armies.army_file import roster_bytes, roster_tree
from builder.workflows.armies.saving import SavedFile
from builder.workflows.printing import army_pdf
from builder.workflows.sharing.exporting import export_bytes, export_text
from builder.workflows.table.battle_file import BATTLE_FILE, battle_bytes
from tests.armies import army_of, roster_of, shipped
from tests.pdfs import read_pdf
from tests.sharing import MARSH_ROSTER, opened, refusal

MARINE = army_of("starcraft", "terran/marine")
ORKS = army_of("sci-fight", "ork/squad")
COUNTERS = PrintOptions(parts=("counters",))
TOO_MUCH = "would pass the limit of 20,000,000 characters"


def snapshot(army, **card_fields):
    """A file with no choices in it, whose card therefore stands as it is."""
    return roster_bytes(replace(army, cards=(replace(army.cards[0], **card_fields),), roster=None))


def saved(army, entries):
    tree = roster_tree(army)
    tree["roster"]["entries"] = entries
    return json.dumps(tree)


@pytest.mark.parametrize(
    "text",
    [
        f"5000x Marine\n  Note: {'x' * 19_000}",
        f'5000x Marine "{"x" * 19_000}"',
        f"Name: {'x' * 19_000}\n2000x Marine",
        "Game: Sci-Fight\n5000x Ork\n  Size: 200",
        "Game: Sci-Fight\n5000x Ork\n  Grenades: " + "Smoke, " * 150,
    ],
    ids=["note", "name", "title", "size", "options"],
)
def test_a_count_cannot_multiply_a_short_list_into_a_vast_army(text):
    assert TOO_MUCH in refusal(text)


def test_the_most_entries_of_the_wordiest_shipped_unit_still_open():
    options = (
        "  Support weapons: Flamer, Missile Launcher\n  Grenades: Fragmentation, Smoke, Gas\n  Missiles: Gas Missile"
    )
    assert len(opened(f"Game: Sci-Fight\n5000x Ork\n{options}").army.cards) == 5000


def test_a_gone_unit_s_card_cannot_be_multiplied_either():
    gone = replace(MARINE.cards[0], unit_id="old/unit", rules=(Rule("Long", "x" * 400_000),))
    entries = [{"tag": f"U{number}", "unit": "old/unit"} for number in range(100)]
    assert TOO_MUCH in refusal(saved(replace(MARINE, cards=(gone,)), entries))


def test_nor_a_name_by_the_messages_about_its_choices():
    entry = {"tag": "M1", "unit": "terran/marine", "name": "x" * 100_000, "choices": [{"slot": "none"}] * 1000}
    assert TOO_MUCH in refusal(saved(MARINE, [entry]))


@pytest.mark.parametrize("text", ["x" * 600_000, "x\n" * 30_000], ids=["letters", "lines"])
def test_one_card_cannot_run_to_thousands(text):
    assert "M1 Marine says more than the limit of 500,000" in refusal(snapshot(MARINE, rules=(Rule("Long", text),)))


def test_nor_can_a_title_or_a_game_in_progress():
    wordy = replace(MARINE, name="x " * 300_000)
    assert "say more than the limit of 500,000" in refusal(snapshot(wordy))
    with pytest.raises(SortieError, match="say more than the limit"):
        BATTLE_FILE.from_text(battle_bytes(moves.begin(wordy, MARINE), "").decode(), "table.json")


def test_what_could_not_be_opened_again_is_not_saved(tmp_path):
    army = resolve(change(MARINE.roster, "M1", notes="x" * 600_000), shipped("starcraft"))
    with pytest.raises(SortieError, match="M1 Marine says more than the limit"):
        SavedFile.write(tmp_path / "army.sortie", army)
    assert not (tmp_path / "army.sortie").exists()


def test_a_sheet_holds_the_army_s_notes_once():
    army = army_of("starcraft", *["terran/marine"] * 3, notes="Hold the ford.", allies=True)
    sheet = export_text(army, "csv", notes=True)
    assert (sheet.count("Hold the ford."), opened(sheet).army.roster) == (1, army.roster)


def test_a_cell_is_no_longer_than_a_line_of_a_list():
    assert "line 2: a cell is longer than the limit of 20,000" in refusal(f"Unit,Points\nMarine,{'a - ' * 30_000}1")


def test_a_paragraph_after_a_unit_is_not_taken_for_its_name():
    said = refusal("Game: Starcraft\nMarine" + " - a" * 4000)
    assert ("line 2: 'a - a" in said, "is not an option of Marine" in said) == (True, True)


def test_a_fault_among_a_million_values_is_named_without_its_line():
    text = json.dumps({"format": 1, "snapshot": {"cards": [1] * 1_000_000}})
    assert refusal(text) == "list: cards: expected keys with values, found '1'"


def test_a_snapshot_that_contradicts_its_choices_still_exports():
    game = shipped("starmarines")
    roster = edits.choose(
        roster_of(game, "colonial-militia/trooper"), "T1", "medium", [Choice("medium", name="Mortar")]
    )
    roster_twice = edits.choose(replace(roster, game="lost"), "T1", "medium", roster.entries[0].choices * 2)
    army = opened(roster_bytes(replace(resolve(roster, game), roster=roster_twice))).army
    assert b"Medium weapon: Mortar" in export_bytes(army, "txt")


@pytest.mark.parametrize("name", ["𝐀" * 80, "../sheets", "a\0b", "x" * 5000], ids=range(4))
def test_a_template_that_no_file_could_be_called_gives_way_to_the_general_one(name, home):
    (home / "templates" / "counters").mkdir(parents=True)
    army = opened(snapshot(replace(MARINE, counter_template=name))).army
    assert "Losses" in read_pdf(army_pdf(army, COUNTERS).data)[0].text


def test_endless_counters_are_refused():
    with pytest.raises(SortieError, match="over 30,000 counters"):
        army_pdf(opened("Game: Sci-Fight\n200x Ork\n  Size: 200").army, COUNTERS)
    blasts = tuple(Profile("Weapons", "Blast", {"Area": f'{tenths / 10}"'}) for tenths in range(10, 360))
    with pytest.raises(SortieError, match="over 40 area templates"):
        army_pdf(opened(snapshot(ORKS, profiles=blasts)).army, COUNTERS)


def test_a_name_of_pages_is_shortened_on_its_counter():
    pdf = army_pdf(opened(snapshot(MARINE, unit_name="a b " * 100_000)).army, COUNTERS)
    assert (pdf.pages, pdf.warnings) == (1, ("Words were shortened on the counters of M1. A larger size holds more.",))


def test_the_system_is_not_asked_about_each_character_that_no_font_has(monkeypatch):
    asked, run = [], subprocess.run
    monkeypatch.setattr(subprocess, "run", lambda *words, **options: asked.append(words) or run(*words, **options))
    unassigned = "".join(map(chr, range(0x50000, 0x50020)))
    assert (len(fonts.USUAL.missing(unassigned, False)), len(asked) <= 1) == (32, True)


def test_a_card_of_thousands_of_picks_and_rules_prints():
    picks = tuple(Pick("kit", "Kit", f"p{number}") for number in range(2000))
    rules = tuple(Rule(pick.name) for pick in picks[1:])
    pdf = army_pdf(opened(snapshot(MARINE, picks=picks, rules=rules)).army, PrintOptions(parts=("cards",)))
    assert 1 < pdf.pages < 20


def test_the_odds_of_vast_squads_are_cut_down_to_size():
    army = opened("Game: Sci-Fight\n" + "".join(f"Ork\n  Size: {size}\n" for size in range(200, 160, -1))).army
    grid = matchup(ORKS, army)
    assert [kind.card.size for kind in grid.targets] == [200, 199, 198, 197]
    assert "Only the first kinds" in grid.caption


def test_thousands_of_dice_in_one_attack_are_not_worked_out():
    rifle = ORKS.cards[0].profiles[0]
    hail = replace(rifle, count=200, stats=rifle.stats | {"SPV": "20"})
    large_dice = replace(ORKS.procedure, values=ORKS.procedure.values | {"die": "97"})
    army = opened(snapshot(replace(ORKS, procedure=large_dice), models=(Model(count=50),), profiles=(hail,))).army
    assert matchup(army, ORKS).cells[0][0].unknown == "this attack has too many dice to work out exactly"


@pytest.mark.parametrize(
    ("good", "bad", "cause"),
    [
        ('number="2"', 'number="999999999"', "its numbers come to more than the limit"),
        ("<costLimits>", "<costLimits>" + '<c typeId="p" value="1000000000"/>', "costs come to more than the limit"),
        ("Reed Folk", "x" * 3000, "a catalogueName is longer than the limit of 2,000 characters"),
        ("<profiles>", "<profiles>" + "<profile/>" * 2000, "Pike Band has more than the limit of 2,000 selections"),
        ("Bogs are open ground.", "x" * 600_000, "Army rules says more than the limit"),
    ],
    ids=["numbers", "limits", "name", "profiles", "text"],
)
def test_another_builder_s_roster_is_bounded_too(good, bad, cause):
    assert cause in refusal(MARSH_ROSTER.replace(good, bad))


def test_a_long_run_of_dashes_is_not_taken_for_a_table_s_rule():
    text = "**Bogs**\n|--|---|\nare " + "\n" + "-" * 200_000 + "x"
    rule = opened(MARSH_ROSTER.replace("Bogs are open ground.", text)).army.cards[-1].rules[-1]
    assert rule.text == "Bogs\nare\n" + "-" * 200_000 + "x"


@pytest.mark.parametrize(
    "fields", [{"rules": (Rule("Long", "x", markup="x " * 300_000),)}, {"rank": "x " * 300_000}], ids=["markup", "rank"]
)
def test_all_that_is_printed_on_a_card_counts_towards_its_limit(fields):
    assert "M1 Marine says more than the limit of 500,000" in refusal(snapshot(MARINE, **fields))
