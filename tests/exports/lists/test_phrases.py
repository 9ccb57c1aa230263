import re
from itertools import product

import pytest

from builder.exports.lists.phrases import _PEELS

AROUND = ("", " ", *"([{", *")]}", *"x×✕*", " - ", " – ", "—", "=", "..", ": ", ", ", "@", " #", " // ", '"', " '", "’")
AFTER = (*AROUND, " PTS", "p ", " Each", " apiece", ") ", "] ", " pts)", '")')
MIDDLES = ("20", "A1", "no longer in the game", "price unknown", '"Red')
PIECES = ["".join(parts) for parts in product((*AROUND, " ("), MIDDLES, AFTER)]
LINES = [line for piece in PIECES for line in (f"Scout{piece}", f"Scout [5]{piece}", f"{piece} Scout")]


@pytest.mark.parametrize("peel", [peel for peel in _PEELS if peel.signs], ids=lambda peel: peel.field)
def test_a_pattern_is_skipped_only_where_it_cannot_match(peel):
    matched = list(filter(re.compile(peel.pattern, re.IGNORECASE).search, LINES))
    assert matched
    assert [line for line in matched if not any(sign in line.lower() for sign in peel.signs)] == []
