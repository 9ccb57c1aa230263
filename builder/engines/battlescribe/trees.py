"""XML as the plain tree that New Recruit's JSON already is: attributes are keys, and each wrapper is a list."""

from typing import Any
from xml.parsers import expat

from builder.model.errors import SortieError

Tree = dict[str, Any]

TEXT = "$text"
SYSTEM, CATALOGUE = "gameSystem", "catalogue"
"""The roots of the two kinds of data file."""
POINTS_NAMES = ("pts", "pt", "points", "point")
"""What data calls the cost that an army's size is given in."""

NOT_MODELS = ("mount", "crew")
"""New Recruit's subtypes of an entry."""
_TEXT_ELEMENTS = frozenset(("description", "customNotes", "readme", "comment", "alias"))
_CUT_SHORT = (3, 5, 6)  # expat's codes for no element found, an unclosed token and a partial character


def xml_tree(source: str, name: str, most_elements: int, deepest: int) -> tuple[str, Tree]:
    """The root's tag and its tree. Elements alternate between things and wrappers, as in `<rules><rule/></rules>`."""
    roots: list[Tree] = []
    path: list[Any] = [roots]
    pieces: list[str] = []
    root_tag, elements = "", 0

    def start(tag: str, attributes: Tree) -> None:
        nonlocal root_tag, elements
        elements += 1
        if elements > most_elements:
            raise SortieError(f"has more than the limit of {most_elements:,} XML elements", name)
        if len(path) > deepest:
            raise SortieError(f"is nested more than {deepest} levels deep", name)
        pieces.clear()
        parent = path[-1]
        if type(parent) is list:
            root_tag = root_tag or tag
            parent.append(attributes)
            path.append(attributes)
        else:
            tag = tag.rpartition(":")[2]
            if type(parent.get(tag)) is not list:
                parent[tag] = []
            path.append(parent[tag])

    def end(tag: str) -> None:
        node = path.pop()
        if type(node) is dict:
            if pieces and not (content := "".join(pieces)).isspace():
                node[TEXT] = content
        elif not node:
            tag = tag.rpartition(":")[2]
            if tag in _TEXT_ELEMENTS:
                path[-1][tag] = "".join(pieces)
            else:
                del path[-1][tag]
        pieces.clear()

    def refuse_doctype(*_: object) -> None:
        raise SortieError("declares a DTD or XML entities, which no BattleScribe file needs", name)

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = start, end, pieces.append
    parser.StartDoctypeDeclHandler = refuse_doctype  # entities can be declared nowhere else
    try:
        parser.Parse(source.lstrip(), True)
    except expat.ExpatError as error:
        fault = expat.ErrorString(error.code)
        cause = "the file is cut short" if error.code in _CUT_SHORT else f"not valid XML: {fault}"
        raise SortieError(cause, name, error.lineno) from None
    return root_tag.rpartition(":")[2], roots[0]


def text(tree: Tree, key: str, default: str = "") -> str:
    value = tree.get(key)
    return value if type(value) is str else default


def items(tree: Tree, key: str) -> list[Tree]:
    value = tree.get(key)
    return value if type(value) is list else []


def flag(tree: Tree, key: str, default: bool = False) -> bool:
    value = tree.get(key)
    return default if value is None else value in ("true", "1", "True")
