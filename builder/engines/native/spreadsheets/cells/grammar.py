"""The grammar of a cell of options. It takes every word of the cell, or raises SortieError with advice.

    cell      = statement, and more after a semicolon, a full stop or a line break
    statement = [[name] rules ":"] [opening] option, and more after "or", "/", "and" or a comma
    option    = name, then its remarks, with or without brackets

phrases.py lists the openings and the remarks. A name is whatever lies between them.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from decimal import Decimal
from typing import NamedTuple, NoReturn

from builder.engines.native.spreadsheets.cells import phrases
from builder.engines.native.spreadsheets.cells.phrases import LEFTOVER, Phrase, Scanner, Terms, phrase
from builder.model.errors import SortieError

ADVICE = "Write options such as Axe (+6) / Lance (+8); Horse (+12); Shield (+1 per model, needs Horse)."
ITS_WEAPON = "weapon"
"""What `may swap for an Axe` replaces."""
QUOTED = re.compile(r'(?:"([^"\n]+)"|“([^”\n]+)”) *')
BRACKETS = re.compile(r"(?:\(((?:[^()]|\((?:[^()]|\([^()]*\))*\))*)\)|\[([^\[\]]*)\]) *")  # up to three deep

_BREAK = re.compile(r"(?:(?:[;|\n]|\.(?!\S)|[•*]|(?<![^\n])(?:[-–—](?!\d)|\d[.)] )) *)+")
_NOTHING = phrase(r"(?:none|no|n/?a|nil|nope\b.*|no options|-+|[–—])(?= *(?:[;|\n.]|$))")
_JOINER = phrase(r"(?P<any>,? ?and/or)|(?P<or>[,/]? ?or\b)|(?P<slash>/)|(?P<and>,? ?(?:and\b|&))|(?P<comma>,)")
_COLON = re.compile(r"(?::|[-–—] ) *")
_PAUSE = re.compile(r"(?:[,;]|[-–—] ) *")
_OPEN, _CLOSE = re.compile(r"[(\[] *"), re.compile(r"[)\]] *")
_ARTICLE = phrase(rf"(?-i:{phrases.ARTICLE}|An?(?= [a-z]))(?= [^\W\d]| [“\"])")
_FOR, _OR, _COMMA, _COMMA_OR_DASH = phrase("for|with|to|->|→|>"), phrase("or|/"), phrase(","), phrase(",|[-–—](?= )")
_WORD = re.compile(r"(?:w/|\d[.,/]\d|\.(?=\w)|\b[^\W\daeiouAEIOU]{1,4}\.(?= \w)|[^\s,;:|/.()\[\]+=@“”•]|\+(?! ?\d))+ *")
_MAY_BE_CUT_SHORT = re.compile(r"\. (?!May |Can )\w")
_DESCRIPTION = re.compile(r"(?::|[-–—]) *([^;|\n]+)")
_SOUNDS_LIKE_A_RULE = re.compile(
    rf"(?i)\b(?:only|either|if|unless|must|max|min|up to|limit|not|no|cannot|replac\w+|instead|take[ns]?"
    rf"|needs?|requires?|all|each|every|unit|{phrases.ARMY}|{phrases.MODEL}|{phrases.CURRENCY})\b"
    r"|\d ?(?:pts|p)\b|\(\+?\d"
)
_AFTER_A_NAME = (*phrases.PRICES, *phrases.LIMITS[:2], *phrases.LIMITS[-2:], *phrases.TIES)
_ENDS_A_NAME = phrase(
    rf"for everyone|for the (?:lot|(?:whole )?{phrases.UNIT})|or|and/or|and (?=an? |may |can )|[-–—](?= )|one of"
)
_SUBJECTS = {"models", "per_models", "anyone", "everyone", "bearer", "army_max"}
_LONGEST_NAME = 7
"""In words."""


class Item(NamedTuple):
    """An option as it was written."""

    name: str
    terms: Terms
    joiner: str = ""
    """What ties it to the one before: `or`, `slash`, `and`, `comma` or `any`. Empty where it starts a list."""
    is_vague: bool = False
    """Whether that is a slash outside Sortie's own notation, where it follows a bracket."""


@dataclass
class Statement:
    """A list of options, with what was said of them all."""

    name: str = ""
    terms: Terms = field(default_factory=dict)
    has_colon: bool = False
    items: list[Item] = field(default_factory=list)


def statements(text: str) -> list[Statement]:
    scan, found = Scanner(text), list[Statement]()
    goes_on_after = ""  # a head holds for later lines if it stands alone, and for later parts if it has no list yet
    while True:
        breaks = scan.take(_BREAK)
        if scan.ended:
            return _with_bare_prices(found)
        if scan.take(_NOTHING):
            continue
        if head := _head(scan):
            found.append(head)
            goes_on_after = ";|\n" if scan.sees(_BREAK) else ";" * (head.has_colon and "sentence" not in head.terms)
            if scan.sees(_BREAK) or scan.take(_NOTHING):
                continue
        elif not (breaks and set(breaks[0]) & set(goes_on_after) and ("\n" in goes_on_after or "\n" not in breaks[0])):
            found.append(Statement())
            goes_on_after = ""
        if _list(scan, found) > 1 and goes_on_after == ";":
            goes_on_after = ""


def _with_bare_prices(found: list[Statement]) -> list[Statement]:
    """In `Axe 5, Lance 8` the numbers are prices. One on its own may be part of a name, such as `Mark 2`."""
    items = [item for statement in found for item in statement.items]
    numbered = [item for item in items if "number" in item.terms]
    names = {item.name.rpartition(" ")[0] for item in numbered}
    if numbered and (len(names) < max(2, len(numbered)) or any(item.terms["number"] is None for item in numbered)):
        raise SortieError("Put its price in brackets, as in Horse (+12), or Mark 2 (free) if the number is no price.")
    for statement in found:
        for place, item in enumerate(statement.items):
            if price := item.terms.pop("number", None):
                name = item.name.rpartition(" ")[0]
                statement.items[place] = item._replace(name=name, terms=item.terms | {"price": Decimal(price)})
    return found


def _list(scan: Scanner, found: list[Statement]) -> int:
    """Adds options to the last statement, and any statement that a comma runs on to. Returns how many it added."""
    joiner, added, follows_a_bracket = "", 0, False
    while True:
        found[-1].items.append(_item(scan, joiner)._replace(is_vague=joiner == "slash" and not follows_a_bracket))
        added += 1
        if scan.ended or scan.sees(_BREAK):
            return added
        follows_a_bracket = scan.text[: scan.at].rstrip().endswith((")", "]"))
        joiner = (scan.take(_JOINER) or _stuck(scan)).lastgroup or ""
        if scan.ended or scan.sees(_BREAK):  # a list with one option on each line
            if joiner == "comma":
                return added
            scan.take(_BREAK)
        start = scan.at
        if head := _head(scan):
            last = found[-1]
            lacks_subject = last.terms.keys() & _SUBJECTS and not head.terms.keys() & _SUBJECTS and not head.has_colon
            only_leads_in = last.terms and not ("verb" in last.terms or last.has_colon or last.items[-1].terms)
            if joiner in ("or", "slash") or lacks_subject or only_leads_in:
                scan.at = start
                _stuck(scan)
            found.append(head)
            joiner = ""
            scan.take(_BREAK)


def _head(scan: Scanner) -> Statement | None:
    """What stands before a list: `Mount (one of):`, `Up to 2:` or `One model may swap Sword for`."""
    start = scan.at
    terms = _opening(scan)
    if scan.at > start and (scan.take(_COLON) or scan.text.startswith("\n", scan.at)):
        return _after_colon(scan, "", terms)
    if terms.keys() & {"verb", "most", "any", "price", "per_models"} and (scan.sees(_WORD) or scan.sees(QUOTED)):
        after_opening, name = scan.at, _name(scan)
        if "most" in terms and is_a_name(name) and _takes_a_colon(scan):  # as in `Choose two spells:`
            return Statement(name.capitalize(), terms, has_colon=True)
        scan.at = after_opening
        return Statement("", terms)
    scan.at = start
    name, terms = _name(scan), {}
    scan.take(_PAUSE)
    while _in_brackets(scan, terms) or _take(scan, phrases.LIMITS, terms) or _take(scan, phrases.OPENINGS, terms):
        pass
    if name and "price" not in terms and _takes_a_colon(scan):
        _check_name(name)
        if re.fullmatch(rf"(?i)(?:the )?{phrases.LEADER}(?: only)?", name):
            return _after_colon(scan, "", terms | {"bearer": re.sub(r"(?i)^the | only$", "", name)})
        return _after_colon(scan, name.strip("“”"), terms)
    scan.at = start
    return None


def _takes_a_colon(scan: Scanner) -> bool:
    """That of `Horse: 12` belongs to the price."""
    return scan.text.startswith(":", scan.at) and not _sees(scan, phrases.PRICES) and bool(scan.take(_COLON))


def _after_colon(scan: Scanner, name: str, terms: Terms) -> Statement:
    start, more = scan.at, _opening(scan)
    if more.keys() & {"verb", "most", "any"} and (scan.take(_COLON) or scan.sees(_WORD) or scan.sees(QUOTED)):
        _add(terms, more | ({"sentence": True} if "verb" in more else {}))
    else:
        scan.at = start
    return Statement(name, terms, has_colon=True)


def _opening(scan: Scanner) -> Terms:
    terms: Terms = {}
    while _take(scan, phrases.OPENINGS, terms) or (terms and _in_brackets(scan, terms)):
        if terms.pop("swaps", False):
            scan.take(_ARTICLE)
            given_up = ITS_WEAPON if scan.sees(_FOR) else _name(scan, until=_FOR).strip("“”")
            _add(terms, {"replaces": (given_up,)})
            if not scan.take(_FOR):
                _stuck(scan)
        scan.take(_COMMA)
    return terms


def _item(scan: Scanner, joiner: str) -> Item:
    scan.take(_ARTICLE)
    name, terms = _name(scan), Terms()
    if not name.strip("“” "):
        _stuck(scan)
    _check_name(name)
    ends_in_a_number = re.search(r" (?:(\d{1,4})|-?[\d.,]+)$", name)
    name = name.strip("“”")
    while True:
        if _in_brackets(scan, terms) or _take(scan, phrases.REMARKS, terms) or _after_a_comma(scan, terms):
            continue
        start = scan.at
        aside = scan.take(BRACKETS) or (scan.take(_DESCRIPTION) if "price" in terms else None)
        if aside is None:
            break
        words = aside[aside.lastindex or 0].strip()
        is_text = "text" not in terms and " " in words and ("price" in terms or _sees(scan, phrases.PRICES))
        is_more_of_the_name = not terms and re.match(r'[^\W\d]|\d+"', words)  # as in `Bow (long) (+2)`
        if _SOUNDS_LIKE_A_RULE.search(words) or not (is_text or is_more_of_the_name):
            scan.at = start
            _stuck(scan)
        if is_text:
            terms["text"] = words
        else:
            name = f"{name} ({words})"
    if ends_in_a_number and "price" not in terms:
        terms["number"] = ends_in_a_number[1] if name.endswith(ends_in_a_number[0]) else None
    if not terms and len(name.split()[-1]) <= 4 and scan.sees(_MAY_BE_CUT_SHORT):
        _stuck(scan)
    return Item(name, terms, joiner)


def _after_a_comma(scan: Scanner, terms: Terms) -> bool:
    """Takes the remark of `Flamer +5, max 2`, but not the start of `Flamer +5, up to 2 Nets`."""
    start, more = scan.at, Terms()
    is_a_remark = scan.take(_COMMA_OR_DASH) and _take(scan, phrases.REMARKS, more)
    if is_a_remark and (scan.ended or scan.sees(_BREAK) or scan.sees(_JOINER)):
        _add(terms, more)
        return True
    scan.at = start
    return False


def _in_brackets(scan: Scanner, terms: Terms) -> bool:
    """Takes brackets that hold nothing but remarks."""
    start, held = scan.at, Terms()
    if scan.take(_OPEN):
        while _take(scan, phrases.BRACKETED, held):
            scan.take(_PAUSE)
        if scan.take(_CLOSE):
            _add(terms, held)
            return True
    scan.at = start
    return False


def _take(scan: Scanner, choices: Sequence[Phrase], terms: Terms) -> bool:
    """Takes the first of these phrases that fits, with the names that follow a tie."""
    for each in choices:
        if found := scan.take(each.pattern):
            stated = each.terms(found)
            for tie in stated.keys() & {"requires", "excludes", "replaces"}:
                stated[tie] = _names(scan, tie)
            _add(terms, stated)
            return True
    return False


def _sees(scan: Scanner, choices: Sequence[Phrase]) -> bool:
    return any(scan.sees(each.pattern) for each in choices)


def _names(scan: Scanner, tie: str) -> tuple[str, ...]:
    names: list[str] = []
    scan.take(_COLON)
    while not names or scan.take(_OR):
        scan.take(_ARTICLE)
        names.append(_name(scan) or _stuck(scan))
        if tie == "requires" and re.search("^[^“]* (and|&) ", names[-1]):
            raise SortieError("An option can need one other, or one of several, as in Lance (+8, needs Horse or Boar).")
    return tuple(name.strip("“”") for name in names)


def _name(scan: Scanner, until: re.Pattern[str] = _ENDS_A_NAME) -> str:
    """The words up to the next sign or remark. A name that was in quotes comes back in “these”."""
    if quoted := scan.take(QUOTED):
        return f"“{quoted[1] or quoted[2]}”"
    start = scan.at
    while scan.take(_WORD) and not (scan.sees(until) or scan.sees(_ENDS_A_NAME) or _sees(scan, _AFTER_A_NAME)):
        pass
    return scan.text[start : scan.at].strip()


def is_only_remarks(text: str) -> bool:
    """Whether it could stand in an option's brackets, as `max 2, replaces Sword` can."""
    scan = Scanner(f"({text})")
    with suppress(SortieError):
        return _in_brackets(scan, {}) and scan.ended
    return False


def is_a_name(words: str) -> bool:
    return bool(re.search(r"[^\W\d]", words)) and not LEFTOVER.search(words) and words.count(" ") < _LONGEST_NAME


def _check_name(name: str) -> None:
    if not name.startswith("“") and not is_a_name(name):
        raise SortieError(f"'{name[:60]}' is more than a name; if it is one, put it in quotes. {ADVICE}")


def _add(terms: Terms, more: Terms) -> None:
    for key, value in more.items():
        if key in terms and (terms[key] != value or key == "price"):
            twice = "two prices" if key == "price" else "two rules of one kind"
            raise SortieError(f"One option has {twice}. {ADVICE}")
        terms[key] = value


def _stuck(scan: Scanner) -> NoReturn:
    rest = scan.text[scan.at :].partition("\n")[0][:40]
    raise SortieError(f"Sortie is lost at '{rest}'. {ADVICE}" if rest else f"An option is missing. {ADVICE}")
