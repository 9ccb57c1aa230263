"""What a player adds, wherever it should show: text, typed weapons, photos and a theme."""

from dataclasses import replace

import pytest

from builder.engines.native.resolve import resolve
from builder.engines.native.roster import Choice
from builder.model.card import Card, Rule
from builder.model.edits import change
from builder.printing.pdf.raster import Pages
from builder.workflows.armies.army_file import read_roster, roster_bytes
from builder.workflows.cards.unit_photos import UnitPhotos
from tests.armies import army_of, roster_of, shipped
from tests.printing.faces import cards_pdf, invented
from tests.printing.packs import counters, equipped, lopsided_photo, part


def test_public_text_is_printed_and_saved_where_private_notes_are_not():
    game = shipped("starmarines")
    army = resolve(change(roster_of(game, "any/hero"), "H1", text="Leaps <3 hexes>.", notes="A bluff"), game)
    for name in ("cards", "roster"):
        text = part(name, army)[0].text
        assert ("Leaps <3 hexes>." in text, "A bluff" in text) == (True, False)
    sent = read_roster(roster_bytes(army.without_notes()).decode(), "sent")
    assert (sent.cards[0].text, sent.roster.entries[0].text) == ("Leaps <3 hexes>.",) * 2


def test_a_typed_weapon_fills_the_stat_the_attack_table_and_the_counter():
    army = equipped("starmarines", "nkakk-robots/pistolc", Choice("robot-weapon", name="Zapper", stats="(5) 3-1"))
    card, counter = part("cards", army)[0].text, counters(part("counters", army))[0].text
    assert (card.count("Ranged (5) 3-1"), "(5) 3-1" in counter, "varies" in card + counter) == (2, True, False)


def test_cards_have_no_filler():
    squad = equipped("sci-fight", "ork/squad", Choice("quality", "seasoned", roll=4))
    assert "rolled" not in part("cards", squad)[0].text
    assert part("roster", squad)[0].text.count("Seasoned") == 1
    assert "none" not in part("cards", army_of("starmarines", "nkakk-robots/pistolc"))[0].text
    assert "points" not in part("cards", army_of("starcraft", "terran/marine"))[0].text


def test_a_vehicle_s_price_pays_for_all_its_ammunition():
    slots = shipped("sci-fight").slots
    choices = [Choice(slot, option) for slot in ("grenades", "missiles") for option in slots[slot].options]
    assert {pick.cost for pick in equipped("sci-fight", "any/vehicle", *choices).cards[0].picks} == {0}


def picture_heights(army):
    """Of the panels that run across a card, below its header."""
    (page,) = part("cards", army)
    panels = [rect for rect in page.rects if rect["fill"] and rect["width"] > 175 and 10 < rect["height"] < 200]
    return [round(each["height"]) for each in panels if all(abs(each["top"] - card.top) > 1 for card in page.cards)]


def test_among_wordy_units_a_bare_card_gets_a_picture_and_the_others_their_symbol_in_the_header():
    def newts(symbol):
        rules = (Rule("Wade", f"It may wade through {n} reeds and still attack. " * n) for n in (1, 20, 21))
        return invented(*(Card(f"N{n}", "Newt", symbol=symbol, rules=(rule,)) for n, rule in enumerate(rules)))

    def headers(army):
        with Pages(cards_pdf(army).data) as pages:
            sheet = pages.raster(0, 1).image()
        return [sheet.crop((x.left, x.top, x.right, x.top + 35)).tobytes() for x in part("cards", army)[0].cards]

    assert len(picture_heights(newts("amphibian"))) == 1
    pairs = zip(headers(newts("amphibian")), headers(newts("")), strict=True)
    assert [with_symbol == without for with_symbol, without in pairs] == [True, False, False]


def test_pictures_are_even_through_a_pack_and_modest_without_a_symbol():
    words = "It may wade through reeds and still attack. "
    cards = [Card(f"N{n}", "Newt", symbol="amphibian", rules=(Rule("Wade", words * n),)) for n in (1, 5, 9)]
    even = picture_heights(invented(*cards))
    plain = picture_heights(invented(*(replace(card, symbol="") for card in cards)))
    assert (len(even), len(set(even)), len(plain), len(set(plain))) == (3, 1, 3, 1)
    assert plain[0] < 40 < even[0] < 95


@pytest.mark.parametrize("name", ["counters", "roster"])
def test_a_unit_s_photo_reaches_counters_and_the_roster(name):
    army = army_of("starcraft", "terran/marine", "terran/ghost")
    UnitPhotos("starcraft").set("terran/marine", lopsided_photo())
    assert len(part(name, army)[0].images) == 1


@pytest.mark.parametrize("name", ["counters", "roster", "reference"])
def test_counters_and_sheets_take_the_theme_s_type_and_colours(name):
    army = army_of("starcraft", "terran/marine")
    (plain,), (themed,) = part(name, army), part(name, army, theme="parchment")
    chars = themed.area(0, 0, themed.width, themed.height - 50).chars  # the measuring bar is the same in any theme
    assert chars
    assert all("Gentium" in char["fontname"] or "Vollkorn" in char["fontname"] for char in chars)
    fills = [{shape["non_stroking_color"] for shape in page.curves if shape["width"] > 60} for page in (plain, themed)]
    assert fills[0] != fills[1]
