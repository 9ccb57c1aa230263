"""Describes nodes as a roster file would, so that their cards are made as those of an imported roster are."""

from dataclasses import replace
from decimal import Decimal

from builder.engines.battlescribe.cards.making import gets_own_card, is_unit, rules_card, unit_card
from builder.engines.battlescribe.cards.models import shows_a_body
from builder.engines.battlescribe.cards.selections import Selection, numbered_labels
from builder.engines.battlescribe.data.elements import Kind
from builder.engines.battlescribe.numbers import as_amount
from builder.engines.battlescribe.results.words import many_lines, name_by_id, one_line, shown_name
from builder.engines.battlescribe.rules.info import Info, category_info, info_of
from builder.engines.battlescribe.rules.modifiers import is_hidden_at
from builder.engines.battlescribe.rules.nodes import Link, Node
from builder.engines.battlescribe.working import Worked
from builder.model.card import Banner, Card, Profile, Rule


def described(worked: Worked, node: Node, number: int = 1) -> Selection:
    """The node as a selection of a roster file. `number` is that of its parent."""
    number *= node.amount
    record = node.record
    selection = Selection(
        shown_name(node),
        kind=node.element.type,
        custom_name=record.name if record else "",
        number=number,
        costs=_shown_costs(worked, node, number),
        role=name_by_id(node, node.primary) if node.primary else "",
        children=[described(worked, child, number) for child in node.children],
    )
    shown = info_of(node)
    for category in filter(None, map(node.catalogue.by_id, node.categories)):
        if not is_hidden_at(node, category):
            selection.keywords.append(one_line(category.name))
            shown += category_info(node, category.id)
    return _with_info(selection, node, shown)


def described_force(worked: Worked, force: Node, title: str) -> Selection:
    """A force's own price and rules, without what it holds."""
    return _with_info(Selection(title, costs=_shown_costs(worked, force, 1)), force, info_of(force))


def _with_info(selection: Selection, node: Node, shown: list[Info]) -> Selection:
    add_info(selection, shown)
    if node.link is Link.LOST:
        selection.profiles += node.record.profiles
        selection.rules += node.record.rules
    return selection


def _shown_costs(worked: Worked, node: Node, number: int) -> dict[str, Decimal]:
    names = worked.shown_costs
    return {names[each]: as_amount(cost * number) for each, cost in node.costs.items() if cost and each in names}


def add_info(selection: Selection, shown: list[Info]) -> None:
    for info in shown:
        if info.entry.kind is Kind.RULE:
            selection.rules.append(Rule(one_line(info.name), many_lines(info.description)))
        else:
            selection.profiles.append(as_profile(info))


def as_profile(info: Info) -> Profile:
    stats = numbered_labels([(one_line(each.name), many_lines(each.value)) for each in info.characteristics])
    return Profile(one_line(info.type_name).rstrip(":"), one_line(info.name), stats)


def card_of(worked: Worked, selection: Selection, node: Node, banner: Banner) -> Card:
    """The card of a root entry. A setting, such as the size of the battle, has one too, with no models."""
    # What every army must have is a setting unless it has stats, even if it is typed as a unit or has a price.
    typed_as_models = is_unit(selection) and any(each.kind == "model" for each in selection.walk())
    required = bool(node.element.own_minimums) and not (typed_as_models or shows_a_body(selection))
    if gets_own_card(selection, worked.measure) and not required:
        return replace(unit_card(selection, worked.measure, banner, worked.game.looks), unit_id=node.element.id)
    card = rules_card(selection.name, [selection], selection.children, worked.measure, banner)
    return replace(card, section=selection.role)
