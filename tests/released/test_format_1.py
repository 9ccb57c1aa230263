"""Files as the first release wrote them. Every later release must open them, so they are never written again."""

import shutil
from dataclasses import replace
from decimal import Decimal
from pathlib import Path

import pytest

from builder.engines.native.roster import Choice, Entry, Roster
from builder.printing.options import PrintOptions
from builder.storage.photos import photo_jpeg
from builder.workflows import printing, settings
from builder.workflows.armies.opening import open_path
from builder.workflows.armies.unsaved import read_unsaved
from builder.workflows.games.typed_memory import TypedMemory
from tests.pdfs import cards_in, read_pdf

FILES = Path(__file__).parent / "format-1"

PLASMA_GUN = Choice("medium", name="Plasma gun", price=Decimal("7.5"), stats="(6) 3-3")
CAPTAIN = Entry("H1", "any/hero", "Captain Vale", price=Decimal(32), stats={"Move": "4", "Close": "2-2"})
ROSTERS = {
    "starcraft": Roster(
        "starcraft",
        "Zoë’s Raiders",
        "terran",
        limit=Decimal(100),
        leeway=Decimal(5),
        allies=True,
        notes="Deploy on the left.",
        entries=(
            Entry("M1", "terran/marine", "Jim", notes="Blue helmet.\nChipped base."),
            Entry("M2", "terran/marine"),
            Entry("F1", "terran/firebat"),
            Entry("Z1", "zerg/zergling"),
        ),
    ),
    "starmarines": Roster(
        "starmarines",
        "Second Levy",
        "colonial-militia",
        limit=Decimal(250),
        cost_per_entry=True,
        entries=(
            Entry("T1", "colonial-militia/trooper", choices=(Choice("leader", price=Decimal(4)), PLASMA_GUN)),
            Entry("T2", "colonial-militia/trooper", choices=(Choice("medium", name="Mortar"),)),
            replace(CAPTAIN, notes="Agreed with Sam."),
        ),
    ),
    "sci-fight": Roster(
        "sci-fight",
        "Night Patrol",
        "imperial-guard",
        limit=Decimal(30),
        measure="models",
        allies=True,
        entries=(
            Entry(
                "G1",
                "imperial-guard/squad",
                "First Section",
                size=7,
                choices=(
                    Choice("commander", "company-commander"),
                    Choice("missiles", "fragmentation-missile"),
                    Choice("quality", "veteran", roll=6),
                    Choice("support", "heavy-bolter", count=2),
                    Choice("support", "missile-launcher"),
                ),
            ),
            Entry("O1", "ork/squad", choices=(Choice("grenades", "smoke"), Choice("quality", "veteran"))),
            Entry("V1", "any/vehicle", "Mule", price=Decimal(25)),
        ),
    ),
}


@pytest.mark.parametrize("ending", ["sortie", "txt", "md", "csv"])
@pytest.mark.parametrize("game", ROSTERS)
def test_every_choice_comes_back(game, ending, library):
    roster = open_path(FILES / f"{game}.{ending}", library).army.roster
    entries = tuple(replace(entry, photo="") for entry in roster.entries if not entry.last_known)
    assert replace(roster, entries=entries) == ROSTERS[game]


@pytest.mark.parametrize("ending", ["sortie", "txt", "md", "csv", "pdf"])
def test_an_entry_whose_unit_is_gone_keeps_its_name_and_price(ending, library):
    card = open_path(FILES / f"starcraft.{ending}", library).army.card("S1")
    assert (card.name, card.cost, card.gone) == ("Old Scout", 15, True)


@pytest.mark.parametrize(
    ("game", "total", "costs", "stat", "track"),
    [
        ("starcraft", "91 / 100 points", [20, 20, 18, 18, 15], ("DEF", "15"), ("HP", 40, 10)),
        ("starmarines", "at least 51.5 / 250 points", [15.5, 4, 32], ("Qty", "4"), ("Soldiers", 4, 1)),
        ("sci-fight", "18 / 30 figures", [19, 15, 25], ("Quality", "Veteran"), ("Figures", 7, 1)),
    ],
)
def test_a_snapshot_keeps_the_figures_of_its_day(game, total, costs, stat, track, library):
    saved = open_path(FILES / f"{game}.sortie", library).sent
    first = saved.cards[0]
    assert (saved.total_text, [card.cost for card in saved.cards]) == (total, costs)
    assert stat in first.stats.items()
    assert (first.track.label, first.track.total, first.track.step) == track


@pytest.mark.parametrize("ending", ["sortie", "pdf"])
def test_a_photo_comes_back(ending, library):
    army = open_path(FILES / f"starcraft.{ending}", library).army
    assert (army.name, army.cards[0].name) == ("Zoë’s Raiders", "Jim")
    assert photo_jpeg(army.cards[0].photo, "Jim")[1] == 4 / 3


def test_an_imported_roster_opens_without_any_game(library):
    opened = open_path(FILES / "imported.sortie", library)
    army, eels = opened.army, opened.army.cards[0]
    assert (opened.game, army.name, army.game_name, army.totals) == (
        None,
        "Fen Watch",
        "Marsh War",
        {"pts": 110, "SP": 1},
    )
    assert [(card.name, card.cost) for card in army.cards] == [("The Eels", 70), ("Bog Troll", 40), ("Army rules", 0)]
    assert army.count_text == "2 units"
    assert (eels.size, eels.notes, eels.other_costs) == (5, "Hold the ford.", {"SP": 3})
    assert eels.profiles[0].stats == {"Pace": "4", "Grit": "3", "Mail": "5+"}


def test_unsaved_work_is_offered_back():
    army, file, _ = read_unsaved(FILES / "unsaved.json")
    assert (army.name, [entry.unit for entry in army.roster.entries]) == (
        "Half done",
        ["zerg/zergling", "zerg/ultralisk"],
    )
    assert (file.path, file.digest[:8]) == (Path("/armies/brood.sortie"), "e3b0c442")


def test_settings_are_remembered(home):
    install(home / "settings.json", "settings.json")
    assert [path.name for path in settings.recent_files()] == ["Zoë’s Raiders.sortie", "brood.sortie"]
    assert TypedMemory().typed_choices("starmarines", "medium") == (PLASMA_GUN,)
    assert TypedMemory().typed_entries("starmarines", "any/hero") == (replace(CAPTAIN, tag=""),)
    assert printing.stored_options() == PrintOptions(
        parts=("cards", "roster"),
        paper="letter",
        size="tarot",
        template="own-card",
        ink_saver=True,
        backs="long-edge",
        plain_backs=True,
        offset_x=0.5,
        offset_y=-1.2,
        bleed=3.175,
        margin=8,
        merge=True,
        counter_shape="hex",
        counter_size="1in",
        fold_counters=True,
        missing_only=True,
    )


def test_an_own_card_template_prints(home, library):
    install(home / "templates" / "cards" / "mine.yaml", "own-card.yaml")
    army = open_path(FILES / "starcraft.sortie", library).sent
    [card] = cards_in(printing.army_pdf(army, PrintOptions(parts=("cards",), template="mine", only=("M2",))).data)
    assert "HP 40 DEF 15 ATK +8 Hurts: 10 a blow Arms Gauss Rifle" in card.text
    assert "CST" not in card.text


def test_an_own_counter_template_prints(home, library):
    install(home / "templates" / "counters" / "figures.yaml", "own-counters.yaml")
    army = open_path(FILES / "sci-fight.sortie", library).sent
    pdf = printing.army_pdf(army, PrintOptions(parts=("counters",), only=("G1",)))
    text = " ".join(page.text for page in read_pdf(pdf.data))
    counts = {words: text.count(words) for words in ("First Section", "Boss", "hurt", "left", "Objective", "Pinned")}
    assert counts == {"First Section": 1, "Boss": 1, "hurt": 5, "left": 6, "Objective": 2, "Pinned": 0}


def install(path, name):
    path.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(FILES / name, path)
