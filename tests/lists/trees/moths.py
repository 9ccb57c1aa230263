"""An invented game whose data bundles its gear as the community's does, and one army as several builders write it."""

from tests.engines.battlescribe import data_files as d
from tests.engines.battlescribe.fen_wars import body, weapon


def fixed(name, amount=1):
    return d.link(d.id_of(name), *d.exactly(amount))


def one_of(name, *options):
    return d.group(name, *d.exactly(1), *options)


def setting(name, *options):
    choice = one_of(f"{name} options", *map(d.upgrade, options))
    return d.upgrade(name, d.role("setup"), *d.exactly(1, scope="roster"), choice)


def system():
    weapons = ("Needle", "Dust gun", "Lantern", "Sting", "Wing blade")
    return d.system(
        *map(d.category, ("Setup", "Heroes", "Flights", "Scenery")),
        d.category("Chief", *d.exactly(1, scope="roster", deep=True, includeChildForces=True)),
        d.force("Swarm", d.tagged("setup"), d.tagged("heroes"), d.tagged("flights")),
        *(d.shared(weapon(name)) for name in weapons),
        d.shared(d.upgrade("Queen", d.tagged("chief"), d.at_most(1))),
        setting("Doctrine", "Night Flight", "Hide and Seek"),
        setting("Battle Size", "1. Scuffle (250 Point limit)", "2. Storm (500 Point limit)"),
        name="Moth Wars",
    )


def silk_court():
    leads = d.rule("Leader", "This model can be attached to the following units: Dusters")
    only_at_night = d.modify("set", "hidden", False, d.has("night-flight", "roster"))
    gifts = d.group("Gifts", d.at_most(1), d.upgrade("Moon Mirror", pts=15), only_at_night, hidden=True)
    troopers = d.group(
        "4-9 Dusters",
        d.at_least(4),
        d.at_most(9),
        d.model("Duster", body("Duster"), fixed("Needle"), fixed("Dust gun"), d.at_most(9), pts=10),
        d.model("Duster w/ lantern", body("Bearer"), fixed("Needle"), fixed("Lantern"), d.at_most(2), pts=10),
        default="duster",
    )
    arms = one_of("Elder's arms", d.link("needle"), d.link("sting"))
    guns = one_of(
        "Guns",
        d.upgrade("2 dust guns", fixed("Dust gun", 2)),
        d.upgrade("Lantern and dust gun", fixed("Lantern"), fixed("Dust gun")),
    )
    head = one_of("Head", d.link("sting"), d.link("dust-gun"))
    return d.catalogue(
        "Insects - Silk Court",
        d.model("Silk Regent", d.role("heroes"), body("Regent"), fixed("Sting"), d.link("queen"), gifts, leads, pts=60),
        d.model("Silk Regent (Winter War)", d.role("heroes"), body("Cold Regent"), d.link("queen"), pts=70),
        d.model("Seer", d.role("heroes"), body("Seer"), pts=30),
        d.model("Seer", d.role("heroes"), body("Old Seer"), id="old-seer", pts=55),
        d.unit(
            "Dusters",
            d.role("flights"),
            d.model("Duster Elder", body("Elder"), *d.exactly(1), arms, pts=10),
            troopers,
            d.upgrade("Silk Banner", d.at_most(1)),
        ),
        d.model("Hawkmoth Behemoth", d.role("flights"), body("Behemoth"), fixed("Wing blade"), guns, head, pts=80),
        game="moth-wars",
    )


def beetle_clans():
    """Its units stand in columns, and double in size by an option."""
    doubled = [
        d.modify("increment", bound, 5, d.for_each(1, "doubled", scope="root-entry")) for bound in ("min", "max")
    ]
    sapper = d.upgrade("Sapper Team", d.at_most(1), d.model("Sapper", body("Sapper"), *d.exactly(1), pts=30))
    digger = d.model(
        "Digger", body("Digger"), *d.exactly(5), *doubled, fixed("Needle"), d.link("lantern", d.at_most(1))
    )
    column = d.force("Column", d.tagged("heroes"), d.tagged("flights"), d.at_least(1, field="forces"))
    return d.catalogue(
        "Beetle Clans",
        d.force("March", d.tagged("setup"), d.tagged("scenery"), column, sortIndex=1),
        d.model("Stag Lord", d.role("heroes"), body("Stag Lord"), d.link("queen"), pts=70),
        d.unit("Diggers", d.role("flights"), digger, d.upgrade("Doubled", d.at_most(1), pts=40), pts=40),
        d.unit("Roller Squad", d.role("flights"), d.model("Roller", body("Roller"), d.at_least(3), pts=10), sapper),
        d.model("Rex, Lord of Horns", d.role("heroes"), body("Rex"), d.link("queen"), pts=90),
        d.upgrade("Songs", d.role("setup"), d.at_most(1), d.upgrade("Dirges", d.upgrade("Lament", *d.exactly(1)))),
        d.unit("Dung Hill", d.role("scenery"), body("Dung Hill"), *d.exactly(1, scope="roster")),
        game="moth-wars",
    )


def files():
    return system(), silk_court(), beetle_clans()


APP = """Dusk patrol (255 points)

Silk Court
Storm (500 points)
Night Flight

CHARACTERS

Silk Regent (75 points)
  • Queen
  • 1x Sting
  • Enhancement: Moon Mirror

OTHER DATASHEETS

Dusters (100 points)
  • 1x Duster Elder
    • 1x Sting
      1x Silk Banner
  • 9x Duster
    • 7x Dust gun
      2x Lantern
      9x Needle

Hawkmoth Behemoth (80 points)
  • 2x Dust gun
    1x Lantern
    1x Wing blade

Exported with App Version: v1.2.3 (4), Data Version: v5
"""
FLAT = "\n".join(line.strip() for line in APP.split("\n"))
RECRUITER = """Insects - Silk Court - Dusk patrol - [255 pts]

# ++ Swarm ++ [255 pts]
## Setup
Battle Size: Storm (500 Point limit)
Doctrine: Night Flight

## Heroes [75 pts]
Silk Regent [75 pts]: Queen, Moon Mirror, Sting

## Flights [180 pts]
Dusters [100 pts]: Silk Banner
• 1x Duster Elder: Sting
• 7x Duster: Dust gun, Needle
• 2x Duster w/ lantern: Lantern, Needle
Hawkmoth Behemoth [80 pts]: Wing blade, Lantern and dust gun (Lantern, Dust gun), Dust gun
"""
TOURNAMENT = """++++++++++++++++++++++++++++++
+ FACTION KEYWORD: Insects - Silk Court
+ DOCTRINE: Night Flight
+ BATTLE SIZE: Storm
+ TOTAL ARMY POINTS: 255pts
+
+ QUEEN: Char1: Silk Regent
+ ENHANCEMENT: Moon Mirror (on Char1: Silk Regent)
+ NUMBER OF UNITS: 3
++++++++++++++++++++++++++++++

Char1: 1x Silk Regent (75 pts): Sting

10x Dusters (100 pts)
• 1x Duster Elder: Sting, Silk Banner
• 9x Duster
    7 with Dust gun, Needle
    2 with Lantern, Needle
1x Hawkmoth Behemoth (80 pts): Wing blade, 2x Dust guns, Lantern
"""
SCRIBE = """++ Swarm (Insects - Silk Court) [255pts] ++

+ Setup +

Battle Size: 2. Storm (500 Point limit)

Doctrine: Night Flight

+ Heroes +

Silk Regent [75pts]: Moon Mirror [15pts], Queen, Sting

+ Flights +

Dusters [100pts]: Silk Banner
. Duster Elder [10pts]: Sting
. 7x Duster [70pts]: 7x Dust gun, 7x Needle
. 2x Duster w/ lantern [20pts]: 2x Lantern, 2x Needle

Hawkmoth Behemoth [80pts]: Dust gun, Wing blade
. Lantern and dust gun: Dust gun, Lantern

++ Total: [255pts] ++

Created with BattleScribe (https://battlescribe.net)
"""
COLUMNS = """Long march 260/500 pts
-----
Beetle Clans | Hide and Seek
Drops: 2
-----
Queen's Column
Stag Lord (70)
• Queen
Diggers (80)
• Doubled
• 2 Lantern
Column 1
Stag Lord (70)
Diggers (40)
Scenery
Dung Hill
Created with Beetle Builder
App: 1.2.0 | Data: 3
"""
BULLETED_COLUMNS = """Beetle Clans
Hide and Seek

Stag Lord (70)
[Queen]
- 10 x Diggers with 2 Lanterns (80)

Stag Lord (70)
- 5 x Diggers (40)
Dung Hill

260/500pts
2 drops
Generated by Beetlebot 4.0
"""
LISTS = APP, FLAT, RECRUITER, TOURNAMENT, SCRIBE, COLUMNS, BULLETED_COLUMNS
