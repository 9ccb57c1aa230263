"""A game of BattleScribe or New Recruit data, behind the seam."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace

from builder.engines.battlescribe.carrying import carried_over
from builder.engines.battlescribe.choosing import moving, settings
from builder.engines.battlescribe.choosing.counting import counted
from builder.engines.battlescribe.choosing.forces import start_army, with_force
from builder.engines.battlescribe.choosing.forms import EntryForm
from builder.engines.battlescribe.choosing.offers import FORCE, Offers, Wanted, objection
from builder.engines.battlescribe.choosing.previews import Made, faction_cards, offer_card
from builder.engines.battlescribe.data.game import Game
from builder.engines.battlescribe.data.index import game_info
from builder.engines.battlescribe.lists.capability import Musters
from builder.engines.battlescribe.results.army import Resolver, without_cards
from builder.engines.battlescribe.results.quotas import budgets_of
from builder.engines.battlescribe.results.words import force_title
from builder.engines.battlescribe.roster import RootEntry, Roster
from builder.engines.battlescribe.rosters.writing import RosterFiles
from builder.engines.battlescribe.rules.constraints import is_rationed, room
from builder.engines.battlescribe.rules.linking import Linked
from builder.engines.battlescribe.working import Workbench
from builder.model.army import Army
from builder.model.card import Card
from builder.model.collection import Collectable
from builder.model.controls import Control
from builder.model.engine import Catalogue, Engine, Offer
from builder.model.errors import SortieError
from builder.model.groups import Budget
from builder.model.quotas import Counted, Quota

_MOST_LISTED_QUICKLY = 500
"""The most units that are listed without a long wait. Each faction works out afresh all that it can take."""


class CatalogueEngine(Engine[Roster]):
    def __init__(self, game: Game) -> None:
        self.game, self.about = game, game_info(game.index)
        self.slow_to_list = len(self.about.factions) > 1 and self.about.unit_count > _MOST_LISTED_QUICKLY
        self.bench = Workbench(game)
        self.other_builders = RosterFiles(self.bench)
        self.mustering = Musters(self.bench)
        self._resolver, self._offers = Resolver(), Offers()
        self._samples_made: Made = {}
        self._objected_to: Roster | None = None
        self._objections: dict[str, str] = {}

    def new(self, faction: str) -> Roster:
        return self.bench.edit(*self._beginning(faction))

    def resolve(self, roster: Roster, earlier: Army | None = None) -> Army:
        return self._resolver.army(self.bench.worked(roster))

    def audit(self, roster: Roster) -> Army:
        return without_cards(self.bench.worked(roster))

    def catalogue(self, roster: Roster) -> Catalogue:
        worked = self.bench.worked(roster)
        sources = {key: force_title(worked, force) for key, force in worked.forces.items()}
        newest = max(sources, key=lambda key: (len(key), key), default="")
        return Catalogue(self._offers.of(worked), sources, newest, of_forces=True)

    def add(self, roster: Roster, offer_id: str) -> Roster:
        wanted = Wanted.of(offer_id)
        if wanted.kind == FORCE:
            return with_force(self.bench, roster, wanted.force, wanted.catalogue, wanted.path)
        return self.bench.edit(roster, wanted.add_unit)

    def preview(self, roster: Roster, offer_id: str) -> Card:
        return offer_card(self.game, roster, Wanted.of(offer_id))

    def objection(self, army: Army, offer: Offer) -> str:
        roster = army.roster
        if not isinstance(roster, Roster):
            return ""
        if self._objected_to is not roster:
            self._objected_to, self._objections = roster, {}
        if offer.id not in self._objections:
            self._objections[offer.id] = objection(self.bench.worked(roster), offer.id)
        return self._objections[offer.id] or super().objection(army, offer)

    def budgets(self, army: Army) -> list[Budget]:
        return list(budgets_of(self.bench.worked(army.roster))) if isinstance(army.roster, Roster) else []

    def counted(self, roster: Roster, quota: Quota) -> Counted:
        return counted(self.bench.worked(roster), quota, self.catalogue(roster).offers)

    def form(self, roster: Roster, tag: str) -> list[Control]:
        return EntryForm(self.bench, roster, tag).controls() if tag in self.bench.worked(roster).tops else []

    def group_form(self, roster: Roster, key: str) -> list[Control]:
        return settings.force_form(self.bench, roster, key)

    def settings(self, roster: Roster) -> list[Control]:
        return settings.army_form(self.bench, roster)

    def move_to(self, roster: Roster, tags: Collection[str], key: str) -> Roster:
        return moving.moved_to(self.bench, roster, tags, key)

    def adopt(self, roster: Roster, other: Roster) -> Roster:
        return moving.adopted(self.bench, roster, other)

    def allows_copies(self, roster: Roster, tag: str) -> bool:
        top = self.bench.worked(roster).tops[tag]
        most = room(top).most_here
        return most is None or most > 1

    def copy_of(self, roster: Roster, tag: str) -> RootEntry:
        """The entry without its ties to others, and without the options that an army or a force may have once."""
        worked = self.bench.worked(roster)
        entry, options = worked.entries[tag], worked.tops[tag].walk()[1:]
        dropped = {part.record.id for node in options if is_rationed(node) for part in node.walk()}
        kept = tuple(each for each in entry.selections if each.id not in dropped)
        return replace(entry, selections=kept).with_ties_to({})

    def carry_over(self, roster: Roster, before: Army) -> Roster:
        return carried_over(self.bench.worked(roster), before)

    def collectables(self, faction: str) -> list[Collectable]:
        cards = self.apart()._samples(faction) if faction else ()
        return list({card.unit_id: Collectable.of(card) for card in cards if card.on_the_table}.values())

    def one_of_each(self, faction: str = "") -> Army:
        if faction:
            cards = tuple(self._samples(faction))
        else:
            apart = self.apart()
            cards = tuple(card for each in self.about.factions for card in apart._samples(each.id))
        army = self.resolve(self.new(faction))
        return army.as_catalogue(army.banner.name if faction else self.about.name, cards)

    def _beginning(self, faction: str) -> tuple[Roster, Callable[[Linked], None]]:
        """An empty army, and the edit that gives it its usual force.

        It takes no suggested limit of 0, by which data often means none.
        """
        first = self.about.factions[0].id if self.about.factions else self.game.index.system.id
        catalogue = self.game.catalogue(faction or first)
        if catalogue is None:
            raise SortieError(f"{self.game.name} has no such faction")
        empty = self.bench.empty()
        others = {cost_type: limit for cost_type, limit in empty.other_limits.items() if limit}
        roster = replace(empty, faction=catalogue.id, limit=empty.limit or None, other_limits=others)
        return roster, lambda tree: start_army(tree.root, catalogue)

    def apart(self) -> "CatalogueEngine":
        """A fresh engine, which also lets go of what it has read when it is dropped."""
        return CatalogueEngine(self.game.unread())

    def _samples(self, faction: str) -> Iterator[Card]:
        """The faction's cards. Its army is left unchecked, which would read every option of every unit."""
        empty, start = self._beginning(faction)
        start(tree := Linked(empty, self.game))
        return faction_cards(self.game, tree.stored(), self._samples_made)
