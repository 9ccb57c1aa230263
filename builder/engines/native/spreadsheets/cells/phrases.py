"""The words of the grammar: each stock phrase with the terms that it states, and a scanner that takes them in turn."""

import re
from decimal import Decimal
from typing import Any, NamedTuple

from builder.engines.native.army_rules.bounds import NUMBER_WORDS

Terms = dict[str, Any]
"""What phrases have stated, such as {"price": 5, "most": 2}."""


def phrase(pattern: str) -> re.Pattern[str]:
    """A pattern that ignores case, never ends within a word, and takes the spaces after it."""
    return re.compile(rf"(?i)(?:{pattern})(?!(?<=\w)\w|(?<=[^\W\d])[-'’][^\W\d]) *")


class Scanner:
    """A place in a text. Setting `at` goes back."""

    def __init__(self, text: str) -> None:
        self.text, self.at = text, 0

    @property
    def ended(self) -> bool:
        return self.at >= len(self.text)

    def sees(self, pattern: re.Pattern[str]) -> bool:
        return pattern.match(self.text, self.at) is not None

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.text, self.at):
            self.at = found.end()
        return found


class Phrase(NamedTuple):
    """Each named group of its pattern is a term, and so is each of its flags."""

    pattern: re.Pattern[str]
    flags: tuple[str, ...] = ()

    def terms(self, found: re.Match[str]) -> Terms:
        stated = {name.rstrip("_"): text for name, text in found.groupdict().items() if text}
        return dict.fromkeys(self.flags, True) | {name: _value(name, text) for name, text in stated.items()}


def _value(name: str, text: str) -> object:
    if name == "price":
        if "?" in text:
            return None
        spelt = text.replace(" ", "").replace(",", ".").replace("½", ".5")
        return Decimal(0 if spelt[0].isalpha() else spelt) + 0
    if name in ("most", "models", "per_models", "army_max"):
        return int(text) if text.isdigit() else (NUMBER_WORDS | {"twice": 2}).get(text.casefold(), 1)
    return text


def _says(pattern: str, *flags: str) -> Phrase:
    return Phrase(phrase(pattern), flags)


COUNT = rf"(?:[1-9]\d{{0,2}}|{'|'.join(NUMBER_WORDS)})"
MODEL = (
    r"(?:models?|minis?|miniatures?|figures?|figs?|m[ae]n|bases?|stands?|troopers?|soldiers?|warriors?|fighters?"
    r"|members?|heads?|guys?|bod(?:y|ies))"
)
CURRENCY = r"(?:points?|pts?|p|g[cp]?|cr|gold(?: crowns| pieces| coins)?|crowns?|cred(?:it)?s?|ducats?|coins?|silver)"
EXTRA = r"(?:extra|additional|add'?l|add|added|further|more)"
EACH = rf"(?:(?:per|/|an?|for each|each) ?{MODEL}|each|ea|apiece|p?pm)"
ARMY = r"(?:army|list|force|roster|warband|crew|gang|fleet|posse)"
LEADER = r"(?:(?:unit|squad|team|pack) |\w+ (?=leader))?(?:leader|sergeant|sgt|corporal|champion|boss|officer)"
UNIT = r"(?:unit|squad|team|regiment|mob|group|band)"
COMPULSORY = r"must (?:always )?be (?:taken|included|fielded)\.?$"
ARTICLE = r"(?:an?|the|its|his|her|their)"

_DOT = r"(?:\.(?=\)|/| ?each| ?per))?"
_END = r"(?= *(?:[,;:|/.()\[\]\n]|$|or |and |[-–—] ))"
_FIGURE = r"(?:\d{1,6}(?:[.,]\d\d?)?½?|½)(?![.,]?\d|-\d| ?%)"
_FLAT = rf"(?:per |/|for the (?:whole )?){UNIT}|for the whole \w+|once|(?:in )?total|flat|(?:for )?the lot(?: of them)?"
_BASIS = (
    rf"(?: ?(?P<each>{EACH})\b{_DOT}| ?(?P<flat>{_FLAT})|(?P<per_thing>(?: per | a |/)(?-i:[a-z]+)(?= ?[,;.)(\n]|$)))?"
)
_PAID = rf"(?: ?{CURRENCY}\b{_DOT})?(?: extra| more)?{_BASIS}"
_FOR = r"(?:for|at|costs?|costing|[:=@]|[-–—](?= )|[–—]) ?(?:an? (?:extra|additional|cost of) )?"
_UP_TO = r"(?:up to|at most|no more than|(?:a )?max(?:imum)?\.?(?: of)?|0 ?[-–] ?) ?"
_PER = r"(?:per|in(?: every| each)?|out of(?: every)?|for (?:every|each))(?: full)?"
_OF_THE_UNIT = rf"(?: (?:in|of|per) (?:the |this )?{UNIT})?"
_MAY = r"(?:may|can|must)\b"
_KIND = r"[^\W\d][\w'’-]*(?: [^\W\d][\w'’-]*)??"
_SOME = rf"(?: {MODEL}| {_KIND}(?={_OF_THE_UNIT} {_MAY})|(?= {_MAY})){_OF_THE_UNIT}"
_OF_THESE = r"(?: (?:of|from))?(?: (?:the following|the below|these))?(?: (?:options?|upgrades?|items?))?"

PRICES = (
    _says(rf"(?:{_FOR})?(?P<price>\+ ?{_FIGURE}){_PAID}"),
    _says(rf"(?:{_FOR})?(?P<price>{_FIGURE})(?= ?(?:{CURRENCY}|{EACH}|{_FLAT}|per)\b){_PAID}"),
    _says(rf"{_FOR}(?P<price>-?{_FIGURE}){_PAID}{_END}"),
    _says(rf"(?:{_FOR})?(?P<price>free(?: of charge)?|no (?:extra |additional )?(?:cost|charge)){_END}"),
)
LIMITS = (
    _says(
        rf"(?:only |limit(?:ed to|:)? |{_UP_TO})?(?P<army_max>{COUNT})(?: {_KIND})??"
        rf"(?: (?:per|in (?:an?|the|your)) | ?/ ?){ARMY}(?: only)?"
    ),
    _says(
        rf"(?:(?:{_UP_TO})?(?P<models>{COUNT})(?: {_KIND})?? {_PER}|per|for (?:every|each)(?: full)?) "
        rf"(?P<per_models>{COUNT})(?! ?{CURRENCY}\b)"
        rf"(?:{_SOME}| {_KIND}{_OF_THE_UNIT}(?=, [\w ]{{1,30}} {_MAY}))?"
    ),
    _says(rf"(?:only |{_UP_TO})?(?P<models>{COUNT}|a single|another|a(?= {MODEL})){_SOME}(?: only)?"),
    _says(rf"(?:any(?: number of)?|each(?! {MODEL} *[,)])|every){_SOME}|anyone|any or all", "anyone"),
    _says(rf"(?P<most>{COUNT})(?: {_KIND})?? (?:at most|max){_END}"),
    _says(
        rf"(?:(?:choose|pick|select) (?:{_UP_TO}|any )?|(?:carry )?{_UP_TO})"
        rf"(?P<most>{COUNT})x?{_OF_THESE}{_OF_THE_UNIT}"
    ),
)
TIES = (
    _says(
        r"needs?|requires?|req\.?|only (?:with|if)(?: (?:it has|mounted on|on|taking))?"
        r"|if (?:it has|mounted on|on|armed with|equipped with)",
        "requires",
    ),
    _says(r"not (?:with|if)|excludes?|incompatible with|can(?:not|['’]t) be (?:taken|combined|used) with", "excludes"),
    _says(r"replaces|replacing|instead of|in place of|in exchange for|in lieu of", "replaces"),
)
"""Names follow each."""

_ALIKE = _says(
    rf"(?:all(?: \w+)? or (?:none|nothing|nobody)(?: do(?:es)?)?|all \w+ alike|all of them|everyone gets one){_END}",
    "alike",
)
_GROUP_RULES = (
    _says(rf"(?:any )?(?P<most>{COUNT})(?= (?:of|from)\b| ?:){_OF_THESE}"),
    _says(rf"exactly (?P<most>{COUNT}){_OF_THESE}", "required"),
    _says(rf"(?:(?:choose|pick|select) )?any(?: number| combination)?(?= (?:of|from)\b|{_END}){_OF_THESE}", "any"),
    _says(rf"(?:required|mandatory|compulsory){_END}", "required"),
    _says(rf"option(?:al)?{_END}"),
    _ALIKE,
)
REMARKS = (
    *LIMITS,
    *PRICES,
    *TIES,
    _ALIKE,
    _says(rf"(?:pay for |costs? )?(?P<each>{EACH})"),
    _says(rf"for (?:everyone|all(?: {MODEL})?)", "everyone"),
    _says(rf"(?P<flat>{_FLAT})"),
    _says(rf"(?P<army_max>unique){_END}"),
    _says(rf"(?<=, )(?P<price>-{_FIGURE}){_PAID}{_END}"),
)
"""What may follow an option's name."""

BRACKETED = (
    *REMARKS,
    *_GROUP_RULES,
    _says(rf"(?P<price>- ?{_FIGURE}|{_FIGURE}|\+?\?){_PAID}"),
    _says(rf"(?:default|standard){_END}", "default"),
    _says(rf"leader{_END}", "leader"),
    _says(
        rf"(?:(?:may|can) (?:be )?)?(?:taken? |buy |bought )?(?:up to )?(?:(?P<most>twice)|(?P<most_>{COUNT}) times)"
    ),
    _says(rf"repeat(?:s|able)?{_END}", "repeatable"),
    _says(
        rf"(?:(?:all|every) {MODEL}|everyone(?: in the {UNIT})?|(?:the )?(?:whole|entire) {UNIT})"
        rf"(?: must (?:have|take|buy) (?:it|them|one))?{_END}",
        "everyone",
    ),
    _says(r"must have", "requires"),
    _says(r"replace", "replaces"),
    _says(r"no|not|can(?:not|['’]t) (?:take|have|use)", "excludes"),
    _says(rf"(?P<bearer>{_KIND}) only{_END}"),
)
"""What brackets may hold."""

OPENINGS = (
    _says(rf"(?:only )?(?P<army_max>{COUNT}) (?:unit|squad)(?= {_MAY})"),
    *LIMITS,
    *PRICES[:2],
    PRICES[3],
    *_GROUP_RULES,
    _says(rf"(?:all(?: {_KIND})?|(?:the )?{MODEL}(?<=s)){_OF_THE_UNIT}(?= {_MAY})", "everyone"),
    _says(rf"(?:(?:the |this )?(?:whole |entire )?{UNIT}|(?:this |the )?model|s?he|it|they)(?= {_MAY})"),
    _says(r"(?:may|can)(?: also| each)?", "verb"),
    _says(r"must", "verb", "required"),
    _says(r"(?:swap(?: out)?|replace|exchange|trade(?: in)?)(?= .*\b(?:for|with|to)\b)", "verb", "swaps"),
    _says(
        rf"(?:upgrade|promote) (?:{_UP_TO})?(?P<models>{COUNT}|a)(?: {_KIND})?? to(?: be)?|"
        rf"(?P<models_>{COUNT})(?: {_KIND})?? (?:is |be )?(?:upgraded|promoted) to",
        "verb",
        "becomes",
    ),
    _says(r"(?:(?<=may )|(?<=can )|(?<=must ))be (?:given|mounted on|(?:armed|equipped|fitted|upgraded) with)", "verb"),
    _says(
        r"(?:(?<=may )|(?<=can ))(?:be (?:upgraded|promoted) to(?: be)?|be made|become|be)|upgrade to",
        "verb",
        "becomes",
    ),
    _says(r"upgrade(?= [^,;:\n()]{1,60} to )|(?=[^,;:\n()]{1,60} (?:->|→|>) )", "verb", "swaps"),
    _says(
        r"take|add|buy|give (?:it|him|her|them)"
        r"|(?:(?<=may )|(?<=can )|(?<=must ))(?:have|carry|ride|purchase|equip|wear|use|bring|get)",
        "verb",
    ),
    _says(r"(?:(?:choose|pick|select) )?(?P<most>either)|(?:choose|pick) (?P<most_>between|an?(?= \w+:))", "verb"),
    _says(rf"(?:(?<=may )|(?<=can )|(?<=must ))(?:choose|pick|select){_OF_THESE}|the following", "verb"),
    _says(rf"(?!{_MAY})(?:the )?(?P<bearer>{_KIND})(?= {_MAY})"),
)
"""What may stand before the options of a sentence."""

LEFTOVER = re.compile(
    rf"(?i)\b(?:may|can|cannot|must|if|unless|only|when|while|per|each|every|either|but|instead|also|then|is|are|was|has"
    rf"|gains?|gets?|costs?|free$|swap|replaces?|needs|requires|take|up to|models?|points|pts"
    rf"|(?:the|your) {ARMY}|units?$)\b(?!-)"
    rf"|\b(?:for|and|to) (?:{ARTICLE}|all|any|everyone|{COUNT})\b(?!-)"
    rf"|^(?:see|{EXTRA} {MODEL}|(?-i:one|two|three|all|any|not|no|to|for))\b(?!-)"
    r"|(?<!\S)\+ ?\d|>|→|^\d+ |\b(?:for|to|with|at|of|and|or)$"
)
"""Words that state a rule, and so cannot be part of a name."""
