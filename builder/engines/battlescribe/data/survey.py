"""Names what a game's data has that is broken, or that Sortie does not support."""

from collections import Counter
from collections.abc import Iterable

from builder.engines.battlescribe.data.logic import LOGIC_LISTS, unsupported
from builder.engines.battlescribe.trees import Tree, text
from builder.model.wording import first_few

_LINKS = ("entryLinks", "infoLinks", "categoryLinks", "forceEntryLinks")


class Survey:
    """What one data file defines and refers to: enough to compare it with the others."""

    def __init__(self, name: str, everything: Iterable[tuple[str, Tree]]) -> None:
        self.name = name
        self.ids: set[str] = set()
        self.links: dict[str, str] = {}
        self.catalogues: dict[str, str] = {}
        self.unsupported = Counter[str]()
        for listed_in, tree in everything:
            if listed_in in LOGIC_LISTS:
                if what := unsupported(listed_in, tree):
                    self.unsupported[what] += 1
                continue
            self.ids.add(text(tree, "id"))
            if listed_in in _LINKS:
                self.links[text(tree, "targetId")] = text(tree, "name")
            elif listed_in == "catalogueLinks":
                self.catalogues[text(tree, "targetId")] = text(tree, "name")


def warnings(surveys: list[Survey]) -> list[str]:
    ids = set[str]().union(*(survey.ids for survey in surveys))
    found = []
    for survey in surveys:
        missing = [name or target for target, name in survey.catalogues.items() if target not in ids]
        broken = [name or target for target, name in survey.links.items() if target not in ids]
        if missing:
            found.append(f"{survey.name} draws on data that is not here: {_some(missing)}.")
        elif broken:
            found.append(f"{survey.name} links to what does not exist, and is used without it: {_some(broken)}.")
    for what in sum((survey.unsupported for survey in surveys), Counter[str]()):
        users = _some([survey.name for survey in surveys if what in survey.unsupported])
        found.append(f"Sortie does not support {what}, which is used in {users}. An army that needs it will say so.")
    return found


def _some(names: list[str]) -> str:
    return first_few([name.strip()[:80] for name in names], 3)
