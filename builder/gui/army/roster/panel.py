"""The roster, the buttons that rearrange it, and its problems."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QListView

from builder.gui.army import clipboard
from builder.gui.army.roster.dialogs import HeadingDialog, ReplaceDialog
from builder.gui.army.roster.entry_list import RosterList
from builder.gui.army.roster.force_button import force_button
from builder.gui.army.roster.model import Landing
from builder.gui.army.roster.outline import SETTINGS, folded_tags
from builder.gui.army.roster.problem_list import ProblemList
from builder.gui.document import Document
from builder.gui.kit.prompts import reporting
from builder.gui.kit.widgets import OneLine, column, icon_button, row, set_role, tip
from builder.model import edits
from builder.model.army import Problem
from builder.model.card import Card
from builder.model.engine import Offer
from builder.model.groups import kept_under, without_kept
from builder.model.roster import BaseRoster
from builder.model.wording import plural


class RosterPanel(QFrame):
    selection_changed = Signal()
    wanting = Signal(object)
    """The player asks what would meet this Quota; None once they turn to another heading or problem."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        set_role(self, "panel")
        self._document = document
        self._updating = False
        self.just_added = False
        """Whether the selection that is being announced is of entries that are new."""
        self.list = RosterList(document.army, document.engine.budgets(document.army))
        self.problems = ProblemList(document)
        self._count = OneLine(role="heading")
        self._buttons = [
            icon_button("up", "Move up (Alt+Up)", lambda: self.move_selected(-1)),
            icon_button("down", "Move down (Alt+Down)", lambda: self.move_selected(1)),
            icon_button("duplicate", "Duplicate (Ctrl+D)", self.duplicate_selected),
            icon_button("remove", "Remove (Delete)", self.remove_selected),
        ]
        self._rolls = [
            icon_button(action.icon, action.text, partial(self._roll, place))
            for place, action in enumerate(document.rolls())
        ]
        forces = [force_button(document, self.add)] if document.engine.catalogue(document.roster).of_forces else []
        top = row(self._count, *forces, *self._rolls, *self._buttons, spacing=2, grow=0)
        counted = row(self.problems.summary, self.problems.mend_all, grow=0)
        self.setLayout(column(top, self.list, counted, self.problems, margin=10, grow=1))

        if document.editable:
            self._make_editable()
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)  # the window gives it those
        for each in self._buttons:
            each.setVisible(document.editable)
        self.list.selectionModel().selectionChanged.connect(self._announce_selection)
        self.list.fold_toggled.connect(self._toggle_fold)
        self.list.clicked.connect(self._ask_for_unmet)
        self.list.activated.connect(self._ask_for_unmet)
        self.problems.chosen.connect(self._go_to)
        self.follow_army()
        self._select_first()

    def selected_entries(self) -> list[str]:
        """The tags of the selection, without any card that an engine adds of its own accord."""
        entries = {entry.tag for entry in self._document.roster.entries}
        return [tag for tag in self.list.selected_tags() if tag in entries]

    def add(self, offer: Offer, landing: Landing | None = None) -> None:
        with reporting(self):
            roster = self._document.engine.add(self._document.roster, offer.id)
            if landing and len(roster.entries) > len(self._document.roster.entries):
                roster = self._landed(roster, [roster.entries[-1].tag], landing)
            self._document.edit(f"Add {offer.name}", roster)

    def duplicate_selected(self) -> None:
        with reporting(self):
            roster = edits.duplicate(self._document.roster, self.list.selected_tags())
            self._edit("Duplicate {tag}", "Duplicate {n} entries", roster)

    def replace_selected(self) -> None:
        tags, roster = self.selected_entries(), self._document.roster
        if not tags:
            return
        dialog = ReplaceDialog(self, self._document, tags)
        if dialog.run() and dialog.offer:
            with reporting(self):
                for tag in tags:
                    roster = edits.succeed(self._document.engine.add(roster, dialog.offer.id), tag)
                self._edit("Replace {tag}", "Replace {n} entries", roster)

    def head_selected(self) -> None:
        tags, roster = self.selected_entries(), self._document.roster
        if tags:
            in_use = list(dict.fromkeys(entry.heading for entry in roster.entries if entry.heading))
            dialog = HeadingDialog(self, roster.entry(tags[0]).heading, in_use)
            if dialog.run():
                roster = edits.put_under(roster, set(tags), dialog.heading)
                self._edit("Change heading of {tag}", "Change heading of {n} entries", roster)

    def copy_selected(self) -> bool:
        """Puts the selection on the clipboard, and says whether that was done."""
        if tags := self.selected_entries():
            with reporting(self):
                clipboard.copy_entries(self._document, tags)
                return True
        return False

    def cut_selected(self) -> None:
        if self.copy_selected():
            self._edit("Cut {tag}", "Cut {n} entries", edits.remove(self._document.roster, self.list.selected_tags()))

    def paste(self) -> None:
        with reporting(self):
            self._document.edit("Paste entries", self._in_selected_force(clipboard.with_pasted_entries(self._document)))

    def _roll(self, place: int) -> None:
        action = self._document.rolls()[place]
        with reporting(self):
            self._document.edit(action.step, action.change(None))

    def remove_selected(self) -> None:
        roster = self._document.roster
        if kept_under(roster, key := self.list.selected_group()):
            self._document.edit("Remove kept words", without_kept(roster, key))
        else:
            self._edit("Remove {tag}", "Remove {n} entries", edits.remove(roster, self.list.selected_tags()))

    def move_selected(self, step: int) -> None:
        """Moves the selection past its neighbour in the same group, which need not be the next in the roster."""
        tags, cards = self.list.selected_tags(), self._document.army.cards
        places = [place for place, card in enumerate(cards) if card.tag in tags]
        if not places:
            return
        edge = min(places) if step < 0 else max(places)
        beyond = range(edge - 1, -1, -1) if step < 0 else range(edge + 1, len(cards))
        headings = {entry.tag: entry.heading for entry in self._document.roster.entries}
        homes = [headings.get(card.tag) or card.group for card in cards]
        neighbour = next((place for place in beyond if homes[place] == homes[edge]), edge)
        moved = edits.move(self._document.roster, tags, neighbour if step < 0 else neighbour + 1)
        self._edit("Move {tag}", "Move {n} entries", moved)

    def follow_army(self, reload: bool = False) -> None:
        army = self._document.army
        self._updating = True
        fresh = self._show_rows()
        self._updating = False
        self.list.viewport().update()
        self._count.setText(army.count_text)
        self.problems.follow_army(reload)
        for button, action in zip(self._rolls, self._document.rolls(), strict=False):
            button.setAccessibleName(action.text)
            button.setToolTip(tip(action.text))
        self.just_added = bool(fresh)
        self._announce_selection()
        self.just_added = False

    def _show_rows(self) -> list[str]:
        """Shows the army, and returns the tags of new entries. The last of those becomes the selection."""
        army, before = self._document.army, self.list.entries.army
        selected, current = self.list.selected_tags(), self.list.current_place()
        group, force = self.list.selected_group(), self.list.selected_force()
        scrolled = self.list.verticalScrollBar().value()
        old_tags, old_groups = {card.tag for card in before.cards}, {each.key for each in before.groups}
        fresh = [entry.tag for entry in self._document.roster.entries if entry.tag not in old_tags]
        if len(fresh) == 1 and fresh[0] in folded_tags(army):  # or it would seem not to have been added
            self.list.entries.unfolded = True
        if not self.list.entries.show(army, self._document.engine.budgets(army)):
            return []
        self.list.doItemsLayout()
        self.list.verticalScrollBar().setValue(scrolled)
        new_forces = [each.key for each in army.groups if each.is_force and each.key not in old_groups]
        if fresh:
            self.list.select_tags([fresh[-1]])
        elif not self.list.select_group(new_forces[0] if new_forces else group):
            remaining = set(selected) & {card.tag for card in army.cards}
            self.list.select_tags(remaining or self._neighbour(self.list.entries.tags(), current, force))
        return fresh

    def _neighbour(self, tags: list[str], place: int, force: str) -> list[str]:
        """The next entry, or else the one before; one in the same force is preferred."""
        army, near = self._document.army, [*tags[place : place + 1], *tags[:place][-1:]]
        return sorted(near, key=lambda tag: army.force_of(army.card(tag).group) != force)[:1]

    def _in_selected_force(self, roster: BaseRoster) -> BaseRoster:
        """Moves the roster's new entries into the selected force, if they are of its faction."""
        engine, force = self._document.engine, self.list.selected_force()
        if not force:
            return roster
        army, known = engine.resolve(roster), {card.tag for card in self._document.army.cards}
        factions = {group.key: group.remark for group in army.groups}
        fresh = [card for card in army.cards if card.tag not in known]
        tags = [card.tag for card in fresh if factions.get(army.force_of(card.group)) == factions[force]]
        moved: BaseRoster = engine.move_to(roster, tags, force)
        return moved

    def _select_first(self) -> None:
        """Selects the first unit. An army with none yet starts at what must be chosen before them."""
        entries = {entry.tag for entry in self._document.roster.entries}
        units = [row.tag for row in self.list.entries.rows if isinstance(row, Card) and row.on_the_table]
        units.sort(key=lambda tag: tag not in entries)  # what the engine adds of its own accord comes last
        if units or not self.list.select_group(SETTINGS):
            self.list.select_tags(units[:1])

    def _toggle_fold(self) -> None:
        self.list.entries.unfolded = not self.list.entries.unfolded
        self.follow_army()

    def _ask_for_unmet(self) -> None:
        if key := self.list.selected_group():
            self.wanting.emit(next((each for each in self.list.entries.quotas.get(key, ()) if each.lacking), None))

    def _make_editable(self) -> None:
        self.list.setDragDropMode(QListView.DragDropMode.DragDrop)
        self.list.entries.unit_dropped.connect(self._drop_offer)
        self.list.entries.entries_dropped.connect(self._drop_entries)
        second_keys = {"+": self.duplicate_selected, "-": self.remove_selected, "Backspace": self.remove_selected}
        for key, act in second_keys.items():
            QShortcut(QKeySequence(key), self.list, act, context=Qt.ShortcutContext.WidgetShortcut)

    def _drop_offer(self, offer_id: str, landing: Landing) -> None:
        offers = self._document.engine.catalogue(self._document.roster).offers
        if offer := next((offer for offer in offers if offer.id == offer_id), None):
            self.add(offer, landing)

    def _drop_entries(self, tags: list[str], landing: Landing) -> None:
        with reporting(self):
            self._edit("Move {tag}", "Move {n} entries", self._landed(self._document.roster, tags, landing))

    def _landed(self, roster: BaseRoster, tags: list[str], landing: Landing) -> BaseRoster:
        roster = edits.put_under(edits.move(roster, tags, landing.place), tags, landing.heading)
        return self._document.engine.move_to(roster, tags, landing.group) if landing.group else roster

    def _edit(self, one: str, many: str, roster: BaseRoster) -> None:
        """A step of undo that is named after the selection."""
        tags = self.list.selected_tags()
        self._document.edit(plural(len(tags), one, many, tag=next(iter(tags), "")), roster)

    def _announce_selection(self) -> None:
        if not self._updating:
            has_entries = bool(self.selected_entries())
            for each in self._buttons:
                each.setEnabled(has_entries)
            self.selection_changed.emit()

    def _go_to(self, problem: Problem) -> None:
        if problem.tag:
            self.list.select_tags([problem.tag])
        elif problem.group:
            self.list.select_group(problem.group)
        quota = problem.quota
        self.wanting.emit(quota if quota and quota.lacking and not quota.tag else None)
