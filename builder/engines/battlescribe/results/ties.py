"""What cards and problems say of ties, such as that of a leader to its unit."""

from collections import Counter
from collections.abc import Iterator

from builder.engines.battlescribe.results.words import entry_title, one_line, shown_name
from builder.engines.battlescribe.rules.binding import BY_TEXT
from builder.engines.battlescribe.rules.nodes import Node
from builder.engines.battlescribe.rules.ties import is_allowed, made_bonds, miscounts, stays_inside
from builder.engines.battlescribe.working import Worked
from builder.model.army import Problem
from builder.model.card import Rule
from builder.model.wording import plural


def partner_title(worked: Worked, node: Node, other: Node) -> str:
    return shown_name(other) if other.top is node.top else entry_title(worked, other)


def tie_facts(worked: Worked) -> dict[str, list[Rule]]:
    """What each card says of the ties that start or end in it, by tag."""
    facts: dict[str, list[Rule]] = {}
    for owner, association, other in made_bonds(worked.root):
        fact = Rule(one_line(association.name), partner_title(worked, owner, other), kind="fact")
        facts.setdefault(worked.tag_of(owner), []).append(fact)
        if other.top is not owner.top:
            fact = Rule(one_line(association.label) or "Joined by", entry_title(worked, owner), kind="fact")
            facts.setdefault(worked.tag_of(other), []).append(fact)
    return facts


def tie_problems(worked: Worked) -> Iterator[Problem]:
    yield from _miscounted(worked)
    leaders = Counter[Node]()
    for bond in made_bonds(worked.root):
        owner, association, other = bond
        if not is_allowed(bond):
            partner, name = partner_title(worked, owner, other), one_line(association.name)
            message = f"{entry_title(worked, owner)} may not have {partner} under “{name}”."
            yield Problem("error", message, worked.tag_of(owner))
        if association is BY_TEXT:
            leaders[other] += 1
    for unit, count in leaders.items():
        if count > 1:
            message = f"{entry_title(worked, unit)} has {count} leaders. Check in their rules that it may."
            yield Problem("warning", message, worked.tag_of(unit), unchecked=True)


def _miscounted(worked: Worked) -> Iterator[Problem]:
    for owner, association, found in miscounts(worked.root):
        title, name, tag = entry_title(worked, owner), one_line(association.name), worked.tag_of(owner)
        if found >= association.least:
            yield Problem("error", f"{title} has {found} under “{name}”; the limit is {association.most}.", tag)
        elif stays_inside(owner, association):  # which model carries it has no bearing on the verdict
            yield Problem("warning", f"{title}: choose what “{name}” goes with.", tag)
        else:
            forms = "{title} needs a unit under “{name}”.", "{title} needs {n} units under “{name}”."
            yield Problem("error", plural(association.least, *forms, title=title, name=name), tag)
