"""An invented game, shaped like the community's data: a system, a library and two factions."""

from tests.engines.battlescribe import data_files as d

GAME_ID = "bs-fen-wars"


def body(name, wounds="1"):
    return d.profile(name, "Unit", M='5"', Def="4+", W=wounds, Ld="7")


def weapon(name, *children, strength="3", **attributes):
    return d.upgrade(name, d.profile(name, "Weapon", Range='12"', S=strength, D="1"), *children, **attributes)


def game_system(revision=1):
    slots = (
        d.tagged("setup"),
        d.tagged("leaders", d.at_least(1), d.at_most(2)),
        d.tagged("troops"),
    )
    return d.system(
        d.named("costType", "pts", defaultCostLimit=500),
        d.named("costType", "Favour", defaultCostLimit=0),
        *map(d.category, ("Setup", "Leaders", "Troops", "Beasts")),
        d.category("Chief", *d.exactly(1, scope="roster", deep=True, includeChildForces=True)),
        d.force("Warband", *slots, d.force("Hunting Pack", d.tagged("beasts"), d.cost(15))),
        d.force("Raid", d.tagged("troops"), d.tagged("setup"), sortIndex=20_000),
        d.shared(d.upgrade("Warchief", d.tagged("chief"), d.at_most(1))),
        d.upgrade(
            "Season",
            d.role("setup"),
            *d.exactly(1, scope="force"),
            d.group("Time of year", *d.exactly(1), d.upgrade("Flood"), d.upgrade("Frost"), default="flood"),
        ),
        d.rule("Bog", "Moving through **bog** costs double."),
        revision=revision,
    )


def armoury(spear_link="to-spear"):
    return d.catalogue(
        "Armoury",
        d.shared(weapon("Spear")),
        d.shared(weapon("Harpoon", strength="5", pts=5)),
        d.shared(d.group("Arms", *d.exactly(1), d.link("spear", id=spear_link), d.link("harpoon"), default="spear")),
        d.unit("Eel", d.role("beasts"), body("Eel", "3"), pts=30),
        library=True,
    )


def reed_folk(reeve_cost=60, with_heron=True, revision=1):
    joins = "This model can be attached to the following units:\n■ Waders"
    heron = d.model(
        "Old Heron", d.role("leaders"), body("Old Heron", "6"), d.link("warchief"), d.at_most(1, "roster"), pts=120
    )
    return d.catalogue(
        "Marsh - Reed Folk",
        d.link("armoury", tag="catalogueLink", importRootEntries=True),
        d.model(
            "Reeve",
            d.role("leaders"),
            body("Reeve", "4"),
            d.profile("Leader", "Abilities", Description=joins),
            d.link("warchief"),
            d.link("arms"),
            d.upgrade("Skates", d.at_most(1), d.modify("set", "hidden", False, d.has("frost")), hidden=True, pts=10),
            pts=reeve_cost,
        ),
        *([heron] if with_heron else []),
        d.unit(
            "Waders",
            d.role("troops"),
            d.group(
                "Band",
                d.at_least(5),
                d.at_most(10),
                d.model("Wader", body("Wader"), d.link("arms"), pts=8),
                d.model("Drummer", body("Drummer"), d.at_most(1), pts=12),
                default="wader",
            ),
        ),
        revision=revision,
    )


def peat_lords():
    return d.catalogue(
        "Peat Lords", d.model("Baron", d.role("leaders"), body("Baron", "5"), d.link("warchief"), pts=90)
    )


def files():
    return game_system(), armoury(), reed_folk(), peat_lords()
