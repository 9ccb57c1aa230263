"""Turns an army into the forms in which it is handed to someone else."""

from dataclasses import replace
from typing import Any

from builder import __version__
from builder.exports.lists.csv_writer import csv_bytes
from builder.exports.lists.draft_writer import DraftWriter
from builder.exports.lists.lines import LONGEST_LINE, MOST_CHARACTERS, MOST_LINES
from builder.exports.lists.part_writer import PartWriter
from builder.exports.lists.tournament import tournament_text
from builder.exports.lists.unit_stats import stats_text
from builder.exports.lists.writer import ListWriter, without_switches
from builder.model.army import Army
from builder.model.engine import AnyEngine
from builder.model.errors import SortieError
from builder.workflows.armies.saving import readable_roster

KINDS = ("sortie", "txt", "md", "html", "csv")
LIST_KINDS = ("txt", "md", "csv")
STYLED_KINDS = ("txt", "md")
ROSTER_KINDS = ("rosz", "ros")
"""For other builders. They need the data that those builders use."""
PLAIN, TOURNAMENT, STATS = STYLES = ("list", "tournament", "stats")


def export_bytes(
    army: Army,
    kind: str,
    *,
    engine: AnyEngine | None = None,
    full: bool = True,
    notes: bool = False,
    style: str = PLAIN,
    any_length: bool = False,
) -> bytes:
    """The army in one of KINDS or ROSTER_KINDS. `full` and `style` matter to STYLED_KINDS alone."""
    shown = _shown(army, notes)
    if kind in ROSTER_KINDS:
        if engine is None or engine.other_builders is None or shown.roster is None:
            needs = f"needs their data for {army.game_name}, which is not installed"
            raise SortieError(f"a roster for BattleScribe or New Recruit {needs}")
        return engine.other_builders.roster_file(shown.roster, army.title, zipped=kind == "rosz")
    if kind == "sortie":
        return readable_roster(shown, shown.title)
    if kind == "html":
        from builder.workflows.sharing.web_pages import army_page

        return army_page(shown).encode(errors="replace")
    contents = _list_bytes(shown, kind, engine, full, style)
    if not any_length and reads_back(shown, engine):
        _check_length(contents.decode(), shown)
    return contents


def export_text(army: Army, kind: str, **choices: Any) -> str:
    """The same as text, for the screen and the clipboard, where no list is too long."""
    return export_bytes(army, kind, any_length=True, **choices).decode("utf-8-sig")


def qr_matrix(
    army: Army, *, engine: AnyEngine | None = None, full: bool = True, notes: bool = False
) -> list[list[bool]]:
    """The text list as a QR code, without its quiet zone. Raises SortieError when it is too long to scan reliably."""
    from builder.exports.qr_codes import fits, qr_modules

    # In a list that cannot be read back, long loadouts are not worth the room.
    full = full and reads_back(army, engine)
    writer = _list_writer(_shown(army, notes), engine)
    text = writer.text(full)
    if full and isinstance(writer, PartWriter) and not fits(text):
        text = PartWriter(_shown(army, notes), replace(writer.parted, lists_required=False)).text()
    return qr_modules(text)


def left_out(army: Army, kind: str, engine: AnyEngine | None, full: bool = True) -> list[str]:
    """What of this army the form cannot hold, in sentences."""
    if kind in ROSTER_KINDS:
        return engine.other_builders.left_out(army.roster) if engine and engine.other_builders else []
    if kind == "html":
        from builder.workflows.sharing.web_pages import missing_from_page

        return missing_from_page(army)
    if kind == "sortie":
        from builder.workflows.cards.unit_photos import UnitPhotos

        has_any = tuple(map(UnitPhotos(army.game_id).on, army.cards)) != army.cards
        return ["The photos that you keep for units stay on this computer. The web page shows them."] if has_any else []
    lost = []
    if not reads_back(army, engine):
        lost.append("Without its game's data, this list is only for reading. A Sortie roster opens again.")
    elif not full and kind in STYLED_KINDS and any(card.picks or card.write_in or card.size > 1 for card in army.cards):
        lost.append("The short list leaves out options and ties, so it may not open again as the same army.")
    if any(card.photo for card in army.cards):
        lost.append("A list holds no photos. The web page and a Sortie roster do.")
    if army.roster and army.roster.theme:
        lost.append("A list does not hold the look of the cards. The web page shows it.")
    return lost


def _shown(army: Army, notes: bool) -> Army:
    return army if notes else army.without_notes()


def _check_length(text: str, army: Army) -> None:
    """Refuses a list that the reader would refuse. A spreadsheet holds the whole of a note in one cell."""
    parts = [*text.split("\n"), army.notes, *(card.notes for card in army.cards)]
    if len(text) > MOST_CHARACTERS or text.count("\n") > MOST_LINES or max(map(len, parts)) > LONGEST_LINE:
        cause = "is too long for a list and could not be opened again; leave out the notes, or export it as .sortie"
        raise SortieError(cause, army.title)


def _list_bytes(army: Army, kind: str, engine: AnyEngine | None, full: bool, style: str) -> bytes:
    markdown = kind == "md"
    if kind == "csv":
        return csv_bytes(_list_writer(army, engine))
    if style == TOURNAMENT:
        text = tournament_text(_list_writer(army, engine), _data_of(army, engine))
        text = f"```\n{text}```\n" if markdown else text  # or its plus signs would become bullets
    elif style == STATS:
        text = _list_writer(army, engine, markdown).text() + stats_text(army, markdown)
    else:
        text = _list_writer(army, engine, markdown).text(full)
    return text.encode(errors="replace")


def _data_of(army: Army, engine: AnyEngine | None) -> str:
    """What the verdict rests on."""
    revision = engine.mustering.revision(army.roster) if engine and engine.mustering and army.roster else ""
    return f"{revision or army.game_name}, in Sortie {__version__}"


def reads_back(army: Army, engine: AnyEngine | None) -> bool:
    """Whether the entries can give their choices in words, through the engine or by themselves."""
    if army.roster is None:
        return False
    entries = {entry.tag: entry for entry in army.roster.entries}
    cards = (card for card in army.cards if card.tag in entries)
    return bool(engine and engine.editable) or all(entries[card.tag].as_draft(card) for card in cards)


def _list_writer(army: Army, engine: AnyEngine | None, markdown: bool = False) -> ListWriter:
    roster = army.roster
    if engine and engine.mustering and roster:
        return PartWriter(army, engine.mustering.taken_apart(roster), markdown)
    if roster is None or not reads_back(army, engine):
        return ListWriter(without_switches(army), markdown)
    entries, drafts = {entry.tag: entry for entry in roster.entries}, {}
    for card in (card for card in army.cards if card.tag in entries):
        if draft := entries[card.tag].as_draft(card) or (engine and engine.draft_of(roster, card)):
            drafts[card.tag] = draft
    return DraftWriter(army, drafts, markdown)
