"""Keeps an author's answers about a spreadsheet's cells in the game's folder, for the next import."""

from dataclasses import dataclass
from pathlib import Path

from builder.engines.native.spreadsheets.answers import Answers, Spot
from builder.storage.records import decode, encode
from builder.storage.store import FileKind

ANSWERS_FILE = "answers.json"


@dataclass(frozen=True)
class _Answer:
    sheet: str = ""
    row: str = ""
    column: str = ""
    text: str = ""
    read_as: str = ""


@dataclass(frozen=True)
class _Stored:
    answers: tuple[_Answer, ...] = ()


_KIND = FileKind(lambda tree: decode(_Stored, tree))


def load_answers(folder: Path) -> dict[Spot, str]:
    path = folder / ANSWERS_FILE
    stored = _KIND.read(path) if path.exists() else _Stored()
    return {Spot(each.sheet, each.row, each.column, each.text): each.read_as for each in stored.answers}


def save_answers(answers: Answers, folder: Path) -> None:
    """An answer that is the cell's own text has been taken back."""
    path = folder / ANSWERS_FILE
    stored = _Stored(tuple(_Answer(*spot, text) for spot, text in answers.items() if text != spot.text))
    if stored.answers or path.exists():
        _KIND.write(path, encode(stored))
