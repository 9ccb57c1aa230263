"""The parts of an army rule that is written as a sentence: what it names, its limit, or the size of an army."""

import re
from collections.abc import Iterable, Sequence
from decimal import Decimal

from builder.engines.native.spreadsheets.cells.phrases import ARMY, COUNT, CURRENCY, MODEL, UNIT
from builder.engines.native.spreadsheets.cells.signs import sounds_like_a_rule
from builder.engines.native.spreadsheets.cells.values import split, words_in
from builder.model.errors import SortieError
from builder.model.values import match_key
from builder.model.wording import plural_of, singular_of

_LONGEST_NAME = 6
_LONGEST_SENTENCE = 60
"""Both in words."""
_FILLER = re.compile(
    rf"(?i)\b(?:(?:an?|the|each|every|your|all|any) )?(?:(?<!per ){ARMY}s?|armies)\b"
    r"|\b(?:you|may|must|can|be|have|has|take[ns]?|includes?d?|contains?|spen[dt]|on|as|are|is|in|from|make up|needs?"
    r"|field|led by|allowed|always|value|total|worth|go|selections?|slots?|lots of|bring|please"
    r"|troops|times|copies|chosen|appear)\b"
    r"|[=]|\bof(?: (?:your|the|its))?\s*(?=[.!)]|$)"
)
_OF_AN_ARMY = re.compile(
    rf"(?i)\b(?:{ARMY}s?|armies|games?|battles?|engagements?|play(?:ed)?|a side|^max|budget|{CURRENCY} limits?)\b"
    rf"|^(?:\w+s are |same )?[1-9]\d\d+ {CURRENCY}\b"
)
_MORE_THAN_A_SIZE = re.compile(
    rf"(?i)%|\d ?[-–] ?\d|\b(?:per|every|over|above|under|below|least|(?<!no )more|less) \w* ?\d|\bspen[dt]\b.* on\b"
    rf"|\b(?:must|cannot|only|exactly|include|including|led by|one|two|three|half|{UNIT}s?|{MODEL})\b"
)
_IN_POINTS = re.compile(rf"(?i)\d[ -]?{CURRENCY}\b|\b(?:{CURRENCY}|budget|sizes?|limits?)\b[^.]{{0,100}}\d")
_ONE_FACTION = re.compile(
    rf"(?i)(?:(?:pick|choose|use|all|every|each|an?|your|you|must|be|is|are|comes?|drawn|chosen|taken|from"
    rf"|{ARMY}|{MODEL}|units?) )*"
    r"(?:only )?(?:one|a|a single|the same) (?:faction|(?:army )?list|army|sheet|tab)(?: only)?[.!]?"
)
_FEWEST_POINTS = 20


class Names:
    """The names that a rule may hold. `Heroes` finds `Hero`, and `Hero` finds `Heroes`."""

    def __init__(self, names: Sequence[str], spellings: Iterable[str] = (), of: str = "") -> None:
        """Each of `spellings` finds the name `of`."""
        forms = (singular_of, plural_of, str)
        self._by_key = dict.fromkeys(map(match_key, spellings), of)
        self._by_key |= {match_key(form(name)): name for form in forms for name in names}

    def exactly(self, text: str) -> str:
        return self._by_key.get(match_key(text), "")

    def meant_by(self, text: str) -> str:
        """The name itself, or the only one that holds its words: `the Doctor` finds `Doctor Malvolio`."""
        wanted = set(map(singular_of, words_in(text)))
        holders = (name for name in set(self._by_key.values()) if wanted <= set(map(singular_of, words_in(name))))
        found = [self.exactly(text)] if self.exactly(text) else list(holders)
        return found[0] if wanted and len(found) == 1 else ""

    def within(self, text: str) -> bool:
        return bool(self.taken_from([text])[0])

    def taken_from(self, texts: Sequence[str]) -> tuple[str, list[str]]:
        """The longest name that any of the texts holds, and the texts without it."""
        spelt = [re.findall(r"[(\[]|[^\s(\[]+", text) for text in texts]
        name = next(filter(None, (self.exactly(text) for text in texts if not re.search(r"[\d%(]", text))), "")
        for length in range(_LONGEST_NAME, 0, -1):
            for words in spelt:
                for start in range(min(len(words), _LONGEST_SENTENCE) - length + 1):
                    run = words[start : start + length]
                    is_whole = len(run) == length and run[0][0].isalnum() and match_key(run[-1]).isalnum()
                    if is_whole and (found := self.exactly(" ".join(run))) and name in ("", found):
                        name = found
                        del words[start : start + length]
        return name, [" ".join(words).replace("( ", "(") for words in spelt]


def is_of_one_faction(text: str) -> bool:
    """Whether it only says what Sortie checks in every game."""
    return _ONE_FACTION.fullmatch(text) is not None


def clauses(text: str, subjects: Names) -> list[str]:
    """Its sentences, and the parts of one that holds a rule for each of several things."""
    found = []
    for sentence in split(re.sub(r"^(?:\d+[.)]|[-•*]) ", "", text), r"(?i)(?<=[.!?])(?<!max\.)(?<!min\.) | \| "):
        sentence = re.sub(r"(?i)^no unit (?:may|can) (?=.* more than)", "any unit may not ", sentence)
        subject = subjects.taken_from([sentence])[0]
        ways = (split(sentence, separator) for separator in (r"[,;] (?:and )?| and ", r"[,;] (?:and )?"))
        named = ([part.replace(" them", f" {subject}") for part in parts] for parts in ways)
        found += next((parts for parts in named if all(_is_a_rule(each, subjects) for each in parts)), [sentence])
    return found


def _is_a_rule(clause: str, subjects: Names) -> bool:
    if subjects.within(clause):
        return sounds_like_a_rule(clause) or bool(re.search(rf"(?i)\b{COUNT}\b", clause))
    return bool(army_sizes(clause)) or is_of_one_faction(clause)


def limit_words(sentence: str) -> str:
    """A sentence that has lost its subject, as a limit: `An army may include at most 2` is `at most 2`."""
    sentence = re.sub(
        rf"(?i)(?<=ts) (?:of|in) (?:the |your )?(?:game|battle|{ARMY})(?: size| total| limit)?", "", sentence
    )
    sentence = re.sub(r"(?i)\bha(?:s|ve) to\b", "must", sentence)
    sentence = re.sub(r"(?i)\bhalf (?:of )?(?=the |your )", "50% of ", sentence)
    sentence = re.sub(r"(?i)\b(once|twice)\b", lambda times: "1" if times[1].casefold() == "once" else "2", sentence)
    words = re.sub(r"(?i)\b(?:cannot|(?:can|don)['’]t|do not|never)\b", "not", sentence).replace("exceed", "more than")
    words = re.sub(
        rf"(?i)(?<=%) of (?:the |your |its |an )?(?:total |{ARMY}(?:['’]s)? )*(?:{CURRENCY}|{ARMY})\b", "", words
    )
    words = " ".join(_FILLER.sub(" ", _FILLER.sub(" ", words)).split()).strip(" -–—:.!,")  # `of` may come last only now
    permits = re.search(r"(?i)\b(?:may|can)\b", sentence)
    demands = not permits and re.search(r"(?i)\b(?:must|needs?|bring|led by)\b", sentence)
    if demands and words in ("a", "an"):
        return "at least 1"
    is_a_most = permits or re.search(r"(?i)^\W*\d+\W*$|\ballowed\b", sentence)
    is_a_bare_count = re.fullmatch(rf"(?i){COUNT}", words) and not is_a_most
    if is_a_bare_count or (demands and re.match(rf"(?i)(?:{COUNT}%?(?: (?:per|for|unit|{MODEL}).*)?)?$", words)):
        raise SortieError("Say whether more or fewer are allowed, as in at least 2, or exactly 2.")
    return "at most 0" if words.casefold() in ("no", "not", "not any") else words


def army_sizes(text: str, subjects: Names | None = None) -> list[Decimal]:
    """The sizes in `Standard game is 500 pts` or `Army sizes: 500, 1000`; none for any other sentence."""
    is_a_label = re.match(r"(?i)army sizes?\b\W*\d", text)
    is_more = _MORE_THAN_A_SIZE.search(text)
    if not is_a_label and (is_more or not (_OF_AN_ARMY.search(text) and _IN_POINTS.search(text))):
        return []
    if not is_a_label and subjects and subjects.within(text):
        return []
    numbers = re.findall(r"[1-9]\d{0,2},000\b|[1-9],\d00\b|(?<![\w.])\d{1,9}(?:\.\d{1,4})?", text)
    sizes = [Decimal(number.replace(",", "")) for number in numbers]
    if is_a_label and not all(sizes):
        raise SortieError("Write the usual sizes of an army, such as 500, 1000.")
    return sizes if is_a_label or all(size >= _FEWEST_POINTS for size in sizes) else []
