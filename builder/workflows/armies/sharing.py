"""Turns an army into the forms in which it is handed to someone else."""

from builder.engines.native.lists.roster_writer import RosterWriter
from builder.engines.native.roster import Roster
from builder.exports.lists.lines import LONGEST_LINE, MOST_CHARACTERS, MOST_LINES
from builder.exports.lists.writer import ListWriter
from builder.model.army import Army
from builder.model.engine import AnyEngine
from builder.model.errors import SortieError, did_you_mean
from builder.workflows.armies.saving import readable_roster

KINDS = ("sortie", "txt", "md", "html", "csv")
ROSTER_KINDS = ("rosz", "ros")
"""For other builders. They need the data that those builders use."""


def export_bytes(army: Army, kind: str, *, full: bool = True, notes: bool = False) -> bytes:
    """`full` matters to txt and md alone. Private notes stay out unless `notes` is set."""
    shown = _shown(army, notes)
    contents = _contents(shown, kind, full)
    if kind in ("txt", "md", "csv") and list_writer(shown).reads_back:
        _check_length(contents.decode(), shown)
    return contents


def roster_file(army: Army, engine: AnyEngine, kind: str, *, notes: bool = False) -> bytes:
    """One of ROSTER_KINDS."""
    roster = _shown(army, notes).roster
    if engine.other_builders is None or roster is None:
        raise SortieError(
            f"a roster for BattleScribe or New Recruit needs their data for {army.game_name}, which is not installed"
        )
    return engine.other_builders.roster_file(roster, army.title, zipped=kind == "rosz")


def _shown(army: Army, notes: bool) -> Army:
    return army if notes else army.without_notes()


def _check_length(text: str, army: Army) -> None:
    """A spreadsheet holds the whole of a note in one cell."""
    parts = [*text.split("\n"), army.notes, *(card.notes for card in army.cards)]
    if len(text) > MOST_CHARACTERS or text.count("\n") > MOST_LINES or max(map(len, parts)) > LONGEST_LINE:
        cause = "is too long for a list and could not be opened again; leave out the notes, or export it as .sortie"
        raise SortieError(cause, army.title)


def _contents(army: Army, kind: str, full: bool) -> bytes:
    if kind not in KINDS:
        raise SortieError(f"cannot export as '{kind}'{did_you_mean(kind, KINDS)}")
    if kind == "sortie":
        return readable_roster(army, army.title)
    if kind == "csv":
        from builder.exports.lists.csv_writer import csv_bytes

        return csv_bytes(list_writer(army))
    if kind == "html":
        from builder.exports.web_page import web_page

        return web_page(army).encode(errors="replace")
    return list_writer(army, markdown=kind == "md").text(full).encode(errors="replace")


def list_writer(army: Army, markdown: bool = False) -> ListWriter:
    if isinstance(army.roster, Roster):
        return RosterWriter(army, army.roster, markdown)
    return ListWriter(army, markdown)


def export_text(army: Army, kind: str, *, full: bool = True, notes: bool = False) -> str:
    return _contents(_shown(army, notes), kind, full).decode("utf-8-sig")


def qr_matrix(army: Army, *, full: bool = True, notes: bool = False) -> list[list[bool]]:
    """The text list as a QR code, without its quiet zone. Raises SortieError when it is too long to scan reliably."""
    from builder.exports.qr_codes import qr_modules

    # In a list that cannot be read back, long loadouts are not worth the room.
    return qr_modules(export_text(army, "txt", full=full and list_writer(army).reads_back, notes=notes))
