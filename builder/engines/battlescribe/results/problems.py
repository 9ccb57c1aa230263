"""Puts what is wrong with a roster into sentences, each with the tag of the entry that it concerns."""

from collections.abc import Iterator

from builder.engines.battlescribe.data.elements import Kind
from builder.engines.battlescribe.results.broken import broken_constraint
from builder.engines.battlescribe.results.unlocking import how_to_unlock
from builder.engines.battlescribe.results.words import (
    entry_title,
    force_title,
    is_whole_army,
    listed,
    name_by_id,
    own_message,
    place_name,
    shown_name,
)
from builder.engines.battlescribe.rosters.armies import over_the_limit
from builder.engines.battlescribe.rules.nodes import Link
from builder.engines.battlescribe.rules.ties import loose_ends
from builder.engines.battlescribe.working import Worked
from builder.model.army import Problem, Severity
from builder.model.wording import plural

MOST_PROBLEMS = 500


def problems(worked: Worked) -> tuple[Problem, ...]:
    """Errors first. It comes after the cards are made, as they may meet something that is not supported."""
    found = [
        *_over_limits(worked),
        *(broken_constraint(worked, reading) for reading in worked.findings.broken[:MOST_PROBLEMS]),
        *_out_of_place(worked),
        *_messages(worked),
        *_unlinked(worked),
        *_untied(worked),
        *_uncertain(worked),
    ]
    return tuple(sorted(dict.fromkeys(found), key=lambda problem: problem.severity != "error")[:MOST_PROBLEMS])


def _over_limits(worked: Worked) -> Iterator[Problem]:
    limits = worked.root.shared.limits
    for cost_type in worked.over_limit:
        yield over_the_limit(worked.totals[cost_type], limits[cost_type], worked.cost_name(cost_type))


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
        message = own_message(written.replace("{this}", shown_name(node)))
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
        one = "The data has moved {names}, which was found again."
        many = "The data has moved {names}; all were found again."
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
            message = f"{catalogue.name} draws on data that is not installed: {listed(catalogue.missing)}."
            yield Problem("warning", message)
