"""Puts matchup grids on the paper that the player last printed on."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QWidget

from builder.gui.kit import prompts
from builder.gui.printing.printer import print_pdf
from builder.play.combat.matchup import Matchup
from builder.printing.sheets.matchup import matchup_pdf
from builder.storage.files import write_bytes
from builder.workflows.printing import stored_options


def save_grids(parent: QWidget, grids: list[Matchup]) -> Path | None:
    if path := prompts.file_to_save(parent, "Save the matchup grid", grids[0].title, ".pdf", "PDF"):
        write_bytes(path, _pdf(grids))
    return path


def print_grids(parent: QWidget, grids: list[Matchup]) -> None:
    print_pdf(parent, _pdf(grids), replace(stored_options(), backs="none"), grids[0].title)


def _pdf(grids: list[Matchup]) -> bytes:
    return matchup_pdf(grids, stored_options()).data
