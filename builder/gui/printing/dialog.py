"""The print dialog: options on the left, the real pages on the right."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QProgressBar, QWidget

from builder.gui.jobs.waiting import wait_for
from builder.gui.jobs.worker import Work, Worker
from builder.gui.kit import prompts
from builder.gui.kit.dialogs import Dialog, footer
from builder.gui.kit.widgets import (
    STRETCH,
    button,
    column,
    combo,
    holding,
    label,
    menu_button,
    named,
    row,
    scrolling,
    select,
    set_role,
)
from builder.gui.printing.options_form import OptionsForm
from builder.gui.printing.other_armies import OtherArmies
from builder.gui.printing.page_view import PageView
from builder.gui.printing.printer import print_pdf
from builder.gui.shell import Shell
from builder.model.army import Army
from builder.model.engine import AnyEngine
from builder.model.errors import SortieError
from builder.model.wording import first_few, plural
from builder.printing.pdf.writer import Pdf
from builder.storage.files import write_bytes
from builder.workflows import last_prints, printing
from builder.workflows.armies.pdf_attachments import printed_armies

_OF_THE_GAME = {"blank": "Blank cards", "form": "Blank cards, as a PDF form", "catalogue": "Catalogue of the faction"}
_TOPICS: dict[str, set[str]] = {"blank": {"cards"}, "form": {"cards"}, "catalogue": set(), "calibration": {"sides"}}
"""The options that bear on each subject that is no army."""


def show_print_dialog(shell: Shell, selection: Sequence[str] = ()) -> None:
    document = shell.document
    others = OtherArmies([each.army for each in shell.documents() if each is not document], shell.library)
    dialog = PrintDialog(shell.widget, document.army, document.engine, others, selection, document.place)
    if dialog.run():
        shell.say(dialog.outcome)
    shell.refresh()


def export_pdf(shell: Shell) -> None:
    """The pack as the dialog last had it, with no dialog."""
    army, options = shell.document.army, printing.stored_options()
    work = partial(printing.army_pdf, army, options, engines=[shell.document.engine])
    pdf = wait_for(shell.widget, "Making the PDF…", work)
    if pdf and (path := prompts.file_to_save(shell.widget, "Export PDF", army.title, ".pdf", "PDF")):
        write_bytes(path, pdf.data)
        last_prints.remember([shell.document.place], pdf.rosters, options)
        shell.say(" ".join([_saved(pdf, path), *pdf.warnings]))


def _saved(pdf: Pdf, path: Path) -> str:
    return plural(pdf.pages, "Saved {n} page to {path}.", "Saved {n} pages to {path}.", path=path)


class PrintDialog(Dialog):
    """Previews, prints and saves a pack.

    With a `selection` of tags it starts with only their cards, which is not remembered.
    """

    def __init__(
        self,
        parent: QWidget,
        army: Army,
        engine: AnyEngine,
        others: OtherArmies,
        selection: Sequence[str] = (),
        place: Path | None = None,
    ) -> None:
        super().__init__(parent, "Print")
        self._army, self._engine, self._others = army, engine, others
        self._place, self._last_print = place, last_prints.last_print(place) if place else None
        self._earlier: list[Army] | None = None
        self._usual = printing.stored_options()
        self._for_selection = bool(selection)
        self.pdf: Pdf | None = None
        self.outcome = ""
        """What was saved or printed, once the dialog is accepted."""
        self.worker = Worker(self)
        subjects = {
            "army": "This army",
            **({"last": "Only what changed since the last print"} if self._last_print else {}),
            "changes": "What changed since an earlier PDF…",
            **(_OF_THE_GAME if engine.about.factions else {}),
            "calibration": "Two-sided calibration sheet",
        }
        self._subject = combo("What to print", subjects)
        options = replace(self._usual, parts=("cards",), only=tuple(selection)) if selection else self._usual
        self._form = OptionsForm(army, options, others)
        self.pages = PageView()
        self._zoom = combo("Pages across", {"1": "Large", "2": "Two across", "4": "Four across"})
        select(self._zoom, "2")
        self.status = label(role="heading")
        self.warnings = label(wrap=True)
        self._progress = named(QProgressBar(textVisible=False), "Progress")
        self._progress.setFixedSize(160, 10)
        pictures = {
            "One PNG for each card…": partial(self._save_pictures, deck=False),
            "Tabletop Simulator deck…": partial(self._save_pictures, deck=True),
        }
        self._pictures = menu_button("Pictures", pictures, "photo")
        self._outputs = [button("Print…", self._print, "print"), button("Save PDF…", self._save, "save")]

        form = scrolling(self._form, sideways=False)
        left = holding(column(column(self._subject, margin=12), form, spacing=0), "panel")
        left.setFixedWidth(330)
        right = column(
            row(self.status, self._progress, STRETCH, self._zoom),
            self.warnings,
            self.pages,
            footer(button("Close", self.reject), *self._outputs, aside=self._pictures),
        )
        self.setLayout(row(left, right, spacing=12, margin=12))
        self.fit(1240, 900)

        self._subject.activated.connect(self._change_subject)
        self._form.changed.connect(self._remake)
        self._zoom.activated.connect(lambda: self.pages.show_across(int(self._zoom.currentData())))
        self.worker.progressed.connect(self._show_progress)
        self.worker.finished.connect(self._show_pdf)
        self.worker.failed.connect(self._show_failure)
        self._remake()

    def done(self, result: int) -> None:
        self.worker.cancel()
        options = self._form.options()
        printing.store_options(replace(options, parts=self._usual.parts) if self._for_selection else options)
        super().done(result)

    def _change_subject(self) -> None:
        self._earlier = None
        if self._subject.currentData() == "last" and self._last_print:
            self._earlier = [self._last_print]
        elif self._subject.currentData() == "changes":
            path = prompts.file_to_open(self, "Choose the PDF that you printed before", "PDF (*.pdf)")
            with prompts.reporting(self):
                self._earlier = printed_armies(path) if path else None
            if self._earlier is None:
                select(self._subject, "army")
        self._form.show_only(_TOPICS.get(self._subject.currentData()))
        self._remake()

    def _armies(self) -> list[Army]:
        """The armies to print. Empty when the subject is no army."""
        if self._subject.currentData() not in ("army", "last", "changes"):
            return []
        return [self._army, *self._others.chosen()]

    def _work(self) -> Work:
        subject, options, engine = self._subject.currentData(), self._form.options(), self._engine
        if subject == "calibration":
            return lambda _: printing.calibration_pdf(options)
        if armies := self._armies():
            return partial(printing.pack_pdf, armies, options, earlier=self._earlier, engines=[engine])
        faction = engine.about.faction_of(self._army)
        if subject == "catalogue":
            return lambda _: printing.catalogue_pdf(engine, faction, options)
        return lambda _: printing.blank_pdf(engine, faction, options, subject == "form")

    def _remake(self) -> None:
        self.pdf = None
        if self._armies() and self._form.lacks_entries:
            self.worker.cancel()
            self._show_failure(SortieError("nothing to print: no entry is ticked"))
            return
        self._set_ready(False)
        self.status.setText("Laying out…")
        self._progress.show()
        self.worker.start(self._work())

    def _set_ready(self, ready: bool) -> None:
        for each in self._outputs:
            each.setEnabled(ready)
        self._pictures.setEnabled(ready and self._earlier is None and len(self._armies()) == 1)

    def _show_progress(self, done: int, total: int) -> None:
        self._progress.setRange(0, total)
        self._progress.setValue(done)

    def _show_pdf(self, pdf: Pdf) -> None:
        self.pdf = pdf
        verdicts = [army.verdict for army in self._armies()]
        reasons = [f"{verdict.title}: {reason}" for verdict in verdicts for reason in verdict.reasons][:2]
        self._show_outcome(pdf.data, plural(pdf.pages, "{n} page", "{n} pages"), [*pdf.warnings, *reasons], "warning")

    def _show_failure(self, error: Exception) -> None:
        self._show_outcome(b"", "Nothing to show", [prompts.sentence(str(error))], "error")
        if not isinstance(error, SortieError):
            raise error

    def _show_outcome(self, pdf: bytes, status: str, remarks: list[str], role: str) -> None:
        self._progress.hide()
        self._set_ready(bool(pdf))
        self.pages.show_pdf(pdf)
        self.status.setText(status)
        self.warnings.setText("\n".join(f"⚠ {remark[:400]}" for remark in remarks))
        self.warnings.setVisible(bool(remarks))
        set_role(self.warnings, role)

    def _title(self) -> str:
        """The job's name. A part of the pack has a name of its own, so that it is not saved over the whole."""
        if not (title := printing.title_of(self._armies())):
            return f"{self._army.game_name} {self._subject.currentData()}"
        if self._earlier is not None:
            return f"{title} (changes)"
        only = self._form.options().only
        return f"{title} ({first_few(only, 3)})" if only else title

    def _save(self) -> None:
        if (pdf := self.pdf) and (path := prompts.file_to_save(self, "Save PDF", self._title(), ".pdf", "PDF")):
            with prompts.reporting(self):
                write_bytes(path, pdf.data)
                self._finish(pdf, _saved(pdf, path))

    def _print(self) -> None:
        with prompts.reporting(self):
            if self.pdf and print_pdf(self, self.pdf.data, self._form.options(), self._title()):
                self._finish(self.pdf, f"Sent {self._title()} to the printer.")

    def _finish(self, pdf: Pdf, outcome: str) -> None:
        last_prints.remember([self._place], pdf.rosters, self._form.options())
        self.outcome = outcome
        self.accept()

    def _save_pictures(self, deck: bool) -> None:
        if deck:
            path = prompts.file_to_save(self, "Save the deck sheet", self._title(), ".png", "PNG picture")
        else:
            path = prompts.folder_to_fill(self, "Choose a folder for the pictures")
        if path:
            with prompts.reporting(self):
                work = partial(printing.save_pictures, self._army, self._form.options(), path, deck)
                if (remarks := wait_for(self, "Drawing the cards…", work)) is not None:
                    prompts.tell(self, "\n".join([f"Saved to {path}.", *remarks]), problem=False)
