"""Theme files, good and bad, through the print command."""

import base64
import io
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from builder.model.card import Banner
from builder.model.colours import contrast
from builder.printing.pdf.raster import Pages
from builder.printing.templates import SHIPPED
from builder.printing.themes.colours import Colours
from builder.printing.themes.files import THEME_FILE, Themes, theme_bytes
from builder.storage.records import encode
from builder.workflows.games.folders import example_lists
from tests.armies import army_of
from tests.pdfs import cards_in, read_pdf
from tests.printing.faces import cards_pdf, check_faces

THEMES = Themes().names()
FONT = (SHIPPED / "fonts/ClearSans-Bold.ttf").read_bytes()


def encoded(data):
    return base64.b64encode(data).decode()


@pytest.fixture
def print_with(sortie, library, tmp_path):
    def run(text, *flags):
        (tmp_path / "mine.yaml").write_text(f"name: Mine\n{text}", encoding="utf-8")
        army = example_lists("starcraft")[0]
        theme = ("--theme", tmp_path / "mine.yaml")
        return sortie("print", army, "--parts", "cards", *theme, *flags, "-o", tmp_path / "out.pdf")

    return run


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("text_font: ../fonts/ClearSans-Bold", "a theme cannot use other files"),
        (f"title_font: {SHIPPED / 'fonts/ClearSans-Bold'}", "a theme cannot use other files"),
        ("background: beside.png", "a theme cannot use other files"),
        ("logo: beside.png", "a theme cannot use other files"),
        ("based_on: ../mine", "must be one of Sortie's themes"),
        (f"text_font: a\nfiles: {{a: {encoded(FONT[:9000])}}}", "'a' is not a whole TrueType font"),
        (f"text_font: a\nfiles: {{a: {encoded(b'OTTO1234')}}}", "PostScript outlines"),
        (f"logo: a\nfiles: {{a: {encoded(b'words')}}}", "'a' is not a whole JPEG or PNG"),
        ("logo: a\nfiles: {a: é}", "'a' is damaged"),
        ("colours: {paper: ink}", "is made from itself"),
        ("colours: {band: acent}", "accent"),
        ("colours:\n  band: #123456", "in quotes"),
        ("card: [{draw: ornament, fill: ink, path: M 0 0 L nan 1}]", "expected a path"),
        ("card: [{draw: box}]", "needs a fill or a stroke"),
        ("sizes: {rule: 120}", "rules"),
        ("margin: 2", "must be from 9"),
        ("margin: 60", "leaves no room for text"),
        ("header_height: 200", "leaves no room for text"),
        ("format: 99", "newer Sortie"),
    ],
    ids=lambda value: value[:24],
)
def test_a_faulty_theme_is_refused_with_its_cause(print_with, tmp_path, text, cause):
    Image.new("RGB", (9, 9)).save(tmp_path / "beside.png")
    status, _, said = print_with(text)
    assert (status, cause in said, (tmp_path / "out.pdf").exists()) == (2, True, False), said


def test_an_unknown_theme_gets_a_suggestion(sortie, library, tmp_path):
    army = example_lists("starcraft")[0]
    status, _, said = sortie("print", army, "--theme", "parchmint", "-o", tmp_path / "out.pdf")
    assert (status, "parchment" in said) == (2, True)


@pytest.mark.parametrize("name", THEMES)
def test_a_theme_is_written_as_it_was_read(name):
    theme = Themes().named(name)
    assert encode(THEME_FILE.from_bytes(theme_bytes(theme), name)) == encode(theme)


@settings(max_examples=40)
@given(st.sampled_from(THEMES), st.binary(min_size=3, max_size=3))
def test_text_can_be_read_in_any_faction_s_colour(name, rgb):
    colours = Colours(Themes().named(name), f"#{rgb.hex()}")
    for text, ground in (("ink", "paper"), ("muted", "paper"), ("accent", "paper"), ("on_tag", "tag")):
        assert contrast(colours[text], colours[ground]) >= 4.5
    assert contrast(colours["on_band"], colours["band"]) >= 2.7


@pytest.mark.parametrize("name", THEMES)
def test_the_ink_saver_prints_grey_on_white_in_every_theme(name):
    pdf = cards_pdf(army_of("starcraft", "terran/marine"), theme=name, ink_saver=True, backs="long-edge").data
    with Pages(pdf) as pages:
        for side in (0, 1):
            picture = pages.raster(side, 1).image()
            assert max(max(rgb) - min(rgb) for _, rgb in picture.getcolors(100_000)) < 24
            assert picture.convert("L").resize((1, 1), Image.Resampling.BOX).getpixel((0, 0)) > 244


def test_large_print_is_large():
    (face,) = check_faces(cards_pdf(army_of("sci-fight", "ork/squad"), theme="large-print").data)
    assert min(char["size"] for char in face.chars) > 7.4


def test_letters_that_a_theme_s_font_lacks_come_from_another():
    army = army_of("starcraft", "terran/marine", name="Łódź Взвод")
    pdf = cards_pdf(army, theme="parchment")
    assert (pdf.warnings, "Łódź Взвод" in cards_in(pdf.data)[0].text) == ((), True)


def test_the_stats_stand_still_under_a_picture_that_comes_first(print_with, tmp_path):
    assert print_with("based_on: classic\norder: [picture, stats]")[0] == 0
    tops = set()
    for face in check_faces((tmp_path / "out.pdf").read_bytes()):
        tops.add(round(next(char for char in face.chars if char["text"] == "+")["top"] - face.top))
    assert len(tops) == 1
    assert tops.pop() > 110


def test_a_hidden_picture_hides_a_photo_too(tmp_path):
    jpeg = io.BytesIO()
    Image.new("RGB", (40, 30)).save(jpeg, "JPEG")
    army = army_of("starcraft", "terran/marine")
    army = replace(army, cards=(replace(army.cards[0], photo=encoded(jpeg.getvalue()), banner=Banner()),), roster=None)
    (tmp_path / "bare.yaml").write_text("name: Bare\nhide: [picture]")
    shown = [read_pdf(cards_pdf(army, theme=theme).data)[0].images for theme in ("", str(tmp_path / "bare.yaml"))]
    assert list(map(len, shown)) == [1, 0]
