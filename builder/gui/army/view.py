"""Joins the panels of one open army."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QSplitter, QWidget

from builder.gui import features
from builder.gui.army.catalogue.panel import CataloguePanel
from builder.gui.army.editors.entry_editor import EntryEditor
from builder.gui.army.editors.group_editor import GroupEditor
from builder.gui.army.editors.option_reader import OptionReader
from builder.gui.army.editors.settings import ArmySettingsDialog, SettingsEditor
from builder.gui.army.forms.form import Form
from builder.gui.army.header import ArmyHeader
from builder.gui.army.roster.outline import SETTINGS, settings_of
from builder.gui.army.roster.panel import RosterPanel
from builder.gui.document import Document
from builder.gui.kit.card_preview import CardPreview
from builder.gui.kit.notice_bar import NoticeBar
from builder.gui.kit.widgets import (
    column,
    holding,
    keep_room_for_bar,
    placeholder,
    replace_content,
    scrolling,
    start_typing,
)
from builder.gui.shell import Shell
from builder.model.army import Army
from builder.model.card import Card
from builder.model.controls import Aside, Hint
from builder.model.engine import Offer
from builder.model.quotas import Quota
from builder.workflows.previews import preview_options

_FEW_STATS = 5
"""A catalogue with no more columns of stats than this can spare the roster some width."""


class ArmyView(QWidget):
    def __init__(self, document: Document, shell: Shell) -> None:
        super().__init__()
        self.document, self._shell = document, shell
        self.tab_label: object = None
        """What the window last put on this army's tab."""
        self._stale = False
        self._offer_shown: Offer | None = None
        self._followed: object = None
        """The selection that the catalogue was last turned to."""
        self.editable = document.editable
        self.editor: EntryEditor | None = None
        self.header = ArmyHeader(document)
        self.notices = NoticeBar()
        self.catalogue = CataloguePanel(document) if self.editable else None
        self.roster = RosterPanel(document)
        self.preview = CardPreview("Select a unit, and its card appears here, just as it will print.")
        self._rulings = Form(lambda *_: None)
        self._card_area = self.preview.in_area(self._rulings)
        self.reader = OptionReader(document, self._card_area)
        self._editor_area = scrolling(QWidget(), sideways=False)
        self._look = preview_options()
        self.setLayout(column(self.header, self.notices, self._side_by_side(), spacing=10, margin=12, grow=2))

        if self.catalogue:
            self.catalogue.chosen.connect(self.roster.add)
            self.catalogue.looked_at.connect(self._show_offer)
            self.catalogue.edit_wanted.connect(self._edit_unit)
            self.roster.wanting.connect(self._show_what_meets)
        self.header.settings_wanted.connect(self.edit_settings)
        self.roster.selection_changed.connect(self._show_selection)
        self.roster.list.clicked.connect(self._show_selection)
        document.changed.connect(self._follow_army)
        self.notices.show_lines(document.notices)
        self._show_selection()

    def reload(self) -> None:
        """Shows a change to the game, the collection, the print settings or the colours. A hidden view waits."""
        self._stale = not self.isVisible()
        if self._stale:
            return
        self._look = preview_options()
        self.editor = None
        self.notices.show_lines(self.document.notices)
        self._follow_army(reload=True)

    def showEvent(self, event: QShowEvent) -> None:
        if self._stale:
            self.reload()

    def detach(self) -> None:
        self.document.changed.disconnect(self._follow_army)

    def edit_settings(self) -> None:
        if self.roster.list.select_group(SETTINGS):
            self.roster.list.setFocus()
            return
        dialog = ArmySettingsDialog(self, self.document.roster, self.document.engine)
        if dialog.run():
            self.document.edit("Change army settings", dialog.roster)

    def take_focus(self) -> None:
        """Takes the keyboard's focus. A focus proxy would do the same, but would make Tab skip the header."""
        first = self.catalogue.search if self.catalogue else self.roster.list
        first.setFocus()

    def focus_search(self) -> None:
        if self.catalogue:
            start_typing(self.catalogue.search)

    def rename_selected(self) -> None:
        if self.editor:
            self.editor.focus_name()

    def write_on_card(self) -> None:
        if self.editor:
            self.editor.focus_text()
            self._editor_area.verticalScrollBar().setValue(0)

    def _side_by_side(self) -> QSplitter:
        splitter = QSplitter()
        splitter.setChildrenCollapsible(False)
        splitter.setHandleWidth(10)
        card_area = self._card_area
        self.roster.list.selectionModel().currentChanged.connect(lambda: card_area.verticalScrollBar().setValue(0))
        keep_room_for_bar(self._editor_area)
        options = holding(column(self._editor_area), "panel") if self.editable else None
        places = zip((self.catalogue, self.roster, card_area, options), _widths(self.document.army), strict=True)
        panels = {panel: width for panel, width in places if panel is not None}
        for panel, width in panels.items():
            panel.setMinimumWidth(200)
            splitter.addWidget(panel)
            splitter.setStretchFactor(splitter.count() - 1, width)
        splitter.setSizes([width * 10 for width in panels.values()])
        return splitter

    def _follow_army(self, reload: bool = False) -> None:
        self.header.follow_army()
        if self.catalogue:
            self.catalogue.follow_army(reload)
        self.roster.follow_army(reload)

    def _show_selection(self) -> None:
        army, tags, group = self.document.army, self.roster.list.selected_tags(), self.roster.list.selected_group()
        self.reader.put_away()
        cards = settings_of(army) if group == SETTINGS else [army.card(tag) for tag in tags[-1:]]
        self._show_card(max(cards, key=lambda card: card.worth_a_card, default=None))
        if not self.editable:
            return
        self._turn_catalogue(group, tags)
        if group:
            self._show_group(group)
        elif entries := self.roster.selected_entries():
            self._show_entries(entries)
        elif tags:
            self._show_instead(placeholder("It comes with another choice, and has no options of its own."))
        else:
            self._show_instead(placeholder("Select an entry to name it and choose its options."))

    def _turn_catalogue(self, key: str, tags: list[str]) -> None:
        """Turns the catalogue to the selected force, so that the next unit joins it, or to a category's section."""
        army = self.document.army
        card = army.card(tags[0]) if len(tags) == 1 else None
        force = army.force_of(card.group if card else key) or key
        earlier, self._followed = self._followed, (force, key, tags)
        if self.catalogue and self._followed != earlier and (card is None or card.on_the_table):
            self.catalogue.show_source(force, next((each.title for each in army.groups if each.key == key), ""))

    def _show_what_meets(self, quota: Quota | None) -> None:
        """Turns to an entry that has an option for it, if no unit would count. Else it narrows the catalogue."""
        assert self.catalogue
        counted = self.document.engine.counted(self.document.roster, quota) if quota else None
        if counted and not counted.offers and (spare := [each.tag for each in counted.options if not each.taken]):
            self.roster.list.select_tags(spare[:1])
            quota = None
        if quota:
            self.catalogue.search.clear()
        self.catalogue.narrow(quota)

    def _show_group(self, key: str) -> None:
        shown = self._editor_area.widget()
        if isinstance(shown, GroupEditor) and shown.key == key:
            shown.follow_army()
            return
        editor = SettingsEditor(self.document) if key == SETTINGS else GroupEditor(self.document, key)
        if isinstance(editor, SettingsEditor):
            editor.pointed.connect(self.reader.point_at)
        editor.follow_army()
        self._show_instead(editor)

    def _show_entries(self, tags: list[str]) -> None:
        selected = set(tags)
        units = {entry.unit for entry in self.document.roster.entries if entry.tag in selected}
        if self.editor is None or self.editor.unit_ids != units:
            self.editor = EntryEditor(self.document, units)
            self.editor.pointed.connect(self.reader.point_at)
            self.editor.subjects_changed.connect(self._mark_subjects)
            self.editor.show_selection(tags, self.roster.just_added)
            replace_content(self._editor_area, self.editor)
        else:
            self.editor.show_selection(tags, self.roster.just_added)

    def _mark_subjects(self) -> None:
        self.roster.list.mark(self.editor.subjects if self.editor else ())

    def _show_instead(self, content: QWidget) -> None:
        """Puts something else in the place of the entries' editor."""
        self.editor = None
        self._mark_subjects()
        replace_content(self._editor_area, content, self.roster.list)

    def _show_offer(self, offer: Offer) -> None:
        """Most letters of a search leave the same unit at the top, and its card is not drawn again."""
        if offer != self._offer_shown:
            self._show_card(self.document.engine.preview(self.document.roster, offer.id))
            self._offer_shown = offer

    def _show_card(self, card: Card | None) -> None:
        self._offer_shown = None
        self.preview.show_card(self.document.army, card if card and card.worth_a_card else None, self._look)
        book = self.document.engine.book
        rulings = book.rulings(card.unit_id) if book and card else []
        hints = [Hint(key=ruling, text=f"• {ruling}") for ruling in rulings]
        fold = Aside(key="rulings", caption="Our rulings", hints=lambda: hints)
        self._rulings.show_controls([fold] if rulings else [])

    def _edit_unit(self, offer: Offer) -> None:
        self._shell.run(features.open_editor, self.document.army.game_id, offer.unit)


def _widths(army: Army) -> tuple[int, int, int, int]:
    """The widths of the catalogue, roster, card and options. Where there are forces, options nest deeply."""
    if any(group.is_force for group in army.groups):
        return 335, 315, 285, 305
    return (450, 255, 290, 245) if len(army.listed_stats) > _FEW_STATS else (400, 305, 290, 245)
