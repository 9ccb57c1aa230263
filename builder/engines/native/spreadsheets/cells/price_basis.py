"""What a sentence or a heading says that many prices are for: each model, or the whole unit."""

import re
from collections.abc import Collection
from typing import Literal, NamedTuple

from builder.engines.native.spreadsheets.cells.phrases import EACH, MODEL, UNIT
from builder.engines.native.spreadsheets.cells.values import words_in

Basis = dict[Literal["units", "options"], bool]
"""Whether their prices are by the model, as far as that is said."""

_STATEMENT = re.compile(
    r"(?i)(?:^|(?<=[.;!:(-] )|(?<=\())(?P<what>[^\W\d][\w /&]{1,60}?)"
    r"(?: (?:are|is|all|also|priced|paid|costed|charged|bought|given|listed|shown|below))*"
    r" (?:per|for (?:each|one|a single|an?)|by the|for the(?: whole)?)(?: single| individual)?"
    r" (?P<each>[^\W\d]+)(?: too| as well)?"
    r"(?:,? \(?unless(?: (?:otherwise|stated|noted|marked|it says|so))+\)?)?(?:[.;!)]+|$|(?= \()|,? and |, )"
)
_OF_PRICES = {"point", "pt", "cost", "price", "value"}
_OF_OPTIONS = {"upgrade", "option", "equipment", "wargear", "gear", "weapon", "extra"}
_IDLE = {"all", "listed", "shown", "base", "every", "the", "and", "unit", "troop", "for", "of"}
_IN_A_HEADING = re.compile(rf"(?i)(.+?),? \(?(?:(?:pts|points|cost|price) ?)?(?:({EACH})|(?:per |/){UNIT})\)?")


class PriceWords(NamedTuple):
    """The words of a sheet's own headings."""

    costs: Collection[str]
    options: Collection[str]
    models: Collection[str]

    def stated_in(self, text: str) -> tuple[Basis, str]:
        """What `Upgrades are priced per figure` says, and the rest of the text."""
        basis: Basis = {}

        def taken(found: re.Match[str]) -> str:
            what, each = _stems(found["what"]) - _IDLE, found["each"].casefold()
            of_options = what & {*_OF_OPTIONS, *_stems(" ".join(self.options))}
            of_prices = what & {*_OF_PRICES, *_stems(" ".join(self.costs))}
            is_flat = re.fullmatch(UNIT, each)
            is_of_models = re.fullmatch(MODEL, each) or each in self.models
            if not what or what - of_options - of_prices or not (is_flat or is_of_models):
                return found[0]
            if of_options:
                basis["options"] = not is_flat
            if not of_options or (of_prices and "and" in words_in(found["what"])):
                basis["units"] = not is_flat
            return ""

        return basis, _STATEMENT.sub(taken, text).strip(" (:-")


def heading_and_basis(heading: str) -> tuple[str, bool | None]:
    """The parts of `Upgrades (per model)`."""
    found = _IN_A_HEADING.fullmatch(heading)
    return (found[1], bool(found[2])) if found else (heading, None)


def _stems(text: str) -> set[str]:
    return {word.removesuffix("s") for word in words_in(text)}
