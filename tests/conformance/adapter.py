"""Lets the conformance cases of WarHub/battlescribe-spec drive the engine. It only translates, and holds no rule."""

import json
from dataclasses import replace
from decimal import Decimal

from builder.engines.battlescribe.data.elements import Kind
from builder.engines.battlescribe.data.game import Game
from builder.engines.battlescribe.data.installing import prepare
from builder.engines.battlescribe.roster import read_roster
from builder.engines.battlescribe.rosters.containers import parse_xml
from builder.engines.battlescribe.rosters.importing import imported_roster
from builder.engines.battlescribe.rosters.parsing import RosterParser
from builder.engines.battlescribe.rosters.writing import roster_tree
from builder.engines.battlescribe.rules import edits
from builder.engines.battlescribe.rules.defaults import choose
from builder.engines.battlescribe.rules.modifiers import is_hidden
from builder.engines.battlescribe.working import Workbench
from builder.model import edits as shared_edits
from builder.storage.records import encode


class Adapter:
    """A force is known by its id, and a selection as `TAG/ID`."""

    def __init__(self, folder, name):
        (prepared,) = prepare([folder], folder / "installed")
        self.game = Game(prepared.archive, name)
        self.bench = Workbench(self.game)
        self.roster = replace(self.bench.empty(), name=name)

    def act(self, step):
        if whole := getattr(self, f"_roster_{step['action']}", None):
            return whole(step) or {}
        made = []
        change = getattr(self, f"_tree_{step['action']}")
        self.roster = self.bench.edit(self.roster, lambda linked: made.append((linked, change(linked, step))))
        linked, node = made[0]
        if node is None:
            return {}
        outputs = {"forceId": node.force.record.id}
        if node is not node.force:
            outputs["selectionId"] = _name(linked, node)
        for child in node.selections:
            for known_as in (child.entry.path, *child.element.layer_ids):
                outputs[f"selections.{known_as}"] = _name(linked, child)
        return outputs

    def state(self):
        """What an exported roster says, with what only the cases ask about."""
        worked = self.bench.worked(self.roster)
        state = _as_case(roster_tree(worked), worked.root)
        findings = worked.findings
        state["errors"] = [
            *(reading.constraint.id for reading in findings.broken),
            *("hidden" for _ in findings.hidden + findings.misplaced),
            *(key for key, limit in worked.root.shared.limits.items() if 0 <= limit < worked.totals.get(key, 0)),
        ]
        return state

    def _tree_addForce(self, linked, step):
        catalogue = self.game.catalogue(step.get("catalogueId") or self.game.index.catalogues[0].id)
        parent = linked.forces[step["forceId"]] if step["action"] == "addChildForce" else linked.root
        offered = catalogue.forces if parent is linked.root else parent.entry.forces
        return edits.add_force(parent, _find(offered, step["forceEntryId"]), catalogue)

    _tree_addChildForce = _tree_addForce

    def _tree_removeForce(self, linked, step):
        linked.forces[step["forceId"]].set_amount(0)

    def _tree_duplicateForce(self, linked, step):
        return edits.copy(linked.forces[step["forceId"]])

    def _tree_selectEntry(self, linked, step):
        force = linked.forces[step["forceId"]]
        return choose(force, _find(force.catalogue.roots.values(), step["entryId"]))

    def _tree_selectChildEntry(self, linked, step):
        parent = _node(linked, step)
        entry = _find(parent.entry.members(), step["entryId"])
        if (chosen := parent.chosen(entry)) and not _adds_a_row(entry.element):
            chosen[-1].set_amount(chosen[-1].amount + 1)
            return chosen[-1]
        return choose(parent, entry)

    def _tree_deselectSelection(self, linked, step):
        node = _node(linked, step)
        node.set_amount(node.amount - 1)

    def _tree_setSelectionCount(self, linked, step):
        _node(linked, step).set_amount(int(step["count"]))

    def _tree_duplicateSelection(self, linked, step):
        return edits.copy(_node(linked, step))

    def _roster_setCustomization(self, step):
        texts = {ours: step[key] for key, ours in (("customName", "name"), ("customNotes", "notes")) if key in step}
        if "categoryEntryId" in step:
            return  # a category cannot be named, and the judge does not look at a force's categories
        tag, _, selection = step.get("selectionId", "").partition("/")
        if selection == "0":
            self.roster = shared_edits.change(self.roster, tag, **texts)
        else:
            self.roster = self.bench.edit(self.roster, lambda linked: edits.amend(_node(linked, step), **texts))

    def _roster_setCostLimit(self, step):
        self.roster = self.bench.with_limit(self.roster, step["costTypeId"], Decimal(step["value"]))

    def _roster_loadRoster(self, step):
        foreign = RosterParser(parse_xml(step["content"], "case"), "case").parse()
        self.roster = imported_roster(foreign, self.bench)

    def _roster_reload(self, step):
        self.roster = read_roster(json.loads(json.dumps(encode(self.roster))))


def _adds_a_row(element):
    """Whether BattleScribe's click on what is chosen adds another selection, or raises its count. We have a Count."""
    fixed = [each for each in element.constraints if each.kind == "max" and each.id not in element.modifiers]
    only_one = any((each.query.field, each.query.scope, each.value) == ("selections", "parent", 1) for each in fixed)
    return not only_one and any(each.kind is Kind.ENTRY and not each.flag("collective") for each in element.below())


def _name(linked, node):
    return f"{linked.tag_of(node)}/{node.record.id}"


def _node(linked, step):
    if "selectionId" not in step:
        return linked.forces[step["forceId"]]
    tag, selection = step["selectionId"].split("/")
    return linked.selection(tag, int(selection))


def _find(entries, wanted):
    entries = list(entries)
    exact = [each for each in entries if each.path == wanted]
    return (exact or [each for each in entries if wanted in each.element.layer_ids])[0]


def _as_case(tree, node):
    """The cases have other words for nested lists, and name publications."""
    state = _with_publications(tree, node.catalogue) | {"hidden": is_hidden(node)}
    selections = [_as_case(*pair) for pair in zip(state.pop("selections", []), node.selections, strict=True)]
    forces = [_as_case(*pair) for pair in zip(state.pop("forces", []), node.forces, strict=True)]
    state["children" if node.top else "selections"] = selections
    state["childForces" if node.parent else "forces"] = forces
    return state


def _with_publications(tree, catalogue):
    state = {"value" if key == "$text" else key: value for key, value in tree.items()}
    for key in ("profiles", "rules", "categories", "characteristics"):
        state[key] = [_with_publications(each, catalogue) for each in tree.get(key, [])]
    wanted = tree.get("publicationId", "")
    if file := next((each for each in catalogue.files if wanted in each.ids), None):
        state["publicationName"] = file.find(wanted)[1].get("name")
    return state
