"""Every shipped figure, held against the books' tables."""

import re

import pytest

from builder.engines.native.cards.making import plain_card
from builder.workflows.games.folders import example_lists
from tests.armies import GAMES, shipped
from tests.unit_data.sci_fight_points import squad_prices

STARCRAFT = """
Terran|Barracks|Marine Commander|22|+9|16|20|60|Both|Gauss Rifle
Terran|Barracks|Marine|20|+8|15|10|40|Both|Gauss Rifle
Terran|Barracks|Firebat Commander|23|+9|16|20|50|Both|Perdition Flame Thrower
Terran|Barracks|Firebat|18|+7|14|10|30|Both|Perdition Flame Thrower
Terran|Barracks|Ghost|33|+9|16|20|60|Both|C-10 Canister Rifle,Sensor Suit
Terran|Factory|Vulture Hover Cycle|21|+8|14|20|60|Both|Anti-Personnel Grenade Launcher,Vehicle
Terran|Factory|Arclite Siege Tank|47|+12|18|30|100|Both|Mjolnir Artillery Cannon,Vehicle
Terran|Factory|Goliath Combat Walker|30|+8|17|20|80|Both|Anti-Armor 20MM Auto-Cannon,Hellfire Missile
Protoss|Ground|Zealot Leader|24|+8|16|20|40|Melee|Energy Blades
Protoss|Ground|Zealot|21|+6|14|10|40|Melee|Energy Blades
Protoss|Ground|Dragoon|18|+7|15|10|50|Both|Anti-Particle Bolt Thrower
Protoss|Ground|Dark Templar|23|+8|19|20|80|Melee|Modified Psi-Blade
Protoss|Robotic|Reaver|27|+10|18|10|70|Melee|
Zerg|Hatchery|Drone|14|+7|13|10|20|Melee|Burrow
Zerg|Hatchery|Zergling|18|+8|16|20|20|Melee|Razor-Edged Forearms,Burrow
Zerg|Hatchery|Hydralisk|25|+10|17|20|80|Melee|Spine Projectiles
Zerg|Lair|Mutalisk|24|+8|18|20|80|Both|Glaive Wurm,Flight
Zerg|Lair|Queen|52|+8|18|20|110|Both|Flight,Quadruple Hit
Zerg|Hive|Ultralisk|46|+8|16|20|120|Melee|Mandibles,Trample
"""
STARCRAFT_RANGES = {
    '36"': {"C-10 Canister Rifle", "Mjolnir Artillery Cannon"},
    '24"': {
        *("Gauss Rifle", "Anti-Personnel Grenade Launcher", "Anti-Armor 20MM Auto-Cannon", "Hellfire Missile"),
        *("Anti-Particle Bolt Thrower", "Glaive Wurm"),
    },
    '12"': {"Perdition Flame Thrower"},
    '6"': {"Spine Projectiles"},
    "Melee": {"Energy Blades", "Modified Psi-Blade", "Razor-Edged Forearms", "Mandibles"},
}
STARMARINES = """
The Colonial Militia|Trooper|4|4|2|2|2|3|0|(4) 2-2|2-3|1 medium
The Colonial Militia|Ranger|5|4|2|2|4|5|0|(4) 2-2|3-2|close-combat +1 to-hit
The Colonial Militia|Seal|5|4|2|2|3|5|0|(3) 3-1|2-3|none
The Colonial Militia|Para|5|4|2|2|3|5|0|(3) 2-2|2-3|ranged 2 shots
The Colonial Militia|Gunner|5|4|1|2|2|3|+1|(8) 5-4|nil|1 heavy
The Dran Empire|Footman|5|3|1|2|3|3|0|(3) 2-2|2-3|1 medium
The Dran Empire|Hackman|6|3|1|4|3|5|0|(2) 1-3|2-4|2 close-combat
The Dran Empire|Airman|6|3|2 (4)|1|3|4|-1|(2) 2-2|nil|2 shots each
The Dran Empire|Hitman|6|3|1|2|3|3|+1|(7) 4-5|nil|1 heavy
The Ghouls|Hunter|5|4|2|3|2|3|0|(4) 2-2|3-2|1 medium
The Ghouls|Killer|6|4|2|2|2|3|0|(4) 2-2|2-3|none
The Ghouls|Terror|5|4|3|2|2|3|0|(3) 2-2|3-2|2 close-combat
The Ghouls|Glider|6|4|2(4)|2|2|3|0|(3) 2-2|2-3|ranged 2 shots
The Ghouls|Slayer|6|4|1|3|2|3|+1|(7) 4-4|nil|1 heavy
The N'Kakk Robots|PistolC|3|4|2|2|2|~|0|varies|nil|none
The N'Kakk Robots|SMG Car|5|4|2(4)|2|2|~|0|varies|nil|2 attacks
The N'Kakk Robots|LWepCar|4|4|3|3|2|~|0|varies|nil|none
The N'Kakk Robots|MWepCar|5|4|2|3|2|~|0|varies|nil|none
The N'Kakk Robots|HWepCar|6|4|1|4|3|~|0|varies|nil|none
The Norx|Lineman|5|5|2|1|3|4|0|(4) 2-2|2-2|1 medium; ranged -1 to-hit
The Norx|Linback|6|5|2|2|4|5|0|(4) 2-2|2-3|2 close-combat; ranged -1 to-hit
The Norx|Blocker|4|5|2|0|3|3|0|(3) 2-2|1-2|ranged 2 shots, -1 to-hit
The Norx|Blitzer|5|5|3|1|3|4|0|(3) 2-2|2-2|ranged 2 shots, -1 to-hit
The Norx|Blimpy|5|5|2(4)|1|3|3|0|(3) 2-2|2-2|ranged 2 shots, -1 to-hit
The Norx|Qtrback|6|5|1|1|3|4|+1|(8) 5-4|nil|1 heavy
The Pelgari|Gunman|4|3|3|3|2|3|0|see CLR|nil|1 medium
The Pelgari|Dervish|5|3|3|3|2|4|+1|nil|3-3|2 shots each
The Pelgari|HSeeker|5|3|1|5|3|5|0|nil|see CLP|none
The Pelgari|RRunner|5|3|4|1|2|4|0|see CLS|nil|2 shots each
The Pelgari|Falcon|5|3|3(5)|1|2|4|0|see CLS|nil|2 shots each
The Pelgari|TkBreak|5|3|2|4|2|4|0|see CL Burst|nil|none
The Pelgari|Skipper|5|3|3(4)|3|2|4|0|see CLR|nil|none
The Pelgari|Pointer|5|3|1|2|2|4|+2|(2-12) 3-5|nil|none
The Saurs|Lestes|4|3|2|1|3|4|0|(3) 2-3|nil|1 medium
The Saurs|Sittaco|5|3|1|1|3|3|0|(7) 3-4|nil|1 Pack
The Saurs|Deino|5|3|4|1|2|5|+1|nil|3-3|none
The Saurs|Ptero|4|3|5|0|2|4|0|(2) 1-2|nil|1 grenade
The Saurs|Styro|5|3|2|2|4|5|0|nil|4-2|Horn Bombs
StarMarines|Trooper|5|4|2|3|2|4|0|(4) 2-2|2-3|1 medium
StarMarines|PARM|6|4|1|4|3|5|0|(2) 2-2|3-3|1 medium; 2 close-combat
StarMarines|Scout|6|4|2|1|2|4|+1|(3) 3-1|3-2|none
StarMarines|JumpTroop|6|4|2 (4)|2|2|4|-1|(3) 2-2|nil|2 shots each
StarMarines|Gunner|6|4|1|2|2|4|+1|(8) 5-4|nil|1 heavy
The Swarm|BluRunr|4|5|3|2|2|~|0|nil|2-3|all close-combat
The Swarm|RedRunr|4|5|3|2|2|~|0|nil|3-2|all close-combat
The Swarm|Dragon|6|5|2|3|3|~|0|(2) 2-4|nil|none
The Swarm|Racer|5|5|4|1|2|~|+1|nil|2-2|all close-combat
The Swarm|Hopper|5|5|2-4|2|3|~|+1|nil|3-3|all close-combat
The Swarm|Spitter|7|5|2|2|3|~|+1|(7) 3-3|nil|none
The Victors|Walker|5|4|1|3|3|4|0|(3) 2-4|2-3|1 medium
The Victors|Thumper|6|4|1|4|3|5|0|(2) 1-3|3-3|2 close-combat
The Victors|Sledder|6|4|3|2|3|3|0|(2) 2-4|2-3|2 shots each
The Victors|Sapper|5|4|1|3|3|5|0|(2) 2-3|2-3|none
The Victors|Lobber|5|4|1|3|2|4|+1|(6) 4-4|nil|1 heavy
The Zrute Alliance|Normal|5|4|2|3|2|4|0|(4) 2-2|2-3|1 medium
The Zrute Alliance|Runner|5|4|4|2|2|4|0|(2) 2-3|2-3|2 shots
The Zrute Alliance|Bounding|6|4|2 (2-3)|3|2|4|0|(2) 2-3|2-3|2 shots
The Zrute Alliance|Stealth|6|4|2|3|2|4|0|(4) 2-2|2-3|1 medium
The Zrute Alliance|Melee|6|4|1|4|2|5|0|(4) 2-2|2-3|1 medium; 2 close-combat
The Zrute Alliance|Drone|5|4|1|4|3|9|0|(4) 2-2|2-3|1 medium; 2 close-combat
The Zrute Alliance|Flying|6|4|2 (4)|2|2|4|-1|(2) 2-3|nil|2 shots each
The Zrute Alliance|Airlift|6|4|2 (2)|2|2|4|-1|(2) 2-3|nil|2 shots each
The Zrute Alliance|Weapons|6|4|1|3|2|4|0|(8) 4-4|nil|1 heavy
"""
SCI_FIGHT_WEAPONS = """
Pistol/Assault|1D6|12|6|3|4|3|2|2|N/E|1
Assault Rifle|1D6|36|18|3|5|4|2|2|N/E|1
Hvy. Assault Rifle|1D6|72|36|3|6|5|4|3|2|3"
Assault Cannon|2D6|72|36|3|Auto hit|6|5|4|3|12"
Artillery|3D6|Table|-|3|Auto hit|6|6|5|5|12" crater
Laser Pistol|1D6|48|24|3|6|5|4|3|2|1
Laser Rifle|1D6|72|36|3|6|5|4|3|2|1
Heavy Laser|1D6|72|36|3|Auto hit|6|5|4|3|3"
Laser Cannon|2D6|96|48|3|Auto hit|6|5|4|3|12"
Laser Artillery|3D6|Table|-|3|Auto hit|6|6|5|5|12" crater
Shotgun|1D6|20|10|3|4|3|2|2|N/E|6" blast
Flamer|2D6|20|10|3|Auto hit|6|5|4|3|6" fire
Webber|1D6|20|10|2|5|4|4|3|2|6" web
Bolt Pistol|1D6|36|18|3|6|5|4|3|2|1
Bolter|1D6|72|36|3|6|5|4|3|2|1
Heavy Bolter|1D6|72|36|3|Auto hit|6|5|4|3|3"
Bolt Cannon|2D6|96|48|3|Auto hit|6|5|4|3|12"
Fragmentation|1D6|18|9|3|4|3|2|2|2|12"
Concussion|2D6|18|9|3|5|4|3|2|2|6"
Smoke|1D6|18|9|3|-|-|-|-|-|12"
Gas|1D6|18|9|3|-|-|-|-|-|12"
Grenade Launcher|1D6|48|24|2|-|-|-|-|-|As ammo
Missile Launcher|3D6|60|30|2|-|-|-|-|-|As ammo
"""
# Figures, move, move with fire, armor, typical support weapons, and the quality for each face of the die.
SCI_FIGHT_RACES = {
    "Imperial Guard": (10, "12", "6", "A", (1, 2), "CRRSSV"),
    "Space Marine": (10, "12", "6", "C", (2,), "RSSVVE"),
    "Eldar": (5, "12", "10", "D", None, "SSVVEE"),
    "Slann": (7, "12", "6", "B", (0,), "CCRRSV"),
    "Ork": (10, "12", "6", "A", (1, 2), "RRSSVE"),
    "Borg": (5, "12", "6", "E", (1,), "SSVVEE"),
}


def rows(table):
    return [line.split("|") for line in table.strip().splitlines()]


def listed(game_id):
    game = shipped(game_id)
    return [(unit, plain_card(game, unit)) for unit in game.units.values() if not unit.write_in]


def test_starcraft_models():
    labels = ("CST", "ATK", "DEF", "DMG", "HP", "Combat")
    found = [
        [
            *(card.banner.name, card.section, card.name),
            *(card.stats[label] for label in labels),
            {rule.name for rule in card.rules},
        ]
        for _, card in listed("starcraft")
    ]
    assert found == [[*row[:-1], set(row[-1].split(",")) - {""}] for row in rows(STARCRAFT)]


def test_starcraft_ranges_and_moves():
    ranges = {}
    for weapon in shipped("starcraft").weapons.values():
        ranges.setdefault(weapon.stats["Range"], set()).add(weapon.name)
    assert ranges == STARCRAFT_RANGES
    faster = {card.name: card.stats["Move"] for _, card in listed("starcraft") if card.stats["Move"] != '6"'}
    assert faster == {"Vulture Hover Cycle": '10"', "Arclite Siege Tank": '10"', "Ultralisk": '8"'}


def test_starmarines_bases():
    found = [[card.banner.name, card.name, *card.stats.values()] for _, card in listed("starmarines")]
    assert len(found) == 63
    assert found == rows(STARMARINES)


def test_a_base_costs_its_soldiers_and_has_the_slots_that_its_special_cell_allows():
    for unit, card in listed("starmarines"):
        assert card.cost == int(card.stats["Cost"]) * int(card.stats["Qty"])
        allowed = {kind.lower() for kind in re.findall(r"\b1 (medium|heavy|Pack|grenade)", card.stats["Special"])}
        assert set(unit.slots) & {"medium", "heavy", "pack", "grenade"} == allowed
        robots = unit.faction_id == "nkakk-robots"
        assert ("robot-weapon" in unit.slots, "controller" in unit.slots, "leader" in unit.slots) == (
            robots,
            robots,
            not robots,
        )


def test_sci_fight_weapons():
    found = [[weapon.name, *weapon.stats.values()] for weapon in shipped("sci-fight").weapons.values()]
    assert len(rows(SCI_FIGHT_WEAPONS)) == 23
    assert [row for row in rows(SCI_FIGHT_WEAPONS) if row not in found] == []


@pytest.mark.parametrize(("grenade", "dice"), [("fragmentation", "2D6"), ("concussion", "3D6"), ("gas", "2D6")])
def test_a_missile_rolls_more_dice_and_is_saved_on_one_more(grenade, dice):
    weapons = shipped("sci-fight").weapons
    thrown, fired = weapons[grenade].stats, weapons[f"{grenade}-missile"].stats
    assert (fired["SPV"], fired["Area"]) == (dice, thrown["Area"])
    for armor in ("None", "A", "B", "C", "D"):
        assert fired[armor] == ("-" if grenade == "gas" else str(int(thrown[armor]) + 1))


def test_sci_fight_races_and_qualities():
    found = {
        unit.name: (
            unit.size,
            *(unit.stats[label] for label in ("Move", "Move+fire", "Armor")),
            unit.typical.get("support"),
            "".join(quality[0].upper() for quality in unit.rolls["quality"]),
        )
        for unit, _ in listed("sci-fight")
    }
    assert found == SCI_FIGHT_RACES
    game = shipped("sci-fight")
    assert [" ".join(game.options[each].sets.values()) for each in game.slots["quality"].options] == [
        *("Civilian 0 0 none", "Recruit 0 0 none", "Seasoned 0 +1 6"),
        *("Veteran -1 +2 5+", "Elite -2 +3 4+", "Hero -3 +4 3+"),
    ]


def test_sci_fight_points_follow_the_published_method():
    game = shipped("sci-fight")
    assert game.units["imperial-guard/squad"].cost == 20
    for unit, _ in listed("sci-fight"):
        assert (unit.cost, unit.prices) == squad_prices(game, unit)


@pytest.mark.parametrize("game_id", GAMES)
def test_examples_are_legal_at_exactly_100_points(game_id, library, sortie):
    examples = example_lists(game_id)
    assert len(examples) == 2
    for example in examples:
        report = sortie("check", example, "--json").json
        assert (report["totals"], report["problems"]) == ({"points": 100}, [])


def test_the_starmarines_table_above_is_the_book_s(shared):
    lines = (shared / "rulebooks/starmarines.txt").read_text().splitlines()
    cells = [[cell.strip() for cell in line.strip("|").split("|")] for line in lines]
    assert [row for row in cells if len(row) == 11 and row[1].isdigit()] == [row[1:] for row in rows(STARMARINES)]
