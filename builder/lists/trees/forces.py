"""The lines that start a force: `Warband 2`, `Chief's Warband`, or `++ Patrol (Reds) ++` for another faction's."""

import re
from collections.abc import Sequence
from decimal import Decimal

from builder.exports.lists.escapes import unmask
from builder.exports.lists.lines import Line
from builder.lists.doubts import Queries
from builder.lists.names.entry_lines import price_of
from builder.lists.names.lexicon import AnyLexicon
from builder.lists.names.matching import is_slip_for
from builder.lists.trees.factions import factions_named
from builder.lists.trees.facts import Facts, by_key
from builder.model.engine import GameInfo
from builder.model.lists.musters import Muster, OnOffer
from builder.model.names import bare_name, name_key
from builder.model.values import amount_text

_DRESSING = re.compile(r"(?i)^force: | #?\d{1,3}$| [-+]?\d+ ?[A-Z]{2}$")
_ONE_LETTER_OFF = 0.9


class Forces:
    def __init__(self, muster: Muster, facts: Facts, game: GameInfo, queries: Queries) -> None:
        self._muster, self._facts, self._game, self._queries = muster, facts, game, queries
        self._inner = by_key(muster.force_kinds())
        self.open: OnOffer | None = None
        self._started: list[tuple[Line, OnOffer]] = []

    def named(self, line: Line, units: AnyLexicon) -> OnOffer | None:
        name = bare_name(unmask(line.text).removesuffix(":"))
        key = name_key(_DRESSING.sub("", name))
        kinds = self._facts.kinds | self._inner if line.heading else self._inner
        if force := kinds.get(name_key(name)) or kinds.get(key):
            return force
        if len(key) > 2 and line.text.endswith(":"):  # shortened, as in `Reg 2:`
            shortened = sorted((each for each in self._inner if each.startswith(key)), key=len)
            return self._inner[shortened[0]] if shortened and not self._facts.knows(line) else None
        is_plain = not line.listed and not re.search(r"[\d:]", line.text) and len(name.split()) in (2, 3)
        if not self._inner or not is_plain or units.find(line.text) or self._facts.knows(line):
            return None
        misspelt = (each for each in self._inner if each[:3] == key[:3] and is_slip_for(key, [each], _ONE_LETTER_OFF))
        return self._inner.get(next(misspelt, name_key(name.split()[-1])))

    def start(self, force: OnOffer, line: Line, has_units: bool) -> bool:
        """False for the army's own force, which it has from the start."""
        is_inner = force in self._inner.values()
        if not is_inner and not has_units:
            return False
        factions = [] if is_inner else factions_named([line], self._game.factions)
        self.open = force
        self._started.append((line, force))
        self._muster.open_force(force.id, factions[0].id if factions else "")
        return True

    def compare(self, costs: Sequence[Decimal]) -> None:
        """Reports the forces for hire whose prices have changed. A heading's figure is only a subtotal."""
        for (line, force), cost in zip(self._started, costs, strict=True):
            price = None if line.heading else price_of(line)
            if price is not None and price != cost:
                said = f"the list says {amount_text(price)} for {force.name}, which costs {amount_text(cost)}"
                self._queries.differ(line.number, said)
