"""Where cards land on paper."""

from dataclasses import replace

import pytest

from builder.model.card import Rule
from builder.model.errors import SortieError
from builder.printing.options import PrintOptions, local_paper
from builder.printing.pdf.raster import Pages
from builder.workflows.printing import army_pdf
from tests.armies import army_of
from tests.pdfs import MM, read_pdf


def marines(count):
    return army_of("starcraft", *["terran/marine"] * count)


def pages_of(army, **options):
    return read_pdf(army_pdf(army, PrintOptions(**{"parts": ("cards",), "paper": "a4"} | options)).data)


def cut_marks(page):
    marks = [line for line in page.lines if abs(line["linewidth"] - 0.35) < 0.01]
    across = sorted({round(line["x0"], 1) for line in marks if line["width"] < 0.01})
    down = sorted({round(line["top"], 1) for line in marks if line["height"] < 0.01})
    return marks, across, down


@pytest.mark.parametrize(("count", "expected"), [(1, [1]), (8, [8]), (9, [9]), (10, [9, 1]), (18, [9, 9])])
def test_page_counts(count, expected):
    assert [len(page.cards) for page in pages_of(marines(count))] == expected


def test_no_cards_is_a_message():
    with pytest.raises(SortieError, match="the army is empty"):
        pages_of(marines(0))


@pytest.mark.parametrize(
    ("size", "letter", "a4"),
    [
        ("poker", 9, 9),
        ("trading", 9, 9),
        ("bridge", 9, 9),
        ("tarot", 4, 4),
        ("mini", 12, 16),
        ("index", 4, 4),
        ("book", 6, 6),
    ],
)
def test_cards_to_a_sheet_with_marks_on_their_edges_and_a_true_bar(size, letter, a4):
    for paper, expected, width in (("letter", letter, 215.9), ("a4", a4, 210)):
        page = pages_of(marines(expected), size=size, paper=paper)[0]
        cards, (marks, across, down) = page.cards, cut_marks(page)
        assert (len(cards), page.width / MM) == (expected, pytest.approx(width, abs=0.01))
        assert across == pytest.approx(sorted({round(x) for c in cards for x in (c.left, c.right)}), abs=0.6)
        assert down == pytest.approx(sorted({round(y) for c in cards for y in (c.top, c.bottom)}), abs=0.6)
        assert (across[0], down[0]) == pytest.approx((page.width - across[-1], page.height - down[-1]), abs=0.15)
        assert not [
            m for m in marks if across[0] + 1 < m["x0"] < across[-1] - 1 and down[0] + 1 < m["top"] < down[-1] - 1
        ]
        (bar,) = [line for line in page.lines if abs(line["linewidth"] - 0.6) < 0.01]
        assert max(bar["width"], bar["height"]) / MM == pytest.approx(100, abs=0.02)
        assert min(bar["x0"], bar["top"], page.width - bar["x1"], page.height - bar["bottom"]) >= 6 * MM


def test_the_book_s_page_is_three_across_and_two_down():
    _, across, down = cut_marks(pages_of(marines(6), size="book")[0])
    assert (len(across), len(down)) == (4, 3)


def test_tarot_and_custom_sizes():
    assert [len(page.cards) for page in pages_of(marines(9), size="tarot")] == [4, 4, 1]
    assert pages_of(marines(1), size="2.5 x 4in")[0].cards[0].size_mm == pytest.approx((63.5, 101.6), abs=0.02)


def test_a_wider_margin_falls_back_to_eight_turned():
    page = pages_of(marines(9), paper="letter", margin=8)[0]
    assert (len(page.cards), page.width > page.height) == (8, True)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"size": "300x300"}, "300 x 300 mm does not fit"),
        ({"size": "10x10"}, "too small"),
        ({"size": "pokr"}, "did you mean 'poker'"),
        ({"paper": "a3"}, "unknown paper"),
        ({"margin": float("nan")}, "margin must be"),
        ({"bleed": -1}, "bleed must be"),
        ({"template": "../x"}, "unknown card template"),
    ],
)
def test_impossible_layouts_are_refused(options, cause):
    with pytest.raises(SortieError, match=cause):
        pages_of(marines(1), **options)


def test_bleed_runs_past_the_cut_marks():
    page = pages_of(marines(1), bleed=3.175)[0]
    _, across, down = cut_marks(page)
    band = page.rects[0]
    assert ((across[1] - across[0]) / MM, (down[1] - down[0]) / MM) == pytest.approx((63.5, 88.9), abs=0.1)
    assert (across[0] - band["x0"], down[0] - band["top"], band["x1"] - across[1]) == pytest.approx((9, 9, 9), abs=0.1)


@pytest.mark.parametrize("margin", [6, 8], ids=["portrait", "landscape"])
@pytest.mark.parametrize("edge", ["long-edge", "short-edge"])
def test_each_back_lies_behind_its_own_front(edge, margin):
    army = marines(5)
    wordy = [
        replace(card, rules=(Rule("Saga", "verse " * 190),)) if card.tag in ("M2", "M5") else card
        for card in army.cards
    ]
    options = {"backs": edge, "margin": margin, "paper": "letter", "plain_backs": True}
    front, back = pages_of(replace(army, cards=tuple(wordy)), **options)
    sideways = (edge == "long-edge") == (front.height > front.width)
    for card, face in zip(wordy, front.cards, strict=True):
        if sideways:
            behind = back.area(back.width - face.right, face.top, back.width - face.left, face.bottom)
        else:
            behind = back.area(face.left, back.height - face.bottom, face.right, back.height - face.top)
        text = "".join(char["text"] for char in behind.chars)
        assert (card.tag in text and "continued" in text) if card.tag in ("M2", "M5") else text == ""
        # Mirrored with the paper, the top of a back lies behind the top of its front.
        up_x, up_y = face.chars[0]["matrix"][2:4]
        assert all(char["matrix"][2:4] == ((-up_x, up_y) if sideways else (up_x, -up_y)) for char in behind.chars)


@pytest.mark.parametrize("bleed", [0, 3.175], ids=["portrait", "landscape"])
def test_the_offset_moves_only_the_backs_and_in_the_paper_s_directions(bleed):
    plain, moved = (
        pages_of(marines(1), backs="long-edge", bleed=bleed, offset_x=x, offset_y=y) for x, y in ((0, 0), (2, -1.5))
    )
    assert [page.height > page.width for page in moved] == [True, True]
    assert plain[0].chars[0]["x0"] == moved[0].chars[0]["x0"]
    shift = [(moved[1].chars[0][key] - plain[1].chars[0][key]) / MM for key in ("x0", "top")]
    assert shift == pytest.approx([2, -1.5], abs=0.01)


def test_nothing_prints_on_the_back_of_counters():
    pages = pages_of(marines(1), backs="long-edge", parts=("cards", "counters", "roster"))
    assert [bool(page.chars) for page in pages] == [True, True, True, False, True]


def test_a_fold_over_card_has_both_faces_upright_side_by_side():
    (page,) = pages_of(marines(1), backs="fold")
    (piece,) = page.cards
    assert piece.size_mm == pytest.approx((127, 88.9), abs=0.02)
    back = page.area((piece.left + piece.right) / 2, piece.top, piece.right, piece.bottom)
    assert back.text == "M1 Terran army"


def test_the_ink_saver_has_no_colour_and_little_ink():
    def ink(ink_saver):
        pdf = army_pdf(marines(9), PrintOptions(("cards",), ink_saver=ink_saver)).data
        with Pages(pdf) as pages:
            image = pages.raster(0, 1).image()
        colours = image.getcolors(1 << 24)
        return sum(count * (765 - sum(rgb)) for count, rgb in colours), max(max(rgb) - min(rgb) for _, rgb in colours)

    (saved, tint), (full, colour) = ink(True), ink(False)
    assert saved < full / 3
    assert tint < 25 < colour


@pytest.mark.parametrize(("language", "paper"), [("en_US.UTF-8", "letter"), ("fr_CA", "letter"), ("en_GB.UTF-8", "a4")])
def test_paper_follows_the_locale(language, paper, monkeypatch):
    monkeypatch.setenv("LC_ALL", language)
    assert local_paper() == paper
