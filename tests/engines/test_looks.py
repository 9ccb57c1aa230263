import pytest

from builder.engines import looks
from builder.engines.looks import looks_of
from builder.printing import art


@pytest.mark.parametrize(
    ("game", "expected"),
    [
        ("Border Wars", {"Orc Archers": "archer", "Orc Captain": "orc", "Wizard": "wizard", "Levy": "warrior"}),
        ("Void", {"Plasma Gunner": "heavy", "Laser Team": "trooper", "Captain": "commander"}),
        ("Convoy", {"Battleship": "warship", "Submarine": "submarine", "Escort Carrier": "carrier"}),
        ("Trade Winds", {"Galleon": "sailing-ship", "Third Rate": "sailing-ship"}),
        ("Waterloo", {"Line Infantry": "musketeer", "Dragoons": "cavalry", "Foot Artillery": "cannon"}),
        ("Rome", {"Legionaries": "hoplite", "Slingers": "warrior"}),
        ("Garden Party", {"Granny": "", "Captain": "leader", "Dog": "wolf"}),
    ],
)
def test_a_game_s_names_suggest_its_symbols(game, expected):
    game_looks = looks_of(game, expected)
    assert {name: game_looks.symbol(name) for name in expected} == expected


def test_everything_that_may_be_suggested_is_drawn():
    known = looks._file()
    settings = (known.unsure, *known.settings.values())
    symbols = {
        *known.symbols,
        *(name for each in settings for name in (each.one, each.several, *each.symbols, *each.roles)),
    }
    assert symbols - {""} <= set(art.drawings("symbols"))
    assert {*known.emblems, *(name for each in settings for name in each.emblems)} <= set(art.drawings("emblems"))


def test_every_drawing_lies_on_its_grid():
    for kind in ("symbols", "emblems"):
        for name in art.drawings(kind):
            numbers = [number for _, path in art.layers(kind, name) for _, at in path for number in at]
            assert -3 <= min(numbers) < max(numbers) <= art.GRID + 3, name


def test_a_faction_named_for_a_colour_gets_it_unless_factions_take_turns():
    game_looks = looks_of("Marsh War", [])
    assert [game_looks.banner(name).colour for name in ("Fen - Blood Eels", "Blue Herons")] == ["#a32c2c", "#24589e"]
    assert game_looks.banner("Red Eels", 0).colour != game_looks.banner("Red Herons", 1).colour
