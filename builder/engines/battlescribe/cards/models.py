"""Finds the models among a unit's selections. Data marks them in many ways, and often not at all."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from builder.engines import model_words as words
from builder.engines.battlescribe.cards.profiles import is_stat_line, without_sorting_marks
from builder.engines.battlescribe.cards.selections import Selection
from builder.engines.battlescribe.trees import NOT_MODELS
from builder.model.card import Profile
from builder.model.models import Model, Weapon, merged, model_count, rank_and_file
from builder.model.values import MOST_ENTRIES, match_key

_NUMBER_IN_NAME = re.compile(r"(\d{1,3})x? [^\W\d]")
_MEASURE = re.compile(r"\d+ (mm|cm|in|inch|pdr|pounder|lb|cal|ton)s?\b", re.IGNORECASE)


def shows_a_body(selection: Selection) -> bool:
    """Whether anything in it has stats, as opposed to a name, a price or a text alone."""
    return any(_has_stats(each) for each in selection.walk())


def models_of(unit: Selection, body: str | None) -> tuple[Model, ...]:
    """The unit's models, of which there is at least one. `body` is the group of profiles that describes them."""
    figures = _figures(unit, body)
    ids = set(map(id, figures))
    rows = sorted(_wounds_by_name(unit.walk()), key=lambda row: row[1])
    stated = next(filter(None, (words.size_in(row.stats) for row in unit.profiles)), 0)

    models = [_model(figure, list(_parts(figure, ids)), rows) for figure in figures if figure.number]
    if id(unit) in ids or not models:
        # The unit is a model itself, and what no other model holds is its own.
        own = models[0] if models else _model(unit, list(_parts(unit, ids)), rows)
        others = models[1:]
        models = [replace(own, name="", count=max(stated - model_count(others), own.count, 1)), *others]
    elif stated:
        own = replace(_model(unit, list(_parts(unit, ids)), rows), name="", count=stated - model_count(models))
        models = [own, *(model.carrying(*own.weapons) for model in models)] if own.count > 0 else models
    else:
        models = _with_what_the_unit_holds(list(merged(models)), unit, ids)

    size = model_count(models)
    if size > MOST_ENTRIES:
        return (replace(models[0], count=MOST_ENTRIES),)
    if size == 1:
        return (replace(models[0], name="", leader=False),)
    if all(model.leader for model in models):  # the word is part of the unit's name
        return merged(replace(model, leader=False) for model in models)
    return merged(models)


def wounds_label(unit: Selection) -> str:
    found = (_wounds(row) for each in unit.walk() for row in each.profiles)
    return next((each.label for each in found if each), "")


def _figures(unit: Selection, body: str | None) -> list[Selection]:
    """The selections that are models: by type, by a number in a name, by a profile, or only by having weapons."""
    options = [each for each in unit.children if each.kind not in NOT_MODELS]
    marked = [each for each in _marked(unit, inside_a_model=False) if each is not unit or unit.kind == "model"]
    if any(map(_has_wounds, marked)):
        # Older files type a musician as a model, and the rank and file as an upgrade.
        marked = [each for each in marked if each.children or not each.profiles or _has_stats(each)]
        if unit.kind == "unit":
            marked += [each for each in options if each.kind == "upgrade" and not each.children and _has_wounds(each)]
    ways = (
        marked,
        [each for each in options if _NUMBER_IN_NAME.match(each.name) and unit.name[:4] in each.name],
        [each for each in options if any(profile.group == body for profile in each.profiles)],
        [each for each in options if len(each.children) > 1 and not each.profiles and any(each.costs.values())],
    )
    found = next(filter(None, ways), [unit])
    return [unit, *found] if _is_a_model_beside(unit, found) else found


def _is_a_model_beside(unit: Selection, others: list[Selection]) -> bool:
    """Whether the unit has stats of its own that none of its models use, as a hero with two hounds does."""
    theirs = [[row for row in each.profiles if _wounds(row)] for each in others]
    own = [row for row in unit.profiles if _wounds(row) and match_key(row.name) == match_key(unit.name)]
    named_alike = any(match_key(unit.name)[:4] in match_key(each.name) for each in others)
    return bool(own) and all(theirs) and not named_alike


def _marked(selection: Selection, inside_a_model: bool) -> Iterator[Selection]:
    """The selections that are typed as models, or are options with a model's stats."""
    if selection.kind in NOT_MODELS:
        return
    stats = [profile.stats for profile in selection.profiles]
    if selection.kind == "model":
        is_model = not (inside_a_model and any(map(words.cannot_be_wounded, stats)))
    elif selection.kind == "unit" or inside_a_model:
        is_model = False
    else:  # wounds with no gear may be a vehicle's damaged form
        is_model = any(map(words.describes_a_model, stats)) or (bool(selection.children) and _has_wounds(selection))
    inner = [each for child in selection.children for each in _marked(child, inside_a_model or is_model)]
    only_holds_them = inner and not _has_stats(selection) and len(inner) >= len(selection.children)
    if is_model and not only_holds_them:
        yield selection
    yield from inner


def _parts(selection: Selection, figures: set[int]) -> Iterator[Selection]:
    """The selection and all that is under it, short of other models."""
    yield selection
    for child in selection.children:
        if id(child) not in figures:
            yield from _parts(child, figures)


def _model(figure: Selection, parts: list[Selection], unit_rows: list[tuple[str, int]]) -> Model:
    profiles = [profile for part in parts for profile in part.profiles]
    model = Model(
        figure.name,
        figure.number * _number_in(figure.name),
        words.wounds_of(figure.name, _wounds_by_name(parts) or unit_rows),
        leader=any(words.names_a_leader(part.name) for part in parts if part is figure or not _has_stats(part)),
        base=max((words.base_in(profile.stats) for profile in profiles), key=sum, default=()),  # a mount's is larger
    )
    each = max(figure.number, 1)
    return model.carrying(*(Weapon(name, max(part.number // each, 1)) for part in parts for name in _weapons(part)))


def _wounds_by_name(parts: Iterable[Selection]) -> list[tuple[str, int]]:
    return [(row.name, found.each) for part in parts for row in part.profiles if (found := _wounds(row))]


def _with_what_the_unit_holds(models: list[Model], unit: Selection, figures: set[int]) -> list[Model]:
    """Hands out the weapons, and the posts such as musician, that the data puts beside the models."""
    size = model_count(models)
    for part in _parts(unit, figures):
        for name in _weapons(part):
            if part is unit or part.number >= size:
                models = [model.carrying(Weapon(name, max(part.number // size, 1))) for model in models]
            else:
                models = _singled_out(models, rank_and_file(models).carrying(Weapon(name)), part.number)
    for post in unit.children:
        if post.kind == "crew" and (usual := rank_and_file(models)).count > post.number:
            titles = (post.name, *(profile.name for profile in post.profiles))
            holder = replace(usual, name=post.name, leader=any(map(words.names_a_leader, titles)))
            models = _singled_out(models, holder, post.number)
    return models


def _singled_out(models: list[Model], changed: Model, count: int) -> list[Model]:
    """Some of the rank and file become another kind."""
    usual = rank_and_file(models)
    count = min(count, usual.count)
    rest = (replace(model, count=model.count - count) if model is usual else model for model in models)
    return [model for model in (*rest, replace(changed, count=count)) if model.count]


def _weapons(part: Selection) -> list[str]:
    """An option is one weapon, however many ways to use it there are."""
    names = [without_sorting_marks(profile).name for profile in part.profiles if words.names_weapons(profile.group)]
    return [part.name] if names and part.kind == "upgrade" and not _has_wounds(part) else names


def _wounds(profile: Profile) -> words.Wounds | None:
    return None if words.names_weapons(profile.group) else words.wounds_in(profile.stats)


def _has_wounds(selection: Selection) -> bool:
    return any(map(_wounds, selection.profiles))


def _has_stats(selection: Selection) -> bool:
    return any(
        is_stat_line(each) or words.names_weapons(each.group) or words.describes_a_model(each.stats) or _wounds(each)
        for each in selection.profiles
    )


def _number_in(name: str) -> int:
    """The models that a name stands for: ten for `10 Spearmen`, but one for a `75 mm Gun` or a `6 pdr`."""
    match = _NUMBER_IN_NAME.match(name)
    if match is None or _MEASURE.match(name):
        return 1
    return max(int(match[1]), 1)
