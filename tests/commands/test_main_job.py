"""games, units, check and print, as the manual promises them."""

import os
import subprocess
import sys
from pathlib import Path

import pdfplumber
import pytest
from PIL import Image

from builder.workflows import settings
from builder.workflows.games.folders import example_lists
from tests.armies import GAMES
from tests.pdfs import cards_in, read_pdf

PIRATES = {
    "game.yaml": """
name: Salt & Powder
entry_noun: ship
cards: ships
stats: [{label: Sail}, {label: Hull}, {label: Flag}]
track: {label: Hull, stat: Hull, step: 2}
slots:
  guns: {name: Guns, options: [swivel, carronade], required: true}
weapons:
  swivel: {name: Swivel gun, stats: {Reach: short}}
  carronade: {name: Carronade, cost: 2.5, stats: {Reach: 2-3}, text: Splinters fly.}
""",
    "factions/reavers.yaml": """
name: Reavers
colour: "#f2d648"
units:
  sloop: {name: Sloop, cost: 12, stats: {Sail: +4, Hull: 6, Flag: no}, slots: [guns], defaults: {guns: carronade}}
""",
}
SHIP_CARD = """
blocks:
  - {show: line, heading: Colours, text: "flying {Flag} flag"}
"""


@pytest.fixture
def raiders(library):
    return example_lists("starcraft")[0]


def install(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def run_python(*words, **options):
    return subprocess.run(
        [sys.executable, *map(str, words)], cwd=Path(__file__).parents[2], capture_output=True, check=False, **options
    )


def test_games_and_units(sortie):
    assert {game["id"]: game["units"] for game in sortie("games", "--json").json} == {
        "starcraft": 19,
        "starmarines": 63,
        "sci-fight": 6,
    }
    assert "The Zrute Alliance" in sortie("games").out
    trooper = sortie("units", "STARMARINES", "--faction", "colonial militia", "--json").json[0]
    assert [trooper[key] for key in ("name", "faction", "cost", "size")] == ["Trooper", "The Colonial Militia", 16, 4]
    assert trooper["stats"]["Ranged"] == "(4) 2-2"
    assert "unofficial" in sortie("units", "Sci-Fight").out


def test_check_reports_and_sets_its_exit_status(sortie, raiders, tmp_path):
    result = sortie("check", raiders, "--json")
    assert (result.status, result.json["legal"], result.json["limits"]) == (0, True, {"points": 100})
    assert [(unit["tag"], unit["name"]) for unit in result.json["units"]][2:4] == [("M3", "Marine"), ("C1", "Jim")]
    (tmp_path / "over.txt").write_text("Game: Starcraft\nLimit: 100\n2x Queen\n")
    result = sortie("check", tmp_path / "over.txt")
    assert (result.status, "4 over the limit" in result.out) == (1, True)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["units", "starcarft"], "did you mean 'Starcraft'"),
        (["chek"], "did you mean 'check'"),
        (["check", "absent.txt"], "absent.txt: cannot be read"),
        (["check"], "ARMY"),
        (["print", "-o", "x.pdf"], "give one of"),
        (["print", "ARMY", "-o", "x.pdf", "--parts", "crads"], "did you mean 'cards'"),
        (["print", "ARMY", "-o", "x.pdf", "--size", "300x300"], "does not fit"),
        (["print", "ARMY", "-o", "x.pdf", "--counter-size", "big"], "not a length"),
        (["print", "ARMY", "-o", "other.sortie"], "must end in .pdf"),
        (["print", "ARMY", "-o", "absent/x.pdf"], "cannot be written"),
    ],
)
def test_bad_usage_is_one_line_and_writes_nothing(words, cause, sortie, raiders, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = sortie(*(raiders if word == "ARMY" else word for word in words))
    assert (result.status, result.out, result.err.count("\n"), list(tmp_path.iterdir())) == (2, "", 1, [])
    assert cause in result.err


def test_print_gives_the_whole_pack_by_default_and_the_same_bytes_each_time(sortie, raiders, tmp_path, monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1700000000")
    for name in ("one.pdf", "two.pdf"):
        assert sortie("print", raiders, "-o", tmp_path / name) == (0, "", "")
    cut, sheet = read_pdf(tmp_path / "one.pdf")
    assert ("Special Abilities" in cut.text, "damage" in cut.text) == (True, True)
    assert ("100 / 100 points" in sheet.text, "Starcraft quick reference" in sheet.text) == (True, True)
    assert sortie("print", raiders, "-o", tmp_path / "apart.pdf", "--separate-sheets") == (0, "", "")
    marks = ("Special Abilities", "Stand-ins", "100 / 100 points", "Quick reference")
    assert [mark in page.text for mark, page in zip(marks, read_pdf(tmp_path / "apart.pdf"), strict=True)] == [True] * 4
    assert (tmp_path / "one.pdf").read_bytes() == (tmp_path / "two.pdf").read_bytes()


def test_the_remembered_offset_applies_unless_one_is_given(sortie, raiders, tmp_path):
    def back_at(*flags):
        sortie("print", raiders, "-o", tmp_path / "x.pdf", "--parts", "cards", "--backs", "long-edge", *flags)
        return read_pdf(tmp_path / "x.pdf")[1].chars[0]["x0"]

    plain = back_at()
    settings.remember("print", {"offset_x": 2.54})
    assert (back_at() - plain, back_at("--offset-x", "0")) == pytest.approx((7.2, plain), abs=0.02)


@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize(("size", "count"), [("poker", 9), ("book", 6), ("mini", 16)])
def test_blank_cards(game_id, size, count, sortie, tmp_path):
    assert (
        sortie("print", "--blank", game_id, "--size", size, "--paper", "A4", "-o", tmp_path / "blank.pdf").status == 0
    )
    cards = cards_in(tmp_path / "blank.pdf")
    assert len(cards) == count
    assert {"starcraft": "CST ATK DEF DMG HP Special Abilities", "starmarines": "Tough", "sci-fight": "Marks"}[
        game_id
    ] in cards[0].text


def test_a_blank_form_has_its_own_fields_inside_each_card(sortie, tmp_path):
    sortie("print", "--blank", "starcraft", "--form", "-o", tmp_path / "form.pdf")
    with pdfplumber.open(tmp_path / "form.pdf") as pdf:
        annotations = pdf.pages[0].annots
    assert len({each["title"] for each in annotations}) == 81
    for card in cards_in(tmp_path / "form.pdf"):
        inside = [
            each["title"].partition(" ")[2]
            for each in annotations
            if card.left < each["x0"] < each["x1"] < card.right
            and card.top < each["top"] < each["bottom"] < card.bottom
        ]
        assert inside == [
            "Name",
            "CST",
            "ATK",
            "DEF",
            "DMG",
            "HP",
            "Special Abilities",
            "Melee, Range or Both",
            "Weapon and Range",
        ]


def test_one_png_for_each_card(sortie, raiders, tmp_path):
    assert sortie("print", raiders, "--format", "png", "-o", tmp_path / "cards").status == 0
    files = sorted((tmp_path / "cards").iterdir())
    assert [path.name for path in files][2:4] == ["03 M3 Marine.png", "04 C1 Jim.png"]
    with Image.open(files[0]) as picture:
        assert (len(files), picture.size, picture.getpixel((375, 10))) == (5, (750, 1050), (0x24, 0x58, 0x9E))


def test_a_deck_sheet_holds_69_cards_and_the_hidden_face(sortie, tmp_path):
    (tmp_path / "horde.txt").write_text("Game: Starcraft\n70x Drone\n")
    result = sortie("print", tmp_path / "horde.txt", "--format", "tts", "-o", tmp_path / "deck.png")
    assert "width 10, height 7 and number 69" in result.err
    with Image.open(tmp_path / "deck.png") as sheet:
        assert (sheet.mode, max(sheet.size) <= 4096, sheet.width % 10, sheet.height % 7) == ("RGB", True, 0, 0)
        last_card, hidden = (sheet.getpixel((sheet.width * n // 10 - 6, sheet.height - 60)) for n in (9, 10))
    assert (last_card, max(hidden) < 80) == ((255, 255, 255), True)
    assert (tmp_path / "deck-2.png").exists()


def test_an_invented_game_with_its_own_template_builds_and_prints(sortie, home, tmp_path):
    install(home / "games/pirates", PIRATES)
    install(home / "templates", {"cards/ships.yaml": SHIP_CARD})
    (tmp_path / "fleet.txt").write_text("Game: salt & powder\nLimit: 29\n2 Sloops\n")
    assert sortie("check", tmp_path / "fleet.txt", "--json").json["totals"] == {"points": 29}
    assert sortie("print", tmp_path / "fleet.txt", "-o", tmp_path / "fleet.pdf") == (0, "", "")
    for expected in ("Colours: flying no flag", "Sail +4", "Carronade 2-3", "Splinters fly.", "14.5 points"):
        assert expected in cards_in(tmp_path / "fleet.pdf")[1].text
    install(home / "templates", {"cards/ships.yaml": SHIP_CARD.replace("heading", "headnig")})
    assert (
        "ships.yaml, line 3: headnig: unknown key; did you mean 'heading'?"
        in sortie("print", tmp_path / "fleet.txt", "-o", tmp_path / "x.pdf").err
    )


def test_the_commands_read_standard_input_and_load_neither_qt_nor_the_network(raiders, tmp_path):
    code = (
        "import sys; sys.addaudithook(lambda event, _: event.startswith('socket.') and print(event))\n"
        "from builder.cli import main; print(main(sys.argv[1:]), 'PySide6' in sys.modules)"
    )
    result = run_python("-c", code, "print", "-", "-o", tmp_path / "out.pdf", input=raiders.read_bytes())
    assert (result.stdout.split(), len(cards_in(tmp_path / "out.pdf"))) == ([b"0", b"False"], 5)


def test_a_console_that_lacks_a_character_does_not_stop_a_command():
    listing = "Взвод\nGame: Starcraft\nMarine\n".encode()
    result = run_python("-m", "builder", "check", "-", input=listing, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert (result.returncode, result.stderr) == (0, b"")


def test_a_pdf_can_be_piped(raiders):
    assert len(cards_in(run_python("-m", "builder", "print", raiders, "-o", "-").stdout)) == 5


def test_a_form_for_a_game_in_another_script(sortie, home, tmp_path):
    install(home / "games/pirates", {name: text.replace("Sail", "Парус") for name, text in PIRATES.items()})
    assert sortie("print", "--blank", "pirates", "--form", "-o", tmp_path / "form.pdf") == (0, "", "")
    assert "Парус" in cards_in(tmp_path / "form.pdf")[0].text


@pytest.mark.parametrize(
    ("kind", "output", "cause"),
    [("tts", ".", "is a folder"), ("tts", "-", "standard output"), ("png", "-", "standard output")],
)
def test_pictures_need_a_place_that_can_hold_them(sortie, raiders, tmp_path, monkeypatch, kind, output, cause):
    here = tmp_path / "here"
    here.mkdir()
    monkeypatch.chdir(here)
    result = sortie("print", raiders, "--format", kind, "-o", output)
    assert (result.status, cause in result.err, list(here.iterdir())) == (2, True, [])
