"""The groups in a cell of options, such as `Axe (+6) / Lance (+8); Horse (+12)`."""

import re
from collections.abc import Iterator

from builder.engines.native.spreadsheets.cells.notation import (
    A_RATE,
    ADVICE,
    COUNT,
    PER_ARMY,
    PRICE,
    RATE,
    RULE_WORDS,
    UP_TO,
    count_in,
    masked,
    rate_in,
    split,
    split_brackets,
    unquoted,
)
from builder.engines.native.spreadsheets.cells.option_items import Item, read_item
from builder.engines.native.spreadsheets.cells.values import clean
from builder.engines.native.spreadsheets.units import OptionGroup
from builder.model.card import Rule
from builder.model.errors import SortieError
from builder.model.values import ZERO, match_key

LONGEST_CELL = 10_000

_ONE_OF = re.compile(r"(?i)^(?:one|either)\b|\bone of\b")
_RULE_AFTER_NAME = re.compile(r"(?i)([^“\"]+?)[ ,-]+((?:up to|choose|pick|one of|max)\b.*)")
_REQUIRED = re.compile(r"(?i)\b(?:must|required|mandatory|exactly)\b")
_REPEATS = re.compile(r"(?i)\brepeat(?:s|able)?\b")
_MAY = re.compile(r"(?i),? ?(?:may|can) ")
_BARE_LEAD = re.compile(
    rf"(?i)^((?:may take |take |choose |pick )?(?:up to |any |0 ?- ?)?(?:{COUNT}|any) (?:of|from)) (?!the)"
)
_ANY_SEPARATOR = r",(?!\d)|/| or "
_NOTHING = ("", "none", "no", "na", "nil", "-", "–", "—")


def read_options(text: str, heading: str) -> list[OptionGroup]:
    """The groups in a cell; one with no name gets the heading. Raises SortieError, whose cause is advice."""
    if len(text) > LONGEST_CELL:
        raise SortieError(f"A cell of options holds at most {LONGEST_CELL:,} characters.")
    lines = [clean(line).replace("−", "-") for each in text.splitlines() for line in split(each, r"\|")]
    runs: list[tuple[str, list[str]]] = []
    heads_lines = False
    for line in lines:
        # A lead holds for the parts after it, unless it has a list of its own; alone on its line, for later lines.
        carries_on = heads_lines
        for part in split(line.lstrip("-•* "), rf"(?i);|, (?={A_RATE}(?::| may ))"):
            lead, rest = _lead(part)
            if lead or not carries_on:
                runs.append((lead, []))
                heads_lines = bool(lead) and not rest
                carries_on = bool(lead) and len(split(rest, _ANY_SEPARATOR)) < 2 and not _MAY.match(rest)
            if match_key(rest) not in _NOTHING:
                runs[-1][1].append(rest)
    return _merged([group for lead, parts in runs if parts for group in _groups(lead, parts, heading)])


def read_weapons(text: str, heading: str) -> tuple[list[Rule], list[OptionGroup]]:
    """What a unit always carries, and the choices that are written among it, such as `Sword or Axe (+2)`."""
    if len(text) > LONGEST_CELL:
        raise SortieError(f"A cell of weapons holds at most {LONGEST_CELL:,} characters.")
    carried: list[Rule] = []
    groups: list[OptionGroup] = []
    parts = [part for line in text.splitlines() for part in split(clean(line), r"[;|]")]
    for part in parts:
        name, colon, words = part.partition(": ")
        if colon and masked(part).startswith(f"{name}: ") and not PRICE.fullmatch(words):
            carried.append(Rule(name, words))
            continue
        for piece in split(part, r",(?!\d)| \+ (?!\d)"):
            if len(split(piece, " / | or ")) > 1 or any(map(_is_signed_price, split_brackets(piece)[1])):
                groups += map(_with_default, read_options(piece, heading))
            elif match_key(piece) not in _NOTHING:
                name, remarks = split_brackets(piece)
                carried.append(Rule(unquoted(name) or piece, ", ".join(remarks)))
    return carried, _merged(groups)


def _lead(part: str) -> tuple[str, str]:
    """`Mount: Horse (+12)` has a lead. `Horse: +12` has none."""
    colon = masked(part).find(":")
    rest = part[colon + 1 :].strip()
    first = "".join(split(rest, _ANY_SEPARATOR)[:1])
    if colon > 0 and not PRICE.fullmatch(split_brackets(first)[0]):
        return part[:colon].strip(), rest
    before, dash, after = re.sub(" [–—] ", " - ", part).partition(" - ")
    if dash and RULE_WORDS.match(before):
        return before, after
    if (rate := RATE.match(part)) and _MAY.match(part, rate.end()):
        return rate[0], part[rate.end() :].lstrip(", ")
    bare = _BARE_LEAD.match(part)
    return (bare[1], part[bare.end() :]) if bare else ("", part)


def _is_signed_price(remark: str) -> bool:
    price = PRICE.fullmatch(remark.partition(", ")[0])
    return price is not None and bool(price["points"] or price["amount"][0] == "+")


def _groups(lead: str, parts: list[str], heading: str) -> Iterator[OptionGroup]:
    name, rule = _name_and_rule(lead)
    whole = _empty_group(unquoted(name) or heading, rule)
    if whole.most or re.search(r"(?i)\bany\b", rule):
        pieces = [piece for part in parts for piece in split(part, r",(?!\d)")]
        yield _group(whole, [read_item(each) for piece in pieces for each in split(piece, "/| or |^or ")], whole.most)
        return
    for part in parts:
        listed = split(part, r",(?!\d)(?: and )?|(?<=_) and ")
        if len(listed) > 1 and " or " in masked(f" {listed[-1]}") and "/" not in masked(part):  # A, B or C
            listed = [" / ".join(listed)]
        for piece in listed:
            items = [read_item(each) for each in split(piece, "/ or |/| or ")]
            if len(items) > 1:
                yield _alternatives(whole, items)
            elif items:
                yield _alone(whole, items[0])


def _name_and_rule(lead: str) -> tuple[str, str]:
    """The name and the rule in `Mount (one of)`, `Mount, pick one`, `Mount` or `one of`."""
    name, remarks = split_brackets(lead)
    if RULE_WORDS.match(name) or RATE.fullmatch(name):
        return "", lead
    rule = ", ".join(remarks)
    if not remarks and (worded := _RULE_AFTER_NAME.fullmatch(name)):
        name, rule = worded[1], worded[2]
    if re.search(r"(?i)\b(per|every) \d|\d+ (models?|figures?)\b", masked(name)):
        raise SortieError("Write picks that follow the size as in Flamer (+5, 1 per 5 models).")
    return name, rule


def _empty_group(name: str, rule: str) -> OptionGroup:
    """A group with no options yet, and the limits that the rule states."""
    rate = RATE.search(rule)
    rule = RATE.sub("", rule)
    army_max = PER_ARMY.search(rule)
    within_unit = PER_ARMY.sub("", rule)
    most = None
    if up_to := UP_TO.search(within_unit):
        most = count_in(up_to)
    elif _ONE_OF.search(rule):
        most = 1
    group = OptionGroup(
        name,
        (),
        most=most,
        required=bool(_REQUIRED.search(rule)),
        repeatable=bool(_REPEATS.search(rule)),
        army_max=count_in(army_max) if army_max else None,
    )
    has_unread_number = re.search(r"\d", UP_TO.sub("", within_unit))
    demands_several = group.required and (most or 1) > 1 and "up to" not in rule
    if has_unread_number or demands_several or (rate and most):
        raise SortieError(ADVICE)
    if rate:
        most, per_models = rate_in(rate)
        return group._replace(most=most, per_models=per_models, repeatable=True)
    return group


def _alternatives(whole: OptionGroup, items: list[Item]) -> OptionGroup:
    """A number on the last, as in `Axe / Mace (max 2)`, holds for them all."""
    *others, last = items
    if last.per_models:
        raise SortieError("Put a shared limit first, as in 1 per 5 models: Flamer (+5) / Melta (+10).")
    return _group(whole, [*others, last._replace(most=None)], last.most or 1)


def _group(whole: OptionGroup, items: list[Item], most: int | None) -> OptionGroup:
    if any(item.most or item.army_max for item in items):
        raise SortieError(
            "An option with a limit of its own stands alone, such as Flamer (+5 each, max 2); Horse (+12)."
        )
    options = tuple(item.option for item in items)
    if whole.per_models:  # `+5 each` is then for each that is taken
        options = tuple(option._replace(per_model=False) for option in options)
    if most == 1 and not whole.per_models:
        return whole._replace(options=options, kind="one", most=None)
    return whole._replace(options=options, most=most)


def _alone(whole: OptionGroup, item: Item) -> OptionGroup:
    repeats = item.most if (item.most or 1) > 1 or item.per_models else None
    if item.army_max or repeats:
        own = OptionGroup(item.option.name, (item.option,), most=repeats, repeatable=bool(repeats))
        return own._replace(army_max=item.army_max, per_models=item.per_models)
    return whole._replace(options=(item.option,))


def _merged(groups: list[OptionGroup]) -> list[OptionGroup]:
    """Options that stand alone under one name are one group, of which any may be taken."""
    merged: dict[object, OptionGroup] = {}
    for place, group in enumerate(groups):
        key = group._replace(options=()) if group.kind == "many" and group.most is None else place
        merged[key] = group._replace(options=merged[key].options + group.options) if key in merged else group
    for group in merged.values():
        if len({match_key(option.name) for option in group.options}) < len(group.options):
            raise SortieError("An option is there twice; for two of it, write Flamer (+5 each, max 2).")
    return list(merged.values())


def _with_default(group: OptionGroup) -> OptionGroup:
    """The group with its default: in `Sword or Axe (+2)`, the unit has the first until it takes another."""
    first, *others = group.options
    if group.kind != "one" or any(option.default for option in group.options):
        return group
    if first.price:
        return group._replace(required=True)
    return group._replace(options=(first._replace(price=ZERO, default=True), *others))
