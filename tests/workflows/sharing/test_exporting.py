"""Whatever Sortie hands out, it reads back."""

import csv
import io
from dataclasses import replace
from decimal import Decimal

import pdfplumber
import pytest
import zxingcpp
from hypothesis import given, settings

from builder.engines.native import edits
from builder.engines.native.game import Game
from builder.engines.native.items import Faction, Unit
from builder.engines.native.reading.drift import carry_over
from builder.engines.native.resolve import resolve
from builder.engines.native.roster import Choice
from builder.model.edits import change
from builder.model.errors import SortieError
from builder.printing.options import PrintOptions
from builder.printing.pdf.raster import Pages
from builder.workflows.games.native_shelf import SHIPPED
from builder.workflows.printing import army_pdf
from builder.workflows.sharing.exporting import KINDS, STYLES, export_bytes, export_text, left_out, qr_matrix
from tests.armies import army_of, roster_of, shipped
from tests.house import MARINE, ruled_with
from tests.random_rosters import armies
from tests.sharing import MARSH_ROSTER, opened

READABLE = ("sortie", "txt", "md", "csv")
EXAMPLES = sorted(SHIPPED.glob("*/examples/*.txt"))

ODD_NAMES = (
    *("Tank", "Tank x2", "2x Tank", "2 Tank", "Tank (20)", "Tank 2", 'Tank "Big"', "Tank+", "TANK", "Tanks", "T-34/85"),
    *('6" Gun', "[Redacted]", "Mk. II, heavy", "Total", "Limit: 5", "1. Company", "A Team", "*Star*", "- 5"),
)
ODD_GAME = Game(
    "Odd: the game (2nd)",
    "odd",
    factions={
        key: Faction(
            name,
            key,
            units={
                str(index): Unit(unit, f"{key}/{index}", Decimal(index) / 2) for index, unit in enumerate(ODD_NAMES)
            },
        )
        for key, name in (("reds", "Reds"), ("blues", "Blues (x2)"))
    },
)


@settings(max_examples=60)
@given(armies())
def test_a_roster_survives_every_readable_export(army):
    for kind in READABLE:
        back = opened(export_bytes(army, kind))
        assert back.army.roster == army.without_notes().roster
        assert back.notices == ()
        assert opened(export_bytes(army, kind, notes=True)).army.roster == army.roster


@settings(max_examples=40)
@given(armies(ODD_GAME))
def test_unit_names_may_hold_anything(army):
    for kind in READABLE:
        back = opened(export_bytes(army, kind), None, ODD_GAME)
        assert (back.army.roster, back.notices) == (army.without_notes().roster, ())


@settings(max_examples=10)
@given(armies(most=2).filter(lambda army: army.cards))
def test_a_pdf_gives_its_army_back(army):
    back = opened(army_pdf(army, PrintOptions(parts=("cards",))).data)
    assert back.army.roster == army.without_notes().roster
    assert not back.from_army_file


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_an_example_is_a_sound_100_points_and_scans_from_its_printed_sheet(path):
    army = opened(path.read_bytes()).army
    assert (army.total, army.problems) == (100, ())
    army = opened(path.read_text(encoding="utf-8").replace("\nGame:", " für Zoë\nGame:")).army
    with Pages(army_pdf(army, PrintOptions(parts=("roster",))).data) as pages:
        [code] = zxingcpp.read_barcodes(pages.raster(0, 150 / 72).image())
    assert opened(code.text).army.roster == army.roster


def test_the_longest_list_that_gets_a_qr_code_fits_55_mm_and_the_next_gets_a_message():
    army = army_of("starcraft", "terran/marine")
    room = 928 - len(export_bytes(replace(army, name="é"), "txt"))
    assert len(qr_matrix(replace(army, name="é" + "e" * room))) + 8 <= 110
    with pytest.raises(SortieError, match="too long for a QR code"):
        qr_matrix(replace(army, name="é" + "e" * (room + 1)))


def test_the_full_list_reads_like_a_post():
    game = shipped("starmarines")
    roster = roster_of(game, "norx/lineman", "norx/blocker", "norx/blocker", "any/hero", name="Scrum")
    roster = edits.choose(
        roster, "L1", "medium", [Choice("medium", name="Slug gun", price=Decimal(6), stats="(6) 3-3")]
    )
    roster = change(roster, "H1", name="Coach", price=Decimal(12), stats={"Move": "3"})
    assert export_text(resolve(roster, game), "txt") == (
        "Scrum\nGame: StarMarines\nFaction: The Norx\nLimit: 100 points\nTotal: 83 points\n\n"
        "Lineman (31 pts) [L1]\n  Medium weapon: Slug gun, 6 pts, stats (6) 3-3\n"
        "2x Blocker (40 pts) [B1 B2]\n"
        'Hero "Coach" (12 pts) [H1]\n  Price: 12 pts (typed)\n  Stats: Move=3\n'
    )


def test_the_list_in_the_manual_is_what_sortie_writes():
    shown = (SHIPPED.parent / "docs" / "sharing.md").read_text(encoding="utf-8").split("```text\n")[1].split("```")[0]
    read = opened(shown)
    assert read.notices == ()
    assert export_text(read.army, "txt") == shown


def test_the_short_list_joins_like_entries_wherever_they_stand():
    army = army_of("starcraft", "terran/marine", "terran/ghost", "terran/marine")
    assert export_text(army, "txt", full=False).endswith("\n2x Marine (40 pts)\nGhost (33 pts)\n")


@pytest.mark.parametrize("kind", KINDS)
def test_notes_are_private_unless_asked_for(kind):
    game = shipped("starcraft")
    army = resolve(change(roster_of(game, "terran/marine", notes="Bluff"), "M1", notes="Flank"), game)
    assert not any(word in export_text(army, kind) for word in ("Bluff", "Flank"))
    assert all(word in export_text(army, kind, notes=True) for word in ("Bluff", "Flank"))


@pytest.mark.parametrize("kind", ["txt", "md", "html", "csv"])
def test_unofficial_points_say_so(kind):
    assert "points (unofficial)" in export_text(army_of("sci-fight", "ork/squad"), kind, full=False)


@pytest.mark.parametrize("kind", KINDS)
def test_house_rules_are_marked_and_reach_the_opponent(kind):
    game = ruled_with("starcraft", (MARINE.at("stats", "HP"), "50")).game
    army = resolve(roster_of(game, "terran/marine"), game)
    assert kind == "sortie" or "HP 50 (book: 40)" in export_text(army, kind, full=False)
    if kind in READABLE:
        assert any("HP 50 (book: 40)" in notice for notice in opened(export_bytes(army, kind)).notices)


@pytest.mark.parametrize("kind", READABLE)
def test_an_entry_whose_unit_is_gone_keeps_its_name_and_price(kind):
    game = shipped("starcraft")
    before = army_of("starcraft", "terran/marine", "terran/ghost")
    entries = (before.roster.entries[0], replace(before.roster.entries[1], unit="terran/old", name="Nova"))
    before = replace(
        before, cards=(before.cards[0], replace(before.cards[1], unit_id="terran/old", unit_name="Spectre"))
    )
    army = resolve(carry_over(replace(before.roster, entries=entries), before, game), game)
    card = opened(export_bytes(army, kind)).army.cards[1]
    assert (card.tag, card.unit_name, card.custom_name, card.cost, card.gone) == ("G1", "Spectre", "Nova", 33, True)


def named_everywhere(name):
    game = shipped("starmarines")
    roster = change(roster_of(game, "norx/lineman", name=name, notes=name), "L1", name=name, notes=name)
    return resolve(edits.choose(roster, "L1", "medium", [Choice("medium", name=name, stats=name)]), game)


@pytest.mark.parametrize("kind", ["md", "html"])
def test_names_are_never_markup(kind):
    text = export_text(named_everywhere("<script>[a](b) **c**"), kind, notes=True)
    assert "&lt;script&gt;" in text
    assert "<script" not in text
    assert kind == "html" or not any(markup in text for markup in ("[a](b)", "**c**"))


def test_the_web_page_holds_every_rule_and_fetches_nothing():
    army = army_of("starcraft", "terran/ghost")
    army = replace(army, cards=(replace(army.cards[0], photo='x" onerror="y'),))
    page = export_text(army, "html")
    assert all(rule.name in page for rule in army.cards[0].rules)
    assert not any(sign in page for sign in ("http:", "https:", "src=", "url(", "onerror"))


@pytest.mark.parametrize("name", ["=SUM(A1)", "+1+cmd", "-2+3", "@x", "\t=1", " =1"])
def test_no_cell_is_a_formula(name):
    data = export_bytes(named_everywhere(name), "csv", notes=True)
    titles, *rows = csv.reader(io.StringIO(data.decode("utf-8-sig")))
    assert data.startswith(b"\xef\xbb\xbf")
    assert [len(row) for row in rows] == [len(titles)]
    assert not any(cell.lstrip().startswith(tuple("=+-@")) for cell in rows[0])


@pytest.mark.parametrize("kind", KINDS)
def test_a_roster_from_another_builder_can_be_passed_on(kind):
    text = export_text(opened(MARSH_ROSTER).army, kind)
    assert all(words in text for words in ("The Eels", "Pikeman (Pike)", "Bog Troll"))


@pytest.mark.parametrize("style", STYLES)
def test_such_a_roster_is_passed_on_in_any_style_without_its_switches(style):
    switch = '<selection name="Legends are visible" type="upgrade" number="1"/><selection name="Banner"'
    army = opened(MARSH_ROSTER.replace('<selection name="Banner"', switch)).army
    text = export_text(army, "txt", style=style)
    assert ("Heron" in text, "Pikeman (Pike)" in text, "visible" in text) == (True, True, False)
    assert "only for reading" in left_out(army, "txt", None)[0]


def test_a_roster_from_another_builder_prints_whole():
    with pdfplumber.open(io.BytesIO(army_pdf(opened(MARSH_ROSTER).army, PrintOptions(parts=("cards",))).data)) as pdf:
        text = " ".join(page.extract_text() for page in pdf.pages)
    assert all(words in text for words in ("The Eels", "Reeve", "Pike", "Regrow", "Home ground", "Heron", "Wader"))


def test_the_web_page_and_the_roster_sheet_state_the_same_terms():
    army = army_of("starcraft", "terran/marine", allies=True, leeway=Decimal(5))
    with pdfplumber.open(io.BytesIO(army_pdf(army, PrintOptions(parts=("roster",))).data)) as pdf:
        sheet = pdf.pages[0].extract_text()
    for text in (sheet, export_text(army, "html")):
        assert [words for words in ("Allies agreed", "Leeway 5") if words not in text] == []
