"""The data's constraints as quotas. An edit works out only the broken ones; the rest are read when asked for."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain

from builder.engines.battlescribe.data.elements import Kind
from builder.engines.battlescribe.data.logic import ASSOCIATIONS, COUNTS, FORCES
from builder.engines.battlescribe.numbers import as_amount
from builder.engines.battlescribe.results.words import force_title, name_by_id, place_name, shown_name
from builder.engines.battlescribe.rules.constraints import Reading, readings
from builder.engines.battlescribe.rules.modifiers import is_hidden
from builder.engines.battlescribe.rules.nodes import Link, Node
from builder.engines.battlescribe.working import Worked
from builder.model.army import CardGroup
from builder.model.groups import Budget
from builder.model.quotas import Kind as QuotaKind
from builder.model.quotas import Quota
from builder.model.values import ZERO, match_key


def own_quotas(worked: Worked, owner: Node) -> list[Quota]:
    """Those that one force, category or group sets. What counts the same thing in one place makes one quota."""
    joined: dict[object, Quota] = {}
    for reading in _own_readings(worked, owner):
        quota = quota_of(worked, reading)
        place = quota.subject if worked.tag_of(owner) else quota.place  # a lone force is the same place as the army
        key = (place, quota.name, quota.cost, quota.percent, quota.found)
        earlier = joined.get(key, quota)
        mosts = [each.most for each in (earlier, quota) if each.most is not None]
        joined[key] = replace(earlier, fewest=max(earlier.fewest, quota.fewest), most=min(mosts, default=None))
    return [quota for quota in joined.values() if quota.fewest or quota.most is not None]


def _own_readings(worked: Worked, owner: Node) -> list[Reading]:
    if not owner.element.constraints or is_hidden(owner):
        return []
    return [each for each in readings(owner) if _is_in_view(worked, each)]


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


def reading_behind(worked: Worked, quota: Quota) -> Reading | None:
    """The reading that a Problem's quota, or a Budget's, was made from."""
    forces = worked.forces.values()
    headings = [force.probe(entry) for force in forces for entry in (*force.entry.slots.values(), *force.entry.forces)]
    budgeted = (each for owner in (*forces, *headings) for each in _own_readings(worked, owner))
    same = (each for each in chain(worked.findings.broken, budgeted) if subject_of(worked, each) == quota.subject)
    return next((each for each in same if as_amount(each.found) == quota.found), None)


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
