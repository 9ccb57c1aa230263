"""Unpacks .rosz and parses .ros into the tree that New Recruit's JSON already is."""

from builder.engines.battlescribe.trees import Tree, xml_tree
from builder.model.errors import SortieError
from builder.storage.files import DEEPEST_NESTING
from builder.storage.zips import files_in, opened_zip, read_member

LARGEST_UNPACKED = 50_000_000
MOST_ELEMENTS = 300_000

NOT_ROSTERS = {"catalogue": "a BattleScribe catalogue", "gameSystem": "a BattleScribe game system"}


def unzip(data: bytes, name: str) -> bytes | None:
    """The roster in an archive; None for a workbook."""
    with opened_zip(data, name) as archive:
        files = files_in(archive)
        if any(each.filename in ("xl/workbook.xml", "content.xml") for each in files):
            return None
        rosters = [each for each in files if each.filename.lower().endswith(".ros")]
        if not rosters and len(files) != 1:
            raise SortieError("is a zip archive with no BattleScribe roster (.ros) in it", name)
        return read_member(archive, (rosters or files)[0], name, LARGEST_UNPACKED)


def parse_xml(text: str, name: str) -> Tree:
    tag, tree = xml_tree(text, name, MOST_ELEMENTS, DEEPEST_NESTING)
    if tag != "roster":
        found = NOT_ROSTERS.get(tag, f"XML that starts with <{tag[:40]}>")
        raise SortieError(f"is {found}, not a roster", name)
    return {"roster": tree}
