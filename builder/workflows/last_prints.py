"""Each army as its cards were last printed, so that the next print can be only what has changed."""

from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from builder.model.army import Army
from builder.model.errors import SortieError
from builder.printing.options import PrintOptions
from builder.storage.files import make_folder, write_bytes
from builder.workflows.armies.army_file import ARMY_FILE
from builder.workflows.home import file_key, home

MOST_KEPT = 200


def last_print(place: Path) -> Army | None:
    """The army that is kept at this place, as it was last printed. None if that is not known."""
    with suppress(SortieError):
        return ARMY_FILE.read(_path(place))
    return None


def remember(places: list[Path | None], rosters: Sequence[bytes], options: PrintOptions) -> None:
    """Notes the rosters in a PDF of the armies at these places. One that lacks some of their cards is no last print.

    Failing to note it spoils no print: the next one is only larger.
    """
    if options.only or "cards" not in options.parts:
        return
    with suppress(SortieError, OSError):
        make_folder(_folder())
        for place, roster in zip(places, rosters, strict=False):
            if place:
                write_bytes(_path(place), roster)
        for path in sorted(_folder().iterdir(), key=lambda each: -each.stat().st_mtime)[MOST_KEPT:]:
            path.unlink()


def moved(old: Path, new: Path) -> None:
    with suppress(OSError):
        _path(old).replace(_path(new))


def _path(place: Path) -> Path:
    return _folder() / f"{sha256(file_key(place).encode()).hexdigest()[:24]}.json"


def _folder() -> Path:
    return home() / "printed"
