"""The name, count, options, notes and photo of what is selected.

An option applies to exactly as many entries as the editor says: the selection, or one entry and those like it.
"""

from dataclasses import replace
from typing import Any, NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from builder.advice.presets import presets
from builder.gui.army.forms.control_editors import KeyPath, Pointed
from builder.gui.army.forms.form import Form
from builder.gui.army.forms.several_entries import change_each, shared_controls, without_individual
from builder.gui.document import Document
from builder.gui.kit import prompts
from builder.gui.kit.widgets import STRETCH, column, start_typing
from builder.gui.photos.entry_photo import EntryPhoto
from builder.model import edits
from builder.model.card import Card
from builder.model.controls import SIZE, Control, Count, Field, Group, Hint, Notes, OneOf, Text, Tick, Typed
from builder.model.roster import BaseRoster
from builder.model.values import MOST_ENTRIES

_NAME, _TEXT, _COUNTS, _COPIES, _SCOPE = "name", "text", "counts", "copies", "scope"


def _is_unit(card: Card) -> bool:
    """Whether it has a use for a name and a photo. Any other entry is a choice for the whole army."""
    return card.on_the_table or bool(card.custom_name or card.photo)


def _words(kind: type[Typed[str]], roster: BaseRoster, tag: str, key: str, caption: str, hint: str = "") -> Control:
    """The control of one of an entry's texts. `key` is the name of that field of the entry."""
    return kind(
        key=key,
        caption=caption,
        placeholder=hint,
        value=getattr(roster.entry(tag), key),
        step=f"Change {key} of {tag}",
        individual=True,
        change=lambda text: edits.change(roster, tag, **{key: text}),
    )


class _Typing(NamedTuple):
    field: object
    before: BaseRoster
    after: BaseRoster


class EntryEditor(QWidget):
    """Built for one unit, or one mix of units, and shown whichever of their entries are selected."""

    subjects_changed = Signal()
    pointed = Signal(str, object)
    """The tag of an entry, and what is Pointed at in it or None."""

    def __init__(self, document: Document, unit_ids: set[str]) -> None:
        super().__init__()
        self._document, self.unit_ids = document, unit_ids
        self.subjects: list[str] = []
        """The tags of the entries that an option applies to."""
        self._selected: list[str] = []
        self._of_units = True
        """It is settled as the selection is made, so that no option moves when choosing one changes it."""
        self._with_text: set[str] = set()
        """The entries whose field for public text is shown. It stays while the player empties it."""
        self._editing = False
        self._typing: _Typing | None = None
        self._presets: set[tuple[str, str]] = set()
        """The key and value of each choice that was made for the player."""
        self._form = Form(self._edit)
        self._form.pointed.connect(self._point)
        self._photo = EntryPhoto(document)
        self.setLayout(column(self._form, self._photo, STRETCH, spacing=11, margin=10))

    def show_selection(self, tags: list[str], just_added: bool) -> None:
        """Shows these entries. A new one with options stands alone, as it was probably added to be armed otherwise."""
        roster = self._document.roster
        if len(tags) > 1:
            self.subjects = tags
        elif tags == self._selected or (self._editing and tags[0] in self.subjects):
            present = set(self.subjects)
            self.subjects = [entry.tag for entry in roster.entries if entry.tag in present]
        elif just_added and self._document.engine.form(roster, tags[0]):
            self.subjects = tags
        else:
            self.subjects = edits.twins(roster, tags[0])
        if tags != self._selected:
            self._of_units = any(_is_unit(self._document.army.card(tag)) for tag in tags)
            self._presets = {(field.key, field.value) for field in presets(self._document.engine, roster, tags[0])}
        self._selected = tags
        self._show()

    def focus_name(self) -> None:
        if len(self._selected) == 1 and self._of_units:
            field = self._form.widget_of(_NAME)
            assert isinstance(field, QLineEdit)
            start_typing(field)

    def focus_text(self) -> None:
        if len(self._selected) == 1 and self._of_units:
            self._with_text.add(self._tag)
            self._show()
            self._form.widget_of(_TEXT).setFocus()

    @property
    def _tag(self) -> str:
        return self._selected[0]

    def _show(self) -> None:
        roster = self._document.roster
        if roster.entry(self._tag).text:
            self._with_text.add(self._tag)
        kinds = [tags[0] for tags in edits.alike(roster, self.subjects) if self._tag not in tags]
        controls = shared_controls([self._controls(roster, tag) for tag in (self._tag, *kinds)])
        if len(self._selected) > 1:
            controls = without_individual(controls)
            advice = "A change here applies to them all." if controls else "They have no options in common."
            controls.insert(0, Hint(key="several", text=f"{len(self._selected)} entries are selected. {advice}"))
        self._form.show_controls([self._marked(control) for control in controls] if self._presets else controls)
        self._photo.show_entry(self._tag)
        self._photo.setVisible(len(self._selected) == 1 and self._of_units)
        self.subjects_changed.emit()

    def _marked(self, control: Control) -> Control:
        if isinstance(control, Group):
            return replace(control, controls=tuple(map(self._marked, control.controls)))
        if isinstance(control, OneOf) and (control.key, control.value) in self._presets and not control.mixed:
            return replace(control, preset=True)
        return control

    def _point(self, pointed: Pointed | None) -> None:
        """Only the engine's controls are options: trying this editor's own would change what it edits."""
        self.pointed.emit(self._tag, pointed if pointed and pointed.field.key not in (_COPIES, _SCOPE) else None)

    def _controls(self, roster: BaseRoster, tag: str) -> list[Control]:
        """What every entry has, around what its engine offers."""
        options = self._document.engine.form(roster, tag)
        name = _words(Text, roster, tag, _NAME, "Name", self._document.army.card(tag).unit_name)
        notes = _words(Notes, roster, tag, "notes", "Private notes")
        public = _words(Notes, roster, tag, _TEXT, "Text on its card", "Printed, and in shared lists")
        copies = Count(
            key=_COPIES,
            caption="How many",
            least=1,
            most=MOST_ENTRIES,
            value=len(self.subjects),
            step="Change how many",
            individual=True,
            change=self._count_out,
        )
        sizes = [control for control in options if control.key == SIZE]
        scope = self._scope(roster) if options and tag == self._tag else []
        rest = [control for control in options if control.key != SIZE]
        if not self._of_units:
            return [*scope, *(rest or [Hint(key="nothing", text="There is nothing to choose here.")]), notes]
        counts = [*sizes, *scope]
        if len(self.subjects) > 1 or self._document.engine.allows_copies(roster, tag):
            counts.insert(0, copies)
        row = [Group(key=_COUNTS, controls=tuple(counts), arrangement="row")] if counts else []
        words = [name, public] if tag in self._with_text else [name]
        return [*words, *row, *rest, notes]

    def _scope(self, roster: BaseRoster) -> list[Control]:
        """The tick that applies an edit to every like entry.

        It stands beside the count, so that its coming and going moves no option.
        """
        group = self.subjects if len(self.subjects) > 1 else edits.twins(roster, self._tag)
        if len(group) == 1:
            return []

        def choose(together: bool) -> BaseRoster:
            self.subjects = group if together else [self._tag]
            self._show()
            return roster

        tick = Tick(
            key=_SCOPE,
            name="Change all that are alike",
            caption="Change",
            text="Both" if len(group) == 2 else f"All {len(group)}",
            tip=f"Untick it to change the options of {self._tag} alone.",
            value=len(self.subjects) > 1,
            individual=True,
            change=choose,
        )
        return [tick]

    def _count_out(self, wanted: int) -> BaseRoster:
        """The roster with so many of them. It copies one of the others, as the selected one may just have a name."""
        roster, others = self._document.roster, [tag for tag in self.subjects if tag != self._tag]
        model = self._document.engine.copy_of(roster, others[-1] if others else self._tag)
        counted = edits.set_count(roster, self._tag, wanted, self.subjects, model)
        outsiders = {entry.tag for entry in roster.entries} - set(self.subjects)
        self.subjects = [entry.tag for entry in counted.entries if entry.tag not in outsiders]
        return counted

    def _edit(self, field: Field[Any], value: object, path: KeyPath) -> None:
        tags = [self._tag] if field.individual else self.subjects
        typing_in = (*tags, *path) if isinstance(field, Typed) else ()
        step = field.step or f"Change {self._tag}"
        self._editing = True
        with prompts.reporting(self):
            before = self._before_typing(typing_in)
            after = field.change(value) if field.individual else change_each(before, tags, self._controls, path, value)
            self._typing = _Typing(typing_in, before, after) if typing_in else None
            self._document.edit(step if len(tags) == 1 else f"Change {len(tags)} entries", after, typing_in)
        self._editing = False

    def _before_typing(self, field: object) -> BaseRoster:
        """The state that a typed edit starts from.

        Each key starts from before the first, so what an engine fills in elsewhere follows the whole word.
        """
        roster, typing = self._document.roster, self._typing
        return typing.before if typing and (typing.field, typing.after) == (field, roster) else roster
