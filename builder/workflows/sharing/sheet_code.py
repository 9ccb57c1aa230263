"""The QR code on a printed roster sheet."""

from collections.abc import Sequence
from contextlib import suppress

from builder.model.army import Army
from builder.model.engine import AnyEngine
from builder.model.errors import SortieError
from builder.workflows.games.library import Library
from builder.workflows.sharing.exporting import qr_matrix, reads_back


def sheet_code(army: Army, engines: Sequence[AnyEngine], warnings: list[str]) -> list[list[bool]] | None:
    """The whole list where it fits, or else the short one. `engines` save reading their games again."""
    engine = _engine_of(army, engines)
    with suppress(SortieError):
        return qr_matrix(army, engine=engine)
    try:
        code = qr_matrix(army, engine=engine, full=False)
    except SortieError as error:
        warnings.append(f"The roster sheet has no QR code: {error}")
        return None
    warnings.append("The roster sheet's QR code has room only for the short list, without options.")
    return code


def _engine_of(army: Army, engines: Sequence[AnyEngine]) -> AnyEngine | None:
    if army.roster is None or army.why_as_saved or reads_back(army, None):
        return None
    at_hand = next((engine for engine in engines if engine.editable and engine.about.id == army.game_id), None)
    try:
        return at_hand or Library().engine_of(army.roster)
    except SortieError:  # the army still prints
        return None
