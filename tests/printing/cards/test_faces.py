"""Cards, read back from the PDF."""

from dataclasses import replace
from itertools import cycle, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from builder.engines.native.resolve import one_of_each, resolve
from builder.model.card import Card, Profile, Rule, Track
from builder.model.edits import change
from builder.model.errors import SortieError
from builder.model.values import Change
from builder.printing.options import PrintOptions
from builder.printing.themes.files import USUAL_THEME, Themes
from builder.workflows.printing import army_pdf
from tests.armies import GAMES, army_of, roster_of, shipped
from tests.pdfs import cards_in, read_pdf, squeezed
from tests.printing.faces import by_unit, cards_pdf, check_faces, invented

THEMES = Themes().names()
OMITTED = {"starcraft": ["Move"], "starmarines": ["Cost"], "sci-fight": ["Figures"]}
SIZES = {
    "poker": (63.5, 88.9),
    "trading": (63, 88),
    "bridge": (57.2, 88.9),
    "tarot": (70, 120),
    "mini": (44, 68),
    "index": (76.2, 127),
    "large": (95, 126),
    "book": None,
}


def check_words(card, faces, omitted=()):
    """A short word must stand whole, so that a missing 4 is not found within 40. A longer one may be broken."""
    readable = [face._replace(chars=[char for char in face.chars if char["size"] >= 6.99]) for face in faces]
    run_on = squeezed("".join(face.text for face in readable))
    printed = {bare(word) for face in readable for word in face.text.split()}
    texts = [card.name, *(text for label, text in card.stats.items() if label not in omitted and text != "none")]
    texts += [text for rule in card.rules if rule.text for text in (rule.name, rule.text)]
    bare_names = " ".join(rule.name for rule in card.rules if not rule.text)  # a stat may say these, in its own case
    assert all(bare(word).casefold() in run_on.casefold() for word in bare_names.split()), card.name
    texts += [text for row in card.profiles for text in (row.name, *row.stats.values())]
    for word in (word for text in texts for word in text.split()):
        assert bare(word) in printed or len(word) > 15 or (len(word) > 4 and word in run_on), (card.name, word)


def bare(word):
    """Without the signs that a layout may set around it."""
    return word.strip(":,.()*")


def sweep():
    """One paper for each size in the quick run; both in the release check."""
    for number, size in enumerate(SIZES):
        for turn, paper in enumerate(("a4", "letter")):
            yield pytest.param(size, paper, marks=[pytest.mark.release] * ((number + turn) % 2))


@pytest.mark.parametrize(("size", "paper"), list(sweep()))
@pytest.mark.parametrize("game_id", GAMES)
def test_every_shipped_unit_fits_whole_at_every_size(game_id, size, paper):
    army = one_of_each(shipped(game_id))
    faces = check_faces(cards_pdf(army, size=size, paper=paper).data)
    if SIZES[size]:
        assert {tuple(round(side, 1) for side in face.size_mm) for face in faces} == {SIZES[size]}
    for card, own in zip(army.cards, by_unit(faces), strict=True):
        check_words(card, own, OMITTED[game_id])
        assert len(own) == 1 or size == "mini"


def theme_sweep():
    """Each theme with one game and size in the quick run; with all in the release check."""
    quick = zip(cycle(GAMES), cycle(("poker", "mini", "120x70", "bridge")))
    for theme in THEMES:
        chosen = next(quick)
        for case in product(GAMES, (*SIZES, "120x70")):
            if theme != USUAL_THEME:
                yield pytest.param(theme, *case, marks=[] if case == chosen else [pytest.mark.release])


@pytest.mark.parametrize(("theme", "game_id", "size"), list(theme_sweep()))
def test_every_shipped_unit_fits_whole_in_every_theme(theme, game_id, size):
    army = one_of_each(shipped(game_id))
    faces = check_faces(cards_pdf(army, size=size, theme=theme).data)
    for card, own in zip(army.cards, by_unit(faces), strict=True):
        check_words(card, own, OMITTED[game_id])


words = st.text("abcdefgWMQ0189+-/\"'&<>éЖ", min_size=1, max_size=12)
phrases = st.lists(words, min_size=1, max_size=5).map(" ".join)
stats = st.dictionaries(words, words | phrases, max_size=12)
invented_cards = st.builds(
    Card,
    tag=st.just("X1"),
    unit_name=phrases,
    stats=stats,
    profiles=st.lists(st.builds(Profile, words, phrases, stats, st.integers(1, 12)), max_size=4).map(tuple),
    rules=st.lists(st.builds(Rule, phrases, st.lists(words, max_size=90).map(" ".join)), max_size=6).map(tuple),
    track=st.none() | st.builds(Track, words, st.integers(1, 5000), st.integers(1, 10)),
)


@settings(max_examples=60)
@given(invented_cards, st.sampled_from(list(SIZES)), st.booleans(), st.sampled_from(THEMES))
def test_any_invented_unit_fits_whole(card, size, ink_saver, theme):
    check_words(card, check_faces(cards_pdf(invented(card), size=size, ink_saver=ink_saver, theme=theme).data))


def test_a_model_card_has_every_field_of_the_book_s():
    (card,) = cards_in(cards_pdf(army_of("starcraft", "terran/ghost", name="Spectres")).data)
    assert [card.under(label) for label in ("CST", "ATK", "DEF", "DMG", "HP")] == ["33", "+9", "16", "20", "60"]
    for field in ("Ghost", "G1", "Special Abilities", "Sensor Suit:", "Melee, Range or Both: Both", "Spectres"):
        assert field in card.text
    assert 'Weapon and Range C-10 Canister Rifle 36"' in card.text
    assert "60 50 40 30 20 10" in card.text


def test_a_base_s_card_counts_its_attacks_at_each_strength():
    (card,) = cards_in(cards_pdf(army_of("starmarines", "norx/blocker")).data)
    assert "Ranged (3) 2-2 8 6 4 2 – Close 1-2 1 1 1 1 1" in card.text


def test_long_text_shrinks_then_continues_and_loses_no_word():
    long_words = [f"word{number}" for number in range(130)]
    rules = (Rule("Long", " ".join(long_words)), *(Rule(f"Ability{n}", "Does a thing. " * 6) for n in range(12)))
    faces = check_faces(cards_pdf(invented(Card("X1", "W" * 60, rules=rules))).data)
    text = " ".join(face.text for face in faces)
    assert len(faces) > 1
    assert f"continued, 2 of {len(faces)}" in faces[1].text
    assert [word for word in text.split() if word.startswith("word")] == long_words
    assert all(f"Ability{n}:" in text for n in range(12))
    assert "W" * 60 in squeezed(faces[0].text)


def test_a_name_too_long_for_the_header_stands_whole_in_the_text():
    name = " ".join(f"Name{number}" for number in range(40))
    assert name in check_faces(cards_pdf(invented(Card("X1", name))).data)[0].text


@pytest.mark.parametrize(
    "name", ["R&D Squad", "Rex <Alpha> One", "A <b>bold", "x<y (50%) \\", "Łódź Взвод ★", "{Move}"]
)
def test_names_print_as_typed(name):
    game = shipped("starcraft")
    army = resolve(change(roster_of(game, "terran/marine", name=name), "M1", name=name), game)
    pdf = army_pdf(army, PrintOptions(("cards", "roster")))
    assert [page.text.count(name) for page in read_pdf(pdf.data)] == [2, 2]
    assert pdf.warnings == ()


def test_a_character_is_drawn_from_a_system_font_or_named_in_a_warning():
    pdf = cards_pdf(invented(Card("X1", "突撃")))
    assert ("突撃" in read_pdf(pdf.data)[0].text) != any("撃 突" in warning for warning in pdf.warnings)


def test_with_no_system_font_the_warning_names_the_character(monkeypatch):
    monkeypatch.setattr("builder.printing.typefaces.shaping.font_with", lambda text, bold: None)
    pdf = cards_pdf(invented(Card("X1", "Unit \U00013000")))
    assert pdf.warnings[0].endswith(": \U00013000")
    assert "Unit □" in read_pdf(pdf.data)[0].text


def test_every_font_is_embedded():
    data = army_pdf(army_of("sci-fight", "ork/squad"), PrintOptions()).data
    assert data.count(b"/BaseFont") == data.count(b"/FontFile2") > 0
    assert b"/PrintScaling /None" in data


def test_three_merged_marines_have_three_labelled_tracks():
    (card,) = cards_in(cards_pdf(army_of("starcraft", *["terran/marine"] * 3), merge=True).data)
    assert [f"{tag} HP" in card.text for tag in ("M1", "M2", "M3")] == [True] * 3
    assert card.text.count("40 30 20 10") == 3
    crowd = check_faces(cards_pdf(army_of("starcraft", *["terran/marine"] * 30), merge=True).data)
    assert sum(face.text.count("40 30 20 10") for face in crowd) == 30


def test_notes_print_only_when_asked_for_and_only_on_their_own_card():
    game = shipped("starcraft")
    army = resolve(change(roster_of(game, "terran/marine", "terran/marine"), "M1", notes="Ambush"), game)
    assert ["Ambush" in card.text for card in cards_in(cards_pdf(army).data)] == [False, False]
    assert ["Ambush" in card.text for card in cards_in(cards_pdf(army, notes=True, merge=True).data)] == [True, False]


def test_a_house_ruled_stat_is_marked():
    army = army_of("starcraft", "terran/marine")
    ruled = replace(army, cards=(replace(army.cards[0], house_rules=(Change("HP", "30", "40"),)),))
    (card,) = cards_in(cards_pdf(ruled).data)
    assert (card.under("HP"), "House rules: HP 40 (book: 30)" in card.text) == ("40*", True)


def test_only_the_chosen_cards():
    army = army_of("starcraft", "terran/marine", "terran/ghost")
    assert [card.under("CST") for card in cards_in(cards_pdf(army, only=("g1",)).data)] == ["33"]
    with pytest.raises(SortieError, match="no entry has the tag 'Z9'"):
        cards_pdf(army, only=("Z9",))


def test_a_rule_does_not_read_as_one_more_weapon_without_stats():
    card = Card("S1", "Spearmen", profiles=(Profile("Weapons", "Spear", {}),), rules=(Rule("Phalanx", ""),))
    [face] = check_faces(cards_pdf(invented(card)).data)
    assert "WeaponsSpearRulesPhalanx" in squeezed(face.text)
