"""A cell of options, such as `Axe (+6) / Lance (+8); Horse (+12)`. docs/spreadsheets.md has the notation."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Any, NamedTuple

from builder.engines.native.spreadsheets.cells.values import PER_MODEL, clean
from builder.engines.native.spreadsheets.units import Option, OptionGroup
from builder.model.card import Rule
from builder.model.errors import SortieError
from builder.model.values import ZERO, amount_text, match_key, parse_amount

ADVICE = "Write options such as Axe (+6) / Lance (+8); Horse (+12); Shield (+1 per model, needs Horse)."
LONGEST_CELL = 10_000

_QUOTED = r'(?<![\w"])"([^"]+)"|“([^”]+)”'
_ENCLOSED = re.compile(rf"{_QUOTED}|\([^()]*\)|\[[^\[\]]*\]")
_COUNT = r"(\d{1,3}|one|two|three|four|five|six)"
_AMOUNT = r"(?P<amount>[+-]? ?\d{1,9}(?:[.,]\d\d?)?½?|\+?½|free)(?: ?(?P<points>points?|pts?|p|gc|cr)\b\.?)?"
_PRICE = re.compile(rf"(?i)(?:costs? )?{_AMOUNT}(?:(?P<each> ?{PER_MODEL})| ?(?:(?:per |/)(?:unit|squad)|once))?")
_LOOSE_PRICE = re.compile(
    rf"(?i)(?P<lead> ?[:=@] ?| [-–—] | for | at | |(?=\+))(?P<price>{_AMOUNT}(?: ?{PER_MODEL})?)$"
)
_TIES = {
    "requires": r"needs?|requires?|req\.?|only with|only if|must have",
    "excludes": r"not with|excludes?|can(?:not|['’]t) (?:be |take|have|combine|use)(?:taken|combined|used)?(?: with)?"
    r"|not if|incompatible with|not|no",
    "replaces": r"replaces?|replacing|instead of|in place of",
}
_A_TIE = rf"(?i:(?:{'|'.join(_TIES.values())}):? )"
_UP_TO = re.compile(rf"(?i)\b(?:up to|at most|max(?:imum)?\.?|0 ?- ?|any|choose|pick|take) ?{_COUNT}\b|^{_COUNT} of\b")
_ONE_OF = re.compile(r"(?i)^(?:one|either)\b")
_REQUIRED = re.compile(r"(?i)\b(?:must|required|mandatory|exactly)\b")
_REPEATS = re.compile(r"(?i)\brepeat(?:s|able)?\b")
_PER_ARMY = re.compile(rf"(?i)(?:(?:up to|max\.?|0 ?- ?) ?)?{_COUNT}(?: (?:per|in an?) |/)army|unique")
_RATE = (
    r"(?:(?:up to|max\.?|0 ?- ?) ?)?"
    rf"(?:{_COUNT} (?:models? )?(?:per|in(?: every)?|for (?:every|each))|per|for (?:every|each)) (?:full )?"
    r"(\d{1,3}|two|three|four|five|six|ten)\b(?: (?:models?|figures?|figs?|men|bases?))?"
)
_PER_MODELS = re.compile(rf"(?i){_RATE}(?! ?(?:pts|points))")
_MAY = re.compile(r"(?i),? ?(?:may|can) ")
_RULE_WORDS = re.compile(
    r"(?i)^(?:(?:may|must|can|choose|pick|take|select|have|up to|at most|max\.?|any|either|exactly|of|the following"
    r"|these|from|one|two|three|four|five|six|\d+|-)(?:\b|(?<=[-.])) ?)+$"
)
_BARE_LEAD = re.compile(
    rf"(?i)^((?:may take |take |choose |pick )?(?:up to |any |0 ?- ?)?(?:{_COUNT}|any) (?:of|from)) (?!the)"
)
_ANY_SEPARATOR = r",(?!\d)|/| or "
_NUMBER_WORDS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "ten": 10}
_NOTHING = ("", "none", "no", "na", "nil", "-", "–", "—")


class _Item(NamedTuple):
    option: Option
    most: int | None = None
    army_max: int | None = None
    per_models: int | None = None


def read_options(text: str, heading: str) -> list[OptionGroup]:
    """Raises SortieError, whose cause is advice. Groups with no name of their own get the heading."""
    if len(text) > LONGEST_CELL:
        raise SortieError(f"A cell of options holds at most {LONGEST_CELL:,} characters.")
    lines = [clean(line).replace("−", "-") for each in text.splitlines() for line in _split(each, r"\|")]
    runs: list[tuple[str, list[str]]] = []
    heads_lines = False
    for line in lines:
        # A lead holds for the parts after it, unless it has a list of its own; alone on its line, for later lines.
        carries_on = heads_lines
        for part in _split(line.lstrip("-•* "), rf"(?i);|, (?={_RATE}(?::| may ))"):
            lead, rest = _lead(part)
            if lead or not carries_on:
                runs.append((lead, []))
                heads_lines = bool(lead) and not rest
                carries_on = bool(lead) and len(_split(rest, _ANY_SEPARATOR)) < 2 and not _MAY.match(rest)
            if match_key(rest) not in _NOTHING:
                runs[-1][1].append(rest)
    return _merged([group for lead, parts in runs if parts for group in _groups(lead, parts, heading)])


def read_weapons(text: str, heading: str) -> tuple[list[Rule], list[OptionGroup]]:
    """What a unit always carries, and the choices that are written among it, such as `Sword or Axe (+2)`."""
    carried: list[Rule] = []
    groups: list[OptionGroup] = []
    parts = [part for line in text[:LONGEST_CELL].splitlines() for part in _split(clean(line), r"[;|]")]
    for part in parts:
        name, colon, words = part.partition(": ")
        if colon and _masked(part).startswith(f"{name}: ") and not _PRICE.fullmatch(words):
            carried.append(Rule(name, words))
            continue
        for piece in _split(part, r",(?!\d)| \+ (?!\d)"):
            if len(_split(piece, " / | or ")) > 1 or any(map(_is_signed_price, _remarks(piece)[1])):
                groups += map(_with_default, read_options(piece, heading))
            elif match_key(piece) not in _NOTHING:
                name, remarks = _remarks(piece)
                carried.append(Rule(_unquoted(name) or piece, ", ".join(remarks)))
    return carried, _merged(groups)


def options_text(groups: list[OptionGroup]) -> str:
    """The inverse of read_options."""
    lines = []
    for group in groups:
        rules = ["one of"] if group.kind == "one" else [f"up to {group.most}"] if group.most else []
        if group.per_models:
            rules = [f"{group.most} per {group.per_models} models"]
        rules += [word for word, holds in (("required", group.required), ("repeatable", group.repeatable)) if holds]
        if group.army_max:
            rules.append(f"{group.army_max} per army")
        lead = f"{quoted(group.name)} ({', '.join(rules)})" if rules else quoted(group.name)
        lines.append(f"{lead}: {(' / ' if group.kind == 'one' else '; ').join(map(_option_text, group.options))}")
    return "\n".join(lines)


def quoted(name: str) -> str:
    return (
        f"“{name}”" if re.search(r"[,;:|/()\[\]+=@]| or | and |\d$|^[-•*\d]", name) or _RULE_WORDS.match(name) else name
    )


def _option_text(option: Option) -> str:
    price = option.price or ZERO
    remarks = [f"{'' if price < 0 else '+'}{amount_text(price)}{' per model' if option.per_model else ''}"]
    if option.default:
        remarks.append("default")
    for word, names in (("needs", option.requires), ("not with", option.excludes), ("replaces", option.replaces)):
        if names:
            remarks.append(f"{word} {' or '.join(map(quoted, names))}")
    return f"{quoted(option.name)} ({', '.join(remarks)})"


def _masked(text: str) -> str:
    """Of the same length, with what stands in brackets or quotes blanked out, and a price's `/model` too."""
    text = _ENCLOSED.sub(lambda enclosed: "_" * len(enclosed[0]), text)
    return re.sub(rf"(?i)(?=/){PER_MODEL}|\bw/|(?<=_ ){_A_TIE}[^,;_/]*", lambda each: "_" * len(each[0]), text)


def _split(text: str, separator: str) -> list[str]:
    cuts = [0, *(end for found in re.finditer(separator, _masked(text)) for end in found.span()), len(text)]
    parts = (text[start:end].strip() for start, end in zip(cuts[::2], cuts[1::2], strict=True))
    return [part for part in parts if part]


def _unquoted(text: str) -> str:
    found = re.fullmatch(_QUOTED, text.strip())
    return found[1] or found[2] if found else text.strip()


def _lead(part: str) -> tuple[str, str]:
    """`Mount: Horse (+12)` has a lead. `Horse: +12` has none."""
    colon = _masked(part).find(":")
    rest = part[colon + 1 :].strip()
    first = "".join(_split(rest, _ANY_SEPARATOR)[:1])
    if colon > 0 and not _PRICE.fullmatch(_remarks(first)[0]):
        return part[:colon].strip(), rest
    before, dash, after = re.sub(" [–—] ", " - ", part).partition(" - ")
    if dash and _RULE_WORDS.match(before):
        return before, after
    if (rate := _PER_MODELS.match(part)) and _MAY.match(part, rate.end()):
        return rate[0], part[rate.end() :].lstrip(", ")
    bare = _BARE_LEAD.match(part)
    return (bare[1], part[bare.end() :]) if bare else ("", part)


def _remarks(text: str) -> tuple[str, list[str]]:
    """The text without its brackets, and what they held."""
    held = [each for each in _ENCLOSED.finditer(text) if each[0][0] in "(["]
    for each in reversed(held):
        text = text[: each.start()] + text[each.end() :]
    return " ".join(text.split()), [each[0][1:-1].strip() for each in held]


def _is_signed_price(remark: str) -> bool:
    price = _PRICE.fullmatch(remark.partition(", ")[0])
    return price is not None and bool(price["points"] or price["amount"][0] == "+")


def _number(found: re.Match[str]) -> int:
    return _count(next(filter(None, found.groups()), "1"))


def _rate(found: re.Match[str]) -> tuple[int, int]:
    """The picks and the models of `one per 5 models`."""
    return _count(found[1] or "1"), _count(found[2])


def _count(word: str) -> int:
    number = int(word) if word.isdigit() else _NUMBER_WORDS[word.casefold()]
    if number < 1:
        raise SortieError(ADVICE)
    return number


def _groups(lead: str, parts: list[str], heading: str) -> Iterator[OptionGroup]:
    label, remarks = _remarks(lead)
    name, rule = ("", lead) if _RULE_WORDS.match(label) or _PER_MODELS.fullmatch(label) else (label, ", ".join(remarks))
    if (
        name
        and not remarks
        and (worded := re.fullmatch(r"(?i)([^“\"]+?)[ ,-]+((?:up to|choose|pick|one of|max)\b.*)", name))
    ):
        name, rule = worded[1], worded[2]
    if re.search(r"(?i)\b(per|every) \d|\d+ (models?|figures?)\b", _masked(name)):
        raise SortieError("Write picks that follow the size as in Flamer (+5, 1 per 5 models).")
    rate = _PER_MODELS.search(rule)
    rule = _PER_MODELS.sub("", rule)
    army_max = _PER_ARMY.search(rule)
    up_to, one_of = _UP_TO.search(_PER_ARMY.sub("", rule)), _ONE_OF.search(rule) or re.search(r"(?i)\bone of\b", rule)
    most = _number(up_to) if up_to else 1 if one_of else None
    whole = OptionGroup(
        _unquoted(name) or heading,
        (),
        required=bool(_REQUIRED.search(rule)),
        repeatable=bool(_REPEATS.search(rule)),
        army_max=_number(army_max) if army_max else None,
    )
    pieces = [piece for part in parts for piece in _split(part, r",(?!\d)")]
    if re.search(r"(?i)\d", _UP_TO.sub("", _PER_ARMY.sub("", rule))) or (
        whole.required and (most or 1) > 1 and "up to" not in rule
    ):
        raise SortieError(ADVICE)
    if rate and most:
        raise SortieError(ADVICE)
    if rate:
        most, models = _rate(rate)
        whole = whole._replace(repeatable=True, per_models=models)
    if most or re.search(r"(?i)\bany\b", rule):
        items = [_item(each) for piece in pieces for each in _split(piece, "/| or |^or ")]
        yield _group(whole, items, most)
        return
    for part in parts:
        listed = _split(part, r",(?!\d)(?: and )?|(?<=_) and ")
        if len(listed) > 1 and " or " in _masked(f" {listed[-1]}") and "/" not in _masked(part):  # A, B or C
            listed = [" / ".join(listed)]
        for piece in listed:
            items = [_item(each) for each in _split(piece, "/ or |/| or ")]
            if len(items) > 1:
                if items[-1].per_models:
                    raise SortieError("Put a shared limit first, as in 1 per 5 models: Flamer (+5) / Melta (+10).")
                yield _group(whole, [*items[:-1], items[-1]._replace(most=None)], items[-1].most or 1)
            elif items:
                yield _alone(whole, items[0])


def _group(whole: OptionGroup, items: list[_Item], most: int | None) -> OptionGroup:
    if any(item.most or item.army_max for item in items):
        raise SortieError(
            "An option with a limit of its own stands alone, such as Flamer (+5 each, max 2); Horse (+12)."
        )
    options = tuple(item.option for item in items)
    if whole.per_models:  # `+5 each` is then for each that is taken
        options = tuple(option._replace(per_model=False) for option in options)
    if most == 1 and not whole.per_models:
        return whole._replace(options=options, kind="one")
    return whole._replace(options=options, most=most)


def _alone(whole: OptionGroup, item: _Item) -> OptionGroup:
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
    """Of `Sword or Axe (+2)`, the unit has the first until it takes another."""
    first, *others = group.options
    if group.kind != "one" or any(option.default for option in group.options):
        return group
    if first.price:
        return group._replace(required=True)
    return group._replace(options=(first._replace(price=ZERO, default=True), *others))


def _item(text: str) -> _Item:
    name, brackets = _remarks(_with_afterwords_enclosed(text.rstrip(".")))
    if re.search(r"[()\[\]]", _masked(name)):
        raise SortieError("Close each bracket, as in Horse (+12).")
    remarks, kept = [], []
    for bracket in brackets:
        found = _split(bracket, rf"[,;](?!\d)|(?<=[\dls]) (?={_A_TIE}|(?i:max|up to))")
        understood = (found and (_PRICE.match(found[0]) or _meaning(found[0]))) or re.match(r"[+?;]|\W*\d", bracket)
        if understood:
            remarks += found
        else:
            kept.append(f"({bracket})")  # part of the name, as in `Bow (long) (+2)`
    if not any(map(_PRICE.fullmatch, remarks)):
        name, remarks = _with_loose_price(name, remarks)
    if counted := re.match(rf"(?i)(?:up to|0 ?- ?) ?{_COUNT}x? ", name):
        name, remarks = name[counted.end() :], [*remarks, f"max {counted[1]}"]
    name = re.sub(r"(?i)^(?:(?:may|can) (?:take|have|add)|add|take) (?:an? )?", "", name)
    if swap := re.fullmatch(r"(?i)(?:may )?(?:replace|swap|exchange) (.+?) (?:with|for) (?:an? )?(.+)", name):
        name, remarks = swap[2], [*remarks, f"replaces {swap[1]}"]
    fields: dict[str, Any] = {}
    for remark in remarks:
        meaning = _meaning(remark)
        if not meaning or fields.keys() & meaning.keys():
            raise SortieError(ADVICE)
        fields |= meaning
    most, army_max = fields.pop("most", None), fields.pop("army_max", None)
    per_models = fields.pop("per_models", None)
    if (most or 1) > 1 or per_models:
        fields["per_model"] = False  # `+5 each` is then for each that is taken
    if re.match(r"(?i:needs|requires|replaces|not with) ", name):
        raise SortieError(ADVICE)
    if not re.search(r"[^\W\d]", name) or re.search(r"\+ ?\d+ ?(?:p|[^\W\d]{3})|\d ?(?:pts|points)\b", _masked(name)):
        raise SortieError(ADVICE)
    return _Item(Option(" ".join([_unquoted(name), *kept]), **fields), most, army_max, per_models)


def _with_afterwords_enclosed(text: str) -> str:
    """Words after a price's bracket, as in `Spear (+1) per model`, are remarks, and no part of the name."""
    text = re.sub(rf"(?i)(?<=\d)([^()\d]{{0,8}})\) ?({PER_MODEL})", r"\1 \2)", text)
    return re.sub(r"(\( ?\+[^()]*\)) ?(\w[^()\[\]]*)", r"\1 (; \2)", text)


def _with_loose_price(name: str, remarks: list[str]) -> tuple[str, list[str]]:
    """`Horse +12`, `Horse: 12` and `Horse 12 pts` give a price. `Mark 2` may or may not."""
    loose = _LOOSE_PRICE.search(name)
    if loose is None:
        return name, remarks
    if loose["lead"] == " " and loose["price"].isdigit():
        raise SortieError("Put its price in brackets, as in Horse (+12), or Mark 2 (free) if the number is no price.")
    return name[: loose.start()].strip(" -–—"), [loose["price"].strip(), *remarks]


def _meaning(remark: str) -> dict[str, Any]:
    """What one remark in brackets says; empty if it is not understood."""
    if price := _PRICE.fullmatch(remark):
        spelt = re.sub(r"(?i)free", "0", price["amount"]).replace(" ", "").replace(",", ".").replace("½", ".5")
        amount: Decimal | None = parse_amount(spelt)
        return {} if amount is None else {"price": amount, "per_model": bool(price["each"])}
    for field, wording in _TIES.items():
        if tie := re.fullmatch(rf"(?i)(?:{wording}):? (?:an? |the )?(.+)", remark):
            if field == "requires" and re.search(" and | & ", _masked(tie[1])):
                raise SortieError(
                    "An option can need one other, or one of several, as in Lance (+8, needs Horse or Boar)."
                )
            return {field: tuple(map(_unquoted, _split(tie[1], " or | and | & |/")))}
    if army_max := _PER_ARMY.fullmatch(remark):
        return {"army_max": _number(army_max)}
    if rate := _PER_MODELS.fullmatch(remark):
        return dict(zip(("most", "per_models"), _rate(rate), strict=True))
    if up_to := _UP_TO.fullmatch(remark):
        return {"most": _number(up_to)}
    return {"default": True} if remark.casefold() in ("default", "standard") else {}
