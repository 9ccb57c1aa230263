"""Takes the armies back out of a PDF that Sortie made."""

import re
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from builder.model.army import Army
from builder.model.errors import SortieError
from builder.storage.files import LARGEST_ATTACHMENT, decode_text, read_bytes
from builder.storage.pdf_lock import PDF_LOCK
from builder.workflows.armies.army_file import SUFFIX, read_roster

_DEFLATED_STREAM = re.compile(rb"stream\r?\n(?=x)")
_STACKED_FILTERS = re.compile(rb"/Filter\s*\[\s*/\w+\s*/")
_CHUNK = 4096
_MOST_UNPACKED = 4 * LARGEST_ATTACHMENT
"""In all. The pages of a very large army need room too."""
_FOREIGN = "is a PDF with no Sortie roster attached; it was made or saved again by another program"


def printed_armies(path: Path) -> list[Army]:
    """The armies in a PDF, as they were when it was made."""
    data = read_bytes(path)
    if not data.lstrip().startswith(b"%PDF-"):
        raise SortieError("is not a PDF", str(path))
    return attached_armies(data, str(path))


def attached_armies(data: bytes, name: str) -> list[Army]:
    """The armies in a PDF. Raises if there is none."""
    texts = (decode_text(roster, name) for roster in _attached_rosters(data, name))
    return [read_roster(text, f"{name} (its attached roster)") for text in texts]


def _attached_rosters(data: bytes, name: str) -> list[bytes]:
    import pypdfium2  # few armies come as PDFs

    _check_unpacked_size(data, name)
    with PDF_LOCK:
        try:
            with pypdfium2.PdfDocument(data) as document:
                attachments = (document.get_attachment(index) for index in range(document.count_attachments()))
                rosters = [each for each in attachments if each.get_name().lower().endswith(SUFFIX)]
                if rosters:
                    return _read_within_limit(rosters, name)
        except pypdfium2.PdfiumError as error:
            if "password" in str(error).lower():
                raise SortieError("is a PDF that has a password", name) from error
            raise SortieError("is a PDF that is damaged or cut short", name) from error
    raise SortieError(_FOREIGN, name)


def _read_within_limit(rosters: Sequence[Any], name: str) -> list[bytes]:
    """Many attachments can name one stream, which is measured only once."""
    contents, allowance = [], _MOST_UNPACKED
    for roster in rosters:
        contents.append(bytes(roster.get_data()))
        allowance -= len(contents[-1])
        if allowance < 0:
            raise SortieError(f"its armies pass the limit of {_MOST_UNPACKED // 10**6} MB", name)
    return contents


def _check_unpacked_size(data: bytes, name: str) -> None:
    """PDFium unpacks an attachment whole, whatever its size, so the streams are measured first."""
    if _STACKED_FILTERS.search(data):  # we write none, and only the outer one could be measured
        raise SortieError(_FOREIGN, name)
    allowance = _MOST_UNPACKED
    for match in _DEFLATED_STREAM.finditer(data):
        inflater, position, size = zlib.decompressobj(), match.end(), 0
        while not inflater.eof and position < len(data):
            try:
                unpacked = len(inflater.decompress(data[position : position + _CHUNK]))
            except zlib.error:
                break
            position += _CHUNK
            size += unpacked
            allowance -= max(unpacked, _CHUNK)
            if size > LARGEST_ATTACHMENT or allowance < 0:
                raise SortieError(f"unpacks to more than the limit of {LARGEST_ATTACHMENT // 10**6} MB", name)
