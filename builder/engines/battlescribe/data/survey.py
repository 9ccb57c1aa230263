"""Names what a game's data has that is broken, or that Sortie does not support."""

from collections import Counter
from collections.abc import Iterable

from builder.engines.battlescribe.data.logic import BOUNDS, CONDITIONS, JOINS, STEPS
from builder.engines.battlescribe.trees import Tree, text

_SUPPORTED = {
    "modifiers": ("modifier", STEPS),
    "conditions": ("condition", CONDITIONS),
    "localConditionGroups": ("condition", CONDITIONS),
    "conditionGroups": ("condition group", JOINS),
    "constraints": ("constraint", BOUNDS),
}
_LINKS = ("entryLinks", "infoLinks", "categoryLinks", "forceEntryLinks")
_RESERVED_REACHES = {"rules", "costs", "constraints", "categories", "associations"}


def unsupported(listed_in: str, tree: Tree) -> str:
    """Such as `the modifier “cumulative-power”`; empty for what is supported."""
    if listed_in not in _SUPPORTED:
        return ""
    noun, kinds = _SUPPORTED[listed_in]
    if text(tree, "type", "and") not in kinds:
        return f"the {noun} “{text(tree, 'type')[:40]}”"
    if tree.get("field") == "associations":
        return "counting “associations”"
    if tree.get("childId") == "header":
        return "matching “header”"
    if "affects" in tree:
        for word in _RESERVED_REACHES.intersection(text(tree, "affects").partition("profiles.")[0].split(".")):
            return f"a modifier that affects “{word}”"
    return ""


class Survey:
    """Of one data file. It keeps only what is needed to compare it with the others."""

    def __init__(self, name: str, everything: Iterable[tuple[str, Tree]]) -> None:
        self.name = name
        self.ids: set[str] = set()
        self.links: dict[str, str] = {}
        self.catalogues: dict[str, str] = {}
        self.unsupported = Counter[str]()
        for listed_in, tree in everything:
            if listed_in in _SUPPORTED:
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
    shown = ", ".join(name.strip()[:80] for name in names[:3])
    return f"{shown} and {len(names) - 3} more" if len(names) > 3 else shown
