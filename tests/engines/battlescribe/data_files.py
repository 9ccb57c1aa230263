"""Writes invented BattleScribe data. A thing's id is its name in lower case, with hyphens."""

import json
from xml.etree import ElementTree

from builder.engines.battlescribe.data.game import Game
from builder.engines.battlescribe.data.installing import prepare
from builder.engines.battlescribe.engine import CatalogueEngine

_LISTS = {"selectionEntry": "selectionEntries", "categoryEntry": "categoryEntries", "forceEntry": "forceEntries"}


class Thing(dict):
    """An element: its attributes, and its children under the names of their lists."""

    def __init__(self, tag, *children, **attributes):
        super().__init__({key: _written(value) for key, value in attributes.items() if value is not None})
        self.tag, self.listed_in = tag, _LISTS.get(tag, f"{tag}s")
        for child in children:
            self.setdefault(child.listed_in, []).append(child)


def _written(value):
    return str(value).lower() if isinstance(value, bool) else str(value)


def id_of(name):
    return name.lower().replace(" ", "-")


def named(tag, name, *children, **attributes):
    return Thing(tag, *children, **{"id": id_of(name), "name": name} | attributes)


def shared(thing):
    thing.listed_in = f"shared{thing.listed_in[0].upper()}{thing.listed_in[1:]}"
    return thing


def upgrade(name, *children, pts=None, type="upgrade", **attributes):
    return named("selectionEntry", name, *children, *([cost(pts)] if pts else []), type=type, **attributes)


def model(name, *children, **attributes):
    return upgrade(name, *children, type="model", **attributes)


def unit(name, *children, **attributes):
    return upgrade(name, *children, type="unit", **attributes)


def group(name, *children, default=None, **attributes):
    return named("selectionEntryGroup", name, *children, defaultSelectionEntryId=default, **attributes)


def link(target, *children, tag="entryLink", **attributes):
    return Thing(tag, *children, **{"id": f"to-{target}", "name": target, "targetId": target} | attributes)


def force(name, *children, **attributes):
    return named("forceEntry", name, *children, **attributes)


def category(name, *children, **attributes):
    return named("categoryEntry", name, *children, **attributes)


def tagged(category_id, *children, primary=False):
    return link(category_id, *children, tag="categoryLink", primary=primary)


def role(category_id):
    return tagged(category_id, primary=True)


def cost(value, type_id="pts"):
    return Thing("cost", name=type_id, typeId=type_id, value=value)


def _query(scope, field, deep, attributes):
    return {"scope": scope, "field": field, "includeChildSelections": deep} | attributes


def at_most(value, scope="parent", field="selections", deep=False, id="max", **attributes):
    return Thing("constraint", id=id, type="max", value=value, **_query(scope, field, deep, attributes))


def at_least(value, scope="parent", field="selections", deep=False, id="min", **attributes):
    return Thing("constraint", id=id, type="min", value=value, **_query(scope, field, deep, attributes))


def exactly(value, **attributes):
    return at_least(value, **attributes), at_most(value, **attributes)


def when(kind, value, child, scope="force", field="selections", deep=True, tag="condition", inside=(), **attributes):
    return Thing(tag, *inside, type=kind, value=value, childId=child, **_query(scope, field, deep, attributes))


def has(child, scope="force"):
    return when("atLeast", 1, child, scope)


def is_a(child, scope="self"):
    return when("instanceOf", 1, child, scope)


def for_each(value, child, scope="force", field="selections", **attributes):
    return when(None, value, child, scope, field, tag="repeat", **{"repeats": 1} | attributes)


def modify(kind, field, value, *children, **attributes):
    return Thing("modifier", *children, type=kind, field=field, value=value, **attributes)


def profile(name, type_name, *children, **values):
    cells = [Thing("characteristic", name=key, typeId=key, **{"$text": value}) for key, value in values.items()]
    return named("profile", name, *cells, *children, id=f"{id_of(name)}-profile", typeId=type_name, typeName=type_name)


def rule(name, description, *children):
    return named("rule", name, *children, description=description)


def system(*children, name="Fen Wars", version="2.03", **attributes):
    types = [] if any(each.tag == "costType" for each in children) else [named("costType", "pts")]
    return named("gameSystem", name, *types, *children, battleScribeVersion=version, **{"revision": 1} | attributes)


def catalogue(name, *children, game="fen-wars", version="2.03", **attributes):
    attributes = {"revision": 1, "type": "catalogue"} | attributes
    return named("catalogue", name, *children, gameSystemId=game, battleScribeVersion=version, **attributes)


def as_xml(root):
    def element(thing):
        made = ElementTree.Element(thing.tag)
        for key, value in thing.items():
            if isinstance(value, list):
                ElementTree.SubElement(made, key).extend(map(element, value))
            elif key == "description":
                ElementTree.SubElement(made, key).text = value
            elif key == "$text":
                made.text = value
            else:
                made.set(key, value)
        return made

    top = element(root)
    top.set("xmlns", f"http://www.battlescribe.net/schema/{root.tag}Schema")
    ElementTree.indent(top)
    return ElementTree.tostring(top, "utf-8", xml_declaration=True)


def as_json(root):
    """With typed values, as New Recruit writes it."""

    def typed(value):
        if isinstance(value, dict):
            return {key: each if key == "$text" else typed(each) for key, each in value.items()}
        if isinstance(value, list):
            return [typed(each) for each in value]
        try:
            return json.loads(value)
        except ValueError:
            return value

    return json.dumps({root.tag: typed(root)}).encode()


def file_name(root):
    return f"{root['name']}.{'gst' if root.tag == 'gameSystem' else 'cat'}"


def write(folder, *roots):
    folder.mkdir(parents=True, exist_ok=True)
    for root in roots:
        (folder / file_name(root)).write_bytes(as_xml(root))
    return folder


def engine_from(folder, *roots):
    (prepared,) = prepare([write(folder, *roots)], folder / "installed")
    return CatalogueEngine(Game(prepared.archive, "invented"))
