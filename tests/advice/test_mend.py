"""Remedies, in each engine."""

from dataclasses import replace
from decimal import Decimal
from random import Random

from builder.advice.mending.mend import mend_all, remedies
from builder.advice.presets import presets
from builder.model import edits
from tests.engines.battlescribe import data_files as d
from tests.engines.battlescribe import fen_wars
from tests.engines.battlescribe.building import changed_at_random
from tests.engines.toy import ToyEngine


def offered(engine, roster):
    """The remedies of the first error."""
    return remedies(engine, roster, engine.resolve(roster).problems[0])


def errors(engine, roster):
    return [problem for problem in engine.resolve(roster).problems if problem.severity == "error"]


def test_each_hero_can_be_made_the_general(reeds):
    reeds.add("Reeve", "Old Heron")
    found = offered(reeds.engine, reeds.roster)
    assert [each.sentence for each in found[:2]] == [
        "Choose Warchief for R1 Reeve.",
        "Choose Warchief for H1 Old Heron.",
    ]
    assert all(reeds.engine.resolve(each.roster).legal and not each.removes for each in found)


def test_the_second_general_steps_down(reeds):
    for name in ("Reeve", "Old Heron"):
        reeds.set(reeds.add(name), "Warchief", True)
    assert mend_all(reeds.engine, reeds.roster).steps == ("Drop Warchief from H1 Old Heron.",)


def test_a_squad_is_filled_with_its_rank_and_file_even_past_the_limit(reeds):
    reeds.set(reeds.add("Reeve"), "Warchief", True)
    reeds.set(reeds.add("Waders"), "Wader", 2)
    mended = mend_all(reeds.engine, replace(reeds.roster, limit=Decimal(80)))
    assert mended.steps == ("Change Wader from 2 to 5 in W1 Waders.",)
    assert [each.message for each in mended.left] == ["20 over the limit: 100 / 80 pts."]


def test_an_empty_army_gets_its_plainest_leader(reeds):
    mended = mend_all(reeds.engine, reeds.roster)
    assert (mended.steps, mended.left) == (("Add Reeve.", "Choose Warchief for R1 Reeve."), ())


def test_an_option_that_has_left_the_data_is_replaced(build):
    def guard(*arms):
        return d.model("Guard", d.group("Arms", *d.exactly(1), *arms), pts=5)

    old, new = build(guard(d.upgrade("Sling"))), build(guard(d.upgrade("Bow", pts=2), d.upgrade("Club")))
    old.add("Guard")
    mended = mend_all(new.engine, old.roster)
    assert new.engine.resolve(mended.roster).verdict.value == "legal"
    assert [pick.name for pick in new.engine.resolve(mended.roster).cards[0].picks] == ["Club"]


def test_a_unit_that_has_left_the_data_goes_only_when_asked(reeds, tmp_path):
    reeds.set(reeds.add("Reeve"), "Warchief", True)
    reeds.add("Old Heron")
    files = fen_wars.game_system(), fen_wars.armoury(), fen_wars.reed_folk(with_heron=False)
    newer = d.engine_from(tmp_path / "newer", *files)
    mended = mend_all(newer, reeds.roster)
    assert (mended.roster, mended.steps, len(mended.left)) == (reeds.roster, (), 1)
    [remedy] = offered(newer, reeds.roster)
    assert (remedy.sentence, remedy.removes) == ("Remove H1 Old Heron, which has left the game.", True)
    assert newer.resolve(remedy.roster).legal


def test_a_setting_that_hides_an_option_is_a_remedy_too(reeds):
    reeds.set(tag := reeds.add("Reeve"), "Warchief", True)
    reeds.set("X1", "Time of year", "Frost")
    reeds.set(tag, "Skates", True)
    reeds.set("X1", "Time of year", "Flood")
    sentences = [each.sentence for each in offered(reeds.engine, reeds.roster)]
    assert "Replace Flood with Frost in “Season”." in sentences
    assert "Drop Skates (+10 pts) from R1 Reeve." in sentences


def test_an_engine_that_tells_of_no_quota_is_mended_through_its_form():
    engine = ToyEngine()
    roster = edits.change(engine.add(engine.new("reds"), "Skiff"), "S1", ram=True)
    assert [(each.sentence, each.removes) for each in offered(engine, roster)] == [
        ("Drop Ram from S1 Skiff.", False),
        ("Remove S1 Skiff.", True),
    ]


def test_mend_all_keeps_every_unit_and_mends_whatever_the_forms_can_break(reeds):
    engine, mended_some = reeds.engine, 0
    reeds.set(reeds.add("Waders", "Old Heron", "Waders", "Reeve"), "Warchief", True)
    for seed in range(15):
        chance, roster = Random(seed), replace(reeds.roster, limit=None)
        for _ in range(4):
            roster = changed_at_random(engine.form(roster, chance.choice(roster.entries).tag), chance) or roster
        mended = mend_all(engine, roster)
        assert [each.tag for each in mended.roster.entries] == [each.tag for each in roster.entries]
        assert errors(engine, mended.roster) == list(mended.left) == []
        mended_some += bool(mended.steps)
    assert mended_some > 5


def test_a_choice_that_was_made_for_the_player_is_known_until_it_is_changed(reeds):
    tag = reeds.add("Reeve")
    assert [field.caption for field in presets(reeds.engine, reeds.roster, tag)] == ["Arms"]
    reeds.set(tag, "Arms", "Harpoon")
    assert presets(reeds.engine, reeds.roster, tag) == []
