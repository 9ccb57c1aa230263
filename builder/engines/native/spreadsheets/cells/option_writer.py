"""Writes a cell of options, in the form that reads back as the same groups."""

import re
from contextlib import suppress
from functools import lru_cache

from builder.engines.native.spreadsheets.cells.grammar import Item, Statement, statements
from builder.engines.native.spreadsheets.units import Option, OptionGroup
from builder.model.errors import SortieError
from builder.model.values import ZERO, amount_text

_PLAIN = r"(?:(?! may | or )[^\n,;:|/()\[\]+=@“”\"])+"
_AS_EXPORTED = re.compile(rf"(?m)(?:(?<=: )|(?<=; )|(?<= / ))(?![Mm]ay )({_PLAIN})(?= \([+-]\d)")


@lru_cache(maxsize=10_000)
def quoted(name: str) -> str:
    """The name, in quotes if the grammar would take it for more."""
    as_it_is = [Statement(items=[Item(name, {"price": 1})])]
    with suppress(SortieError):
        if not re.search(r"[()]| and |^\d|\d$", name) and statements(f"{name} (+1)") == as_it_is:
            return name
    return f"“{name}”"


def with_names_quoted(text: str) -> str:
    """A cell of a workbook that Sortie wrote. Older versions put fewer names in quotes."""
    return _AS_EXPORTED.sub(lambda name: quoted(name[1]), text)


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
    lead = f"{quoted(group.name)} ({', '.join(rules)})" if rules else quoted(group.name)
    separator = " / " if group.kind == "one" else "; "
    return f"{lead}: {separator.join(map(_option_text, group.options))}"


def _option_text(option: Option) -> str:
    price = option.price or ZERO
    signed = amount_text(price) if price < 0 else f"+{amount_text(price)}"
    remarks = [f"{signed} per model" if option.per_model else signed]
    if option.default:
        remarks.append("default")
    if option.leader:
        remarks.append("leader")
    for word, names in (("needs", option.requires), ("not with", option.excludes), ("replaces", option.replaces)):
        if names:
            remarks.append(f"{word} {' or '.join(map(quoted, names))}")
    return f"{quoted(option.name)} ({', '.join(remarks)})"
