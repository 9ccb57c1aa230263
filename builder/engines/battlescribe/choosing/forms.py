"""The options of one entry, as nested controls."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import islice
from math import ceil

from builder.engines.battlescribe.choosing import squads
from builder.engines.battlescribe.choosing.entry_edits import EntryEdits
from builder.engines.battlescribe.choosing.labels import Labels, remaining
from builder.engines.battlescribe.choosing.tie_forms import tie_controls
from builder.engines.battlescribe.data.elements import Kind
from builder.engines.battlescribe.data.entries import Entry
from builder.engines.battlescribe.numbers import number
from builder.engines.battlescribe.results.quotas import own_quotas
from builder.engines.battlescribe.results.unlocking import how_to_unlock
from builder.engines.battlescribe.results.words import shown_name
from builder.engines.battlescribe.roster import Roster
from builder.engines.battlescribe.rules import edits
from builder.engines.battlescribe.rules.constraints import Room, is_rationed, readings, room
from builder.engines.battlescribe.rules.modifiers import is_hidden
from builder.engines.battlescribe.rules.nodes import Link, Node
from builder.engines.battlescribe.rules.settling import settle_one
from builder.engines.battlescribe.working import Workbench
from builder.model.controls import Action, Aside, Control, Count, Group, Hint, Notes, OneOf, Text, Tick
from builder.model.quotas import Quota

_FOR_ONE = "for one of them"
_MOST_CONTROLS = 1500
_MOST_LOCKED = 30
_LARGEST_COUNT = 999
_FOLDED_FROM = 13
"""A list of so many options starts folded while nothing in it is chosen or needed."""


class EntryForm:
    def __init__(self, bench: Workbench, roster: Roster, tag: str) -> None:
        self._editing = EntryEdits(bench, roster, tag)
        self._worked, self._tag = self._editing.worked, tag
        self._labels = Labels(self._worked, tag)
        self._locked: dict[str, Node] = {}
        self._budget = _MOST_CONTROLS

    def controls(self) -> list[Control]:
        controls = self._inside(self._worked.tops[self._tag])
        if any(self._ways_to_unlock()):
            controls.append(Aside(key="locked", caption="Locked options", hints=self._ways_to_unlock))
        return controls

    def _ways_to_unlock(self) -> Iterator[Hint]:
        reasons = ((name, how_to_unlock(node)) for name, node in self._locked.items())
        return islice((Hint(key=name, caption=name, text=reason) for name, reason in reasons if reason), _MOST_LOCKED)

    def _inside(self, node: Node) -> list[Control]:
        controls = [*self._options(node, node.entry), *tie_controls(self._editing, node), *self._own_texts(node)]
        for child in node.children:
            if child.link in (Link.LOST, Link.STRAY):
                text = f"{shown_name(child)} (no longer offered)"
                drop = self._editing.of(child, lambda each, _: each.set_amount(0))
                controls.append(Tick(key=f"kept {child.record.id}", text=text, value=True, change=drop))
        return controls

    def _options(self, parent: Node, holder: Entry) -> Iterator[Control]:
        for option in holder.options:
            self._budget -= 1
            node = self._shown(parent, option) if self._budget > 0 else None
            if node and option.kind is Kind.GROUP:
                yield from self._group(parent, node)
            elif node:
                yield from self._entry(parent, node)

    def _shown(self, parent: Node, option: Entry) -> Node | None:
        """The node of an option that is in view. What is chosen stays in view even when hidden, to be removed."""
        if chosen := parent.chosen(option):
            return chosen[0]
        node = settle_one(parent.probe(option))
        if node.children or not is_hidden(node):
            return node
        self._locked.setdefault(shown_name(node), node)
        return None

    def _members(self, parent: Node, group: Entry) -> Iterator[Node]:
        for option in group.options:
            self._budget -= 1
            if self._budget > 0 and (node := self._shown(parent, option)):
                yield from self._members(parent, option) if option.kind is Kind.GROUP else [node]

    def _group(self, parent: Node, group: Node) -> Iterator[Control]:
        space, name = room(group), shown_name(group)
        if space.most_here == 1 and space.chosen <= 1:
            members = list(self._members(parent, group.entry))
            if len(members) > 1:
                yield from self._one_of(parent, group, members, space)
                return
            if not space.least:  # a lone tick says all that the group's caption would
                yield from self._options(parent, group.entry)
                return
        controls = tuple(self._options(parent, group.entry))
        lone_group = len(controls) == 1 and bool(controls[0].caption)
        tallies = self._tallies(group, space)
        if not tallies and (group.element.flag("flatten") or lone_group):
            yield from controls
        elif controls:
            caption = f"{name} ({tallies})" if tallies else name
            folded = not space.chosen and not space.least and len(controls) >= _FOLDED_FROM
            yield Group(key=group.entry.path, caption=caption, controls=controls, nested=True, folded=folded)

    def _tallies(self, group: Node, space: Room) -> str:
        """How many of its options are chosen and what they cost, against what is allowed."""
        most = None if space.most_here is None else Decimal(max(space.most_here, space.least))
        counted = Quota("", "group", "", Decimal(space.chosen), Decimal(space.least), most)
        priced = [f"{quota.tally} {quota.cost}" for quota in own_quotas(self._worked, group) if quota.cost]
        return ", ".join([counted.tally, *priced] if space.least or most is not None else priced)

    def _one_of(self, parent: Node, group: Node, members: list[Node], space: Room) -> Iterator[Control]:
        chosen = next(iter(group.children), None)
        options: dict[str, str] = {}
        if not space.least:
            options[""] = "None"
        elif not chosen:
            options[""] = "Choose one…"
        singles = {node.entry.path for node in members if not node.amount and _is_for_some_only(parent, node)}
        for node in members:
            if node.entry.path in singles:
                options[node.entry.path] = self._labels.for_one(node, _FOR_ONE)
            else:
                options[node.entry.path] = self._labels.for_all(parent, node, _if_used_up(node), group.entry.path)

        def pick(stack: Node, path: str) -> None:
            holder = edits.split_off(stack) if path in singles else stack
            squads.pick_one(holder, group.entry.path, holder.entry.member(path))

        value, name = chosen.entry.path if chosen else "", shown_name(group)
        change = self._editing.of(parent, pick)
        yield OneOf(
            key=group.entry.path,
            caption=name,
            options=options,
            value=value,
            change=change,
            step=f"Change {name}",
            individual=all(map(is_rationed, members)),
        )
        if chosen:
            yield from self._nested(chosen, f"in {group.entry.path}")

    def _entry(self, parent: Node, node: Node) -> Iterator[Control]:
        space, path, name = room(node), node.entry.path, shown_name(node)
        chosen = parent.chosen(node.entry)
        in_hiding = any(each in self._worked.findings.hidden for each in chosen)
        groups = [room(parent.probe(group)) for group in node.entry.groups if group.element.constraints]
        most = min([each.most_here for each in (space, *groups) if each.most_here is not None], default=None)
        if most == 0 and not chosen:
            return

        def set_total(holder: Node, amount: int) -> None:
            if entry := holder.entry.member(path):
                squads.set_total(holder, entry, _stepped(entry, space.chosen, int(amount)))

        change, step = self._editing.of(parent, set_total), f"Change {name}"
        fixed = space.chosen == space.least == space.most_here and not in_hiding
        if fixed:
            title = name if space.chosen == 1 else f"{space.chosen} × {name}"
            yield from self._stacks(chosen, path, title)
            return
        if most == 1 and not chosen and _is_for_some_only(parent, node):
            text, step = self._labels.for_one(node, _FOR_ONE), f"Add {name}"
            change = self._editing.of(parent, lambda stack, _: set_total(edits.split_off(stack), 1))
            yield Tick(key=path, text=text, value=False, change=change, step=step)
        elif most == 1 and space.chosen <= 1:
            text = self._labels.for_all(parent, node, _if_used_up(node))
            yield Tick(key=path, text=text, value=bool(chosen), change=change, step=step, individual=is_rationed(node))
        else:
            text = self._labels.for_one(node, remaining(node, groups), each=True)
            largest = max(_LARGEST_COUNT, space.chosen, most or 0, 100 * int(number(node.element.text("step"))))
            yield Count(
                key=path, name=name, text=text, least=0, most=largest, value=space.chosen, change=change, step=step
            )
        yield from self._stacks(chosen, path, "")

    def _stacks(self, chosen: list[Node], key: str, caption: str) -> Iterator[Control]:
        """The controls of an entry's stacks, each of which is a number of models that are armed alike."""
        controls: list[Control] = []
        for place, node in enumerate(chosen):
            inside, name = self._inside(node), shown_name(node)
            if inside and node.amount > 1:
                split = self._editing.of(node, lambda each, _: edits.split_off(each))
                text = "Arm one differently" if node.element.type == "model" else "Change one of them"
                inside.append(Action(key="split", text=text, name=f"{text}: {name}", change=split, step=text))
            if len(chosen) == 1:
                controls = inside
                continue
            change = self._editing.of(node, squads.set_stack)
            count = Count(
                key="amount",
                name=f"{name} armed like this",
                text=f"{name}, like this:" if inside else name,
                least=0,
                most=max(_LARGEST_COUNT, node.amount),
                value=node.amount,
                change=change,
                step=f"Change {name}",
            )
            below = [Group(key="options", controls=tuple(inside), nested=True)] if inside else []
            controls.append(Group(key=f"stack {place}", controls=(count, *below)))
        if controls:
            yield Group(key=f"in {key}", caption=caption, controls=tuple(controls), nested=True)

    def _nested(self, node: Node, key: str) -> Iterator[Control]:
        if inside := self._inside(node):
            yield Group(key=key, controls=tuple(inside), nested=True)

    def _own_texts(self, node: Node) -> Iterator[Control]:
        """The name and notes of a single model, where another builder gave it any."""
        if node is not node.top and node.record.name:
            rename = self._editing.of(node, lambda each, text: edits.amend(each, name=text))
            yield Text(key="name", caption=f"Name of {shown_name(node)}", value=node.record.name, change=rename)
        if node is not node.top and node.record.notes:
            annotate = self._editing.of(node, lambda each, text: edits.amend(each, notes=text))
            yield Notes(key="notes", caption=f"Notes on {shown_name(node)}", value=node.record.notes, change=annotate)


def _is_for_some_only(stack: Node, option: Node) -> bool:
    """Whether one more may be taken, but not one for each model of the stack."""
    maximums = [each for each in readings(option) if each.counts_owner and each.constraint.kind == "max"]
    return stack.amount > 1 and room(option).most == 0 and all(each.found < each.bound for each in maximums)


def _if_used_up(node: Node) -> str:
    return "none left" if not node.amount and room(node).most == 0 else ""


def _stepped(entry: Entry, before: int, wanted: int) -> int:
    """The wanted amount, moved on to the next step where the entry comes in steps."""
    step = max(int(number(entry.element.text("step"), 1)), 1)
    return step * (ceil(wanted / step) if wanted > before else wanted // step)
