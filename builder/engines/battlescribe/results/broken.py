"""Puts a broken constraint into a sentence, and finds the entry or heading that it concerns."""

import re
from typing import NamedTuple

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


class _Sentences(NamedTuple):
    too_few: str
    too_many: str
    forbidden: str
    """For a maximum of 0."""


_OWNER = _Sentences(
    "{place} needs at least {bound} × {name}, but has {found}.",
    "{place} has {found} × {name}; the limit is {bound}.",
    "{place} may not have {name}.",
)
_GROUP = _Sentences(
    "{place} needs at least {bound} from “{name}”, but has {found}.",
    "{place} has {found} choices from “{name}”; the limit is {bound}.",
    "{place} may have nothing from “{name}”.",
)
_CONTENTS = _Sentences(
    "{place} needs at least {bound} chosen in it, but has {found}.",
    "{place} holds {found} choices; the limit is {bound}.",
    "{place} must be empty.",
)
_COST = _Sentences(
    "{place} must spend at least {bound} {cost} on {name}, but spends {found}.",
    "{place} spends {found} {cost} on {name}; the limit is {bound}.",
    "{place} may spend no {cost} on {name}.",
)
_OWN_COST = _Sentences(
    "{place} must come to at least {bound} {cost}, but has {found}.",
    "{place} comes to {found} {cost}, over the {bound} that its choices allow.",
    "{place} comes to {found} {cost}, but its choices allow none.",
)
_SHARE = _Sentences(
    "{place} needs at least {bound}% of its {cost} in {name}, but has {share}%.",
    "{place} has {share}% of its {cost} in {name}; the limit is {bound}%.",
    "{place} may have none of its {cost} in {name}.",
)


def broken_constraint(worked: Worked, reading: Reading) -> Problem:
    owner = reading.owner
    sentence = _own_wording(worked, reading) if reading.constraint.message else _our_wording(worked, reading)
    # BattleScribe does not ask for what has no parent yet, so data that was written for it may not mean to.
    unasked = owner.parent is not None and not owner.parent.amount and not owner.catalogue.from_new_recruit
    tag = worked.tag_of(_concerned(reading))
    return Problem("warning" if unasked else "error", sentence, tag, "" if tag else _group_of(owner))


def _our_wording(worked: Worked, reading: Reading) -> str:
    owner, scope, query = reading.owner, reading.scope, reading.query
    of_its_contents = scope is owner and owner.kind in (Kind.ENTRY, Kind.FORCE)
    name = name_by_id(owner, query.child) if of_its_contents else shown_name(owner)
    place = scope.parent if scope is owner and owner.kind is Kind.CATEGORY and scope.parent else scope
    counts, sentences = query.field in (SELECTIONS, FORCES), _sentences_for(reading, name)
    if reading.constraint.kind == "max":
        sentence = sentences.too_many if reading.bound else sentences.forbidden
    elif name and counts and not query.percent and reading.bound == 1 and not reading.found:
        return _one_missing(worked, owner, place, name)
    else:
        sentence = sentences.too_few
    return sentence.format(
        place=place_name(worked, place),
        name=name or shown_name(owner),
        bound=figure(reading.bound),
        found=figure(reading.found) if reading.found else "none",
        share=figure(reading.found, places=1),
        cost="choices" if counts else worked.cost_name(query.field),
    )


def _sentences_for(reading: Reading, name: str) -> _Sentences:
    """`name` is empty where everything in the owner is counted."""
    if reading.query.percent:
        return _SHARE
    if reading.query.field not in (SELECTIONS, FORCES):
        return _COST if name else _OWN_COST
    if reading.owner.kind is Kind.GROUP:
        return _GROUP
    return _OWNER if name else _CONTENTS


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
    options = [each for each in parent.entry.members() if wanted in each.ids or wanted in each.element.categories]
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
