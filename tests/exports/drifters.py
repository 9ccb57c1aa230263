"""A faction for Fen Wars with what makes lists hard: switches, namesakes, awkward names, and ties of each kind."""

from tests.engines.battlescribe import data_files as d
from tests.engines.battlescribe import fen_wars
from tests.engines.battlescribe.fen_wars import body, weapon


def drifters(with_punts=True, captain_cost=70, revision=1):
    leading = d.named("association", "Leading", max=1, scope="force", childId="punts", label="Led by")
    carried = d.named("association", "Carried by", min=0, max=1, scope="parent", childId="model")
    old_ways = d.modify("set", "hidden", False, d.has("old-ways", "roster"))
    punts = d.unit(
        "Punts",
        d.role("troops"),
        d.model(
            "Punter", body("Punter"), d.at_least(2), d.at_most(6), weapon("Pole", *d.exactly(1)), d.link("arms"), pts=9
        ),
        d.upgrade("Lantern", d.at_most(1), carried, pts=3),
    )
    return d.catalogue(
        "Drifters",
        d.link("armoury", tag="catalogueLink", importRootEntries=True),
        d.upgrade(
            "Show/Hide Options",
            d.role("setup"),
            *d.exactly(1, scope="force"),
            d.upgrade("Legends are visible", d.at_most(1), id="old-ways"),
        ),
        d.model(
            "Captain",
            d.role("leaders"),
            d.tagged("character"),
            body("Captain", "4"),
            d.link("warchief"),
            d.upgrade("Warlord", d.at_most(1)),
            d.group("Enhancements", d.at_most(1), d.upgrade("Lucky coin", d.rule("Luck", "Roll again."), pts=15)),
            d.group("Left hand", d.at_most(1), weapon("Hook", id="left-hook", pts=1)),
            d.group("Right hand", d.at_most(1), weapon("Hook", id="right-hook", pts=2)),
            *(d.upgrade(name, d.at_most(3), id=f"odd-{at}") for at, name in enumerate(ODD_OPTIONS)),
            leading,
            pts=captain_cost,
        ),
        d.category("Character"),
        d.model("Ferryman [Legends]", d.role("troops"), body("Ferryman"), old_ways, hidden=True, id="ferry", pts=25),
        d.unit(
            "Reed Cutters", d.role("troops"), d.upgrade("Cutter", body("Cutter"), d.at_least(2), d.at_most(8), pts=5)
        ),
        *([punts] if with_punts else []),
        revision=revision,
    )


ODD_OPTIONS = ("2x Oar", "Rope, tarred", "none", "•Flag", "Note: wet", "Net (5 pts)", '6" gun', "[C1] map", "*Bell*")


def files(**changes):
    return *fen_wars.files(), drifters(**changes)
