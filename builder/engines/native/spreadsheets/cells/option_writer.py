"""Writes a cell of options, in the form that reads back as the same groups."""

from builder.engines.native.spreadsheets.cells.notation import quoted
from builder.engines.native.spreadsheets.units import Option, OptionGroup
from builder.model.values import ZERO, amount_text


def options_text(groups: list[OptionGroup]) -> str:
    return "\n".join(map(_group_text, groups))


def _group_text(group: OptionGroup) -> str:
    rules = []
    if group.per_models:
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
    for word, names in (("needs", option.requires), ("not with", option.excludes), ("replaces", option.replaces)):
        if names:
            remarks.append(f"{word} {' or '.join(map(quoted, names))}")
    return f"{quoted(option.name)} ({', '.join(remarks)})"
