"""The steps that bring an older army file up to today's format.

They run before the file is checked, so each passes over what it cannot read, and leaves that to be reported.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace

from builder.engines.imported import imported_game_id, imported_unit_id
from builder.engines.model_words import MODELS_LABEL, wounds_in, wounds_track
from builder.model.card import Banner, Profile
from builder.model.models import Model, by_wounds, model_count
from builder.model.values import MOST_ENTRIES, Stats
from builder.storage.records import RecordError, decode, encode
from builder.storage.store import Tree


@dataclass(frozen=True)
class _OldKind:
    name: str
    count: int
    each: int


@dataclass(frozen=True)
class _OldTrack:
    label: str
    total: int
    step: int = 1
    models: tuple[_OldKind, ...] = ()


def give_imports_ids(tree: Tree) -> Tree:
    """1.0.0 saved an army from another builder with names alone."""
    snapshot = tree.get("snapshot")
    if tree.get("roster") is not None or not isinstance(snapshot, dict) or snapshot.get("game_id"):
        return tree

    def identified(card: Tree) -> Tree:
        unit_id = imported_unit_id(decode(Banner, card.get("banner", {})), str(card.get("unit_name")))
        return card | {"unit_id": unit_id} if card.get("track") else card

    ids = {"game_id": imported_game_id(str(snapshot.get("game_name"))), "sized_to_fit": True}
    return _with_cards(tree | {"snapshot": snapshot | ids}, identified)


def give_imports_wounds(tree: Tree) -> Tree:
    """1.0.0 tracked only the models of an army from another builder."""

    def tracked(card: Tree) -> Tree:
        size = decode(int, card.get("size", 1))
        if card.get("track") != {"label": MODELS_LABEL, "total": size}:
            return card
        rows = decode(tuple[Profile, ...], card.get("profiles", []))
        label, models = _models_by_stats(size, decode(Stats, card.get("stats", {})), rows)
        if not 0 < model_count(models) <= MOST_ENTRIES or not (track := wounds_track(label, models)):
            return card
        kinds = tuple(_OldKind(kind.name, kind.count, kind.wounds) for kind in by_wounds(models))
        return card | {"track": encode(_OldTrack(track.label, track.total, models=kinds))}

    return _with_cards(tree, tracked) if tree.get("roster") is None else tree


def give_cards_models(tree: Tree) -> Tree:
    """Until format 3 a card had only a size, and its track knew the kinds of model."""

    def with_models(card: Tree) -> Tree:
        size, track = decode(int, card.get("size", 1)), card.get("track")
        rest = {key: value for key, value in card.items() if key != "size"}
        if not track:
            return rest | {"models": encode([Model(count=size)] if card.get("unit_id") else [])}
        old = decode(_OldTrack, track)
        if old.label == MODELS_LABEL:  # the track's count was the better one
            size = old.total
        wounds = old.total // size if size > 0 and size in (1, old.total) else 0
        models = [Model(kind.name, kind.count, kind.each) for kind in old.models] or [Model("", size, wounds)]
        return rest | {"models": encode(models), "track": encode(replace(old, models=()))}

    return _with_cards(tree, with_models)


def _models_by_stats(size: int, stats: Stats, rows: tuple[Profile, ...]) -> tuple[str, list[Model]]:
    """What wounds are called, and the models: from a card's stat boxes, or else from its table of models."""
    if found := wounds_in(stats):
        return found.label, [Model("", size, found.each)]
    wounded = [(row, found) for row in rows if (found := wounds_in(row.stats))]
    models = [Model(row.name, row.count, found.each) for row, found in wounded]
    if all(model.count == 1 for model in models):
        models = models[:size]  # any more are other forms of the same models, such as a vehicle once it is damaged
    if not models:
        return "", []
    # Data often gives the rank and file's profile once, on the unit, and not on each of them.
    weakest, *others = sorted(models, key=lambda model: (model.wounds, -model.count))
    return wounded[0][1].label, [replace(weakest, count=max(size - model_count(others), weakest.count)), *others]


def _with_cards(tree: Tree, change: Callable[[Tree], Tree]) -> Tree:
    """Changes every card: those of the snapshot, and those that entries keep of units which have left the data."""

    def changed(card: object) -> object:
        with suppress(RecordError):
            if isinstance(card, dict):
                return change(card)
        return card

    def with_last_known(entry: object) -> object:
        if isinstance(entry, dict) and "last_known" in entry:
            return entry | {"last_known": changed(entry["last_known"])}
        return entry

    for part, key, each in (("snapshot", "cards", changed), ("roster", "entries", with_last_known)):
        if isinstance(holder := tree.get(part), dict) and isinstance(holder.get(key), list):
            tree = tree | {part: holder | {key: list(map(each, holder[key]))}}
    return tree
