"""What the cells of limits and sizes mean. Each raises SortieError, whose cause is an example of what would do."""

import re

from builder.engines.native.army_rules.bounds import read_limit
from builder.engines.native.spreadsheets.cells import words_in
from builder.engines.native.spreadsheets.units import Vocabulary
from builder.model.errors import SortieError
from builder.model.values import LARGEST_SIZE

_SIZE_ADVICE = f"Write a size from 1 to {LARGEST_SIZE}, such as 1, 10-20 or 5+."
_YES = ("yes", "y", "true", "x", "1", "✓", "✔")
_NO = ("no", "n", "false", "0")
_NUMBER = re.compile(r"(\d+(?:[.,]\d+)?) ?(%?)( ?(?:per|/).*)?")


def under_heading(text: str, heading: str, words: Vocabulary) -> str:
    """A cell's limit with what its heading adds: `2` under `Max per 1000 points`, `25` under `Min %`, a tick."""
    spelt, text = set(words_in(heading)), re.sub(r"^(\d+)\.0$", r"\1", text)
    if not spelt.isdisjoint(words.unique):
        return "unique" if text.casefold() in _YES else "" if text.casefold() in _NO else text
    number = _NUMBER.fullmatch(text)
    if number is None:
        return text
    fewest, most = not spelt.isdisjoint(words.fewest), not spelt.isdisjoint(words.most)
    end = "" if fewest == most else "min " if fewest else "max "
    share = "%" if number[2] or "%" in heading or not spelt.isdisjoint(("percent", "percentage", "share")) else ""
    if share and not number[2] and re.match(r"0[.,]\d*[1-9]", text):
        raise SortieError("Write a share as a percentage, such as 25%.")
    if not share and not number[3] and not spelt.isdisjoint(("points", "pts")) and "per" not in spelt:
        raise SortieError("Write a share of the points as a percentage, such as 25%.")
    per = re.search(r"(?i)\bper \d.*", heading)
    step = number[3] or (per[0] if per else "")
    return f"{end}{number[1].replace(',', '.')}{share} {step}".strip()


def stated(limits: list[str]) -> str:
    """Several cells as one limit, without those that say there is none."""
    return "; ".join(limit for limit in limits if read_limit(limit))


def read_size(texts: list[str]) -> tuple[int, int | None]:
    """The smallest size, and the largest if there is a range."""
    bare = [
        re.sub(r"(?i)\b(models?|figures?|figs?|minis?|men|man|bases?|stands?|strong)\b", "", each) for each in texts
    ]
    try:
        bounds = read_limit(stated([re.sub(r"(?i)^ ?(\d+|single) ?$", _exactly, each) for each in bare]))
    except SortieError:
        raise SortieError(_SIZE_ADVICE) from None
    if not bounds:
        return 1, None
    fewest, most = int(bounds[0].fewest), bounds[0].most
    largest = LARGEST_SIZE if most is None else int(most)
    from_none = any(re.match(r"(min )?0\b", text) for text in bare)
    if (
        len(bounds) > 1
        or bounds[0].share
        or bounds[0].per
        or from_none
        or not max(fewest, 1) <= largest <= LARGEST_SIZE
    ):
        raise SortieError(_SIZE_ADVICE)
    if most is None and len(texts) > 1:  # the column of the largest size is empty
        return fewest, None
    return max(fewest, 1), largest if largest > max(fewest, 1) else None


def _exactly(number: re.Match[str]) -> str:
    return f"exactly {number[1] if number[1].isdigit() else 1}"
