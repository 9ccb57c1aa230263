"""The roster that a list's names stand for. Nothing is added to what the list says, but for what it may leave out."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from decimal import Decimal
from itertools import count

from builder.engines.battlescribe.data.entries import Entry
from builder.engines.battlescribe.data.game import Game
from builder.engines.battlescribe.lists.mustering.equipping import Outfitter
from builder.engines.battlescribe.lists.parting import names
from builder.engines.battlescribe.lists.switches import is_setting, set_switches
from builder.engines.battlescribe.results.words import one_line
from builder.engines.battlescribe.roster import Force, RootEntry, Roster, StoredSelection, Tie
from builder.engines.battlescribe.rules import edits
from builder.engines.battlescribe.rules.binding import BY_TEXT
from builder.engines.battlescribe.rules.constraints import room
from builder.engines.battlescribe.rules.defaults import DEEPEST_SELECTION, MOST_DEFAULTS, fill
from builder.engines.battlescribe.rules.linking import Linked
from builder.engines.battlescribe.rules.modifiers import is_hidden
from builder.engines.battlescribe.rules.nodes import Node
from builder.engines.battlescribe.rules.settling import settle_one, unchosen
from builder.model.lists.musters import Loadout
from builder.model.lists.parts import Matcher, Part, PartedArmy, PartedEntry, PartedForce
from builder.model.names import bare_name

_DEEPEST_REQUIRED = 4


def assembled(game: Game, army: PartedArmy, match: Matcher) -> Roster:
    return _Assembler(game, army, match).roster()


def _give_required_options(node: Node, depth: int = 0) -> None:
    """It looks twice, since one option may require an earlier one."""
    if depth >= _DEEPEST_REQUIRED:
        return
    for member in [*node.entry.members()] * 2:
        if node.chosen(member):
            continue
        probe = unchosen(node, member)
        if not is_hidden(probe) and (least := room(probe).least):
            _give_required_options(settle_one(node.attach(member, least)), depth + 1)


def _give_usual_options(top: Node, loadout: Loadout, game: Game) -> Collection[str]:
    """Gives it the size and the gear too, and returns the gear that it has no room for."""
    fill(top)
    outfitter = Outfitter(top, game)
    gear = Counter[str]()
    for name, number in loadout.gear.items():  # without what tells it from its namesakes, if need be
        gear[name if outfitter.meaning(name) else bare_name(name.partition(" #")[0])] += number
    for name in gear:
        outfitter.meaning(name)  # which finds it in a group that is hidden so far
    return outfitter.equip(Loadout(loadout.size, gear)) if gear or loadout.size not in (None, outfitter.size) else ()


def _nested(parts: list[Part], offered: dict[str, Entry]) -> list[Part]:
    """A chat may strip the indents. What is on offer only within the part above it is put back there."""
    nested: list[Part] = []
    for part in parts:
        is_stray = part.name not in offered and part.gone_price is None
        above = offered.get(nested[-1].name) if nested and is_stray else None
        if above and any(one_line(each.name) == part.name for each in above.element.below()):
            nested[-1] = replace(nested[-1], parts=[*nested[-1].parts, part])
        else:
            nested.append(part)
    return nested


class _Assembler:
    def __init__(self, game: Game, army: PartedArmy, match: Matcher) -> None:
        self._game, self._army, self._match = game, army, match
        self._forces: dict[tuple[int, ...], tuple[Force, Entry | None]] = {}
        self._entries: list[RootEntry] = []
        self._tied: list[tuple[str, int, Part]] = []
        """Each part that has ties, with its entry's tag and its selection's id."""

    def roster(self) -> Roster:
        army, game = self._army, self._game
        faction = self._catalogue_id(army.faction) or next((each.id for each in game.index.factions), "")
        for force in army.forces:
            self._add_force(force, faction)
        forces = tuple(force for force, _ in self._forces.values())
        roster = Roster(game.id, "", faction, army.limit, entries=tuple(self._entries), forces=forces)
        tree = Linked(replace(roster, other_limits=self._limits(forces)), game)
        for entry in (entry for force in army.forces for entry in force.entries):
            if entry.as_usual and entry.tag in tree.tops:
                loadout = Loadout(entry.size, {part.name: part.count for part in entry.part.parts})
                for name in _give_usual_options(tree.tops[entry.tag], loadout, game):
                    self._match(Part(name, line=entry.part.line), ())
        for tag, selection, part in self._tied:
            if node := tree.selection(tag, selection):
                self._tie(tree, node, part)
        set_switches(tree, army.switches)
        for option in (each for top in tree.tops.values() if is_setting(top.entry) for each in list(top.children)):
            if option.entry.options and not option.children and not army.settings_as_listed:
                _give_required_options(option)
        roster = tree.stored()
        # A list states the limit that the size of the battle gives, which has to go on following that choice.
        return replace(roster, limit=None) if tree.size and tree.size.points == roster.limit else roster

    def _catalogue_id(self, faction: Part | None) -> str:
        factions = names.factions(self._game)
        return factions.get(self._match(faction, factions), "") if faction and faction.name else ""

    def _add_force(self, force: PartedForce, usual_faction: str) -> None:
        part = force.part
        faction = self._catalogue_id(Part(force.faction, line=part.line)) or usual_faction
        catalogue = self._game.catalogue(faction) or self._game.system
        parent, parent_entry = self._forces.get(force.number[:-1], (None, None))
        entry = self._found(part, names.forces_under(parent_entry, catalogue))
        record = Force(
            f"F{len(self._forces) + 1}",
            entry.path if entry else "",
            catalogue.id,
            entry.element.name if entry else part.name,
            catalogue.name,
            parent.id if parent else "",
            part.custom_name,
            part.notes,
            {self._game.main_cost: part.gone_price} if part.gone_price else {},
        )
        self._forces[force.number] = record, entry
        roots = names.by_name(catalogue.roots.values()) if force.entries else {}
        for each in force.entries:
            self._add_entry(each, record.id, roots)

    def _add_entry(self, entry: PartedEntry, force: str, roots: dict[str, Entry]) -> None:
        selections: list[StoredSelection] = []
        ids = count()

        def add(part: Part, offered: dict[str, Entry], parent: int, depth: int) -> Entry | None:
            found = self._found(part, offered)
            if found is None and part.gone_price is None:
                return None
            selection = self._selection(part, found, next(ids), parent)
            selections.append(selection)
            if part.ties:
                self._tied.append((entry.tag, selection.id, part))
            options = names.by_name(found.members()) if found else {}
            listed = [add(each, options, selection.id, depth + 1) for each in _nested(part.parts, options)]
            if not (self._army.lists_required or entry.as_usual) and depth < DEEPEST_SELECTION:
                for name, option in options.items():
                    amount = names.required_amount(option)
                    if amount and option not in listed and len(selections) < MOST_DEFAULTS:
                        add(Part(name, amount), options, selection.id, depth + 1)
            return found

        add(replace(entry.part, parts=[]) if entry.as_usual else entry.part, roots, 0, 0)
        if selections:
            self._entries.append(RootEntry(entry.tag, "", force=force, selections=tuple(selections)))

    def _found(self, part: Part, offered: dict[str, Entry]) -> Entry | None:
        return offered.get(self._match(part, offered)) if part.gone_price is None else None

    def _selection(self, part: Part, entry: Entry | None, number: int, parent: int) -> StoredSelection:
        path, label = (entry.path, entry.element.name) if entry else ("", part.name)
        costs = {self._game.main_cost: part.gone_price} if part.gone_price else {}
        kind = "model" if part.is_model or (part.gone_price and not number) else "upgrade"
        return StoredSelection(
            path, label, number, parent, part.count, part.custom_name, part.notes, costs=costs, type=kind
        )

    def _tie(self, tree: Linked, node: Node, part: Part) -> None:
        kinds = {one_line(each.name): each.id for each in (BY_TEXT, *reversed(node.element.associations))}
        ties = []
        for tie in part.ties:
            kind = self._match(Part(tie.name, line=tie.line), kinds)
            places = names.places_in(tree.tops[tie.tag]) if tie.tag in tree.tops else {}
            other = places.get(self._match(Part(tie.part, line=tie.line), places))
            if kind and other:
                ties.append(Tie(kinds[kind], other.record.id, "" if other.top is node.top else tie.tag))
        edits.amend(node, ties=tuple(ties))

    def _limits(self, forces: tuple[Force, ...]) -> dict[str, Decimal]:
        catalogues = (self._game.system, *filter(None, (self._game.catalogue(each.catalogue) for each in forces)))
        types = {one_line(each.name): key for data in catalogues for key, each in data.cost_types.items()}
        named = {self._match(cost, types): limit for cost, limit in self._army.other_limits}
        return {types[name]: limit for name, limit in named.items() if name}
