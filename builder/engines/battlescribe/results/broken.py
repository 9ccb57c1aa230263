"""Makes a Problem of a broken constraint, and finds the entry or heading that it concerns."""

import re
from dataclasses import replace

from builder.engines.battlescribe.data.elements import Kind
from builder.engines.battlescribe.data.logic import COUNTS
from builder.engines.battlescribe.numbers import figure
from builder.engines.battlescribe.results.quotas import group_of, quota_of
from builder.engines.battlescribe.results.words import name_by_id, own_message, place_name, shown_name
from builder.engines.battlescribe.rules.constraints import Reading
from builder.engines.battlescribe.rules.modifiers import is_hidden
from builder.engines.battlescribe.rules.nodes import Node
from builder.engines.battlescribe.rules.queries import gathered
from builder.engines.battlescribe.rules.scopes import scope_of
from builder.engines.battlescribe.working import Worked
from builder.model.army import Problem


def broken_constraint(worked: Worked, reading: Reading) -> Problem:
    owner, quota = reading.owner, quota_of(worked, reading)
    if reading.constraint.message:
        quota = replace(quota, message=_own_wording(worked, reading))
    # BattleScribe does not ask for what has no parent yet, so data that was written for it may not mean to.
    unasked = owner.parent is not None and not owner.parent.amount and not owner.catalogue.from_new_recruit
    tag = worked.tag_of(_concerned(reading))
    return Problem("warning" if unasked else "error", quota.fault, tag, "" if tag else group_of(owner), quota=quota)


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
    return any(each.matches(wanted) and not is_hidden(parent.probe(each)) for each in parent.entry.members())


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
        "field": query.field if query.field in COUNTS else worked.cost_name(query.field),
        "%": "%" if query.percent else "",
    }

    def filled(match: re.Match[str]) -> str:
        if match[1] in values:
            return values[match[1]]
        scope = scope_of(owner, match[1])
        return shown_name(scope) if scope and scope.parent else name_by_id(owner, match[1]) or match[1]

    return own_message(re.sub(r"\{([^{}]{1,60})\}", filled, reading.constraint.message))
