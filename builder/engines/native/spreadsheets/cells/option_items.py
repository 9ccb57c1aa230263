"""One option in a cell, with its price and its terms, such as `Lance (+8, needs Horse)`."""

import re
from typing import Any, NamedTuple

from builder.engines.native.spreadsheets.cells.notation import (
    A_TIE,
    ADVICE,
    AMOUNT,
    COUNT,
    PER_ARMY,
    PRICE,
    RATE,
    TIES,
    UP_TO,
    count_in,
    masked,
    rate_in,
    split,
    split_brackets,
    unquoted,
)
from builder.engines.native.spreadsheets.cells.values import PER_MODEL
from builder.engines.native.spreadsheets.units import Option
from builder.model.errors import SortieError
from builder.model.values import parse_amount

_LOOSE_PRICE = re.compile(rf"(?i)(?P<lead> ?[:=@] ?| [-–—] | for | at | |(?=\+))(?P<price>{AMOUNT}(?: ?{PER_MODEL})?)$")
_STARTS_WITH_A_TIE = re.compile(r"(?i:needs|requires|replaces|not with) ")
_HOLDS_A_PRICE = re.compile(r"\+ ?\d+ ?(?:p|[^\W\d]{3})|\d ?(?:pts|points)\b")


class Item(NamedTuple):
    """An option, with any limit that is written on it and not on its group."""

    option: Option
    most: int | None = None
    army_max: int | None = None
    per_models: int | None = None


def read_item(text: str) -> Item:
    """The option that a text describes. Raises SortieError, whose cause is advice."""
    name, brackets = split_brackets(_with_afterwords_enclosed(text.rstrip(".")))
    if re.search(r"[()\[\]]", masked(name)):
        raise SortieError("Close each bracket, as in Horse (+12).")
    remarks, rest_of_name = _sorted_brackets(brackets)
    if not any(map(PRICE.fullmatch, remarks)):
        name, remarks = _with_loose_price(name, remarks)
    name, remarks = _with_leading_terms(name, remarks)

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
    if not re.search(r"[^\W\d]", name) or _STARTS_WITH_A_TIE.match(name) or _HOLDS_A_PRICE.search(masked(name)):
        raise SortieError(ADVICE)
    return Item(Option(" ".join([unquoted(name), *rest_of_name]), **fields), most, army_max, per_models)


def _with_afterwords_enclosed(text: str) -> str:
    """Words after a price's bracket, as in `Spear (+1) per model`, are remarks, and no part of the name."""
    text = re.sub(rf"(?i)(?<=\d)([^()\d]{{0,8}})\) ?({PER_MODEL})", r"\1 \2)", text)
    return re.sub(r"(\( ?\+[^()]*\)) ?(\w[^()\[\]]*)", r"\1 (; \2)", text)


def _sorted_brackets(brackets: list[str]) -> tuple[list[str], list[str]]:
    """The remarks that they hold, and those brackets that are part of the name, as in `Bow (long) (+2)`."""
    remarks, rest_of_name = [], []
    for bracket in brackets:
        found = split(bracket, rf"[,;](?!\d)|(?<=[\dls]) (?={A_TIE}|(?i:max|up to))")
        understood = found and (PRICE.match(found[0]) or _meaning(found[0]))
        if understood or re.match(r"[+?;]|\W*\d", bracket):
            remarks += found
        else:
            rest_of_name.append(f"({bracket})")
    return remarks, rest_of_name


def _with_loose_price(name: str, remarks: list[str]) -> tuple[str, list[str]]:
    """`Horse +12`, `Horse: 12` and `Horse 12 pts` give a price. `Mark 2` may or may not."""
    loose = _LOOSE_PRICE.search(name)
    if loose is None:
        return name, remarks
    if loose["lead"] == " " and loose["price"].isdigit():
        raise SortieError("Put its price in brackets, as in Horse (+12), or Mark 2 (free) if the number is no price.")
    return name[: loose.start()].strip(" -–—"), [loose["price"].strip(), *remarks]


def _with_leading_terms(name: str, remarks: list[str]) -> tuple[str, list[str]]:
    """Makes remarks of the words before the name in `up to 2 Flamers` and `may replace Sword with an Axe`."""
    if counted := re.match(rf"(?i)(?:up to|0 ?- ?) ?{COUNT}x? ", name):
        name, remarks = name[counted.end() :], [*remarks, f"max {counted[1]}"]
    name = re.sub(r"(?i)^(?:(?:may|can) (?:take|have|add)|add|take) (?:an? )?", "", name)
    if swap := re.fullmatch(r"(?i)(?:may )?(?:replace|swap|exchange) (.+?) (?:with|for) (?:an? )?(.+)", name):
        name, remarks = swap[2], [*remarks, f"replaces {swap[1]}"]
    return name, remarks


def _meaning(remark: str) -> dict[str, Any]:
    """What one remark in brackets says; empty if it is not understood."""
    if price := PRICE.fullmatch(remark):
        spelt = re.sub(r"(?i)free", "0", price["amount"]).replace(" ", "").replace(",", ".").replace("½", ".5")
        amount = parse_amount(spelt)
        return {} if amount is None else {"price": amount, "per_model": bool(price["each"])}
    for field, wording in TIES.items():
        if tie := re.fullmatch(rf"(?i)(?:{wording}):? (?:an? |the )?(.+)", remark):
            if field == "requires" and re.search(" and | & ", masked(tie[1])):
                raise SortieError(
                    "An option can need one other, or one of several, as in Lance (+8, needs Horse or Boar)."
                )
            return {field: tuple(map(unquoted, split(tie[1], " or | and | & |/")))}
    if army_max := PER_ARMY.fullmatch(remark):
        return {"army_max": count_in(army_max)}
    if rate := RATE.fullmatch(remark):
        most, per_models = rate_in(rate)
        return {"most": most, "per_models": per_models}
    if up_to := UP_TO.fullmatch(remark):
        return {"most": count_in(up_to)}
    return {"default": True} if remark.casefold() in ("default", "standard") else {}
