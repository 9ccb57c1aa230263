"""The method behind Sci-Fight's unofficial points, as docs/rulings.md describes it. A test holds the data to it."""

from math import sqrt
from statistics import mean

DISTANCES = (6, 12, 24, 36, 48)
ARMOR_COLUMNS = ("None", "A", "B", "C", "D")
FIGURES_UNDER = {"1": 1, "3": 1.5, "6": 2, "12": 3}
LAUNCHER_AMMUNITION = {"grenade-launcher": "fragmentation", "missile-launcher": "fragmentation-missile"}
PRICED_GRENADES = ("fragmentation", "concussion", "gas")
YARDSTICK, YARDSTICK_COST = "imperial-guard/squad", 20


def at_least(needed):
    return min(max((7 - needed) / 6, 0), 1)


def fails_save(cell):
    if cell == "-":  # gas: taken against a Seasoned figure, who saves on a 6
        return 5 / 6
    return {"Auto hit": 1, "N/E": 0}[cell] if not cell.isdigit() else 1 - at_least(int(cell))


def casualties(game, weapon_id, armor, distance, marksmanship):
    stats = game.weapons[weapon_id].stats
    reach = 999 if stats["Range"] == "Table" else int(stats["Range"])
    if distance > reach:
        return 0
    hit = at_least(int(stats["Hit"]) + marksmanship + (distance > reach / 2))
    if weapon_id in LAUNCHER_AMMUNITION:
        stats = game.weapons[LAUNCHER_AMMUNITION[weapon_id]].stats
        hit *= at_least(int(stats["Hit"]))
    area = stats["Area"].split()[0].rstrip('"')
    return int(stats["SPV"][0]) * hit * fails_save(stats[armor]) * FIGURES_UNDER[area]


def figure_value(game, unit, weapon_ids):
    """The square root of firepower times toughness, for a figure that uses its best weapon each time."""
    marks = [int(game.options[quality].sets["Marks"]) for quality in unit.rolls["quality"]]
    firepower = mean(
        max(casualties(game, weapon, armor, distance, mark) for weapon in weapon_ids)
        for armor in ARMOR_COLUMNS
        for distance in DISTANCES
        for mark in marks
    )
    column = unit.stats["Armor"].replace("E", "D")
    incoming = [each for slot in ("weapon", "support") for each in game.slots[slot].options]
    toughness = 1 / mean(
        fails_save(game.weapons[each].stats[column]) for each in incoming if each not in LAUNCHER_AMMUNITION
    )
    return sqrt(firepower * toughness)


def squad_prices(game, unit):
    """The squad's cost, and its price for each weapon that the formula can value."""
    yardstick = game.units[YARDSTICK]
    scale = YARDSTICK_COST / yardstick.size / figure_value(game, yardstick, [yardstick.defaults["weapon"]])
    default = unit.defaults["weapon"]

    def points(*weapons):
        return scale * figure_value(game, unit, weapons)

    cost = round(unit.size * points(default))
    prices = {each: round(unit.size * points(each)) - cost for each in game.slots["weapon"].options}
    for each in (*game.slots["support"].options, *PRICED_GRENADES):
        prices[each] = max(round(points(default, each) - points(default)), 1)
    prices |= {each: round(points(each)) for each in game.slots["artillery"].options}
    return cost, prices
