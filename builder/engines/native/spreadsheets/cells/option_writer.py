"""Writes a cell of options, in the form that reads back as the same groups."""

import re
from contextlib import suppress
from functools import lru_cache

from builder.engines.native.spreadsheets.cells.grammar import Item, Statement, statements
from builder.engines.native.spreadsheets.cells.phrases import COUNT
from builder.engines.native.spreadsheets.units import Option, OptionGroup
from builder.model.errors import SortieError
from builder.model.values import ZERO, amount_text

_PLAIN = r"(?:(?! may | or )[^\n,;:|/()\[\]+=@“”\"])+"
_AN_OPTION = re.compile(rf"(?:(?<=: )|(?<=; )|(?<= / ))(?![Mm]ay ){_PLAIN}(?= \([+-]\d)")
_A_HEADING = re.compile(rf"(?m)^{_PLAIN}(?=(?: \([^()]*\))?: .*\([+-]\d)")
_A_WEAPON = re.compile(rf"(?:^|(?<=; ))(?!.*\d){_PLAIN}(?=; |$)")
_SAYS_MORE = re.compile(rf"(?i)[()]| and |^(?:\d|(?:{COUNT}|an?) )|\d$")


@lru_cache(maxsize=10_000)
def quoted(name: str) -> str:
    """The name, in quotes if the grammar would take it for more."""
    as_it_is = [Statement(items=[Item(name, {"price": 1})])]
    with suppress(SortieError):
        if not _SAYS_MORE.search(name) and statements(f"{name} (+1)") == as_it_is:
            return name
    return f"“{name}”"


def with_names_quoted(text: str, *, is_of_weapons: bool) -> str:
    """A cell of a workbook that Sortie wrote. Older versions put fewer names in quotes."""
    if is_of_weapons:
        return _A_WEAPON.sub(lambda name: quoted(name[0]), text)
    text = _A_HEADING.sub(lambda name: name[0] if _is_a_rule(name[0]) else f"“{name[0]}”", text)
    return _AN_OPTION.sub(lambda name: quoted(name[0]), text)


@lru_cache(maxsize=10_000)
def _as_a_head(words: str) -> Statement:
    with suppress(SortieError):
        return statements(f"{words}: Axe (+1)")[0]
    return Statement()


def _is_a_rule(words: str) -> bool:
    return bool(_as_a_head(words).terms.keys() - {"bearer"})


def options_text(groups: list[OptionGroup]) -> str:
    return "\n".join(map(_group_text, groups))


def _group_text(group: OptionGroup) -> str:
    rules = []
    if group.per_models == group.most == 1:
        rules.append("any model")
    elif group.per_models:
        rules.append(f"{group.most} per {group.per_models} models")
    elif group.kind == "one":
        rules.append("one of")
    elif group.most:
        rules.append(f"up to {group.most}")
    if group.required:
        rules.append("required")
    if group.repeatable:
        rules.append("repeatable")
    if group.army_max:
        rules.append(f"{group.army_max} per army")
    name = quoted(group.name) if _as_a_head(group.name).name == group.name else f"“{group.name}”"
    lead = f"{name} ({', '.join(rules)})" if rules else name
    separator = " / " if group.kind == "one" else "; "
    return f"{lead}: {separator.join(map(_option_text, group.options))}"


def _option_text(option: Option) -> str:
    price = option.price or ZERO
    signed = "?" if option.price_unknown else f"{'+' * (price >= 0)}{amount_text(price)}"
    remarks = [f"{signed} per model" if option.per_model else signed]
    if option.default:
        remarks.append("default")
    if option.leader:
        remarks.append("leader")
    for word, names in (("needs", option.requires), ("not with", option.excludes), ("replaces", option.replaces)):
        if names:
            remarks.append(f"{word} {' or '.join(map(quoted, names))}")
    return f"{quoted(option.name)} ({', '.join(remarks)})"
