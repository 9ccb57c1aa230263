import pytest
from hypothesis import given
from hypothesis import strategies as st

from builder.model.markup import Span, Subheading, Table, escaped, passages, plain, plain_value


@pytest.mark.parametrize(
    ("markup", "spans"),
    [
        ("It **jams** now", [Span("It "), Span("jams", bold=True), Span(" now")]),
        ("Anti-**^^Wizard^^**", [Span("Anti-"), Span("Wizard", bold=True)]),
        ("the ^^**Gravis^^** word", [Span("the "), Span("Gravis", bold=True), Span(" word")]),
        ("**Effect: **Add 1", [Span("Effect: ", bold=True), Span("Add 1")]),
        ("*Note* and _this_", [Span("Note", italic=True), Span(" and "), Span("this", italic=True)]),
        ("***Both***", [Span("Both", bold=True, italic=True)]),
        ("<b>Fly</b> <ins>far</ins>", [Span("Fly", bold=True), Span(" far")]),
    ],
)
def test_emphasis(markup, spans):
    (paragraph,) = passages(markup)
    assert list(paragraph.spans) == spans


@pytest.mark.parametrize(
    "text",
    ["2*D6 or 3*D3", ">30-45", "<Legion> only", "saves on 4+* or 5+**", "snake_case_name", "#1 fan", "a | b", "* one"],
)
def test_what_only_looks_like_markup_stays(text):
    assert plain(text) == text


def test_emphasis_may_span_lines_but_footnotes_do_not_pair():
    first, second = passages("*One **two**\nthree.*")
    assert (first.spans[0], second.spans) == (Span("One ", italic=True), (Span("three.", italic=True),))
    assert plain("*Only in cover\nSaves on 4+*") == "*Only in cover\nSaves on 4+*"


@pytest.mark.parametrize("stat", ["*", "**", "***", "*2*", "**2**", "4+**", "D6*", "# 2", "_"])
def test_a_stat_is_never_markup(stat):
    assert plain_value(stat) == stat


def test_a_table_keeps_every_cell_of_a_ragged_row():
    heading, table = passages("## Firing\n|Roll|Result|\n|:--|--:|\n|1|\n|2|**|\n3|a|b")
    assert (heading, isinstance(table, Table)) == (Subheading("Firing"), True)
    assert [[cell.text for cell in row] for row in table.rows] == [["1", ""], ["2", "**"], ["3", "a | b"]]


def test_a_table_of_thousands_of_columns_stays_text():
    assert len(plain("|a" * 3000 + "\n|--|\n" + "|b\n" * 3000)) < 20_000


@given(st.text("ab1 *_#|-\n^", max_size=60))
def test_no_letter_is_ever_lost(markup):
    assert [sign for sign in plain(markup) if sign.isalnum()] == [sign for sign in markup if sign.isalnum()]


def test_escaped_stars_show():
    assert plain(f"<i>Luck:</i> {escaped('**')} and {escaped('*a*')}") == "Luck: ** and *a*"


@pytest.mark.parametrize(
    ("markup", "words"),
    [
        ("|Roll|Result|\n|-|-|\n|1|Slow <br/> Stuck|\n|2<br>3|Free|", "Roll | Result\n1 | Slow Stuck\n2 3 | Free"),
        ("Roll | Result\n-|-\n1 | Slow<br>Stuck", "Roll | Result\n1 | Slow Stuck"),
        ("Roll once.<br>|Roll|Result|<br>|-|-|<br>|1|Slow|", "Roll once.\nRoll | Result\n1 | Slow"),
        ("Left | right<br>Next", "Left | right\nNext"),
    ],
)
def test_a_line_break_in_a_cell_stays_in_its_row(markup, words):
    assert plain(markup) == words
