"""Turns an army into the forms in which it is handed to someone else."""

from builder.exports.lists.writer import list_text
from builder.model.army import Army
from builder.model.errors import SortieError, did_you_mean
from builder.workflows.armies.army_file import roster_bytes

KINDS = ("sortie", "txt", "md", "html", "csv")


def export_bytes(army: Army, kind: str, *, full: bool = True, notes: bool = False) -> bytes:
    """`full` matters to txt and md alone. Private notes stay out unless `notes` is set."""
    if kind not in KINDS:
        raise SortieError(f"cannot export as '{kind}'{did_you_mean(kind, KINDS)}")
    shown = army if notes else army.without_notes()
    if kind == "sortie":
        return roster_bytes(shown)
    if kind == "csv":
        from builder.engines.native.lists.csv_lists import csv_bytes

        return csv_bytes(shown)
    if kind == "html":
        from builder.exports.web_page import web_page

        return web_page(shown).encode(errors="replace")
    return list_text(shown, full=full, markdown=kind == "md").encode(errors="replace")


def export_text(army: Army, kind: str, *, full: bool = True, notes: bool = False) -> str:
    return export_bytes(army, kind, full=full, notes=notes).decode("utf-8-sig")


def qr_matrix(army: Army, *, full: bool = True, notes: bool = False) -> list[list[bool]]:
    """The text list as a QR code, without its quiet zone. Raises SortieError when it is too long to scan reliably."""
    from builder.exports.qr_codes import qr_modules

    # A list from another builder cannot be read back, so its long loadouts are not worth the room.
    return qr_modules(export_text(army, "txt", full=full and army.roster is not None, notes=notes))
