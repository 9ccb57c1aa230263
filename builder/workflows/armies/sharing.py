"""Turns an army into the forms in which it is handed to someone else."""

from builder.exports.lists.csv_writer import csv_bytes
from builder.exports.lists.draft_writer import DraftWriter
from builder.exports.lists.lines import LONGEST_LINE, MOST_CHARACTERS, MOST_LINES
from builder.exports.lists.writer import ListWriter
from builder.model.army import Army
from builder.model.engine import AnyEngine
from builder.model.errors import SortieError, did_you_mean
from builder.workflows.armies.saving import readable_roster
from builder.workflows.games.engines import ENGINES

KINDS = ("sortie", "txt", "md", "html", "csv")
LIST_KINDS = ("txt", "md", "csv")
ROSTER_KINDS = ("rosz", "ros")
"""For other builders. They need the data that those builders use."""


def export_bytes(
    army: Army, kind: str, *, engine: AnyEngine | None = None, full: bool = True, notes: bool = False
) -> bytes:
    """The army in one of KINDS. `full` matters to txt and md alone. Private notes stay out unless `notes` is set."""
    shown = _shown(army, notes)
    contents = _contents(shown, kind, engine, full)
    if kind in LIST_KINDS and list_writer(shown, engine).reads_back:
        _check_length(contents.decode(), shown)
    return contents


def roster_file(army: Army, engine: AnyEngine, kind: str, *, notes: bool = False) -> bytes:
    """The army in one of ROSTER_KINDS."""
    roster = _shown(army, notes).roster
    if engine.other_builders is None or roster is None:
        raise SortieError(
            f"a roster for BattleScribe or New Recruit needs their data for {army.game_name}, which is not installed"
        )
    return engine.other_builders.roster_file(roster, army.title, zipped=kind == "rosz")


def _shown(army: Army, notes: bool) -> Army:
    return army if notes else army.without_notes()


def _check_length(text: str, army: Army) -> None:
    """Refuses a list that the reader would refuse. A spreadsheet holds the whole of a note in one cell."""
    parts = [*text.split("\n"), army.notes, *(card.notes for card in army.cards)]
    if len(text) > MOST_CHARACTERS or text.count("\n") > MOST_LINES or max(map(len, parts)) > LONGEST_LINE:
        cause = "is too long for a list and could not be opened again; leave out the notes, or export it as .sortie"
        raise SortieError(cause, army.title)


def _contents(army: Army, kind: str, engine: AnyEngine | None, full: bool) -> bytes:
    if kind not in KINDS:
        raise SortieError(f"cannot export as '{kind}'{did_you_mean(kind, KINDS)}")
    if kind == "sortie":
        return readable_roster(army, army.title)
    if kind == "csv":
        return csv_bytes(list_writer(army, engine))
    if kind == "html":
        from builder.exports.web_page import web_page

        return web_page(army).encode(errors="replace")
    return list_writer(army, engine, markdown=kind == "md").text(full).encode(errors="replace")


def list_writer(army: Army, engine: AnyEngine | None, markdown: bool = False) -> ListWriter:
    """The list reads back where the entries can give their choices in words, by themselves or through the engine."""
    roster = army.roster
    if roster is None or not ENGINES[roster.engine].text_lists:
        return ListWriter(army, markdown)
    entries, drafts = {entry.tag: entry for entry in roster.entries}, {}
    for card in (card for card in army.cards if card.tag in entries):
        if draft := entries[card.tag].as_draft(card):
            drafts[card.tag] = draft
        elif engine and engine.editable:
            drafts[card.tag] = engine.draft_of(roster, card)
        else:
            return ListWriter(army, markdown)
    return DraftWriter(army, drafts, markdown)


def export_text(
    army: Army, kind: str, *, engine: AnyEngine | None = None, full: bool = True, notes: bool = False
) -> str:
    return _contents(_shown(army, notes), kind, engine, full).decode("utf-8-sig")


def qr_matrix(
    army: Army, *, engine: AnyEngine | None = None, full: bool = True, notes: bool = False
) -> list[list[bool]]:
    """The text list as a QR code, without its quiet zone. Raises SortieError when it is too long to scan reliably."""
    from builder.exports.qr_codes import qr_modules

    # In a list that cannot be read back, long loadouts are not worth the room.
    full = full and list_writer(army, engine).reads_back
    return qr_modules(export_text(army, "txt", engine=engine, full=full, notes=notes))
