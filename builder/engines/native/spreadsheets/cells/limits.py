"""What the cells of limits and sizes mean. Each raises SortieError, whose cause is an example of what would do."""

import re
from typing import NamedTuple

from builder.engines.native.army_rules.bounds import limit_text, read_limit, read_unit_limit
from builder.engines.native.army_rules.wording import size_span
from builder.engines.native.items import Unit
from builder.engines.native.spreadsheets.cells.phrases import ARMY, ARTICLE, COMPULSORY, COUNT, CURRENCY, MODEL, UNIT
from builder.engines.native.spreadsheets.cells.values import words_in
from builder.engines.native.spreadsheets.vocabulary import Vocabulary
from builder.model.errors import SortieError
from builder.model.values import LARGEST_SIZE

_SIZE_ADVICE = f"Write a size from 1 to {LARGEST_SIZE}, such as 1, 10-20, 5+ or '5 or 10'."
_YES = ("yes", "y", "true", "x", "1", "✓", "✔")
_NO = ("no", "n", "false", "0")
_NUMBER = re.compile(r"(\d+(?:[.,]\d+)?) ?(%?)( ?(?:per|/).*)?")
_COUNTS_POINTS = r"(?i)(?<![\d,./])(?<!per )(?<!every )(?<!each )(?<!full )(?<!/ )(?<!\d )\d[\d,.]* points"
_FOR_EACH_OF_OTHERS = rf"(?i)\b(?:per|every|each) (?!\d{{3}}|\d+k|\d+[,. ]\d{{3}}){COUNT}\b(?! points)"
_COURTESY = re.compile(r"(?im)^(?:just(?: the)?|there (?:is|can be)) |,? \b(?:please|of (?:these|them|course))\b")
_WITH_A_COMPANION = re.compile(
    r"(?i)(?P<limit>.*?)[ ,;(-]*(?:(?:may|can) (?=only))?\b"
    r"(?:(?:only (?:be )?(?:taken |fielded )?(?:with|alongside|if)"
    rf"|requires|needs|not without)(?: you (?:take|have|field))? (?:{ARTICLE} )?(?P<name>.+?)"
    rf"(?:(?: is| are)? (?:taken|present|fielded|included|in (?:the|your) {ARMY}))?"
    rf"|not if (?:{ARTICLE} )?(?P<missing>[^,;()]+?) (?:is|are) (?:absent|missing|not taken))[).]*"
)
_WHAT_IS_COUNTED = re.compile(
    rf"(?i)(?<![a-z])(?:{MODEL}|strong|crew|mice|{UNIT}s? of)\b|(?<=\d )(?!pairs|{UNIT}|p(?:oin)?ts)[^\W\d]{{3,}}s$"
)
_SEVERAL_SIZES = re.compile(r"(?i)\d{1,3}(?: *(?:/|,? or |, ) *\d{1,3})+")
_IN_STEPS = re.compile(r"(?i)(\d{1,3}) ?(?:[-–—]|to) ?(\d{1,3})[ ,(]+in (?:\w+ of )?([1-9]\d?)s? ?\)?")


class Size(NamedTuple):
    smallest: int
    largest: int | None = None
    only: tuple[int, ...] = ()
    """The allowed sizes, where not every one between them is."""
    from_none: bool = False
    """Whether it was written as starting at 0."""

    def __str__(self) -> str:
        return f"{self.smallest} to {self.largest}" if self.largest else str(self.smallest)


def under_heading(text: str, heading: str, words: Vocabulary) -> str:
    """A cell's limit with what its heading adds: `2` under `Max per 1000 points`, `25` under `Min %`, a tick."""
    spelt, text = set(words_in(heading)), re.sub(r"^(\d+)\.0$", r"\1", text)
    if not spelt.isdisjoint(words.unique):
        if text.casefold() in _YES:
            return "unique"
        return "" if text.casefold() in _NO else text
    number = _NUMBER.fullmatch(text)
    if number is None:
        return text
    fewest, most = not spelt.isdisjoint(words.fewest), not spelt.isdisjoint(words.most)
    end = ""
    if fewest != most:
        end = "min " if fewest else "max "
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


def limit_of(cells: list[str], *, is_of_a_unit: bool = True) -> str:
    """Several cells as one limit in words. No limit is a number of points, or is for each so many other units."""
    text = re.sub(rf"(?i)(?<=\d) ?{CURRENCY}\b", " points", _COURTESY.sub("", "\n".join(cells)))
    text = re.sub(rf"(?im)^{COMPULSORY}", "required", text)
    if re.search(_COUNTS_POINTS, text) or re.search(_FOR_EACH_OF_OTHERS, text):
        raise SortieError("Write a number of entries or a share, such as 0-1 per 500 points or at most 25%.")
    return limit_text((read_unit_limit if is_of_a_unit else read_limit)(stated(text.split("\n"))))


def limit_and_companion(text: str) -> tuple[str, str]:
    """The parts of `0-1, only with the Doctor`. Any other text is all limit."""
    found = _WITH_A_COMPANION.fullmatch(text) if len(text) < 200 else None
    return (found["limit"], found["name"] or found["missing"]) if found else (text, "")


def read_size(texts: list[str]) -> Size:
    bare = [_WHAT_IS_COUNTED.sub("", each) for each in texts]
    if len(bare) == 1 and (listed := _listed_sizes(bare[0].strip())):
        return Size(listed[0], listed[-1], listed)
    try:
        bounds = read_limit(stated([re.sub(rf"(?i)^ ?(\d+|single|alone|{COUNT}) ?$", _exactly, each) for each in bare]))
    except SortieError:
        raise SortieError(_SIZE_ADVICE) from None
    if not bounds:
        return Size(1)
    bound = bounds[0]
    smallest = max(int(bound.fewest), 1)
    largest = LARGEST_SIZE if bound.most is None else int(bound.most)
    is_one_range = len(bounds) == 1 and not bound.share and not bound.per
    from_none = any(re.match(r"(min )?0\b", text) for text in bare)
    if not is_one_range or not smallest <= largest <= LARGEST_SIZE:
        raise SortieError(_SIZE_ADVICE)
    if bound.most is None and len(texts) > 1:  # the column of the largest size is empty
        return Size(smallest)
    return Size(smallest, largest if largest > smallest else None, from_none=from_none)


def size_text(unit: Unit) -> str:
    """The inverse of read_size."""
    if len(unit.allowed_sizes) == 1:
        return str(unit.size) if unit.size > 1 else ""
    if unit.sizes:
        return size_span(unit)
    return f"{unit.size}+" if unit.max_size == LARGEST_SIZE else f"{unit.size}-{unit.max_size}"


def _listed_sizes(text: str) -> tuple[int, ...]:
    """The sizes in `5 or 10`, `3/6/9` and `10-30 in 5s`; none for any other text."""
    if steps := _IN_STEPS.fullmatch(text):
        smallest, largest, step = map(int, steps.groups())
        sizes = [*range(smallest, largest, step), largest]
    elif _SEVERAL_SIZES.fullmatch(text):
        sizes = [int(number) for number in re.findall(r"\d+", text)]
    else:
        return ()
    if len(sizes) < 2 or sizes != sorted(set(sizes)) or sizes[0] < 1 or sizes[-1] > LARGEST_SIZE:
        raise SortieError(_SIZE_ADVICE)
    return tuple(sizes)


def _exactly(number: re.Match[str]) -> str:
    return f"exactly {re.sub('single|alone', '1', number[1].casefold())}"
