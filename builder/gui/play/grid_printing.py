"""Puts matchup grids on the paper that the player last printed on."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QWidget

from builder.formats.files import write_bytes
from builder.formats.pdf_lock import PDF_LOCK
from builder.gui import prompts
from builder.gui.printing.dialog import stored_options
from builder.gui.printing.printer import printer_for, send
from builder.gui.printing.worker import run_with_progress
from builder.printing.matchup import matchup_pdf
from builder.rules.combat.matchup import Matchup


def save_grids(parent: QWidget, grids: list[Matchup]) -> Path | None:
    if path := prompts.file_to_save(parent, "Save the matchup grid", grids[0].title, ".pdf", "PDF"):
        write_bytes(path, _pdf(grids))
    return path


def print_grids(parent: QWidget, grids: list[Matchup]) -> None:
    printer = printer_for(replace(stored_options(), backs="none"), grids[0].title)
    if QPrintDialog(printer, parent).exec():
        run_with_progress(parent, "Printing…", partial(send, _pdf(grids), printer))


def _pdf(grids: list[Matchup]) -> bytes:
    with PDF_LOCK:
        return matchup_pdf(grids, stored_options()).data
