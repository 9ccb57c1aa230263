"""Edits and updates of the data lose nothing that the player chose or typed."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from builder.model import edits
from builder.model.errors import SortieError
from builder.workflows.armies.army_file import read_roster, roster_bytes
from tests.engines.battlescribe import data_files as d
from tests.engines.battlescribe import fen_wars
from tests.engines.battlescribe.building import Builder, changed_at_random


def without(thing, gone):
    """The data without the thing of this id, and without the links to it."""
    for key, children in thing.items():
        if isinstance(children, list):
            thing[key] = [
                without(each, gone) for each in children if gone not in (each.get("id"), each.get("targetId"))
            ]
    return thing


def with_ids_swapped(thing, one, other):
    for key, value in thing.items():
        if isinstance(value, list):
            for each in value:
                with_ids_swapped(each, one, other)
        elif key != "name":
            thing[key] = {one: other, other: one}.get(value, value)
    return thing


LOSSES = ("Reeve", "Waders", "Drummer", "Wader", "Harpoon", "Eel", "Hunting Pack", "Warband", "Warchief")


@pytest.fixture(scope="module")
def versions(tmp_path_factory):
    """An engine for each version of the data. That which lacks a thing goes by the thing's name."""
    system, armoury, reed_folk, lords = fen_wars.files()
    roots = {
        "first": (system, armoury, reed_folk, lords),
        "dearer": (system, armoury, fen_wars.reed_folk(reeve_cost=75), lords),
        "relinked": (system, fen_wars.armoury("new-link"), reed_folk, lords),
        "swapped": [with_ids_swapped(each, "wader", "drummer") for each in fen_wars.files()],
        "no catalogue": (system, armoury, lords),
        "no library": (system, reed_folk, lords),
        **{name: [without(each, d.id_of(name)) for each in fen_wars.files()] for name in LOSSES},
    }
    return {name: d.engine_from(tmp_path_factory.mktemp("data"), *files) for name, files in roots.items()}


@pytest.fixture
def army(versions):
    """A legal army: a named chief with a harpoon, who leads the waders, and a pack with an eel."""
    return legal_army(versions["first"])


def legal_army(engine):
    army = Builder(engine, "Reed Folk")
    army.add("Reeve", "Waders", "Hunting Pack", "Eel")
    army.set("R1", "Warchief", True)
    army.set("R1", "Arms", "Harpoon")
    army.set("R1", "Attached to", "W1")
    army.roster = edits.change(army.roster, "R1", name="Ælf", notes="Secret", heading="Van")
    assert (army.army.total, army.army.verdict.value) == (150, "legal")
    return army


def reopen(army, engine):
    """Saves the army, and opens it with this engine's data."""
    saved = read_roster(roster_bytes(army.army).decode(), "army")
    army.engine = engine
    army.roster = engine.resolve(engine.carry_over(saved.roster, saved)).roster


def ties(roster):
    return {entry.tag: tie.tag for entry in roster.entries for each in entry.selections for tie in each.ties}


def rows(army):
    return sum(card.cost for card in army.cards)


def test_a_price_that_was_saved_without_an_edit_is_the_one_that_a_lost_unit_keeps(army, versions):
    for version in ("dearer", "Reeve", "Reeve"):
        reopen(army, versions[version])
        assert (army.army.total, rows(army.army)) == (165, 165)
    assert army.army.verdict.value == "illegal"


def test_a_unit_that_is_lost_a_second_time_keeps_its_later_price(army, versions):
    for version in ("Reeve", "dearer", "Reeve"):
        reopen(army, versions[version])
    assert (army.army.total, rows(army.army)) == (165, 165)


def test_a_stale_price_in_an_older_file_gives_way_to_the_card(army, versions):
    stale = army.roster
    reopen(army, versions["dearer"])
    engine = versions["Reeve"]
    assert engine.resolve(engine.carry_over(stale, replace(army.army, roster=stale))).total == 165


def test_a_lost_option_keeps_its_price_and_profile_until_it_is_dropped(army, versions):
    before = army.army.card("R1")
    for _ in range(2):
        reopen(army, versions["Harpoon"])
        assert (army.army.card("R1").profiles, army.army.card("R1").cost) == (before.profiles, 65)
    assert any("Harpoon is no longer in the data" in reason for reason in army.army.verdict.reasons)
    army.set("R1", "Harpoon (no longer offered)", False)
    assert (army.army.card("R1").profiles, army.army.total) == ((), 145)


def test_an_option_that_is_dropped_from_a_lost_unit_leaves_its_row_and_the_total(army, versions):
    reopen(army, versions["Reeve"])
    army.set("R1", "Harpoon (no longer offered)", False)
    assert (army.army.total, rows(army.army), army.army.card("R1").stats["W"]) == (145, 145, "4")


@pytest.mark.parametrize("gone", ["knight", "to-lance"])
def test_a_price_that_a_link_gave_is_kept(build, gone):
    def data():
        return d.shared(d.upgrade("Lance")), d.unit("Knight", d.link("lance", d.cost(7), d.at_least(1)), pts=20)

    army = build(*data())
    army.add("Knight")
    reopen(army, build(*(without(each, gone) for each in data() if each["id"] != gone)).engine)
    assert (army.army.total, rows(army.army), army.army.legal) == (27, 27, False)


def test_whole_units_inside_a_lost_entry_keep_their_cards(build):
    spears = d.unit("Spears", d.at_least(1), d.model("Spear", d.at_least(4), fen_wars.body("Spear"), pts=5))
    army = build(d.upgrade("Thane", fen_wars.body("Thane", "3"), d.upgrade("Band", d.at_least(1), spears), pts=50))
    army.add("Thane")
    reopen(army, build(d.unit("Other")).engine)
    assert [(card.tag, card.cost, card.stats["W"]) for card in army.army.cards] == [("T1", 50, "3"), ("T1a", 20, "1")]


@pytest.mark.parametrize("version", ["no catalogue", "no library"])
def test_an_army_whose_data_is_missing_is_not_called_legal(army, versions, version):
    reopen(army, versions[version])
    assert (army.army.verdict.value, army.army.total) == ("unconfirmed", 150)


def test_the_rules_of_a_missing_catalogue_and_its_force_stay_until_it_is_back(build, tmp_path):
    rules = [d.force("Host", d.rule("Drill", "March.")), d.rule("Bog", "Wade.")]
    army = build(d.unit("Newt", pts=5), d.rule("Slime", "Slip."), rules=rules)
    army.add("Newt")
    engine, whole = army.engine, army.army
    for _ in range(2):
        reopen(army, d.engine_from(tmp_path / "less", d.system(*rules), d.catalogue("Other")))
        assert sorted(rule.text for card in army.army.cards for rule in card.rules) == ["March.", "Slip.", "Wade."]
    reopen(army, engine)
    assert army.army == whole


def test_a_name_wins_over_an_id_that_was_reused(army, versions):
    reopen(army, versions["swapped"])
    assert (army.picks("W1"), army.army.total, army.army.legal) == (["5× Wader (Spear)"], 150, True)


def test_what_was_only_renamed_is_still_found(build):
    army = build(d.unit("Newt", pts=5))
    army.add("Newt")
    reopen(army, build(d.unit("Great Newt", id="newt", pts=6)).engine)
    assert (army.army.cards[0].unit_name, army.army.total, army.problems) == ("Great Newt", 6, [])


def test_a_duplicated_force_has_the_names_notes_headings_and_ties(army):
    army.set("F1", "Name", "Left wing")
    army.set("F2", "Private notes", "Flank")
    army.set("F1", "Duplicate")
    forces, twin = army.roster.forces, army.roster.entry("R2")
    assert [(each.name, each.notes, each.parent) for each in forces[2:]] == [("Left wing", "", ""), ("", "Flank", "F3")]
    assert (twin.force, twin.name, twin.notes, twin.heading) == ("F3", "Ælf", "Secret", "Van")
    assert (ties(army.roster), army.roster.entry("E2").force) == ({"R1": "W1", "R2": "W2"}, "F4")


def test_a_leader_that_is_duplicated_with_its_unit_leads_the_copy(army):
    assert ties(edits.duplicate(army.roster, ["R1", "W1"])) == {"R1": "W1", "R2": "W2"}
    assert ties(edits.duplicate(army.roster, ["R1"])) == {"R1": "W1"}


@pytest.mark.parametrize("how", ["entry", "force", "older file"])
def test_a_tie_ends_with_its_unit_and_does_not_pass_to_the_next_with_that_tag(army, how):
    if how == "force":
        army.add("Raid", source="F1")
        army.roster = army.engine.move_to(army.roster, ["W1"], "F3")
        army.set("F3", "Remove")
    elif how == "entry":
        army.roster = edits.remove(army.roster, ["W1"])
    else:
        army.roster = replace(army.roster, entries=tuple(each for each in army.roster.entries if each.tag != "W1"))
        reopen(army, army.engine)
    assert (army.add("Waders", source="F1"), ties(army.roster)) == ("W1", {})


def test_a_unit_is_not_moved_into_a_faction_that_lacks_it(army):
    army.set("", "Add allies", "Peat Lords")
    with pytest.raises(SortieError, match="W1 Waders cannot join Warband 2, as Peat Lords does not offer it"):
        army.engine.move_to(army.roster, ["W1"], "F3/troops")


def test_a_unit_that_two_factions_share_moves_between_them(build):
    ours, theirs = (d.link("ogre", id=each) for each in ("ours", "theirs"))
    ogre = d.shared(d.unit("Ogre", d.upgrade("Club", d.at_least(1), pts=2), pts=30))
    army = build(ours, rules=[ogre], others=[d.catalogue("Hirelings", theirs)])
    army.add("Ogre")
    army.set("", "Add allies", "Hirelings")
    army.roster = army.engine.move_to(army.roster, ["O1"], "F2")
    assert (army.army.card("O1").banner.name, army.army.total, army.problems) == ("Hirelings", 32, [])


def test_units_that_are_pasted_into_another_faction_bring_their_force(army):
    lords = Builder(army.engine, "Peat Lords")
    lords.roster = army.engine.adopt(lords.roster, edits.remove(army.roster, ["X1"]))
    for tag in ("R1", "W1", "E1"):
        assert replace(lords.army.card(tag), group="") == replace(army.army.card(tag), group="")
    assert [(each.label, each.parent) for each in lords.roster.forces[1:]] == [("Warband", ""), ("Hunting Pack", "F2")]
    assert lords.problems == ["Warband 1 has no Leaders yet."]


def chosen_and_typed(roster):
    """All that is the player's own, in no order."""
    forces = [(each.id, each.label, each.parent, each.name, each.notes) for each in roster.forces]
    return Counter([*forces, *((entry.tag, entry.force, *own_part(entry)) for entry in roster.entries)]), ties(roster)


def own_part(entry):
    choices = sorted((each.label, each.amount, each.name) for each in entry.selections)
    return entry.name, entry.notes, entry.heading, tuple(choices)


def readable(card):
    """The figures and texts on a card, whether they stand in its boxes or in a table."""
    lines = {tuple(stats.items()) for stats in (card.stats, *(row.stats for row in card.profiles)) if stats}
    return lines | {(rule.name, rule.text) for rule in card.rules if rule.kind != "fact"}


class Player:
    """Does one thing after another to an army, and checks what each of them must keep."""

    def __init__(self, versions, seed):
        self.versions, self.chance, self.version = versions, Random(seed), "first"
        self.army = legal_army(versions["first"])
        # An id that is reused while its old name goes cannot be told from a change of name, so a run has only one.
        left_out = {"swapped"} if seed % 2 else {"Wader", "Drummer"}
        self.updates = ["first"] * 4 + [name for name in versions if name not in left_out]

    def some_tags(self):
        return [entry.tag for entry in self.army.roster.entries if self.chance.random() < 0.4][:4]

    def a_force(self):
        return self.chance.choice(self.army.roster.forces).id

    def add(self):
        army = self.army
        if offers := army.engine.catalogue(army.roster).offers:
            army.roster = army.engine.add(army.roster, self.chance.choice(offers).id)

    def choose(self):
        army = self.army
        place = self.chance.choice(["", self.a_force(), *(entry.tag for entry in army.roster.entries)])
        army.roster = changed_at_random(army.controls(place), self.chance) or army.roster

    def write(self):
        text = f"*Text* {self.chance.randrange(100)}"
        for tag in self.some_tags():
            field = self.chance.choice(["name", "notes", "heading"])
            self.army.roster = edits.change(self.army.roster, tag, **{field: text})
        self.army.set(self.a_force(), self.chance.choice(["Name", "Private notes"]), text)

    def remove(self):
        self.army.roster = edits.remove(self.army.roster, self.some_tags()[:1])

    def move(self):
        before = self.army.army
        try:
            self.army.roster = self.army.engine.move_to(self.army.roster, self.some_tags(), self.a_force())
        except SortieError:
            return
        assert list(map(own_part, self.army.roster.entries)) == list(map(own_part, before.roster.entries))
        self.check_cards_keep(before)

    def duplicate(self):
        tags = self.some_tags()
        self.check_copies(tags, edits.duplicate(self.army.roster, tags))

    def paste(self):
        roster, tags = self.army.roster, self.some_tags()
        copied = edits.remove(roster, {entry.tag for entry in roster.entries} - set(tags))
        self.check_copies(tags, self.army.engine.adopt(roster, copied))

    def duplicate_force(self):
        roster, keys = self.army.roster, [self.a_force()]
        keys += [force.id for force in roster.forces if force.parent == keys[0]]
        tags = [entry.tag for entry in roster.entries if entry.force in keys]
        if len(roster.entries) < 20:
            self.check_copies(tags, self.army.control(keys[0], "Duplicate").change(None))

    def update(self):
        before, was = self.army.army, self.version
        self.version = self.chance.choice(self.updates)
        reopen(self.army, self.versions[self.version])
        assert chosen_and_typed(self.army.roster) == chosen_and_typed(before.roster)
        self.check_cards_keep(before)
        if "dearer" not in (was, self.version) and not any(card.gone for card in before.cards):
            assert self.army.army.total == before.total

    def check_cards_keep(self, before):
        after = self.army.army
        for entry in before.roster.entries:
            old, new = before.card(entry.tag), after.card(entry.tag)
            if new.gone or not old.gone:  # one that has come back shows the data, and no longer what was kept
                assert readable(new) >= readable(old)

    def check_copies(self, tags, after):
        before = self.army.roster
        known = {entry.tag for entry in before.entries}
        copies = {entry.tag: entry for entry in after.entries if entry.tag not in known}
        assert list(map(own_part, copies.values())) == [own_part(before.entry(tag)) for tag in tags]
        twin = dict(zip(tags, copies, strict=True))
        inner = {twin[one]: twin[other] for one, other in ties(before).items() if {one, other} <= twin.keys()}
        assert ties(after) == ties(before) | inner
        self.army.roster = after

    def check(self):
        army = self.army.army
        assert army.total == rows(army)
        assert all(army.card(tag).unit_name == "Waders" for tag in ties(army.roster).values())
        labels = {each.label for entry in army.roster.entries for each in entry.selections}
        labels |= {force.label for force in army.roster.forces}
        lacks_data = self.version.startswith("no ") and "reed-folk" in str(army.roster.forces)
        if self.version in labels or lacks_data:
            assert army.verdict.value != "legal"

    def play(self, steps):
        edit = (self.add, self.choose, self.choose, self.write, self.remove, self.move)
        copy = (self.duplicate, self.paste, self.duplicate_force)
        for _ in range(steps):
            self.chance.choice([*edit, *copy, *[self.update] * 5])()
            self.check()


@pytest.mark.parametrize("seed", range(12))
def test_any_run_of_edits_copies_and_updates_adds_up_and_loses_nothing(versions, seed):
    Player(versions, seed).play(25)


@pytest.mark.release
def test_many_longer_runs_do_too(versions):
    for seed in range(100, 160):
        Player(versions, seed).play(40)
