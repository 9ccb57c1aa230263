"""One form for several entries: the controls that they share, and a change made to each."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from builder.gui.army.forms.control_editors import KeyPath
from builder.model.controls import Action, Control, Field, Group
from builder.model.edits import alike
from builder.model.roster import BaseRoster

FormOf = Callable[[BaseRoster, str], list[Control]]
"""Gives the controls of the entry with a tag."""


def shared_controls(forms: Sequence[Sequence[Control]]) -> list[Control]:
    """The first form's controls that every other has too. One that is for one entry alone stays as it is."""
    first, others = forms[0], [{(type(each), each.key): each for each in form} for form in forms[1:]]
    shared: list[Control] = []
    for control in first:
        fellows = [other[identity] for other in others if (identity := (type(control), control.key)) in other]
        if isinstance(control, Field) and control.individual:
            shared.append(control)
        elif len(fellows) < len(others):
            continue
        elif isinstance(control, Group):
            inside = shared_controls([each.controls for each in (control, *fellows) if isinstance(each, Group)])
            if inside:
                shared.append(replace(control, controls=tuple(inside)))
        elif isinstance(control, Field):
            mixed = any(isinstance(each, Field) and each.value != control.value for each in fellows)
            shared.append(replace(control, mixed=mixed))
        else:
            shared.append(control)
    return shared


def without_individual(controls: Sequence[Control]) -> list[Control]:
    kept: list[Control] = []
    for control in controls:
        if isinstance(control, Group):
            if inside := without_individual(control.controls):
                kept.append(replace(control, controls=tuple(inside)))
        elif not (isinstance(control, Field) and control.individual):
            kept.append(control)
    return kept


def field_at(controls: Sequence[Control], path: KeyPath) -> Field[Any] | None:
    for control in controls:
        if control.key == path[0]:
            if isinstance(control, Group) and len(path) > 1:
                return field_at(control.controls, path[1:])
            if isinstance(control, Field) and len(path) == 1:
                return control
    return None


def change_each(roster: BaseRoster, tags: Sequence[str], form_of: FormOf, path: KeyPath, value: object) -> BaseRoster:
    """An entry that lacks the control, or the option, is left as it is."""
    for first, *twins in alike(roster, tags):
        field = field_at(form_of(roster, first), path)
        if field is None or not field.accepts(value):
            continue
        roster = field.change(value)
        if isinstance(field, Action):  # each must have a roll of its own
            for tag in twins:
                roster = change_each(roster, [tag], form_of, path, value)
        elif twins:
            changed, copies = roster.entry(first), set(twins)
            entries = (replace(changed, tag=each.tag) if each.tag in copies else each for each in roster.entries)
            roster = replace(roster, entries=tuple(entries))
    return roster
