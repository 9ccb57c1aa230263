"""A QR code that holds the text list itself, so that any phone's camera shows it."""

import segno

from builder.model.errors import SortieError

# Version 21 is 101 modules a side: with its margin, 55 mm at the half millimetre a module that cameras need.
MOST_BYTES = 928


def fits(text: str) -> bool:
    return len(text.encode(errors="replace")) <= MOST_BYTES


def qr_modules(text: str) -> list[list[bool]]:
    """Rows of modules, True for dark, without the margin."""
    data = text.encode(errors="replace")
    if not fits(text):
        raise SortieError(
            f"this list is too long for a QR code that scans reliably ({len(data):,} bytes, where {MOST_BYTES} fit)"
        )
    # Scanners guess the encoding unless they are told, and some old ones stumble over being told.
    code = segno.make_qr(data.decode(), error="L", mode="byte", encoding="utf-8", eci=not text.isascii())
    return [[bool(module) for module in row] for row in code.matrix]
