"""Turns an army into the forms in which it is handed to someone else."""

from builder.engines.native.lists.roster_writer import RosterWriter
from builder.engines.native.roster import Roster
from builder.exports.lists.writer import ListWriter
from builder.model.army import Army
from builder.model.errors import SortieError, did_you_mean
from builder.workflows.armies.saving import readable_roster

KINDS = ("sortie", "txt", "md", "html", "csv")


def export_bytes(army: Army, kind: str, *, full: bool = True, notes: bool = False) -> bytes:
    """`full` matters to txt and md alone. Private notes stay out unless `notes` is set."""
    if kind not in KINDS:
        raise SortieError(f"cannot export as '{kind}'{did_you_mean(kind, KINDS)}")
    shown = army if notes else army.without_notes()
    if kind == "sortie":
        return readable_roster(shown, army.title)
    if kind == "csv":
        from builder.exports.lists.csv_writer import csv_bytes

        return csv_bytes(list_writer(shown))
    if kind == "html":
        from builder.exports.web_page import web_page

        return web_page(shown).encode(errors="replace")
    return list_writer(shown, markdown=kind == "md").text(full).encode(errors="replace")


def list_writer(army: Army, markdown: bool = False) -> ListWriter:
    if isinstance(army.roster, Roster):
        return RosterWriter(army, army.roster, markdown)
    return ListWriter(army, markdown)


def export_text(army: Army, kind: str, *, full: bool = True, notes: bool = False) -> str:
    return export_bytes(army, kind, full=full, notes=notes).decode("utf-8-sig")


def qr_matrix(army: Army, *, full: bool = True, notes: bool = False) -> list[list[bool]]:
    """The text list as a QR code, without its quiet zone. Raises SortieError when it is too long to scan reliably."""
    from builder.exports.qr_codes import qr_modules

    # In a list that cannot be read back, long loadouts are not worth the room.
    return qr_modules(export_text(army, "txt", full=full and list_writer(army).reads_back, notes=notes))
