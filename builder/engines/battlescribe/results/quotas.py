"""The data's constraints as quotas. An edit works out only the broken ones; the rest are read when asked for."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from builder.engines.battlescribe.data.elements import Kind
from builder.engines.battlescribe.data.entries import MOST_OPTIONS, Entry
from builder.engines.battlescribe.data.logic import ASSOCIATIONS, COUNTS, FORCES
from builder.engines.battlescribe.numbers import as_amount
from builder.engines.battlescribe.results.words import force_title, name_by_id, place_name, shown_name
from builder.engines.battlescribe.rules.checking import is_offered
from builder.engines.battlescribe.rules.constraints import Reading, readings
from builder.engines.battlescribe.rules.modifiers import is_hidden
from builder.engines.battlescribe.rules.nodes import Link, Node
from builder.engines.battlescribe.rules.settling import unchosen
from builder.engines.battlescribe.working import Worked
from builder.model.army import CardGroup
from builder.model.groups import Budget
from builder.model.quotas import Kind as QuotaKind
from builder.model.quotas import Quota
from builder.model.values import ZERO, match_key


def quotas_of(worked: Worked, tag: str) -> list[Quota]:
    return _joined(worked, readings_within(worked, tag), tag)


def own_quotas(worked: Worked, owner: Node) -> list[Quota]:
    """Those that one force, category or group sets."""
    if not owner.element.constraints or is_hidden(owner):
        return []
    return _joined(worked, (each for each in readings(owner) if _is_in_view(worked, each)), worked.tag_of(owner))


def budgets_of(worked: Worked) -> Iterator[Budget]:
    """A force's is about what it holds, forces included. What may not be had, and is not, has no budget."""

    def open_quotas(owners: Iterable[Node]) -> tuple[Quota, ...]:
        return tuple(each for owner in owners for each in own_quotas(worked, owner) if each.found or each.most != 0)

    for key, force in worked.forces.items():
        if force.link is Link.LOST:
            continue
        contents = [quota for quota in open_quotas([force]) if quota.kind != "force"]
        inner = [quota for quota in open_quotas(map(force.probe, force.entry.forces)) if quota.fewest]
        if quotas := (*contents, *(quota for quota in inner if quota.kind == "force")):
            yield Budget(CardGroup(key, force_title(worked, force), is_force=True), quotas)
        for category, entry in force.entry.slots.items():
            if entry.element.constraints and (quotas := open_quotas([slot := force.probe(entry)])):
                yield Budget(CardGroup(f"{key}/{category}", shown_name(slot), key), quotas)


def _joined(worked: Worked, read: Iterable[Reading], tag: str) -> list[Quota]:
    """The constraints that count the same thing in the same place make one quota, with the tightest bounds."""
    joined: dict[object, Quota] = {}
    for reading in read:
        quota = quota_of(worked, reading)
        counted = (reading.owner.element.id, quota.name, quota.cost, quota.percent, quota.found)
        key = (quota.subject if tag else quota.place, counted)  # a lone force is the same place as the army
        earlier = joined.get(key, quota)
        mosts = [each.most for each in (earlier, quota) if each.most is not None]
        joined[key] = replace(earlier, fewest=max(earlier.fewest, quota.fewest), most=min(mosts, default=None))
    return [quota for quota in joined.values() if quota.fewest or quota.most is not None]


def readings_within(worked: Worked, tag: str) -> Iterator[Reading]:
    """Those that count within one entry, or with no tag within none. The check has the last word on what is broken."""
    owners = _entry_owners(worked.tops[tag]) if tag else _army_owners(worked)
    bearing = (owner for owner in owners if owner.element.constraints and not is_hidden(owner))
    met = (each for owner in bearing for each in readings(owner) if not each.broken and _is_in_view(worked, each))
    return (each for each in (*met, *worked.findings.broken) if worked.tag_of(each.scope) == tag)


def quota_of(worked: Worked, reading: Reading) -> Quota:
    owner, scope, query = reading.owner, reading.scope, reading.query
    of_its_contents = scope is owner and owner.kind in (Kind.ENTRY, Kind.FORCE)
    name = name_by_id(owner, query.child) if of_its_contents or query.field == ASSOCIATIONS else shown_name(owner)
    place = scope.parent if scope is owner and owner.kind is Kind.CATEGORY and scope.parent else scope
    bound, is_most, tag = as_amount(reading.bound), reading.constraint.kind == "max", worked.tag_of(scope)
    return Quota(
        subject_of(worked, reading),
        _kind_of(reading, name),
        name or ("unit" if query.field == ASSOCIATIONS else shown_name(owner)),
        found=as_amount(reading.found),
        fewest=ZERO if is_most else bound,
        most=bound if is_most else None,
        cost="" if query.field in COUNTS else worked.cost_name(query.field),
        percent=query.percent,
        place=place_name(worked, place),
        tag=tag,
        group="" if tag else group_of(owner),
    )


def subject_of(worked: Worked, reading: Reading) -> str:
    """A key for what is counted where."""
    scope, query = reading.scope, reading.query
    holder = scope if scope.amount or scope.parent is None else scope.parent
    where = (worked.tag_of(holder), holder.record and holder.record.id, "" if holder is scope else scope.entry.path)
    return "\t".join(map(str, (*where, query.child, query.field, query.percent)))


def group_of(owner: Node) -> str:
    """The key of the heading under which the player can mend it."""
    force = owner.force
    if force is None or force.record is None:
        force = owner.parent and owner.parent.force
    if force is None or force.record is None:
        return ""
    has_heading = owner.kind is Kind.CATEGORY and owner.element.id in force.entry.slots
    return f"{force.record.id}/{owner.element.id}" if has_heading else str(force.record.id)


def _kind_of(reading: Reading, name: str) -> QuotaKind:
    """What a reading counts. `name` is empty where that is everything in the owner."""
    owner, parent = reading.owner, reading.owner.parent
    if reading.query.field == ASSOCIATIONS:
        return "attached"
    if not name:
        return "contents"
    if owner.kind is Kind.GROUP:
        is_all = parent and parent is reading.scope.top and match_key(shown_name(parent)) == match_key(name)
        return "setting" if is_all else "group"
    if reading.query.field == FORCES:
        return "force"
    if owner.kind is Kind.ENTRY:
        return "unit" if owner is owner.top and reading.scope is not owner else "option"
    return "category"


def _is_in_view(worked: Worked, reading: Reading) -> bool:
    """Whether it counts in a place that the army has, and adds up no cost that the data hides."""
    scope, field = reading.scope, reading.query.field
    is_there = bool(scope.amount) or scope.kind not in (Kind.ENTRY, Kind.FORCE)
    return is_there and (field in COUNTS or field in worked.shown_costs)


def _army_owners(worked: Worked) -> Iterator[Node]:
    for force in (force for force in worked.forces.values() if force.link is not Link.LOST):
        yield force
        yield from (force.probe(entry) for entry in (*force.entry.slots.values(), *force.entry.forces))
        yield from (force.probe(each) for each in force.catalogue.demanding_categories if _is_loose(each, force))
        for node in force.walk():
            if node.kind is Kind.ENTRY and node.force is force:
                yield node
                yield from (node.parent.probe(group) for group in node.entry.groups if node.parent)
        limited = (entry for entry in force.catalogue.roots.values() if entry.element.constraints)
        absent = (unchosen(force, each) for each in limited if not force.chosen(each))
        yield from (node for node in absent if is_offered(force, node))


def _is_loose(category: Entry, force: Node) -> bool:
    """Whether a category binds a force that has no heading for it."""
    return category.element.id not in force.entry.slots and category.element.id in force.shared.present


def _entry_owners(top: Node) -> Iterator[Node]:
    for parent in (node for node in top.walk() if node.link is not Link.LOST):
        yield parent
        waiting = list(parent.entry.options)
        for option in waiting:
            if option.kind is Kind.GROUP:
                if len(waiting) < MOST_OPTIONS and not is_hidden(group := parent.probe(option)):
                    yield group
                    waiting += option.options
            elif option.element.constraints and not parent.chosen(option):
                yield unchosen(parent, option)
