"""A spreadsheet's zip archive: which kind it is, and whether it is safe to unpack."""

from contextlib import suppress

from builder.model.errors import SortieError
from builder.storage.files import LARGEST_FILE
from builder.storage.zips import opened_zip, read_member

LARGEST_UNPACKED = 5 * LARGEST_FILE
MOST_CELLS = 1_000_000
TOO_MANY_CELLS = f"has more than the limit of {MOST_CELLS:,} cells"
TOO_MUCH_TEXT = f"holds more than the limit of {LARGEST_FILE:,} characters"
DAMAGED = "is not an .xlsx or .ods workbook, or is damaged; save it again as .xlsx, .ods or .csv"


def is_open_document(data: bytes) -> bool:
    with suppress(SortieError), opened_zip(data, "") as archive:
        return {"content.xml", "mimetype"} <= set(archive.namelist())
    return False


def unpacked(data: bytes, name: str) -> dict[str, bytes]:
    with opened_zip(data, name, DAMAGED) as archive:
        parts = archive.infolist()
        if sum(part.file_size for part in parts) > LARGEST_UNPACKED:
            raise SortieError(f"unpacks to more than the limit of {LARGEST_UNPACKED // 10**6} MB", name)
        try:
            return {part.filename: read_member(archive, part, name, LARGEST_UNPACKED) for part in parts}
        except SortieError as error:  # a password or unusual packing, which no spreadsheet program writes in a zip
            raise SortieError(DAMAGED, name) from error
