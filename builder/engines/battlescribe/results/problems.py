"""Puts what is wrong with a roster into sentences, each with the tag of the entry that it concerns."""

from collections.abc import Iterator
from dataclasses import replace

from builder.engines.battlescribe.data.elements import Kind
from builder.engines.battlescribe.numbers import as_amount, figure
from builder.engines.battlescribe.results.broken import broken_constraint
from builder.engines.battlescribe.results.ties import tie_problems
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
from builder.engines.battlescribe.rules.nodes import Link, Node
from builder.engines.battlescribe.working import Worked
from builder.model.army import Problem, Severity
from builder.model.wording import plural

MOST_PROBLEMS = 500


def problems(worked: Worked) -> tuple[Problem, ...]:
    """All the problems, errors first. Call it after making the cards, which may meet something unsupported."""
    found = [*_over_limits(worked), *_against_the_size(worked)]
    if absent := _absent_catalogues(worked):  # without them, any rule could seem broken or kept
        message = f"The army is not checked, as its data is not installed: {listed(absent)}."
        found.append(Problem("warning", message, unchecked=True))
    else:
        found += [
            *(broken_constraint(worked, reading) for reading in worked.findings.broken[:MOST_PROBLEMS]),
            *_out_of_place(worked),
            *_messages(worked),
            *_unlinked(worked),
            *tie_problems(worked),
            *_uncertain(worked),
        ]
    ranked = sorted(dict.fromkeys(found), key=lambda problem: (problem.severity != "error", not problem.unchecked))
    return tuple(ranked[:MOST_PROBLEMS])


def _absent_catalogues(worked: Worked) -> list[str]:
    absent = [
        force.record
        for force in worked.forces.values()
        if force.catalogue is worked.game.system and force.record.catalogue != force.catalogue.id
    ]
    return [record.faction or "its faction" for record in absent]


def _against_the_size(worked: Worked) -> Iterator[Problem]:
    """The problem of a limit that was typed higher than the chosen size of the battle allows."""
    main = worked.game.main_cost
    limit, total = worked.root.shared.limits.get(main, 0), worked.totals.get(main, 0)
    if worked.size is None or limit <= worked.size.points:
        return
    choice, points = worked.size
    name, measure, tag = shown_name(choice), worked.measure, worked.tag_of(choice)
    if total > points:
        yield Problem("error", f"The army comes to {figure(total)} {measure}, over the {points} of “{name}”.", tag)
    else:
        yield Problem("warning", f"The limit is {figure(limit)} {measure}, but “{name}” allows only {points}.", tag)


def _over_limits(worked: Worked) -> Iterator[Problem]:
    limits = worked.root.shared.limits
    for cost_type, limit in limits.items():
        checked = as_amount(worked.totals.get(cost_type, 0))
        total = checked + worked.roster.kept_price if cost_type == worked.game.main_cost else checked
        if 0 <= limit < total:
            problem = over_the_limit(total, as_amount(limit), worked.cost_name(cost_type))
            # Nothing confirms the price of what was kept as written.
            yield problem if limit < checked else replace(problem, severity="warning", unchecked=True)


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
        else:
            yield _gone(worked, node, title)
    if moved:
        one = "The data has moved {names}, which was found again."
        many = "The data has moved {names}; all were found again."
        yield Problem("warning", plural(len(set(moved)), one, many, names=listed(moved)))


def _gone(worked: Worked, node: Node, title: str) -> Problem:
    tag = worked.tag_of(node)
    if node.catalogue.missing:
        message = f"{title} is not checked, as it may belong to data that is not installed."
        return Problem("warning", message, tag, unchecked=True)
    if node.link is Link.STRAY:
        return Problem("error", f"{title} is no longer offered here; it is kept.", tag)
    return Problem("error", f"{title} is no longer in the data of {worked.game.name}; it is kept as it was saved.", tag)


def _uncertain(worked: Worked) -> Iterator[Problem]:
    shared = worked.root.shared
    for what, node in shared.unsupported.items():
        message = f"{shown_name(node)} uses {what}, which Sortie does not support. Check its cost and options by hand."
        yield Problem("warning", message, worked.tag_of(node), unchecked=True)
    if not shared.settled:
        message = "Some costs or categories in the data change each other without end; check the total."
        yield Problem("warning", message, unchecked=True)
    for catalogue in dict.fromkeys(force.catalogue for force in worked.forces.values()):
        if catalogue.missing:
            message = f"{catalogue.name} draws on data that is not installed: {listed(catalogue.missing)}."
            yield Problem("warning", message, unchecked=True)
