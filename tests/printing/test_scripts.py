"""Scripts whose letters are joined, stacked or put in another order."""

import pytest

from builder.model.card import Card, Rule
from builder.printing.layout.flow import wrap
from builder.printing.typefaces import fonts, system_fonts
from builder.printing.typefaces.glyphs import GlyphRun
from tests.pdfs import cards_in
from tests.printing.faces import cards_pdf, invented


def glyphs(text):
    return [each for run in fonts.USUAL.runs(text, False) if isinstance(run, GlyphRun) for each in run.glyphs]


def on_the_page(name):
    """The characters of a card's name, from left to right."""
    pdf = cards_pdf(invented(Card("X1", name)))
    assert pdf.warnings == ()
    [card] = cards_in(pdf.data)
    return "".join(char["text"] for char in sorted(card.chars, key=lambda char: char["x0"]) if char["text"] in name)


def needs_a_font_for(text):
    if system_fonts.font_with(text, bold=True) is None:
        pytest.skip("this computer has no font for the script")


def test_hebrew_runs_right_to_left_around_its_numbers_and_brackets():
    assert on_the_page("שלום 23 (עולם)").replace(" ", "") == "(םלוע)23םולש"


def test_an_arabic_letter_takes_its_form_from_its_neighbours():
    [alone], joined = glyphs("ع"), glyphs("ععع")
    assert len({each.outline for each in (alone, *joined)}) == 4
    assert [each.outline for each in glyphs("ع\u200cع") if each.outline] == [alone.outline] * 2


def test_a_vowel_mark_stays_with_its_letter():
    assert "".join(each.text for each in reversed(glyphs("بِسْمِ"))) == "بِسْمِ"


def test_a_right_to_left_paragraph_starts_at_the_right():
    [card] = cards_in(cards_pdf(invented(Card("X1", "Unit", rules=(Rule("Nab", "שלום"),)))).data)
    label, note = (next(char["x0"] for char in card.chars if char["text"] == sign) for sign in "Nש")
    assert card.chars[0]["x0"] + 50 < note < label


def test_a_devanagari_vowel_is_drawn_before_its_consonant():
    needs_a_font_for("कि")
    assert glyphs("कि")[-1].outline == glyphs("क")[0].outline


@pytest.mark.parametrize("name", ["突击队长", "はやぶさ隊", "해병대", "ที่ป่า"])
def test_a_name_is_drawn_from_the_computer_s_fonts_and_can_be_searched(name):
    needs_a_font_for(name)
    assert sorted(on_the_page(name)) == sorted(name)


@pytest.mark.parametrize("text", ["移动六英寸，射击两次。" * 9, "เคลื่อนที่ได้หกนิ้ว" * 9])
def test_text_with_no_spaces_is_wrapped_between_whole_letters(text):
    for room in range(40, 90, 7):
        lines = wrap(text, room, 8)
        assert "".join(lines) == text
        assert max(fonts.width(line, 8) for line in lines) <= room + 1e-6
        assert [line for line in lines if line[0] in "，。่้ืีิ" or line[-1] in "เไ"] == []


def test_a_font_for_web_pages_is_called_that():
    assert "WOFF" in fonts.fault_in(b"wOF2" + bytes(50))
