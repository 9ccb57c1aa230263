"""All that holds for the whole army: the choices that its game asks for, and what the players have agreed.

Where a game asks for such choices, they are a row of the roster, and are edited beside it. Elsewhere a dialog will do.
"""

from collections import Counter
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from builder.gui.army.editors.group_editor import GroupEditor
from builder.gui.army.forms.control_editors import KeyPath, Pointed
from builder.gui.army.forms.form import Form
from builder.gui.army.roster.outline import SETTINGS, settings_of
from builder.gui.document import Document
from builder.gui.kit import prompts
from builder.gui.kit.dialogs import Dialog, footer
from builder.gui.kit.widgets import STRETCH, button
from builder.model import edits
from builder.model.card import Card
from builder.model.controls import Action, Aside, Control, Field, Group, Hint, Notes, fields_of
from builder.model.engine import AnyEngine
from builder.model.roster import BaseRoster
from builder.model.wording import first_few, plural

_AGREED = "agreed"
_MOST_UNFOLDED = 3
"""A setting with more controls than this starts folded, unless something in it must be chosen."""


def _agreed(engine: AnyEngine, roster: BaseRoster) -> list[Control]:
    notes = Notes(
        key="notes", caption="Private notes", value=roster.notes, change=lambda text: replace(roster, notes=text)
    )
    return [*engine.settings(roster), notes]


class SettingsEditor(GroupEditor):
    step = "Change army settings"
    pointed = Signal(str, object)
    """The tag of an entry, and what is Pointed at in it or None."""

    def __init__(self, document: Document) -> None:
        super().__init__(document, SETTINGS)
        self._folded: dict[str, bool] = {}
        """By tag, in the order shown. It is settled at first sight, so that nothing moves as choices are made."""
        self._form.pointed.connect(self._point)

    def _controls(self) -> list[Control]:
        army, roster, engine = self._document.army, self._document.roster, self._document.engine
        entries = {entry.tag for entry in roster.entries}
        tags = dict.fromkeys([*self._folded, *(card.tag for card in settings_of(army))])
        whole = {tag: engine.form(roster, tag) for tag in tags if tag in entries}
        choices = {tag: [each for each in form if not isinstance(each, Aside)] for tag, form in whole.items()}
        forms = {tag: form for tag, form in choices.items() if form}
        faulty = {problem.tag for problem in army.problems}
        long = {tag for tag, form in forms.items() if len(list(fields_of(form))) > _MOST_UNFOLDED}
        for tag in sorted(forms, key=lambda tag: (tag not in faulty, tag in long)):
            self._folded.setdefault(tag, tag in long - faulty)
        cards = [army.card(tag) for tag in self._folded if tag in forms]
        names = Counter(card.name for card in cards)
        groups = [self._group(card, forms[card.tag], names[card.name] > 1) for card in cards]
        errors = (each for each in army.problems if each.severity == "error")
        unwanted = {each.tag for each in errors if not (each.quota and each.quota.lacking)}
        if idle := [tag for tag in whole if tag in unwanted and tag not in forms]:
            groups.append(self._removal(idle))
        agreed = Group(key=_AGREED, caption="Forces, allies and notes", controls=tuple(_agreed(engine, roster)))
        asides = [each for form in whole.values() for each in form if isinstance(each, Aside)]
        in_one = [replace(first, hints=partial(_hints_of, asides)) for first in asides[:1]]
        return [*groups, replace(agreed, folded=bool(groups)), *in_one]

    def _group(self, card: Card, form: list[Control], has_namesake: bool) -> Group:
        title = f"{card.name} ({card.banner.short_name})" if has_namesake else card.name
        folded, first = self._folded[card.tag], form[0]
        says_it_itself = not folded and first.caption.casefold().startswith(title.casefold())
        return Group(key=card.tag, caption="" if says_it_itself else title, controls=tuple(form), folded=folded)

    def _removal(self, tags: list[str]) -> Group:
        """For settings that are at fault and have nothing to choose, such as switches that have left the game."""
        army, roster = self._document.army, self._document.roster
        names = Hint(key="names", text=first_few([army.card(tag).name for tag in tags], 8))
        text = plural(len(tags), "Remove it", "Remove all {n}")
        remove = Action(key="remove", text=text, icon="remove", change=lambda _: edits.remove(roster, tags))
        return Group(key="idle", caption="Not allowed in this army", controls=(names, remove))

    def _point(self, pointed: Pointed | None) -> None:
        if pointed is None or pointed.path[0] == _AGREED:
            self.pointed.emit("", None)
        else:
            self.pointed.emit(pointed.path[0], pointed)


def _hints_of(asides: list[Aside]) -> list[Hint]:
    return list({hint.key: hint for aside in asides for hint in aside.hints()}.values())


class ArmySettingsDialog(Dialog):
    def __init__(self, parent: QWidget, roster: BaseRoster, engine: AnyEngine) -> None:
        super().__init__(parent, "Army settings")
        self.setMinimumWidth(420)
        self.roster, self._engine = roster, engine
        self._form = Form(self._edit)
        buttons = footer(button("Cancel", self.reject), button("OK", self.accept))
        self.stack(self._form, STRETCH, buttons)
        self._form.show_controls(_agreed(engine, roster))

    def _edit(self, field: Field[Any], value: object, path: KeyPath) -> None:
        with prompts.reporting(self):
            self.roster = field.change(value)
        self._form.show_controls(_agreed(self._engine, self.roster))
