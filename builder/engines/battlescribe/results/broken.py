"""Puts a broken constraint into a sentence, and finds the entry or heading that it concerns."""

import re

from builder.engines.battlescribe.data.elements import Kind
from builder.engines.battlescribe.data.logic import FORCES, SELECTIONS
from builder.engines.battlescribe.numbers import figure
from builder.engines.battlescribe.results.words import (
    name_by_id,
    own_message,
    place_name,
    shown_name,
)
from builder.engines.battlescribe.rules.constraints import Reading
from builder.engines.battlescribe.rules.modifiers import is_hidden
from builder.engines.battlescribe.rules.nodes import Node
from builder.engines.battlescribe.rules.queries import gathered, scope_of
from builder.engines.battlescribe.working import Worked
from builder.model.army import Problem
from builder.model.values import match_key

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


def broken_constraint(worked: Worked, reading: Reading) -> Problem:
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

    return own_message(re.sub(r"\{([^{}]{1,60})\}", filled, reading.constraint.message))
