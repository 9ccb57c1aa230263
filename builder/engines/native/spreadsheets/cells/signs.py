"""The signs that a text is about a price, a size, a limit or an option, whether or not it can be understood."""

import re

from builder.engines.native.spreadsheets.cells.grammar import QUOTED
from builder.engines.native.spreadsheets.cells.phrases import (
    ARMY,
    COMPULSORY,
    COUNT,
    CURRENCY,
    EACH,
    EXTRA,
    MODEL,
    UNIT,
)

_AT_MOST = r"(?:max\w*\.?|at (?:most|least)|no more than|only|limit(?:ed to)?)"
_END = r"(?:[.,;!)](?!\d)|$)"
_A_PRICE = re.compile(
    rf"(?i)(?:[+(] ?|\b(?:for|at|costs?) )\d+ ?{CURRENCY}\b(?! of)|(?<!per )(?<!every )(?<!full )\b\d+ ?pts?\b(?! of)"
    r"|[^\W\d]{3} @ ?\d+(?![\d\"”+])"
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
    rf"|^(?:unique|0[-–]\d)\b|^{COMPULSORY}|\bin (?:an?|the|your) {ARMY}\b"
)
_PERHAPS_A_RULE = re.compile(
    rf"(?i)(?<![\w-])\d+ ?{CURRENCY}\b(?! of)"
    rf"|\b(?:{COUNT} ?(?:[-–]|to) ?{COUNT}|{_AT_MOST} {COUNT}|up to {COUNT} {EXTRA})"
    rf" (?:{MODEL}|strong|copies)\b"
    rf"|^{COUNT} {MODEL}$|\b(?:unit|squad|group|mob|team)s? of {COUNT}\b|^unique\b|\b(?:compulsory|mandatory)\b"
    r"|\bcan(?:not|['’]t) be (?:taken|included|fielded)\b"
    r"|^(?:requires|needs|only with|not with|must (?:take|include|be taken))\b|\bin (?:pairs|threes)\b"
    rf"|\b{ARMY} (?:must|may|can|cannot) (?:\w+ )?(?:include|take|have|field|contain)\b"
)
_A_LIMIT = re.compile(
    rf"(?i)\d ?%|\b(?:max|min|at most|at least|up to|more than|not above|exactly|only)\w*\.?(?: of)? (?:{COUNT}|half)\b"
    r"|^\d{1,2}(?:-\d{1,2}|\+)$|\b0-\d\b|\bbetween \d+ and \d"
)
_A_RULE = re.compile(
    rf"(?i)\b(?:must|cannot|can't|may not|only|never|unique|require[ds]|compulsory|mandatory|half|third|quarter)\b|^no "
    rf"|\b{COUNT}\b.{{0,100}}\b(?:per|for every|for each|minimum|maximum|or more)\b"
    rf"|^\d+$|(?<!\S)\d{{1,2}}(?: ?[-–] ?\d\d?\b|\+)"
)
_HOW_PRICES_COUNT = re.compile(
    r"(?i)\b(?:points|pts|cost(?:s|ed)?|price[sd]?)\b[^.\d]{0,100}\b(?:per|for each|for one) [^\W\d]"
)
_OF_BUILDING = re.compile(
    r"(?i)\b(?:must|has to|only|cannot|can['’]t|never|not|no more|unless|except|needs?|requires?|banned|allowed"
    r"|limit\w*|max(?:imum)?|min(?:imum)?|at (?:most|least)|up to|per|each|every|pairs?|double"
    r"|take[ns]?|bring|field(?:ed)?|choose|pick"
    r"|buy|bought|purchased?|recruit(?:ed)?|upgraded?|swap|spen[dt]|costs?|cheaper"
    r"|discount|(?-i:[Ff]ree)(?! [A-Z])|led by|comes? in"
    r"|all(?:y|ies)|counts? (?:as|towards?|against)|(?:in an?|in the|your) (?:army|warband|roster))\b"
)
_OF_ARMIES = re.compile(
    rf"(?i)\b(?:{ARMY}|{MODEL}|{UNIT}s?|{CURRENCY}|{COUNT}|armies|costs?|prices?|upgrades?|options?|must|allies"
    r"|buy|bought|spen[dt]|fielded|recruit|duplicates?)\b"
)
_OF_PLAY = re.compile(
    r"(?i)\b(?:mov(?:e[sd]?|ing)|shoot\w*|shots?|fires?|charg\w+|turns?|rounds?|phase|hits?|(?:re-?)?roll\w*|dice"
    r"|die|d\d+|wound\w*|damage|morale|attack\w*|cover|range|deploy\w*|saves?|tests?|enem\w+|within|inch\w*"
    r"|actions?|terrain|activat\w+|target\w*|combat|melee|casts?|run|flees?|heals?|ignores?"
    r"|(?:per|a|each|this) (?:game|battle)(?! must))\b|\d[\"”]"
)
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
    """The same, with far less certainty, of a text that is most likely a rule of play."""
    if not _may_be_a_rule(text):
        return False
    is_vague = (_AN_OPTION.search(text) or _PERHAPS_A_RULE.search(text)) and not _OF_PLAY.search(text)
    return bool(is_vague) or bears_on_the_list(text)


def part_on_the_list(text: str) -> str:
    """The first sentence of a rule of play that may bear on the list."""
    return next(filter(may_bear_on_the_list, re.split(r"(?<=[.;!]) ", text)), "") if _may_be_a_rule(text) else ""


def may_be_about_building(text: str, *, names_a_unit: bool = False) -> bool:
    """The widest net, for remarks: anything that binds or permits, unless it speaks of play."""
    if not _may_be_a_rule(text) or re.fullmatch(r"[A-Z][a-z]+ing (?:an?|the|your) \w+", text):  # a title
        return False
    binds = names_a_unit or _OF_BUILDING.search(text) or sounds_like_a_rule(text)
    return bool(binds and not _OF_PLAY.search(text)) or says_how_prices_count(text) or may_bear_on_the_list(text)


def speaks_of_armies(text: str) -> bool:
    return _OF_ARMIES.search(text) is not None


def speaks_of_play(text: str) -> bool:
    return _OF_PLAY.search(text) is not None


def sounds_like_a_limit(text: str) -> bool:
    """Of a sentence that stands on its own, where a rule of play is unlikely."""
    return _A_LIMIT.search(text) is not None


def sounds_like_a_rule(text: str) -> bool:
    return sounds_like_a_limit(text) or _A_RULE.search(text) is not None


def says_how_prices_count(text: str) -> bool:
    """Whether it says anything of that kind, such as `Upgrade prices are per tank`."""
    return _HOW_PRICES_COUNT.search(text) is not None


def _may_be_a_rule(text: str) -> bool:
    """What stands in quotes is only words."""
    return _A_WORD.search(text) is not None and not QUOTED.fullmatch(text)
