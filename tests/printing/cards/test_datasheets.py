"""One card to a unit, the glossary, and stats that stay in their places."""

import io
from dataclasses import replace
from pathlib import Path

import pdfplumber
import pytest

from builder.engines.native.resolve import one_of_each
from builder.model.card import Card, Pick, Profile, Rule, Track
from builder.model.in_play import InPlay
from builder.model.models import Model
from builder.workflows.armies.opening import open_path
from tests.armies import GAMES, shipped
from tests.clubs import club_army, game_of
from tests.pdfs import cards_in, read_pdf, squeezed
from tests.printing.faces import by_unit, cards_pdf, check_faces, invented

SAMPLES = Path(__file__).parents[2] / "samples"
WADE = Rule("Wade", "This unit crosses water and marsh as if they were open ground, and never sinks.")
STING = Rule("Sting", "Whenever this unit is charged, the enemy first takes one hit for each of its models.")


def unit(tag, name, *rules, **fields):
    return Card(tag, name, unit_id=name, rules=rules, **{"stats": {"Move": "6", "Fight": "3"}} | fields)


def texts(army, **options):
    return [face.text for face in check_faces(cards_pdf(army, **options).data)]


def test_a_shared_rule_is_named_on_each_card_and_printed_once():
    army = invented(unit("A1", "Newt", WADE, STING), unit("B1", "Heron", WADE))
    newt, heron, glossary = texts(army)
    assert ["See the glossary: Wade" in text and WADE.text not in text for text in (newt, heron)] == [True, True]
    assert (STING.text in newt, glossary.startswith("Glossary"), f"Wade: {WADE.text}" in glossary) == (True,) * 3
    assert [WADE.text in text for text in texts(army, full_text=True)] == [True, True]
    assert [WADE.text in text for text in texts(army, only=("B1",))] == [False, True]


def test_copies_of_one_unit_keep_their_ability_and_every_unit_its_keywords():
    keywords = Rule("Keywords", "Infantry, " * 8 + "Wader", kind="fact")
    army = invented(unit("A1", "Newt", STING, keywords), unit("A2", "Newt", STING), unit("B1", "Heron", keywords))
    assert [(STING.text in text, "Wader" in text) for text in texts(army)] == [
        (True, True),
        (True, False),
        (False, True),
    ]


def test_a_general_rule_leaves_its_only_card_when_that_would_overflow():
    saga = Rule("Saga", "verse " * 250, kind="general")
    assert len(texts(invented(unit("A1", "Newt", replace(WADE, kind="general"))))) == 1
    card, *glossary = texts(invented(unit("A1", "Newt", saga, STING)))
    assert ("See the glossary: Saga" in card, STING.text in card) == (True, True)
    assert sum(text.count("verse") for text in glossary) == 250


@pytest.mark.parametrize(("items", "runs_on"), [(3, False), (30, True)])
def test_a_list_runs_on_only_to_save_a_card(items, runs_on):
    names = [f"Clan{number}" for number in range(items)]
    leader = Rule("Leader", "It can join:\n" + "\n".join(f"• {name}" for name in names))
    data = cards_pdf(invented(unit("A1", "Newt", leader))).data
    (face,) = check_faces(data)
    assert [word for word in face.text.split() if word.startswith("Clan")] == names
    with pdfplumber.open(io.BytesIO(data)) as pdf:
        assert ("• Clan0 • Clan1" in pdf.pages[0].extract_text()) == runs_on


def test_names_and_texts_are_never_mixed_up_in_the_glossary():
    other, renamed = replace(STING, name="Wade"), replace(WADE, name="Swim")
    cards = unit("A1", "A", WADE), unit("B1", "B", renamed), unit("C1", "C", other), unit("D1", "D", other)
    glossary = texts(invented(*cards))[-1]
    assert f"Swim / Wade (A1, B1): {WADE.text}" in glossary
    assert f"Wade (C1, D1): {STING.text}" in glossary


def test_no_card_is_spent_on_a_setting_or_on_a_pointer_to_the_glossary():
    army = invented(
        Card("S1", "Battle Size", models=()),
        unit("A1", "Newt", WADE),
        Card("R1", "Army rules", models=(), rules=(WADE,)),
    )
    assert [text.split()[0] for text in texts(army)] == ["Newt", "Rules"]
    assert [text.split()[0] for text in texts(army, only=("S1",))] == ["Battle"]


def test_a_setting_that_only_gives_a_shared_rule_shares_the_glossary_s_card():
    terrain = Card("T1", "Home ground", models=(), rules=(WADE,), picks=(Pick("", "Choices", "The Fens"),))
    newt, glossary = texts(invented(terrain, unit("A1", "Newt", WADE)))
    assert (newt.startswith("Newt"), "Home ground Choices: The Fens See the glossary: Wade" in glossary) == (True, True)


def test_a_template_of_the_first_release_gives_full_text(home):
    (home / "templates/cards").mkdir(parents=True)
    (home / "templates/cards/general.yaml").write_text("blocks: [{show: stats}, {show: rules}]")
    army = invented(unit("A1", "Newt", WADE), unit("B1", "Heron", WADE))
    assert [WADE.text in text for text in texts(army)] == [True, True]


def places(face, labels):
    """Of each label's first letter, from the card's corner."""
    drawn = "".join(char["text"] for char in face.chars)
    found, start = [], drawn.index(face.text.split()[0])
    for label in labels:
        char = next(
            face.chars[index]
            for index in range(start, len(drawn))
            if drawn.startswith(label, index)
            and face.chars[index]["size"] < 6.9
            and face.chars[index]["top"] > face.top + 37
        )
        found.append((round(char["x0"] - face.left, 1), round(char["top"] - face.top, 1)))
    return found


def check_same_places(faces, labels):
    first, *others = (places(face, labels) for face in faces)
    for other in others:
        assert [pytest.approx(place, abs=0.15) for place in other] == first


def test_a_stat_stands_in_one_place_even_in_different_armies(sortie, tmp_path):
    assert sortie("add-game", SAMPLES / "stats-move.csv", "--name", "Fen", "--no-rules").status == 0
    faces = []
    for name in ("Fen Guard", "Iron Heron", "Old Tam"):
        (tmp_path / "list.txt").write_text(f"Game: Fen\n{name}")
        assert sortie("print", tmp_path / "list.txt", "--parts", "cards", "-o", tmp_path / "out.pdf").status == 0
        faces += check_faces((tmp_path / "out.pdf").read_bytes())
    assert len(faces) == 3
    check_same_places(faces, ["Lord", "Kind", "Use", "Class", "Temper", "Height", "Life", "Move", "Range", "Hexes"])


@pytest.mark.parametrize("game_id", GAMES)
def test_a_shipped_game_s_stats_never_move(game_id):
    labels = {"starcraft": ["CST", "HP"], "starmarines": ["Move", "Aim", "Qty"], "sci-fight": ["Move", "Armor"]}
    check_same_places(cards_in(cards_pdf(one_of_each(shipped(game_id))).data), labels[game_id])


def test_a_value_too_long_for_its_box_follows_below():
    odd = unit("B1", "Heron", stats={"Move": "as far as any friend has moved in this turn", "Fight": "4"})
    army = replace(invented(unit("A1", "Newt"), odd), stat_samples={"Move": "6", "Fight": "3"})
    faces = check_faces(cards_pdf(army).data)
    check_same_places(faces, ["Move", "Fight"])
    assert f"Move ↓ Fight 4 Move: {odd.stats['Move']}" in faces[1].text


@pytest.mark.parametrize("size", ["mini", "poker"])
def test_no_word_is_broken_that_could_fit_a_line(size):
    word = "Donaudampfschiffahrt" + ("" if size == "mini" else "sgesellschaften")
    row = Profile("Arms", f"Long {word}", {"Range": '24"', "Hits": "2", "Power": "10"})
    (face,) = texts(invented(unit("A1", f"{word} Guard", profiles=(row,))), size=size)
    assert (f"{word} Guard" in face, f"Long {word}" in face) == (True, True)


def test_a_landscape_card_sets_its_rules_in_two_columns():
    rules = [replace(WADE, name=f"Wade{number}") for number in range(6)]
    (face,) = check_faces(cards_pdf(invented(unit("A1", "Newt", *rules)), size="large", landscape=True).data)
    right_half = [char["text"] for char in face.chars if char["x0"] > (face.left + face.right) / 2]
    assert face.size_mm == pytest.approx((126, 95), abs=0.02)
    assert [f"Wade{number}" in "".join(right_half) for number in range(6)] == [False] * 3 + [True] * 3


def test_each_model_of_a_squad_has_its_wound_boxes():
    models = (Model("Elder", 1, 3), Model("Newt with spear", 3, 2), Model("Newt with net", 1, 2))
    (page,) = read_pdf(cards_pdf(invented(unit("A1", "Newts", models=models, track=Track("Wounds", 11)))).data)
    boxes = [rect for rect in page.rects if rect["width"] == pytest.approx(rect["height"], abs=0.02)]
    assert (len(boxes), "Wounds: Newt Wounds: Elder" in page.text) == (11, True)


def test_markdown_is_set_and_a_stat_is_not_taken_for_it(library, sortie):
    army = open_path(SAMPLES / "markup.ros", library).army
    king, gun, *_ = check_faces(cards_pdf(army).data)
    assert "Mud Cannon: Firing Roll on this table. Roll Result 1-3 It jams 4-6 It fires" in king.text
    bold = "".join(char["text"] for char in king.chars if "Bold" in char["fontname"])
    assert ("Firing" in bold, "jams" in bold, "fires" in bold, "**" in king.text) == (True, True, False, True)
    assert (army.cards[1].size, "Models" in gun.text) == (1, False)
    page = squeezed(sortie("export", SAMPLES / "markup.ros", "--format", "html", "-o", "-").out)
    assert all(part in page for part in ("<h3>Firing</h3>", "<th>Result</th>", "<td>It<strong>jams</strong></td>"))


def missing_words(card, text, glossary=""):
    """Those of its tables, stats and rules that the card's text lacks. A rule's may be in the glossary."""
    rows = [each for row in card.profiles for each in (row.name, *row.stats.values())]
    own = " ".join([*rows, *card.stats.values(), *(rule.name for rule in card.rules)]).split()
    anywhere = " ".join(rule.text for rule in card.rules).split()
    return [word for word in own if word not in text] + [
        word for word in anywhere if word != "|" and word not in text and word not in glossary
    ]


@pytest.mark.release
def test_public_rosters_fit_their_cards_and_lose_nothing(shared, library):
    pages, counts = 0, []
    for path in sorted((shared / "battlescribe/rosters").iterdir()):
        army = open_path(path, library).army
        if not army.cards:
            continue
        pdf = cards_pdf(army)
        pages += pdf.pages
        groups = by_unit(check_faces(pdf.data))
        units = [card for card in army.cards if card.on_the_table]
        counts += map(len, groups[: len(units)])
        rest = " ".join(face.text for group in groups[len(units) :] for face in group)
        for place, card in enumerate(map(InPlay(army).card, army.cards)):
            own = " ".join(face.text for face in groups[place]) if card.on_the_table else rest
            assert missing_words(card, own, rest) == [], (path.name, card.name)
    assert (pages <= 72, counts.count(1) >= 0.95 * len(counts)) == (True, True), (pages, counts)


@pytest.mark.release
@pytest.mark.parametrize("name", ["40k10-necrons-10e.rosz", "kt18-the-krakens-claw.rosz", "aos3-sbgl.rosz"])
def test_a_public_roster_in_full_has_every_word_on_its_own_card(shared, library, name):
    army = open_path(shared / "battlescribe/rosters" / name, library).army
    for card, faces in zip(army.cards, by_unit(check_faces(cards_pdf(army, full_text=True).data)), strict=True):
        assert missing_words(card, " ".join(face.text for face in faces)) == [], card.name


def test_an_option_on_its_own_is_named_once():
    game = game_of('Name,Cost,Options\nBoss,9,"Axe (+1) / Mace (+2); Horse (+12); Net (+3 each, max 2)"')
    [text] = texts(club_army(game, ("Boss", None, "Axe", "Horse", "Net", "Net")))
    assert squeezed("Options: Axe (+1) Horse (+12) 2× Net (+6)") in squeezed(text)


def test_gear_without_stats_shares_the_table_of_its_kind():
    gear = (Profile("Weapons", "Shield", {}), Profile("Weapons", "Spear", {"Reach": "2"}))
    [text] = texts(invented(unit("S1", "Guard", profiles=gear)))
    assert (text.count("Weapons"), text.count("Shield")) == (1, 1)
