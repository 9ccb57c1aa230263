"""Puts what is wrong with a roster into sentences, each with the tag of the entry that it concerns."""

import re
from collections.abc import Iterator

from builder.engines.battlescribe.data.entries import Kind
from builder.engines.battlescribe.data.logic import FORCES, SELECTIONS
from builder.engines.battlescribe.results.unlocking import how_to_unlock
from builder.engines.battlescribe.results.words import (
    entry_title,
    force_title,
    is_whole_army,
    listed,
    many_lines,
    name_by_id,
    place_name,
    shown_name,
)
from builder.engines.battlescribe.rules.changes import figure
from builder.engines.battlescribe.rules.constraints import Reading
from builder.engines.battlescribe.rules.modifiers import is_hidden
from builder.engines.battlescribe.rules.nodes import Link, Node
from builder.engines.battlescribe.rules.queries import gathered, scope_of
from builder.engines.battlescribe.rules.ties import loose_ends
from builder.engines.battlescribe.working import Worked
from builder.model.army import Problem, Severity
from builder.model.markup import plain_value
from builder.model.values import match_key
from builder.model.wording import plural

MOST_PROBLEMS = 500

_SENTENCES = {
    # By what is counted, and then by the kind of constraint.
    "owner": {
        "min": "{place} needs at least {bound} × {name}, but has {found}.",
        "max": "{place} has {found} × {name}, but may have {allowed}.",
    },
    "group": {
        "min": "{place} needs at least {bound} from “{name}”, but has {found}.",
        "max": "{place} has {found} from “{name}”, but may have {allowed}.",
    },
    "contents": {
        "min": "{place} needs at least {bound} chosen in it, but has {found}.",
        "max": "{place} has {found} chosen in it, but may have {allowed}.",
    },
    "cost": {
        "min": "{place} must spend at least {bound} {cost} on {name}, but spends {found}.",
        "max": "{place} spends {found} {cost} on {name}, but may spend {allowed}.",
    },
    "own cost": {
        "min": "{place} must come to at least {bound} {cost}, but has {found}.",
        "max": "{place} comes to {found} {cost}, over the {bound} that its choices allow.",
    },
    "share": {
        "min": "{place} needs at least {bound}% of its {cost} in {name}, but has {share}%.",
        "max": "{place} has {share}% of its {cost} in {name}, but may have at most {bound}%.",
    },
}


def problems(worked: Worked) -> tuple[Problem, ...]:
    """Errors first. It comes after the cards are made, as they may meet something that is not supported."""
    found = [
        *_over_limits(worked),
        *(_broken(worked, reading) for reading in worked.findings.broken[:MOST_PROBLEMS]),
        *_out_of_place(worked),
        *_messages(worked),
        *_unlinked(worked),
        *_untied(worked),
        *_uncertain(worked),
    ]
    return tuple(sorted(dict.fromkeys(found), key=lambda problem: problem.severity != "error")[:MOST_PROBLEMS])


def _over_limits(worked: Worked) -> Iterator[Problem]:
    for cost_type in worked.over_limit:
        total, limit = worked.totals[cost_type], worked.root.shared.limits[cost_type]
        figures = f"{figure(total)} / {figure(limit)} {worked.cost_name(cost_type)}"
        yield Problem("error", f"{figure(total - limit)} over the limit: {figures}.")


def _broken(worked: Worked, reading: Reading) -> Problem:
    owner, scope, constraint, query = reading.owner, reading.scope, reading.constraint, reading.query
    whole = scope is owner and owner.kind in (Kind.ENTRY, Kind.FORCE)
    counts = query.field in (SELECTIONS, FORCES)
    name = name_by_id(owner, query.child) if whole else shown_name(owner)
    if query.percent:
        subject = "share"
    elif not counts:
        subject = "cost" if name else "own cost"
    elif owner.kind is Kind.GROUP:
        subject = "group"
    else:
        subject = "owner" if name else "contents"
    place = scope.parent if scope is owner and owner.kind is Kind.CATEGORY and scope.parent else scope
    sentence = _SENTENCES[subject][constraint.kind].format(
        place=place_name(worked, place),
        name=name or shown_name(owner),
        bound=figure(reading.bound),
        allowed=f"at most {figure(reading.bound)}" if reading.bound else "none",
        found=figure(reading.found) if reading.found else "none",
        share=figure(reading.found, places=1),
        cost="choices" if counts else worked.cost_name(query.field),
    )
    if counts and not query.percent and (constraint.kind, reading.bound, reading.found) == ("min", 1, 0) and name:
        sentence = _one_missing(worked, owner, place, name)
    if constraint.message:
        sentence = _own_wording(worked, reading)
    # BattleScribe does not ask for what has no parent yet, so data that was written for it may not mean to.
    unasked = owner.parent is not None and not owner.parent.amount and not owner.catalogue.from_new_recruit
    tag = worked.tag_of(_concerned(reading))
    return Problem("warning" if unasked else "error", sentence, tag, "" if tag else _group_of(owner))


def _one_missing(worked: Worked, owner: Node, place: Node, name: str) -> str:
    """These read well whatever the name, with no need to know its article or whether it is a plural."""
    if owner.kind is not Kind.GROUP or place.top is None:
        return f"{place_name(worked, place)} has no {name} yet."
    if owner.parent is owner.top and owner.parent and match_key(shown_name(owner.parent)) == match_key(name):
        return f"Choose the {name}."
    return f"{place_name(worked, place)} needs a choice of {name}."


def _group_of(owner: Node) -> str:
    """The key of the heading under which the player can mend it."""
    force = owner.force
    if force is None or force.record is None:
        force = owner.parent and owner.parent.force
    if force is None or force.record is None:
        return ""
    has_heading = owner.kind is Kind.CATEGORY and owner.element.id in force.entry.slots
    return f"{force.record.id}/{owner.element.id}" if has_heading else str(force.record.id)


def _concerned(reading: Reading) -> Node:
    """The last one too many, the first entry that offers what is missing, or else whatever holds the constraint."""
    if reading.constraint.kind == "max" and reading.scope.top is None:
        counted = [node for node, _ in gathered(reading.scope, reading.query) if node.matches(reading.query.child)]
        return max(counted, key=lambda node: node.order, default=reading.owner)
    if reading.scope.top is None and not (reading.owner.top and reading.owner.top.amount):
        chosen = (node for node in reading.scope.walk() if node.kind is Kind.ENTRY)
        return next((node for node in chosen if _offers(node, reading.query.child)), reading.owner)
    return reading.owner


def _offers(parent: Node, wanted: str) -> bool:
    options = [each for each in parent.entry.members() if wanted in (*each.ids, *each.element.categories)]
    return any(not is_hidden(parent.stand_in(each)) for each in options)


def _own_wording(worked: Worked, reading: Reading) -> str:
    owner, query = reading.owner, reading.query
    values = {
        "value": figure(reading.bound),
        "current": figure(reading.found),
        "total": figure(reading.found),
        "difference": figure(reading.found - reading.bound).removeprefix("-"),
        "of": shown_name(owner),
        "this": shown_name(owner),
        "self": shown_name(owner),
        "scope": place_name(worked, reading.scope),
        "field": query.field if query.field in (SELECTIONS, FORCES) else worked.cost_name(query.field),
        "%": "%" if query.percent else "",
    }

    def filled(match: re.Match[str]) -> str:
        if match[1] in values:
            return values[match[1]]
        scope = scope_of(owner, match[1])
        return shown_name(scope) if scope and scope.parent else name_by_id(owner, match[1]) or match[1]

    return _sentence(re.sub(r"\{([^{}]{1,60})\}", filled, reading.constraint.message))


def _sentence(written: str) -> str:
    return " ".join(plain_value(many_lines(written[:1000])).split())


def _out_of_place(worked: Worked) -> Iterator[Problem]:
    for node in worked.findings.hidden[:MOST_PROBLEMS]:
        title = entry_title(worked, node)
        fault = f"{title} is not available here." if node is node.top else f"{title} may not take {shown_name(node)}."
        yield Problem("error", f"{fault} {how_to_unlock(node)}".strip(), worked.tag_of(node))
    for node in worked.findings.misplaced:
        force, category = force_title(worked, node.force or node), name_by_id(node, node.primary) or "its kind"
        message = f"{entry_title(worked, node)} cannot stand in {force}, which has no place for {category}."
        yield Problem("error", message, worked.tag_of(node))


def _messages(worked: Worked) -> Iterator[Problem]:
    said: set[str] = set()
    for node, field, written in worked.findings.messages:
        severity: Severity = "error" if field == "error" else "warning"
        message = _sentence(written.replace("{this}", shown_name(node)))
        if message not in said or node.top:
            said.add(message)
            placed = message if is_whole_army(worked, node) else f"{place_name(worked, node)}: {message}"
            yield Problem(severity, placed, worked.tag_of(node))


def _unlinked(worked: Worked) -> Iterator[Problem]:
    moved = []
    for node in worked.root.walk():
        if node.link is Link.EXACT or (node.parent and node.parent.link is Link.LOST):
            continue
        title = force_title(worked, node) if node.kind is Kind.FORCE else entry_title(worked, node)
        if node.top and node is not node.top:
            title = f"{title}: {shown_name(node)}"
        if node.link is Link.MOVED:
            moved.append(shown_name(node))
        elif node.link is Link.STRAY:
            yield Problem("warning", f"{title} is no longer offered here; it is kept.", worked.tag_of(node))
        else:
            message = f"{title} is no longer in the data of {worked.game.name}; it is kept as it was saved."
            yield Problem("warning", message, worked.tag_of(node))
    if moved:
        one, many = (
            "The data has moved {names}, which was found again.",
            "The data has moved {names}; all were found again.",
        )
        yield Problem("warning", plural(len(set(moved)), one, many, names=listed(moved)))


def _untied(worked: Worked) -> Iterator[Problem]:
    for node, bond in loose_ends(worked):
        message = f"{entry_title(worked, node)}: choose what “{bond.name}” goes with."
        yield Problem("warning", message, worked.tag_of(node))


def _uncertain(worked: Worked) -> Iterator[Problem]:
    shared = worked.root.shared
    for what, node in shared.unsupported.items():
        message = f"{shown_name(node)} uses {what}, which Sortie does not support. Check its cost and options by hand."
        yield Problem("warning", message, worked.tag_of(node))
    if not shared.settled:
        yield Problem("warning", "Some costs or categories in the data change each other without end; check the total.")
    for catalogue in dict.fromkeys(force.catalogue for force in worked.forces.values()):
        if catalogue.missing:
            yield Problem(
                "warning", f"{catalogue.name} draws on data that is not installed: {listed(catalogue.missing)}."
            )
