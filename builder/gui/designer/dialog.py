"""The designer's window: themes on the left, the live card in the middle, and what can be changed on the right."""

from contextlib import suppress
from dataclasses import replace

from PySide6.QtWidgets import QAbstractSpinBox, QTabWidget, QWidget

from builder.gui.designer.gallery import Gallery
from builder.gui.designer.layout_form import LayoutForm
from builder.gui.designer.look_form import LookForm
from builder.gui.designer.pending import PendingTheme
from builder.gui.designer.plan_form import PlanForm
from builder.gui.document import Document
from builder.gui.kit import prompts
from builder.gui.kit.card_preview import CardPreview
from builder.gui.kit.dialogs import Dialog, make_default
from builder.gui.kit.widgets import (
    STRETCH,
    OneLine,
    at_the_top,
    button,
    column,
    combo,
    keep_room_for_bar,
    label,
    line_edit,
    menu_button,
    named,
    on_keys,
    row,
    select,
)
from builder.gui.shell import Shell
from builder.model.card import Card
from builder.model.errors import SortieError
from builder.printing.templates import GENERAL
from builder.printing.themes.files import SUFFIX, USUAL_THEME, theme_bytes
from builder.printing.themes.theme import Theme
from builder.storage.files import safe_file_name, write_bytes
from builder.workflows import previews, printing
from builder.workflows.cards import designing, plans
from builder.workflows.cards import themes as kept

_SIDES = {"front": "Front", "back": "Back"}
_MOST_CARDS = 200


def design_cards(shell: Shell) -> None:
    dialog = DesignerDialog(shell.widget, shell.document)
    if dialog.run():
        shell.say(dialog.outcome)
    shell.refresh()


class DesignerDialog(Dialog):
    enter_stays_in = (QAbstractSpinBox,)

    def __init__(self, parent: QWidget, document: Document) -> None:
        super().__init__(parent, "Design the cards")
        self._document, self._army = document, document.army
        self._options = replace(previews.preview_options(), ink_saver=False)
        self.outcome = ""
        self._cards = _sample_cards(document)
        self.pending = PendingTheme(self, *self._theme_in_use())
        self._gallery = Gallery(self._army, self._cards[0])
        self._card = combo("Card to show", {str(n): f"{each.tag} {each.name}" for n, each in enumerate(self._cards)})
        self._side = combo("Side to show", _SIDES)
        self.preview = CardPreview()
        self._remark = OneLine(role="warning")
        template = printing.templates().card(self._options.template or self._army.card_template)
        self._forms = LookForm(self.pending, self._army.banner.colour), LayoutForm(self.pending, template)
        self._plan_form = PlanForm(self._army)
        self._tabs = named(QTabWidget(), "Design")
        self._undo = button("Undo", self._take_back, "undo")
        self._name = line_edit("Name of your theme")
        self._name.setMaxLength(60)
        self._scope = combo(
            "Keep it for", {"army": "This army", "game": f"All of {self._army.game_name}", "all": "All my games"}
        )
        self._scope.setMinimumWidth(170)
        select(self._scope, next(iter(kept.kept_names(self._army)), "army"))
        self._as_opened = self.pending.name, self._scope.currentData()
        self._keep = button("Keep", self._keep_design)
        self._lay_out()

        self._gallery.list_themes(self.pending.name)
        self._gallery.currentRowChanged.connect(self._start_from_chosen)
        self._card.activated.connect(self._show_card)
        self._side.activated.connect(self._show_card)
        self.pending.changed.connect(self._show_theme)
        self._plan_form.changed.connect(self._show_theme)
        self._tabs.currentChanged.connect(self._show_undo)
        on_keys(self, self._take_back, "Ctrl+Z")
        self._suggest_name()
        self._show_theme()

    def reject(self) -> None:
        modified = self.pending.anything_modified or self._plan_form.modified
        if not modified or prompts.confirm(self, "Discard your changes to the design?", "Discard"):
            super().reject()

    def _lay_out(self) -> None:
        tabs = self._tabs
        tabs.setFixedWidth(340)
        for form, title in zip(self._forms, ("Look", "Layout"), strict=True):
            tabs.addTab(at_the_top(form, sideways=False), title)
        if self._army.card_template == GENERAL:  # any other template has placed everything itself
            tabs.addTab(at_the_top(self._plan_form, sideways=False), "Contents")
        self.preview.setMaximumWidth(370)
        card_area = at_the_top(row(self.preview), name="Card", sideways=False)
        keep_room_for_bar(card_area)
        choices = {"Save as a file to pass on…": self._pass_on, "Add a theme from a file…": self._add_from_file}
        files = menu_button("Theme file", choices, "share")
        self._delete = files.menu().addAction("Delete this theme…", self._delete_theme)
        make_default(self._keep)
        middle = column(row(self._card, self._side, self._undo, grow=0), card_area, self._remark)
        keeping = label("Name"), self._name, label("Keep it for"), self._scope
        buttons = row(files, STRETCH, *keeping, button("Cancel", self.reject), self._keep)
        self.stack(row(self._gallery, middle, tabs, spacing=14, grow=1), buttons)
        self.fit(1040, 740)

    def _theme_in_use(self) -> tuple[str, Theme]:
        known = kept.themes()
        for name in kept.kept_names(self._army).values():
            with suppress(SortieError):
                return known.find(name) or name, known.named(name)
        return USUAL_THEME, known.named(USUAL_THEME)

    def _start_from_chosen(self) -> None:
        with prompts.reporting(self):
            self.pending.start_from(self._gallery.chosen, kept.themes().named(self._gallery.chosen))
            self._suggest_name()
        self._gallery.choose(self.pending.name)

    def _suggest_name(self) -> None:
        name = self.pending.original.name
        self._name.setText(name if self.pending.name in kept.themes().own else f"My {name}")

    def _show_theme(self) -> None:
        for form in self._forms:
            form.show_theme()
        self._show_undo()
        self._name.setEnabled(self.pending.modified)
        self._delete.setEnabled(self.pending.name in kept.themes().own)
        self._show_card()

    @property
    def _being_edited(self) -> PendingTheme | PlanForm:
        return self._plan_form if self._tabs.currentIndex() == len(self._forms) else self.pending

    def _take_back(self) -> None:
        self._being_edited.undo()

    def _show_undo(self) -> None:
        self._undo.setEnabled(self._being_edited.can_undo)

    def _show_card(self) -> None:
        army, card, theme = self._army, self._cards[self._card.currentIndex()], self.pending.theme
        if self._side.currentData() == "back":
            self.preview.show_pdf(lambda: previews.back_pdf(army, card, self._options, theme), f"Back of {card.name}")
        else:
            plan = self._plan_form.plan
            self.preview.show_pdf(lambda: printing.card_pdf(army, card, self._options, theme, plan).data, card.name)
        self._keep.setEnabled(bool(self.preview.pdf))
        faint = designing.hard_to_read(theme, card.banner.colour)
        remarks = ["Some text is too close to the colour behind it."] if faint else self._plan_form.warnings
        self._remark.setText("".join(f"⚠ {each}" for each in remarks))

    def _named_theme(self) -> Theme:
        if not self.pending.modified:
            return self.pending.theme
        if not self._name.text().strip():
            raise SortieError("give your theme a name")
        return designing.changed(self.pending.theme, name=self._name.text().strip(), description="")

    def _keep_design(self) -> None:
        """A change to the card plan alone leaves the choice of theme, and so the army, as it was."""
        same_theme = not self.pending.modified and (self.pending.name, self._scope.currentData()) == self._as_opened
        if same_theme and self._plan_form.modified:
            with prompts.reporting(self):
                plans.keep_plan(self._plan_form.plan)
                self.outcome = f"The card plan is kept for {self._army.game_name}."
                self.accept()
        else:
            self._keep_theme()

    def _keep_theme(self) -> None:
        with prompts.reporting(self):
            name, theme = self.pending.name, self._named_theme()
            if self.pending.modified:
                known = kept.themes()
                namesake = known.find(safe_file_name(theme.name))
                another = namesake in known.own and namesake != name
                if another and not prompts.confirm(self, f"Replace your theme {theme.name}?", "Replace"):
                    return
                name = kept.save_theme(theme)
            if self._plan_form.modified:
                plans.keep_plan(self._plan_form.plan)
            scope, document = self._scope.currentData(), self._document
            in_the_army = scope == "army" and document.editable
            kept.keep(self._army, scope, "" if in_the_army else name)
            if document.editable:
                document.edit("Change theme", replace(document.roster, theme=name if in_the_army else ""))
            self.outcome = f"The cards now have the theme {theme.name}."
            self.accept()

    def _pass_on(self) -> None:
        with prompts.reporting(self):
            theme = self._named_theme()
            if path := prompts.file_to_save(self, "Save the theme", theme.name, SUFFIX, "Sortie theme"):
                write_bytes(path, theme_bytes(theme))

    def _add_from_file(self) -> None:
        if path := prompts.file_to_open(self, "Add a theme", f"Sortie themes (*{SUFFIX})"):
            with prompts.reporting(self):
                self._gallery.list_themes(kept.add_theme(path))
                self._start_from_chosen()

    def _delete_theme(self) -> None:
        question = f"Delete the theme {self.pending.original.name}? Armies that have it will get another."
        if prompts.confirm(self, question, "Delete"):
            with prompts.reporting(self):
                kept.delete_theme(self.pending.name)
                self.pending.forget_changes()
                self._gallery.list_themes(USUAL_THEME)
                self._start_from_chosen()


def _sample_cards(document: Document) -> list[Card]:
    """One of each unit in the army. An empty army borrows something from the catalogue."""
    cards = {card.unit_name: card for card in reversed(document.army.cards[:_MOST_CARDS])}
    if cards:
        return sorted(cards.values(), key=document.army.cards.index)
    offers = document.engine.catalogue(document.roster).offers[:1]
    borrowed = [document.engine.preview(document.roster, offer.id) for offer in offers]
    return borrowed or [Card("", document.army.title, banner=document.army.banner)]
