"""What a game is made of: its factions, units, slots and gear. They mirror its YAML key for key."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Annotated, Literal

from builder.engines.native.keys import GEAR, Key
from builder.model.values import ZERO, Change, Effects, Stats

ANY_FACTION = "any"
"""The faction part of a write-in unit's id."""

_CARRIERS = (
    ("", "Whoever takes it"),
    ("one", "One model each"),
    ("rest", "The models left over"),
    ("all", "Every model"),
)


@dataclass(frozen=True)
class Gear:
    """A weapon, an ability, or another option that a slot offers."""

    name: Annotated[str, Key("As shown", "Name", by_hand=True)]
    id: str = ""
    text: Annotated[str, Key("Its rule, printed on the card", "Text", by_hand=True)] = ""
    stats: Annotated[Stats, Key("A weapon's profile: any labels to text", "Stats", by_hand=True)] = field(
        default_factory=dict
    )
    cost: Annotated[
        Decimal | None, Key("Paid when it is picked in a slot; 0. `?` is unknown", "Cost", by_hand=True)
    ] = ZERO
    per_model: Annotated[
        bool, Key("`true` pays the cost once for each model of the unit", "Paid for each model", by_hand=True)
    ] = False
    sets: Annotated[Stats, Key("Stats that it gives its unit, in place of the unit's own", "Sets", by_hand=True)] = (
        field(default_factory=dict)
    )
    needs: Annotated[
        tuple[str, ...], Key("Keys of gear; without one of them, picking it draws a warning", names=GEAR)
    ] = ()
    requires: Annotated[tuple[str, ...], Key("The same, but it is an error", "Needs one of", names=GEAR)] = ()
    excludes: Annotated[tuple[str, ...], Key("Keys of gear that it cannot be taken with", "Not with", names=GEAR)] = ()
    replaces: Annotated[
        tuple[str, ...], Key("Keys of weapons or abilities that the models who take it give up", "Replaces", names=GEAR)
    ] = ()
    leader: Annotated[
        bool,
        Key(
            "`true` makes one model the leader. Its `sets`, and gear that `requires` it, are for that model alone",
            "Makes one model the leader",
        ),
    ] = False
    effects: Annotated[Effects, Key("What it does to the [odds](mechanics.md)")] = field(default_factory=dict)
    ruling: Annotated[str, Key("Your reading, where the book is unclear")] = ""
    house_rules: tuple[Change, ...] = ()


@dataclass(frozen=True)
class Slot:
    """One thing to decide about an entry, such as its weapon."""

    name: Annotated[str, Key("As shown", "Name", by_hand=True)]
    id: str = ""
    kind: Annotated[
        Literal["one", "many", "roll", "typed"],
        Key(
            "`one` (the default), `many`, `roll` (by the unit's `rolls`) or `typed` (the player writes it in)",
            "Kind",
            by_hand=True,
        ),
    ] = "one"
    options: Annotated[
        tuple[str, ...],
        Key("Keys of gear. Required, except in a typed slot, where they are ready-made choices", "Options", names=GEAR),
    ] = ()
    asks: Annotated[
        tuple[Literal["name", "price", "stats"], ...],
        Key("What a typed slot asks for: any of `name`, `price`, `stats`; all three"),
    ] = ("name", "price", "stats")
    fills: Annotated[str, Key("The label of a stat that shows what is typed in this slot")] = ""
    most: Annotated[int | None, Key("How many picks a `many` slot allows", "Most picks", "No limit")] = None
    per_models: Annotated[
        int | None,
        Key(
            "Makes `most` count for each so many models, as in one for every five",
            "For every so many models",
            "For the whole unit",
        ),
    ] = None
    repeatable: Annotated[
        bool, Key("`true` lets a `many` slot hold an option several times, each for one model", "May repeat an option")
    ] = False
    required: Annotated[bool, Key("`true` reports the slot while it is empty", "Must be chosen")] = False
    carried_by: Annotated[
        Literal["", "one", "rest", "all"],
        Key(
            "`one`: each pick arms one model. `rest`: the models left over. `all`: every model",
            "Carried by",
            choices=_CARRIERS,
        ),
    ] = ""
    army_max: Annotated[
        int | None, Key("How many entries in an army may use it", "Most units that may take it", "No limit")
    ] = None
    hint: Annotated[str, Key("A line of help beside the choice")] = ""
    effects: Annotated[Effects, Key("What any pick in it does to the [odds](mechanics.md)")] = field(
        default_factory=dict
    )
    ruling: Annotated[str, Key("Your reading, where the book is unclear")] = ""

    @property
    def counted(self) -> bool:
        """Whether a slot of many may hold one option several times."""
        return self.repeatable or self.carried_by == "one"

    @property
    def arms_single_models(self) -> bool:
        """Whether each pick is for one model, and not for the whole unit."""
        return self.carried_by == "one" or (not self.carried_by and bool(self.per_models or self.repeatable))

    def most_for(self, size: int) -> int | None:
        return self.most * (size // self.per_models) if self.most and self.per_models else self.most


@dataclass(frozen=True)
class Category:
    """A kind of unit that an army may have only so much of."""

    name: Annotated[str, Key("Its heading in the roster, which also shows its subtotal", "Name", by_hand=True)]
    id: str = ""
    limit: Annotated[str, Key("How much of it an army may hold: a [limit](#limits)", "Limit", by_hand=True)] = ""


@dataclass(frozen=True)
class Unit:
    """What a faction can field, before any choice is made."""

    name: Annotated[str, Key("As shown", "Name", by_hand=True)]
    id: str = ""
    cost: Annotated[
        Decimal | None,
        Key(
            "Up to four decimal places. Left out, or `?`, it is unknown and the player may type it",
            "Cost",
            by_hand=True,
        ),
    ] = None
    size: Annotated[int, Key("Models in one entry, 1 to 200; 1", "Size", by_hand=True)] = 1
    max_size: Annotated[
        int | None,
        Key(
            "Lets players add models up to this number. `size` is then the smallest, and `cost` is for that",
            "Largest size",
            "The size is fixed",
        ),
    ] = None
    sizes: Annotated[
        tuple[int, ...],
        Key(
            "With `max_size`, the only sizes on offer, such as `[5, 10, 20]`. The smallest and the largest always are",
            "Sizes on offer",
            "Any; or 5, 10, 20",
        ),
    ] = ()
    extra_model_cost: Annotated[
        Decimal | None,
        Key(
            "The price of each model above `size`. Without it, the price is in proportion",
            "Extra model cost",
            "In proportion",
        ),
    ] = None
    category: Annotated[
        str, Key("The key of its [category](#category)", "Category", names=("categories",), by_hand=True)
    ] = ""
    limit: Annotated[str, Key("How many an army may hold: a [limit](#limits)", "Limit", by_hand=True)] = ""
    requires: Annotated[
        tuple[str, ...],
        Key(
            "A list of units, each as `faction/unit`. An army with it needs one of them", "Only with", names=("units",)
        ),
    ] = ()
    section: Annotated[str, Key("Its heading in the catalogue; its category's name", "Section", by_hand=True)] = ""
    symbol: Annotated[str, Key("The name of a drawing, for its card and counter", "Symbol", by_hand=True)] = ""
    tag: Annotated[str, Key("One to three capitals that start its tags; otherwise an initial", "Tag", by_hand=True)] = (
        ""
    )
    stats: Annotated[Stats, Key("Label to text", "Stats", by_hand=True)] = field(default_factory=dict)
    weapons: Annotated[
        tuple[str, ...], Key("Keys of the weapons that it always has", "Weapons", names=("weapons",))
    ] = ()
    weapon_counts: Annotated[
        dict[str, int],
        Key(
            "Weapon to how many each model carries, as in `{claw: 2}`",
            "per model",
            "1",
            names=("weapons",),
            each="weapons",
        ),
    ] = field(default_factory=dict)
    abilities: Annotated[
        tuple[str, ...], Key("Keys of the abilities that it always has", "Abilities", names=("abilities",))
    ] = ()
    ability_values: Annotated[
        dict[str, str],
        Key(
            "Ability to what its X stands for: `{caster: 2}` prints `Caster (X)` as `Caster (2)`",
            "value",
            "X",
            names=("abilities",),
            each="abilities",
        ),
    ] = field(default_factory=dict)
    unread: Annotated[
        tuple[str, ...],
        Key(
            "A list of rules that Sortie cannot apply. They are printed, and leave an army unconfirmed",
            "Unchecked rules",
            "None. Write one on each line",
        ),
    ] = ()
    slots: Annotated[tuple[str, ...], Key("Keys of the choices that it offers", "Slots", names=("slots",))] = ()
    defaults: Annotated[
        dict[str, str],
        Key("Slot to the option that applies until another is picked", "default", names=("slots",), each="slots"),
    ] = field(default_factory=dict)
    prices: Annotated[
        dict[str, Decimal], Key("Option to this unit's own price for it", "price", names=GEAR, by_hand=True)
    ] = field(default_factory=dict)
    rolls: Annotated[dict[str, tuple[str, ...]], Key("Slot to a list with the option for each face of the die")] = (
        field(default_factory=dict)
    )
    typical: Annotated[dict[str, tuple[int, ...]], Key("Slot to `[fewest, most]` picks that draw no warning")] = field(
        default_factory=dict
    )
    usual: Annotated[dict[str, tuple[str, ...]], Key("Slot to the options that draw no warning")] = field(
        default_factory=dict
    )
    ruling: Annotated[str, Key("Your reading, where the book is unclear")] = ""
    house_rules: tuple[Change, ...] = ()

    @property
    def faction_id(self) -> str:
        return self.id.partition("/")[0]

    @property
    def allowed_sizes(self) -> Sequence[int]:
        span = range(self.size, (self.max_size or self.size) + 1)
        return [size for size in span if size in (span[0], span[-1], *self.sizes)] if self.sizes else span

    @property
    def write_in(self) -> bool:
        """Whether the player supplies its price and stats. It joins any faction."""
        return self.faction_id == ANY_FACTION


@dataclass(frozen=True)
class Faction:
    """A side of the game, with its units."""

    name: Annotated[str, Key("As shown. Its key cannot be `any` or hold a slash", "Name", by_hand=True)]
    id: str = ""
    colour: Annotated[str, Key('`"#rrggbb"`, in quotes', "Colour", by_hand=True)] = "#44546a"
    emblem: Annotated[
        str,
        Key(
            "The name of a drawing; the editor shows them all. An unknown name gives the default",
            "Emblem",
            by_hand=True,
        ),
    ] = "shield"
    order: Annotated[int, Key("Lower numbers are listed first")] = 0
    ruling: Annotated[str, Key("Shown with each of its units")] = ""
    limits: Annotated[
        dict[str, str],
        Key(
            "Category to the [limit](#limits) that this faction has in place of the usual one",
            "limit",
            names=("categories",),
            by_hand=True,
        ),
    ] = field(default_factory=dict)
    unread: Annotated[
        tuple[str, ...],
        Key(
            "A list of army rules that Sortie cannot apply. They leave its armies unconfirmed",
            "Unchecked army rules",
            "None. Write one on each line",
        ),
    ] = ()
    units: Annotated[dict[str, Unit], Key("Key to [unit](#unit)")] = field(default_factory=dict)
