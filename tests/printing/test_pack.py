"""Whole packs: how much paper they take, several armies at once, and only what has changed."""

from dataclasses import replace
from datetime import UTC, datetime

import pdfplumber
import pytest

from builder.model.card import Card, Rule
from builder.model.errors import SortieError
from builder.printing.options import PrintOptions
from builder.workflows.armies.army_file import roster_bytes
from builder.workflows.armies.opening import open_path
from builder.workflows.armies.pdf_attachments import printed_armies
from builder.workflows.games.folders import example_lists
from builder.workflows.printing import army_pdf, pack_pdf
from tests.armies import GAMES, army_of
from tests.pdfs import MM, cards_in, read_pdf
from tests.printing.faces import cards_pdf, invented
from tests.printing.packs import counters


def apart(one, two):
    return min(one.right, two.right) - max(one.left, two.left) < 0.05 or (
        min(one.bottom, two.bottom) - max(one.top, two.top) < 0.05
    )


@pytest.mark.parametrize("paper", ["letter", pytest.param("a4", marks=pytest.mark.release)])
@pytest.mark.parametrize("game_id", GAMES)
def test_an_example_takes_few_sheets_and_keeps_every_piece(game_id, paper, library):
    for path in example_lists(game_id):
        army = open_path(path, library).army
        pages = read_pdf(army_pdf(army, PrintOptions(paper=paper)).data)
        alone = counters(read_pdf(army_pdf(army, PrintOptions(("counters",), paper)).data))
        assert len(pages) <= (4 if game_id == "sci-fight" else 2)
        assert sorted((each.text, round(each.right - each.left, 1)) for each in counters(pages)) == sorted(
            (each.text, round(each.right - each.left, 1)) for each in alone
        )
        assert all(line in pages[-1].text for topic in army.reference for line in topic.lines)
        for card in army.cards:
            discs = [[each for each in counters([page]) if f"{card.tag} 12 · " in each.text] for page in pages]
            assert [len(each) for each in discs if each] == ([card.size] if game_id == "sci-fight" else [])
        for page in pages:
            areas = [curve for curve in page.curves if abs(curve["linewidth"] - 0.9) < 0.01 and curve["width"] < 500]
            pieces = [*page.cards, *counters([page]), *(page.area(*bounds(each)) for each in areas)]
            assert all(apart(one, two) for number, one in enumerate(pieces) for two in pieces[:number])
            assert all(each.left >= 6 * MM and each.right <= page.width - 6 * MM for each in pieces)
            assert all(each.top >= 6 * MM and each.bottom <= page.height - 6 * MM for each in pieces)


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_an_example_s_markers_lie_in_one_place(paper, library):
    for path in example_lists("sci-fight"):
        pages = read_pdf(army_pdf(open_path(path, library).army, PrintOptions(("cards", "counters"), paper)).data)
        assert sum(page.text.count("Markers") for page in pages) == 1
        assert "Cut across here first." in pages[0].text


def test_counters_are_printed_once_beside_cards_of_two_sizes():
    small = army_of("starcraft", "terran/marine")
    large = invented(Card("X1", "Tome", rules=(Rule("Lore", "Many words. " * 70),)))
    armies = [small, replace(large, sized_to_fit=True)]
    pages = read_pdf(pack_pdf(armies, PrintOptions(("cards", "counters"), "a4")).data)
    alone = read_pdf(pack_pdf(armies, PrintOptions(("counters",), "a4")).data)
    assert len({page.cards[0].size_mm for page in pages if page.cards}) == 2
    assert sorted(each.text for each in counters(pages)) == sorted(each.text for each in counters(alone))


def test_a_size_of_no_cards_to_a_page_is_refused():
    with pytest.raises(SortieError, match="unknown card size"):
        cards_pdf(army_of("starcraft", "terran/marine"), size="0 by 2")


def bounds(shape):
    return shape["x0"], shape["top"], shape["x1"], shape["bottom"]


@pytest.mark.parametrize("options", [{"backs": "long-edge"}, {"separate_sheets": True}])
def test_counters_keep_off_the_cards_when_asked_or_when_those_have_backs(options):
    pages = read_pdf(army_pdf(army_of("starcraft", "terran/marine"), PrintOptions(**options)).data)
    assert [bool(page.cards and counters([page])) for page in pages] == [False] * len(pages)
    assert counters(pages)


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda name, *lines: (tmp_path / name).write_text("\n".join(lines))


def names(path):
    return [card.text.split()[0] for card in cards_in(path)]


def test_two_armies_share_their_sheets_and_both_come_back(sortie, write):
    write("a.txt", "Raiders", "Game: Starcraft", "2x Marine")
    write("b.txt", "Brood", "Game: Starcraft", "Drone")
    assert sortie("print", "a.txt", "b.txt", "-o", "both.pdf") == (0, "", "")
    cut, raiders, brood = read_pdf("both.pdf")
    assert names("both.pdf") == ["Marine", "Marine", "Drone"]
    assert {"M1 Marine", "D1 Drone"} <= {each.text for each in counters([cut])}
    assert (raiders.text.split()[0], brood.text.split()[0]) == ("Raiders", "Brood")
    assert sortie("print", "both.pdf", "-o", "again.pdf", "--only", "D1,M2").status == 0
    assert names("again.pdf") == ["Marine", "Drone"]
    assert "attachments in a PDF viewer: Brood." in sortie("export", "both.pdf", "-o", "first.txt").err
    assert "one army at a time" in sortie("print", "a.txt", "b.txt", "--format", "png", "-o", "out").err


def test_on_both_sides_each_player_s_roster_has_its_own_sheet(sortie, write):
    write("a.txt", "Game: Starcraft", "Marine")
    sortie("print", "a.txt", "a.txt", "-o", "out.pdf", "--parts", "roster", "--backs", "long-edge")
    assert [bool(page.chars) for page in read_pdf("out.pdf")] == [True, False, True]


def test_only_what_changed(sortie, write):
    write("a.txt", "Raiders", "Game: Starcraft", "2x Marine", "Firebat")
    sortie("print", "a.txt", "-o", "first.pdf")
    unchanged = sortie("print", "a.txt", "--since", "first.pdf", "-o", "none.pdf")
    assert (unchanged.status, "nothing has changed" in unchanged.err) == (2, True)

    write("a.txt", "Raiders", "Game: Starcraft", "Marine", 'Marine "Jim"', "Ghost")
    result = sortie("print", "a.txt", "--since", "first.pdf", "-o", "second.pdf")
    cut, roster = read_pdf("second.pdf")
    assert (names("second.pdf"), "No longer in Raiders: F1 Firebat" in result.err) == (["Jim", "Ghost"], True)
    assert {each.text.split()[0] for each in counters([cut]) if "damage" not in each.text} == {"M2", "G1"}
    assert ("M1 Marine" in roster.text, "quick reference" in roster.text) == (True, False)
    assert sortie("print", "a.txt", "--since", "second.pdf", "-o", "none.pdf").status == 2


def test_the_last_print_is_remembered_unless_it_was_a_part(sortie, write):
    write("a.txt", "Raiders", "Game: Starcraft", "Marine")
    sortie("print", "a.txt", "--changed", "-o", "first.pdf")
    write("a.txt", "Raiders", "Game: Starcraft", "Marine", "Ghost", "Firebat")
    sortie("print", "a.txt", "--only", "G1", "-o", "ghost.pdf")
    sortie("print", "a.txt", "--changed", "-o", "second.pdf")
    assert (names("first.pdf"), names("second.pdf")) == (["Marine"], ["Ghost", "Firebat"])
    assert "nothing has changed" in sortie("print", "a.txt", "--changed", "-o", "third.pdf").err


def test_an_army_that_the_earlier_pdf_lacks_is_printed_whole(sortie, write):
    write("a.txt", "Raiders", "Game: Starcraft", "Marine")
    write("b.txt", "Others", "Game: Starcraft", "Marine", "Ghost")
    sortie("print", "a.txt", "-o", "first.pdf")
    result = sortie("print", "b.txt", "a.txt", "--since", "first.pdf", "-o", "second.pdf")
    assert (names("second.pdf"), "Others was not in the earlier print" in result.err) == (["Marine", "Ghost"], True)
    assert "is not a PDF" in sortie("print", "a.txt", "--since", "b.txt", "-o", "third.pdf").err


@pytest.mark.parametrize(("backs", "duplex"), [("none", None), ("fold", None), ("short-edge", "DuplexFlipShortEdge")])
def test_a_pdf_gives_its_date_version_and_sides(backs, duplex, tmp_path, monkeypatch):
    monkeypatch.delenv("SOURCE_DATE_EPOCH", raising=False)
    data = cards_pdf(army_of("starcraft", "terran/marine"), backs=backs).data
    (tmp_path / "out.pdf").write_bytes(data)
    with pdfplumber.open(tmp_path / "out.pdf") as pdf:
        made = datetime.strptime(pdf.metadata["CreationDate"][2:10], "%Y%m%d").replace(tzinfo=UTC)
        preferences = {key: value.name for key, value in pdf.doc.catalog["ViewerPreferences"].resolve().items()}
    assert (data[:8], abs(datetime.now(UTC) - made).days <= 2) == (b"%PDF-1.7", True)
    assert (preferences["PrintScaling"], preferences.get("Duplex")) == ("None", duplex)


def test_a_pdf_of_some_entries_carries_no_others(sortie, tmp_path):
    whole, part = tmp_path / "whole.pdf", tmp_path / "part.pdf"
    army = army_of("starcraft", "terran/marine", "terran/ghost")
    whole.write_bytes(army_pdf(army, PrintOptions()).data)
    assert sortie("print", whole, "-o", part, "--only", "M1", "--parts", "cards").status == 0
    [attached] = printed_armies(part)
    assert b"ghost" not in roster_bytes(attached).lower()
    checked = sortie("check", part, "--json").json
    assert (checked["totals"], checked["verdict"], len(checked["units"])) == ({"points": 20}, "unconfirmed", 1)

    assert "the whole army is attached" in sortie("print", whole, "-o", part, "--only", "M1").err
    assert sortie("print", whole, "-o", whole, "--only", "M1", "--parts", "cards").status == 2
    assert printed_armies(part) == printed_armies(whole) == [army]
