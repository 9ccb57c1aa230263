"""Finishing armies that need settings, forces and options."""

from concurrent.futures import CancelledError
from dataclasses import replace
from decimal import Decimal

import pytest

from builder.advice.finish import Wishes, suggest
from builder.model import edits
from builder.model.army import Problem
from builder.model.collection import missing_tags, models_key
from builder.model.errors import SortieError
from tests.engines.battlescribe import data_files as d
from tests.engines.toy import ToyEngine


def drawn(army, limit=None, **wishes):
    roster = replace(army.roster, limit=Decimal(limit)) if limit else army.roster
    return army.engine.resolve(suggest(army.engine, roster, Wishes(**wishes)).found[0].roster)


@pytest.fixture
def regiments(build):
    """Each regiment has one hero and up to two other units. A switch shows the antiques."""
    slots = d.tagged("heroes", *d.exactly(1)), d.tagged("ranks", d.at_most(2))
    sizes = d.group("Battle size", *d.exactly(1), *(d.upgrade(f"{points} points") for points in (100, 300, 900)))
    rules = [
        *map(d.category, ("Heroes", "Ranks", "Setup")),
        d.category("General", *d.exactly(1, scope="roster", deep=True, includeChildForces=True)),
        d.force("Host", d.tagged("setup"), d.force("Regiment", *slots, d.at_least(1, field="forces"))),
        d.upgrade("Size", d.role("setup"), *d.exactly(1, scope="force"), sizes),
        d.upgrade(
            "Show", d.role("setup"), *d.exactly(1, scope="force"), d.upgrade("Old", d.at_most(1), defaultAmount=1)
        ),
    ]
    unless_shown = d.modify("set", "hidden", False, d.when("atLeast", 1, "old", "roster", deep=True))
    return build(
        d.model("Duke", d.role("heroes"), d.upgrade("Crown", d.tagged("general"), d.at_most(1)), pts=40),
        *(d.unit(name, d.role("ranks"), pts=cost) for name, cost in (("Pikes", 30), ("Bows", 25), ("Horse", 35))),
        d.unit("Antique", d.role("ranks"), unless_shown, hidden=True, pts=30),
        rules=rules,
    )


@pytest.mark.parametrize("seed", range(4))
def test_a_random_army_has_its_size_regiments_and_general(regiments, seed):
    army = drawn(regiments, seed=seed)
    assert army.verdict.value == "legal"
    assert (army.limit, army.total >= 285) == (300, True)
    assert [bool(group.within) for group in army.groups if group.is_force].count(False) == 1
    assert "Antique" not in [card.name for card in army.cards]
    assert army == drawn(regiments, seed=seed)


def test_the_size_of_the_battle_is_the_smallest_that_holds_the_limit(regiments):
    army = drawn(regiments, 200, seed=1)
    assert army.limit == 200
    assert "300 points" in [pick.name for card in army.cards for pick in card.picks]


def test_what_the_player_chose_stays_and_the_search_says_that_it_is_not_exhaustive(reeds):
    reeds.set(tag := reeds.add("Waders"), "Wader", 7)
    result = suggest(reeds.engine, reeds.roster, Wishes())
    assert not result.exact
    assert "too many armies" in result.notes[0]
    for each in result.found:
        assert each.roster.entry(tag) == reeds.roster.entry(tag)
        assert reeds.engine.resolve(each.roster).legal
        assert 475 <= each.total <= 500


def test_replacing_what_the_player_has_keeps_the_settings(reeds):
    reeds.set("X1", "Time of year", "Frost")
    reeds.add("Old Heron", "Old Heron")
    army = drawn(reeds, seed=1, afresh=True)
    assert (army.legal, [pick.name for pick in army.card("X1").picks]) == (True, ["Frost"])


def test_a_short_squad_is_mended_first(reeds):
    reeds.set(reeds.add("Waders"), "Wader", 2)
    result = suggest(reeds.engine, reeds.roster, Wishes(seed=1))
    assert result.notes == ["Mended first: Change Wader from 2 to 5 in W1 Waders."]
    assert reeds.engine.resolve(result.found[0].roster).legal


def test_it_keeps_to_the_collection(reeds):
    owned = {models_key("reeve"): 1, models_key("waders"): 12}
    army = drawn(reeds, seed=2, owned=owned)
    assert (army.legal, missing_tags(army, owned)) == (True, [])
    assert {"Reeve", "Waders"} <= {card.name for card in army.cards}
    with pytest.raises(SortieError, match=r"none in your collection .* no Leaders"):
        drawn(reeds, seed=2, owned={models_key("waders"): 12})


def test_the_rule_in_the_way_is_named(reeds):
    with pytest.raises(SortieError, match=r"could not try every army.* no Leaders"):
        drawn(reeds, 50, seed=1)
    reeds.add("Old Heron", "Old Heron")
    with pytest.raises(SortieError, match=r"2 × Old Heron"):
        drawn(reeds, seed=1)


def test_a_rule_that_bars_every_remedy_is_named_too(build):
    rules = [d.category("Chiefs"), d.force("Host", d.tagged("chiefs", d.at_least(1)))]
    army = build(d.model("Chief", d.role("chiefs"), d.modify("add", "error", "Chiefs are away."), pts=5), rules=rules)
    with pytest.raises(SortieError, match=r"no Chiefs yet.*another rule.*Chiefs are away"):
        drawn(army, 50, seed=1)


def test_a_game_without_points_gets_a_legal_team(build):
    rules = [d.category("Crew"), d.force("Team", d.tagged("crew", *d.exactly(4)))]
    army = drawn(build(*(d.model(name, d.role("crew")) for name in ("Scout", "Medic")), rules=rules), seed=3)
    assert (army.legal, len(army.cards)) == (True, 4)


@pytest.mark.parametrize("extra", [d.upgrade("Luck", d.at_most(8), pts=20), d.upgrade("Doctor", d.at_most(1), pts=60)])
def test_a_team_that_can_take_no_more_players_spends_the_rest_on_extras(build, extra):
    staff = d.upgrade("Staff", d.role("setup"), *d.exactly(1, scope="force"), extra)
    team = d.force("Team", d.tagged("setup"), d.tagged("crew", d.at_most(4)))
    army = build(d.model("Runner", d.role("crew"), pts=10), rules=[*map(d.category, ("Crew", "Setup")), team, staff])
    finished = drawn(army, 100, seed=1)
    assert (finished.legal, finished.total) == (True, 100)


def test_it_can_be_stopped(reeds):
    def stop():
        raise CancelledError

    with pytest.raises(CancelledError):
        suggest(reeds.engine, reeds.roster, Wishes(), stop)


class Ramming(ToyEngine):
    """Its fleets need an option, which no loadout has."""

    def resolve(self, roster, earlier=None):
        army = super().resolve(roster)
        if any(boat.ram for boat in roster.entries):
            return army
        return replace(army, problems=(*army.problems, Problem("error", "One boat must have a ram.")))


def test_where_units_alone_make_no_legal_army_options_are_chosen():
    engine = Ramming()
    roster = replace(engine.new("reds"), limit=Decimal(150))
    assert all(engine.resolve(each.roster).legal for each in suggest(engine, roster, Wishes()).found)


def test_an_error_with_no_remedy_is_named_in_any_engine():
    engine = ToyEngine()
    roster = edits.set_count(engine.add(replace(engine.new("reds"), limit=Decimal(200)), "Galley"), "G1", 3)
    with pytest.raises(SortieError, match="3 × Galley"):
        suggest(engine, roster, Wishes())


def test_the_command_saves_its_first_army(sortie, installed, tmp_path):
    asked, path = ("suggest", "Fen Wars", "--faction", "Marsh - Reed Folk", "--seed", 5), tmp_path / "Reeds.sortie"
    [army] = sortie(*asked, "--json", "-o", path).json
    checked = sortie("check", path)
    assert (checked.status, f"{army['total']} / 500" in checked.out) == (0, True)
    assert "end its name with .sortie" in sortie(*asked, "-o", tmp_path / "Reeds.txt").err
    assert "--allies has no meaning" in sortie(*asked, "--allies").err
