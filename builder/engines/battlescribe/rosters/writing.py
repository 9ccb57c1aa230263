"""Writes a roster as BattleScribe and New Recruit read it: format 2.03, with elements in the schema's order."""

import hashlib
import io
import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from xml.sax.saxutils import escape, quoteattr

from builder.engines.battlescribe.data.elements import Element, Kind
from builder.engines.battlescribe.numbers import Number, figure
from builder.engines.battlescribe.roster import Roster, StoredSelection
from builder.engines.battlescribe.rules.info import Info, catalogue_info, category_info, info_of
from builder.engines.battlescribe.rules.modifiers import is_hidden_at, name_of
from builder.engines.battlescribe.rules.nodes import Link, Node
from builder.engines.battlescribe.trees import TEXT, Tree, text
from builder.engines.battlescribe.working import Workbench, Worked
from builder.model.card import Card, Profile
from builder.model.wording import first_few
from builder.storage.files import safe_file_name

_NAMESPACE = "http://www.battlescribe.net/schema/rosterSchema"
_MOST_NAMED = 8
_TYPES = ("unit", "model", "upgrade")
_TEXT_ELEMENTS = ("customNotes", "description")
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class RosterFiles:
    """Writes one game's rosters for other builders."""

    bench: Workbench

    def roster_file(self, roster: Roster, title: str, zipped: bool) -> bytes:
        tree = roster_tree(self.bench.worked(roster)) | {"name": title, "xmlns": _NAMESPACE}
        lines = ['<?xml version="1.0" encoding="UTF-8" standalone="yes"?>', *_xml("roster", tree, ""), ""]
        contents = _NOT_XML.sub("", "\n".join(lines)).encode()
        if not zipped:
            return contents
        with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
            member = zipfile.ZipInfo(f"{safe_file_name(title)}.ros")  # undated, so one army gives the same bytes
            archive.writestr(member, contents, zipfile.ZIP_DEFLATED)
        return buffer.getvalue()

    def left_out(self, roster: Roster) -> list[str]:
        entries = roster.entries
        tied = [entry.tag for entry in entries if any(each.ties for each in entry.selections)]
        headings = list(dict.fromkeys(entry.heading for entry in entries if entry.heading))
        with_photos = [entry.tag for entry in entries if entry.photo]
        with_text = [entry.tag for entry in entries if entry.text]
        losses = {
            "A BattleScribe roster has no place for ties, so attach these again in the other builder: {}.": tied,
            "A BattleScribe roster has no place for your headings: {}.": headings,
            "A BattleScribe roster has no place for the public text of {}.": with_text,
            "A BattleScribe roster has no place for the photos of {}.": with_photos,
            "A BattleScribe roster has no place for what was kept as written: {}.": [
                each.label for each in roster.unread
            ],
        }
        return [sentence.format(first_few(names, _MOST_NAMED)) for sentence, names in losses.items() if names]


def roster_tree(worked: Worked) -> Tree:
    roster, system = worked.roster, worked.game.index.system
    totals = {key: total for key, total in worked.totals.items() if total or key in worked.shown_costs}
    return {
        "id": _id(roster.game, roster.name),
        "name": roster.name,
        "battleScribeVersion": "2.03",
        "gameSystemId": system.id,
        "gameSystemName": system.name,
        "gameSystemRevision": system.revision,
        "costs": _costs(worked, totals),
        "costLimits": _costs(worked, worked.root.shared.limits),
        "forces": [_force(worked, force) for force in worked.root.forces],
        "customNotes": roster.notes,
    }


def _force(worked: Worked, force: Node) -> Tree:
    record, catalogue, lost = force.record, force.catalogue, force.link is Link.LOST
    slots = [catalogue.uncategorised, *force.entry.slots.values()]
    return {
        "id": _id(record.id),
        "name": name_of(force),
        "entryId": force.entry.path,
        "catalogueId": record.catalogue if lost else catalogue.id,
        "catalogueRevision": "" if lost else catalogue.revision,
        "catalogueName": record.faction if lost else catalogue.name,
        **_place(force.element),
        "customName": record.name,
        "customNotes": record.notes,
        **_info([*info_of(force), *catalogue_info(force)]),
        "selections": [_selection(worked, node) for node in force.selections],
        "categories": [_category(force, each.element, record.id) for each in slots],
        "forces": [_force(worked, child) for child in force.forces],
        "costs": _costs(worked, {key: cost for key, cost in force.costs.items() if cost}),  # New Recruit's addition
    }


def _selection(worked: Worked, node: Node) -> Tree:
    tag, record = worked.tag_of(node), node.record
    named = worked.entries[tag] if node is node.top else record
    categories = list(filter(None, map(node.catalogue.by_id, node.categories)))
    if node.link is Link.LOST:
        info = _last_known(record, named.last_known if node is node.top else None)
    else:
        shown = [each for each in categories if not is_hidden_at(node, each)]
        info = _info([*info_of(node), *(info for each in shown for info in category_info(node, each.id))])
    return {
        "id": _id(tag, record.id),
        "name": name_of(node),
        "entryId": node.entry.path,
        "entryGroupId": node.entry.groups[-1].path if node.entry.groups else "",
        "number": str(node.number),
        "type": node.element.written_type if node.element.written_type in _TYPES else "upgrade",
        **_place(node.element),
        "customName": named.name,
        "customNotes": named.notes,
        **info,
        "selections": [_selection(worked, child) for child in node.children],
        "costs": _costs(worked, {cost_type: cost * node.number for cost_type, cost in node.costs.items()}),
        "categories": [_category(node, each, tag, record.id) for each in categories],
    }


def _category(node: Node, category: Element, *owner: object) -> Tree:
    return {
        "id": _id(*owner, category.id),
        "name": category.name,
        "entryId": category.id,
        "primary": "true" if category.id == node.primary else "false",
        **_place(category),
        **_info(category_info(node, category.id)),
    }


def _info(shown: list[Info]) -> Tree:
    def common(info: Info) -> Tree:
        return {"id": info.entry.path, "name": info.name, "hidden": "false", **_place(info.entry.element)}

    def profile(info: Info) -> Tree:
        values = [{"name": each.name, "typeId": each.type_id, TEXT: each.value} for each in info.characteristics]
        type_id = text(info.entry.element.layers[0], "typeId")
        return common(info) | {"typeId": type_id, "typeName": info.type_name, "characteristics": values}

    return {
        "rules": [common(each) | {"description": each.description} for each in shown if each.entry.kind is Kind.RULE],
        "profiles": [profile(each) for each in shown if each.entry.kind is Kind.PROFILE],
    }


def _last_known(record: StoredSelection, card: Card | None) -> Tree:
    """The rules and profiles of a lost selection. Their ids are made up, as the real ones went with the data."""
    rules, profiles = record.rules, record.profiles
    if card and not (rules or profiles):
        rules, profiles = card.rules, (Profile("Unit", card.unit_name, card.stats), *card.profiles)
    return {
        "rules": [{"id": _id(rule.name), "name": rule.name, "description": rule.text} for rule in rules],
        "profiles": [
            {
                "id": _id(row.group, row.name),
                "name": row.name,
                "typeId": _id(row.group),
                "typeName": row.group,
                "characteristics": [{"name": key, "typeId": _id(key), TEXT: value} for key, value in row.stats.items()],
            }
            for row in profiles
            if row.stats
        ],
    }


def _costs(worked: Worked, amounts: dict[str, Number]) -> list[Tree]:
    types = worked.cost_types
    return [
        {"name": types[each].name if each in types else each, "typeId": each, "value": figure(amount, places=12)}
        for each, amount in amounts.items()
        if amount or each in types
    ]


def _place(element: Element) -> Tree:
    return {"publicationId": element.text("publicationId"), "page": element.text("page")}


def _id(*parts: object) -> str:
    """Four groups of hex digits, as BattleScribe has, and the same at every export."""
    digest = hashlib.blake2b("/".join(map(str, parts)).encode(errors="replace"), digest_size=8)
    return digest.digest().hex("-", 2)


def _xml(tag: str, tree: Tree, indent: str) -> Iterator[str]:
    attributes = "".join(
        f" {key}={quoteattr(value)}"
        for key, value in tree.items()
        if isinstance(value, str) and (value or key == "name") and key not in (TEXT, *_TEXT_ELEMENTS)
    )
    inside: list[str] = []
    for key, value in tree.items():
        if value and key in _TEXT_ELEMENTS:
            inside.append(f"{indent}  <{key}>{escape(value)}</{key}>")
        elif value and isinstance(value, list):
            item = "category" if key == "categories" else key.removesuffix("s")
            inside.append(f"{indent}  <{key}>")
            inside += [line for each in value for line in _xml(item, each, f"{indent}    ")]
            inside.append(f"{indent}  </{key}>")
    if inside:
        yield from (f"{indent}<{tag}{attributes}>", *inside, f"{indent}</{tag}>")
    else:
        yield f"{indent}<{tag}{attributes}>{escape(tree.get(TEXT, ''))}</{tag}>"
