"""The `.sortie` file: a format number, the choices, and a snapshot of the worked-out army."""

from dataclasses import dataclass, replace
from typing import Any

from builder.model.army import Army
from builder.model.roster import BaseRoster
from builder.model.values import MOST_ENTRIES
from builder.storage.checks import check_card, check_colour
from builder.storage.photo_pool import pool_photos, unpool_photos
from builder.storage.records import RecordError, decode, encode, within
from builder.storage.store import FileKind, Tree, Upgrade, numbered
from builder.storage.trees import json_bytes
from builder.workflows.armies.army_upgrades import give_cards_models, give_imports_ids, give_imports_wounds
from builder.workflows.games.engines import ENGINES

SUFFIX = ".sortie"
_FIRST_ENGINE = "native"
"""The engine of a file that names none."""


@dataclass(frozen=True)
class _Saved:
    """The part of an army's file that opens without its game."""

    snapshot: Army


def roster_bytes(army: Army, indent: int | None = 2) -> bytes:
    return json_bytes(roster_tree(army), indent)


def roster_tree(army: Army) -> Tree:
    tree = _choices_and_snapshot(army)
    if any(card.photo for card in army.cards):
        pool_photos(tree)
    return numbered(tree)


def _choices_and_snapshot(army: Army) -> Tree:
    if army.roster is None:
        return {"snapshot": encode(army)}
    # Notes and photos are stored once, with the choices.
    cards = tuple(replace(card, notes="", photo="") if card.notes or card.photo else card for card in army.cards)
    snapshot = replace(army, cards=cards, roster=None)
    return {"engine": army.roster.engine, "roster": encode(army.roster), "snapshot": encode(snapshot)}


def read_roster(text: str, name: str) -> Army:
    """The army as it was when saved, with its choices as `roster`."""
    return ARMY_FILE.from_text(text, name)


def army_from_tree(tree: Any) -> Army:
    """The army of a tree that stands inside another file. Raises RecordError."""
    return ARMY_FILE.from_tree(tree)


def _army(tree: Tree) -> Army:
    unpool_photos(tree)
    army = decode(_Saved, {key: value for key, value in tree.items() if key not in ("engine", "roster")}).snapshot
    _check_tags([card.tag for card in army.cards], "snapshot", "cards")
    check_colour(army.banner.colour, "snapshot", "banner", "colour")
    for index, card in enumerate(army.cards):
        check_card(card, "snapshot", "cards", index)
    if tree.get("roster") is None:
        return army
    roster = _roster(tree["roster"], tree.get("engine", _FIRST_ENGINE))
    entries = {entry.tag: entry for entry in roster.entries}
    cards = tuple(
        replace(card, notes=entry.notes, photo=entry.photo) if (entry := entries.get(card.tag)) else card
        for card in army.cards
    )
    return replace(army, cards=cards, roster=roster)


ARMY_FILE = FileKind(
    _army,
    "this is not a Sortie roster: it has no format number",
    # 1.1.0 numbered a file by what it held, so the number does not tell which of the two releases wrote it.
    upgrades=(Upgrade(3, give_imports_ids), Upgrade(3, give_imports_wounds), Upgrade(3, give_cards_models)),
)
ARMY_IN_PLAY = replace(
    ARMY_FILE, upgrades=tuple(each for each in ARMY_FILE.upgrades if each.step is not give_imports_wounds)
)
"""An army inside a game in progress. Its losses were counted on the tracks that it had, so those stay."""


def _roster(tree: Any, engine: object) -> BaseRoster:
    if not isinstance(engine, str) or engine not in ENGINES:
        raise RecordError("this army was made with rules that this Sortie does not have; please upgrade", "engine")
    with within("roster"):
        roster = ENGINES[engine].read_roster(tree)
    _check_tags([entry.tag for entry in roster.entries], "roster", "entries")
    if roster.limit is not None and roster.limit < 0:
        raise RecordError("must not be negative", "roster", "limit")
    return roster


def _check_tags(tags: list[str], *steps: str) -> None:
    if len(tags) > MOST_ENTRIES:
        raise RecordError(f"more than the limit of {MOST_ENTRIES:,}", *steps)
    seen: set[str] = set()
    for index, tag in enumerate(tags):
        if tag in seen or not 0 < len(tag) <= 8:
            raise RecordError(f"'{tag[:20]}' must be used once and have 1 to 8 characters", *steps, index, "tag")
        seen.add(tag)
