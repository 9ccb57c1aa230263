"""Lists of armies that have forces and nested choices."""

import pytest
import zxingcpp

from builder import __version__
from builder.exports.qr_codes import MOST_BYTES
from builder.lists.doubts import KEEP_ALL, UnclearList
from builder.model.edits import change
from builder.printing.options import PrintOptions
from builder.printing.pdf.raster import Pages
from builder.workflows.armies.opening import open_bytes
from builder.workflows.armies.saving import readable_roster
from builder.workflows.games.library import Library
from builder.workflows.printing import army_pdf
from builder.workflows.sharing.exporting import export_text
from tests.engines.battlescribe import data_files
from tests.exports import drifters
from tests.exports.round_trips import FORMS, substance
from tests.pdfs import read_pdf


def text_of(crew, kind="txt", **options):
    return export_text(crew.army, kind, engine=crew.engine, **options)


def read(text, answers=None):
    return open_bytes(text.encode(), "list", Library(), answers)


def outline(army):
    return [
        (card.tag, card.cost, [set(model.weapons) for model in card.models], card.ties)
        for card in army.cards
        if card.on_the_table
    ]


def sizes(army):
    return sorted((card.unit_name, card.size) for card in army.cards if card.on_the_table)


def test_the_list_shows_what_an_opponent_cares_for(crew):
    assert text_of(crew).partition("\n\n")[2] == (
        "## Force 1: Warband (173 pts)\nSeason [X2]: Flood\n\n"
        "### Leaders (85 pts)\nCaptain (85 pts) [C1]: Warchief, Warlord, Lucky coin\n  Leading: [P1] Punts\n\n"
        "### Troops (43 pts)\nPunts (18 pts) [P1]\n  2x Punter: Pole, Spear\nFerryman [Legends] (25 pts) [F1]\n\n"
        "### Force 1.1: Hunting Pack (45 pts)\nEel (30 pts) [E1]\n\n"
        "Order: X2, P1, C1, F1, E1\n"
    )


def test_no_form_shows_a_switch_and_the_army_is_legal_again(crew):
    for kind, style in [*FORMS, ("html", "list")]:
        text = text_of(crew, kind, style=style)
        assert "visible" not in text
        assert kind == "html" or read(text).army.verdict.value == "legal"


def test_an_army_that_needs_a_switch_which_is_off_stays_illegal(crew):
    crew.set("X1", "Legends are visible", False)
    assert "visible" not in text_of(crew).partition("## Force")[2]
    assert substance(read(text_of(crew)).army) == substance(crew.army)
    assert crew.army.verdict.value == "illegal"


def test_the_short_list_keeps_the_settings_and_opens(crew):
    text = text_of(crew, full=False)
    assert ("\nSeason: Flood\n" in text, "visible" in text, "Army rules" in text) == (True, False, False)
    back = read(text)
    assert {card.unit_name for card in back.army.cards} >= {"Captain", "Punts", "Eel", "Season"}
    assert "\nCaptain (85 pts): 1 model, Warlord, Lucky coin\n" in text
    assert (back.army.total, back.notices) == (173, ())


def test_the_tournament_header_sums_the_army_up(crew):
    _, header, body = text_of(crew, style="tournament").split("+" * 47 + "\n")
    assert header.splitlines() == [
        *("+ GAME: Fen Wars", "+ FACTION KEYWORD: Drifters", "+ LIMIT: 500 pts", "+ SEASON: Flood"),
        *("+ TOTAL ARMY POINTS: 173 pts", "+", "+ WARLORD: Char1: Captain"),
        *("+ ENHANCEMENT: Lucky coin (on Char1: Captain)", "+ NUMBER OF UNITS: 4", "+ VERDICT: Legal"),
        f"+ DATA: Fen Wars revision 1, Drifters revision 1, in Sortie {__version__}",
    ]
    assert "\nChar1: 1x Captain (85 pts) [C1]: Warchief, Warlord, Lucky coin\n" in body
    assert "\n2x Punts (18 pts) [P1]\n  2x Punter: Pole, Spear\n" in body


def test_a_player_may_add_their_name_to_the_header(crew):
    text = text_of(crew, style="tournament").replace("+ GAME", "+ PLAYER NAME: Ann\n+ TEAM: Eels\n+ GAME")
    assert substance(read(text).army) == substance(crew.army)


def test_the_stats_give_every_figure_and_rule(crew):
    stats = text_of(crew, style="stats").partition("## Stats and rules")[2]
    assert (
        '### Punts (Troops), 2 models [P1]\nM 5" | Def 4+ | W 1 | Ld 7\nWeapon:\n  2× Pole: Range 12" | S 3 | D 1\n'
        in stats
    )
    assert all(words in stats for words in ("Luck: Roll again.", "Bog: Moving through bog", "Led by: C1 Captain"))


def test_a_sheet_may_be_sorted_and_get_a_title_and_a_total(crew):
    titles, *rows = text_of(crew, "csv").splitlines()
    back = read("\n".join(["Club night", titles, *sorted(rows), ",Total,,,173"])).army
    assert (sorted(outline(back)), back.verdict.value) == (sorted(outline(crew.army)), "legal")


def test_a_chat_may_strip_the_indents(crew):
    text = "\n".join(line.strip() for line in text_of(crew).splitlines())
    assert substance(read(text).army) == substance(crew.army)


def test_a_unit_that_is_added_by_hand_comes_as_it_usually_does(crew):
    back = read(text_of(crew).replace("Ferryman [", "Punts\nFerryman ["))
    assert [card.size for card in back.army.cards if card.unit_name == "Punts"] == [2, 2]
    assert back.differences == ("Line 4: the list says 173 in all, but comes to 191 / 500 pts.",)


def test_a_unit_that_is_added_in_the_players_own_words_joins_its_force(crew):
    for style in ("list", "tournament"):
        text = text_of(crew, style=style).replace("\n### Force 1.1", "\n5 punts\n### Force 1.1")
        army = read(text).army
        [added] = [card for card in army.cards if card.size == 5]
        assert (added.unit_name, army.roster.entry(added.tag).force) == ("Punts", army.roster.entry("P1").force)


def test_a_size_that_is_changed_without_its_models_is_reported(crew):
    back = read(text_of(crew, style="tournament").replace("2x Punts", "6x Punts"))
    assert [each.partition(": ")[2] for each in back.notices] == ["the list says 6 models for Punts, which has 2."]


def test_a_row_that_is_added_to_a_sheet_has_its_models(crew):
    titles, *rows = text_of(crew, "csv").splitlines()
    army = read("\n".join([titles, *rows[:2], ",Punts,,5", *rows[2:]])).army
    assert [size for name, size in sizes(army) if name == "Punts"] == [2, 5]


def test_a_misspelt_name_is_asked_about(crew):
    text = text_of(crew).replace("Lucky coin", "Luky coin")
    with pytest.raises(UnclearList, match="offers no 'Luky coin' here; did you mean 'Lucky coin'") as caught:
        read(text)
    assert substance(read(text, {caught.value.doubts[0].key: "Lucky coin"}).army) == substance(crew.army)


def test_a_list_that_is_older_than_the_data(crew, sortie, tmp_path):
    text, saved = text_of(crew), readable_roster(crew.army, "")
    newer = drifters.files(with_punts=False, captain_cost=80, revision=2)
    assert sortie("add-game", data_files.write(tmp_path / "newer", *newer), "--replace").status == 0
    kept = read(text, KEEP_ALL)
    assert "the list says 85 for Captain, which costs 95." in kept.differences[0]
    assert (kept.army.total, kept.army.verdict.value) == (183, "unconfirmed")
    assert "Punts; 2x Punter; Pole; Spear" in [each.words for each in kept.army.roster.unread]

    with_a_unit_gone = read(saved.decode())
    for kind, style in FORMS:
        back = read(export_text(with_a_unit_gone.army, kind, engine=with_a_unit_gone.engine, style=style))
        assert (back.army.total, back.army.card("P1").gone, back.army.card("P1").cost) == (183, True, 18)


def test_the_code_on_the_roster_sheet_opens_as_the_army(crew):
    crew.add(*["Punts"] * 10, source="F1")
    for number in range(2, 12):
        crew.roster = change(crew.roster, f"P{number}", name=f"Punt {number}")
    assert len(text_of(crew)) > MOST_BYTES  # so that it has to do without what every such unit has
    pdf = army_pdf(crew.army, PrintOptions(parts=("roster",)))
    with Pages(pdf.data) as pages:
        pictures = [pages.raster(page, 200 / 72).image() for page in range(pdf.pages)]
    [text] = [code.text for picture in pictures for code in zxingcpp.read_barcodes(picture)]
    assert (outline(read(text).army), pdf.warnings) == (outline(crew.army), ())


@pytest.mark.parametrize("kind", ["txt", "md"])
def test_the_short_list_keeps_each_size(crew, kind):
    crew.add("Punts", "Punts", source="F1")
    crew.set("P2", "Punter (", 6)
    crew.set("P3", "Punter (", 6)
    text = text_of(crew, kind, full=False)
    assert "(108 pts): 6 models\n" in text
    assert sizes(read(text).army) == sizes(crew.army)


def test_the_short_list_keeps_the_size_where_the_data_marks_no_models(crew):
    crew.set(crew.add("Reed Cutters", source="F1"), "Cutter", 7)
    assert ("Reed Cutters", 7) in sizes(crew.army)
    assert sizes(read(text_of(crew, full=False)).army) == sizes(crew.army)


def test_a_size_that_a_unit_cannot_have_is_reported(crew):
    back = read(text_of(crew, full=False).replace("Eel (30 pts)", "Eel (30 pts): 3 models"))
    assert any(each.endswith("the list says 3 models for Eel, which has 1.") for each in back.differences)


def test_what_is_kept_as_written_is_in_the_one_total(crew, sortie, tmp_path):
    army = read(text_of(crew).replace("Ferryman [", "Kraken (40 pts)\nFerryman ["), KEEP_ALL).army
    (tmp_path / "army.sortie").write_bytes(readable_roster(army, ""))
    report = sortie("check", tmp_path / "army.sortie", "--json").json
    rows = [each["cost"] for each in report["units"]] + [each["price"] for each in report["unread"]]
    assert (report["totals"]["pts"], report["book_totals"]["pts"], sum(rows)) == (213, 213, 213)
    (tmp_path / "sheet.pdf").write_bytes(army_pdf(army, PrintOptions(parts=("roster",))).data)
    sheet = " ".join(" ".join(page.text for page in read_pdf(tmp_path / "sheet.pdf")).split())
    assert ("213 / 500 pts" in sheet, "Kept as written 40" in sheet) == (True, True)
