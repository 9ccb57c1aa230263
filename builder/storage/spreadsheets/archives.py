"""A spreadsheet's zip archive: which kind it is, and whether it is safe to unpack."""

import io
import zipfile
import zlib
from contextlib import suppress

from builder.model.errors import SortieError
from builder.storage.files import LARGEST_FILE
from builder.storage.zips import SAFE_METHODS

LARGEST_UNPACKED = 5 * LARGEST_FILE
MOST_CELLS = 1_000_000
TOO_MANY_CELLS = f"has more than the limit of {MOST_CELLS:,} cells"
TOO_MUCH_TEXT = f"holds more than the limit of {LARGEST_FILE:,} characters"
DAMAGED = "is not an .xlsx or .ods workbook, or is damaged; save it again as .xlsx, .ods or .csv"
UNPACKING_ERRORS = (zipfile.BadZipFile, zlib.error, KeyError, EOFError, OSError, RuntimeError, ValueError)


def is_open_document(data: bytes) -> bool:
    with suppress(*UNPACKING_ERRORS), zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {"content.xml", "mimetype"} <= set(archive.namelist())
    return False


def unpacked(data: bytes, name: str) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > LARGEST_UNPACKED:
                raise SortieError(f"unpacks to more than the limit of {LARGEST_UNPACKED // 10**6} MB", name)
            return {part.filename: _contents(archive, part) for part in archive.infolist()}
    except UNPACKING_ERRORS as error:
        raise SortieError(DAMAGED, name) from error


def _contents(archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> bytes:
    if part.compress_type not in SAFE_METHODS:
        raise zipfile.BadZipFile("no spreadsheet packs this way, and it unpacks without bound")
    with archive.open(part) as file:
        return file.read(LARGEST_UNPACKED)
