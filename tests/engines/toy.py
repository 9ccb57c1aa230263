"""A whole engine that builder knows nothing of: fleets of boats, each with a crew and perhaps a ram."""

from dataclasses import dataclass
from decimal import Decimal

from builder.model import edits
from builder.model.army import Army, CardGroup, Problem
from builder.model.card import Banner, Card, Pick
from builder.model.controls import Count, Tick
from builder.model.engine import Catalogue, Engine, FactionInfo, GameInfo, Offer
from builder.model.quotas import Counted, Quota
from builder.model.roster import BaseEntry, BaseRoster
from builder.storage.records import decode
from builder.workflows.games.engines import EngineKind

HULLS = {"Skiff": Decimal(10), "Galley": Decimal(30)}
REDS = FactionInfo("reds", "Red Fleet", "#a32c2c", "shield")


@dataclass(frozen=True)
class Boat(BaseEntry):
    crew: int = 1
    ram: bool = False


@dataclass(frozen=True)
class Fleet(BaseRoster):
    engine = "toy"
    entries: tuple[Boat, ...] = ()


class ToyEngine(Engine):
    about = GameInfo("boats", "Boats", (REDS,), len(HULLS), limits=(Decimal(50),))

    def new(self, faction):
        return Fleet(self.about.id, faction=faction, limit=Decimal(50))

    def catalogue(self, roster):
        return Catalogue([Offer(hull, hull, hull, cost, cost, {}) for hull, cost in HULLS.items()], {})

    def add(self, roster, offer_id):
        return edits.append(roster, Boat("", offer_id), offer_id[0])

    def quotas(self, roster):
        galleys = Decimal(sum(boat.unit == "Galley" for boat in roster.entries))
        return [Quota("Galley", "unit", "Galley", galleys, most=Decimal(2))]

    def counted(self, roster, quota):
        tags = tuple(boat.tag for boat in roster.entries if boat.unit == quota.subject)
        return Counted(tags, frozenset([quota.subject]))

    def form(self, roster, tag):
        boat = roster.entry(tag)

        def setting(name):
            return lambda value: edits.change(roster, tag, **{name: value})

        return [
            Count(key="crew", caption="Crew", least=1, most=9, value=boat.crew, change=setting("crew")),
            Tick(key="ram", text="Ram", value=boat.ram, change=setting("ram")),
        ]

    def resolve(self, roster, earlier=None):
        banner = Banner(REDS.name, REDS.colour, REDS.emblem)
        cards = tuple(
            Card(
                boat.tag,
                boat.unit,
                boat.name,
                unit_id=boat.unit,
                banner=banner,
                group=boat.unit,
                base_cost=HULLS[boat.unit] + boat.crew,
                stats={"Crew": str(boat.crew)},
                picks=(Pick("bow", "Bow", "Ram", cost=Decimal(5)),) if boat.ram else (),
                notes=boat.notes,
                photo=boat.photo,
            )
            for boat in roster.entries
        )
        rammers = [boat.tag for boat in roster.entries if boat.ram and boat.unit == "Skiff"]
        problems = [Problem("error", "A skiff is too light for a ram.", tag) for tag in rammers]
        problems += [Problem("error", quota.fault, quota=quota) for quota in self.quotas(roster) if quota.broken]
        return Army(
            roster.name,
            self.about.name,
            self.about.id,
            banner,
            cards,
            groups=tuple(CardGroup(hull, f"{hull}s") for hull in HULLS),
            totals={"points": sum((card.cost for card in cards), Decimal(0))},
            limits={} if roster.limit is None else {"points": roster.limit},
            problems=tuple(problems),
            roster=roster,
        )


class ToyShelf:
    def ids(self):
        return [ToyEngine.about.id]

    def listed(self):
        return [ToyEngine.about]

    def engine(self, game_id):
        return ToyEngine()

    def errors(self):
        return []


TOY = EngineKind(ToyShelf, lambda tree: decode(Fleet, tree))
