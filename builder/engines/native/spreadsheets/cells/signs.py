"""The signs that a text is about a price, a size, a limit or an option, whether or not it can be understood."""

import re

from builder.engines.native.spreadsheets.cells.grammar import QUOTED
from builder.engines.native.spreadsheets.cells.phrases import ARMY, COUNT, CURRENCY, EACH, EXTRA, MODEL

_AT_MOST = r"(?:max\w*\.?|at (?:most|least)|no more than|only|limit(?:ed to)?)"
_END = r"(?:[.,;!)](?!\d)|$)"
_A_PRICE = re.compile(
    rf"(?i)(?:[+(] ?|\b(?:for|at|costs?) )\d+ ?{CURRENCY}\b(?! of)|(?<!per )(?<!every )(?<!full )\b\d+ ?pts?\b(?! of)"
)
_AN_OPTION = re.compile(
    rf"(?i)[^\W\d]{{3}},? [(\[]?\+ ?\d[\d.,]*(?= ?(?:[()\]/,;.\n]|$|{EACH}\b|or\b))"
    r"|\b(?:may|can) (?:\w+ )?(?:take|swap|buy|add|replace|exchange|upgrade|have|carry)\b|^either .* or "
)
_A_PLAIN_RULE = re.compile(
    rf"(?i)\bper {ARMY}\b|\b{COUNT}(?: \w+){{0,4}} in (?:an?|the|your) {ARMY}{_END}"
    r"|\b(?:may|can) (?:only |not )?be (?:taken|included|fielded)\b(?! (?:as an? |out|off))"
    rf"|(?:^|[.;,] |\b(?:is|be|take|have) ){_AT_MOST} {COUNT}(?: of (?:these|them)| units?)?(?: please)?{_END}"
)
_A_RULE_IN_A_REMARK = re.compile(
    rf"(?i)^(?:{EXTRA}|second) .*\d|^(?:{_AT_MOST} )?{COUNT}(?: only| per | for (?:every|each) |\.?$)"
    rf"|^(?:unique|0[-–]\d)\b|\bin (?:an?|the|your) {ARMY}\b"
)
_PERHAPS_A_RULE = re.compile(
    rf"(?i)(?<![\w-])\d+ ?{CURRENCY}\b(?! of)"
    rf"|\b(?:{COUNT} ?(?:[-–]|to) ?{COUNT}|{_AT_MOST} {COUNT}|up to {COUNT} {EXTRA})"
    rf" (?:{MODEL}|strong|copies)\b"
    rf"|^{COUNT} {MODEL}$|\b(?:unit|squad|group|mob|team)s? of {COUNT}\b|^unique\b|\b(?:compulsory|mandatory)\b"
    r"|\bcan(?:not|['’]t) be (?:taken|included|fielded)\b"
    r"|^(?:requires|needs|only with|not with|must (?:take|include|be taken))\b"
)
_A_LIMIT = re.compile(
    rf"(?i)\d ?%|\b(?:max|min|at most|at least|up to|more than|not above|exactly|only)\w*\.?(?: of)? (?:{COUNT}|half)\b"
    r"|^\d{1,2}(?:-\d{1,2}|\+)$|\b0-\d\b"
)
_A_RULE = re.compile(
    rf"(?i)\b(?:must|cannot|can't|may not|only|never|unique|require[ds]|compulsory|mandatory|half|third|quarter)\b|^no "
    rf"|\b{COUNT}\b.{{0,100}}\b(?:per|for every|for each|minimum|maximum|or more)\b"
    rf"|^\d+$|(?<!\S)\d{{1,2}}(?: ?[-–] ?\d\d?\b|\+)"
)
_BY_THE_MODEL = re.compile(
    rf"(?i)(?:^|[^\w\s] ?|\b(?:all|the|unit|and) )(?:points?|pts|costs?|prices?)"
    rf"(?: (?:values?|costs?|shown|given|listed|below|are|is|all))*"
    rf" (?:per|for each) {MODEL}\b"
)
_HOW_PRICES_COUNT = re.compile(r"(?i)\b(?:points|pts|costs?|prices?)\b[^.\d]{0,100}\b(?:per|for each) [^\W\d]")
_A_WORD = re.compile(r"[^\W\d]{3}")


def states_a_price(text: str) -> bool:
    return _A_PRICE.search(text) is not None


def offers_something(text: str) -> bool:
    """Whether it sounds like an option, such as `Horse +12` or `may carry a banner`."""
    return _may_be_a_rule(text) and (states_a_price(text) or _AN_OPTION.search(text) is not None)


def is_a_priced_offer(text: str) -> bool:
    """Whether it is sure to be an option: `May take a horse for 12 pts`, but not `Was 12 pts`."""
    return states_a_price(text) and re.match(r"(?i)(?:\w+ ){0,3}(?:may|can) ", text) is not None


def bears_on_the_list(text: str, *, is_a_remark: bool = False) -> bool:
    """Whether it is plainly a limit or a price, and no rule of play."""
    if is_a_remark and not text.isdigit() and not QUOTED.fullmatch(text) and _A_RULE_IN_A_REMARK.search(text):
        return True
    return _may_be_a_rule(text) and (states_a_price(text) or _A_PLAIN_RULE.search(text) is not None)


def may_bear_on_the_list(text: str) -> bool:
    """The same, with far less certainty."""
    return _may_be_a_rule(text) and any(
        each.search(text) for each in (_A_PRICE, _AN_OPTION, _A_PLAIN_RULE, _PERHAPS_A_RULE)
    )


def sounds_like_a_limit(text: str) -> bool:
    """Of a sentence that stands on its own, where a rule of play is unlikely."""
    return _A_LIMIT.search(text) is not None


def sounds_like_a_rule(text: str) -> bool:
    return sounds_like_a_limit(text) or _A_RULE.search(text) is not None


def prices_each_model(text: str) -> bool:
    """Whether it says something like `Points are per figure`."""
    return _BY_THE_MODEL.search(text) is not None


def says_how_prices_count(text: str) -> bool:
    """Whether it says anything of that kind, such as `Upgrade prices are per tank`."""
    return _HOW_PRICES_COUNT.search(text) is not None


def _may_be_a_rule(text: str) -> bool:
    """What stands in quotes is only words."""
    return _A_WORD.search(text) is not None and not QUOTED.fullmatch(text)
