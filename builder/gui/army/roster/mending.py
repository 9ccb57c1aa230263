"""Offers the remedies of one problem, and shows what Mend all would change before it does."""

from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QWidget

from builder.advice.mending.mend import Mended, mend_all, remedies
from builder.gui.document import Document
from builder.gui.jobs.waiting import wait_for
from builder.gui.kit.dialogs import Dialog, footer
from builder.gui.kit.message_list import MessageList
from builder.gui.kit.prompts import reporting
from builder.gui.kit.widgets import button, column, label, literal, passing_menu
from builder.gui.look import theme
from builder.model.army import Army, Problem
from builder.model.wording import plural


def may_have_remedy(problem: Problem) -> bool:
    """Whether it is an error about something in particular. Of an army that is too dear, only the player can judge."""
    return problem.severity == "error" and bool(problem.quota or problem.tag)


def offer_remedies(parent: QWidget, document: Document, problem: Problem, at: QPoint) -> None:
    with reporting(parent):
        search = partial(remedies, document.spare_engine, document.roster, problem)
        found = wait_for(parent, "Looking for a remedy…", lambda progress: search(lambda: progress(0, 0)))
        if found is None:
            return
        menu = passing_menu(parent)
        for remedy in found:
            icon, step = theme.icon("remove" if remedy.removes else "wand"), remedy.sentence.removesuffix(".")
            menu.addAction(icon, literal(step), partial(document.edit, step, remedy.roster))
        if not found:
            menu.addAction("No single change mends this").setEnabled(False)
        menu.popup(at)


def mend_everything(parent: QWidget, document: Document) -> None:
    with reporting(parent):
        engine, roster = document.spare_engine, document.roster
        mended = wait_for(parent, "Mending…", lambda progress: mend_all(engine, roster, lambda: progress(0, 0)))
        if mended and MendDialog(parent, mended, document.army, engine.resolve(mended.roster)).run():
            document.edit("Mend all", mended.roster)


class MendDialog(Dialog):
    def __init__(self, parent: QWidget, mended: Mended, before: Army, after: Army) -> None:
        super().__init__(parent, "Mend all")
        changes, left = MessageList("Changes", tallest=260), MessageList("Left for you", tallest=140)
        for step in mended.steps:
            changes.add(theme.icon("wand"), step)
        for problem in mended.left:
            left.add(theme.severity_icon("error"), problem.message)
        parts: list[QWidget] = []
        if mended.steps:
            title = plural(len(mended.steps), "Sortie would make {n} change", "Sortie would make {n} changes")
            parts += [label(title, "heading"), changes]
        if mended.left:
            parts += [label("Left for you" if mended.steps else "These are yours to decide", "heading"), left]
        if mended.steps:
            total = after.total_text if after.total != before.total else f"{after.total_text}, as now"
            outcome = label(f"Afterwards: {total}. {after.verdict.title}.", wrap=True)
            buttons = footer(button("Cancel", self.reject), button("Mend", self.accept))
        else:
            outcome = label("Mend all never removes a unit. The wand beside an error may offer to.", "muted", True)
            buttons = footer(button("Close", self.reject))
        outcome.setFixedWidth(480)
        layout = column(*parts, outcome, buttons, spacing=10, margin=18)
        layout.setSizeConstraint(layout.SizeConstraint.SetFixedSize)  # the lists find their height once they are shown
        self.setLayout(layout)
