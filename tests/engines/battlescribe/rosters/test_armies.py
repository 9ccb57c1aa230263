import csv
import json
import re
from decimal import Decimal

import pytest

from builder.model.card import Rule
from builder.workflows.armies.army_file import roster_bytes
from tests.sharing import MARSH_ROSTER, opened, refusal, zipped


def old_roster(attributes, inside):
    return f'<roster name="Old" gameSystemName="Marsh War" {attributes}>{inside}</roster>'


def new_recruit(*selections):
    forces = [{"name": "Patrol", "selections": selections, "costs": [{"name": "Marker", "typeId": "m", "value": 1}]}]
    return json.dumps({"roster": {"name": 7, "generatedBy": "x", "battleScribeVersion": 2.03, "forces": forces}})


def stat_line(name):
    cells = [{"name": label, "$text": "3"} for label in ("Pace", "Grit", "Mail")]
    return [{"name": name, "typeName": "Trooper", "characteristics": cells}]


def test_costs_are_summed_without_multiplying():
    army = opened(MARSH_ROSTER).army
    assert (army.measure, army.totals, army.limits) == ("pts", {"pts": 110, "SP": 1}, {"pts": 150})
    assert [(card.name, card.cost, card.other_costs) for card in army.cards] == [
        ("The Eels", 70, {"SP": 3}),
        ("Bog Troll", 40, {}),
        ("Army rules", 0, {"SP": -2}),
    ]
    assert (army.problems, army.faction_totals) == ((), {"Reed Folk": 70, "Outlanders": 40})


def test_a_mixed_unit_gets_tables_and_merges_its_like_models():
    card = opened(MARSH_ROSTER).army.cards[0]
    assert (card.unit_name, card.section, card.size, card.track.total) == ("Pike Band", "Line", 5, 5)
    assert [(row.group, row.name, row.count) for row in card.profiles] == [
        ("Trooper", "Pikeman", 4),
        ("Trooper", "Reeve", 1),
        ("Weapon", "Pike", 4),
    ]
    assert [pick.label for pick in card.picks] == ["4× Pikeman (Pike)", "Reeve"]
    assert Rule("Pike", "Strikes first against a charge from the front.", group="Weapon") in card.rules
    assert card.notes == "Hold the ford."


def test_a_unit_filed_as_an_upgrade_gets_stat_boxes():
    card = opened(MARSH_ROSTER).army.cards[1]
    assert (card.stats, card.profiles, card.symbol) == ({"Pace": "6", "Grit": "7", "Mail": "3+"}, (), "brute")
    assert card.rules[0] == Rule("Regrow", "Heals one wound at the end of a turn spent in water.", group="Abilities")


def test_what_belongs_to_no_unit_goes_on_the_army_card():
    card = opened(MARSH_ROSTER).army.cards[-1]
    assert [pick.label for pick in card.picks] == ["Banner (Heron)"]
    assert [rule.name for rule in card.rules] == ["Forces", "Home ground"]


def test_a_warband_under_its_hero_becomes_cards_of_its_own():
    def band(number):
        return {"name": "Eel", "profiles": stat_line("Eel"), "selections": [{"type": "model", "number": number}]}

    hero = {"name": "Heron", "type": "model", "profiles": stat_line("Heron")}
    top = {"name": "Heron", "type": "upgrade", "selections": [hero, {"name": "Band", "selections": [band(3), band(2)]}]}
    cards = opened(new_recruit(top)).army.cards
    assert [(card.tag, card.name, card.size) for card in cards[:3]] == [
        ("H1", "Heron", 1),
        ("E1", "Eel", 3),
        ("E2", "Eel", 2),
    ]


def test_new_recruit_json_loses_its_markup_and_its_markers():
    rule = {"name": "Slip", "description": "A **^^Wader^^** may *slip*<br>away, 2*3 times &quot;or so&quot;."}
    cost = {"name": "pts", "typeId": "p", "value": 12.5}
    army = opened(new_recruit({"id": 4, "name": "Eel", "type": "unit", "rules": [rule], "costs": [cost]})).army
    assert army.cards[0].rules[0].text == 'A Wader may slip\naway, 2*3 times "or so".'
    assert (army.name, army.totals) == ("7", {"pts": Decimal("12.5")})


@pytest.mark.parametrize(
    "text",
    [
        old_roster(
            'battleScribeVersion="1.14b" points="9.0" pointsLimit="50.0"',
            '<catalogueLinks><catalogueLink><categories><category categoryId="c" name="Line"/></categories>'
            '</catalogueLink></catalogueLinks><selections><selection name="Eel" points="9.0" categoryId="c"><profiles>'
            '<profile name="Bite" type="Weapon"><characteristics><characteristic name="Hit" value="4+"/>'
            '<characteristic name="Harm" value="1"/></characteristics></profile></profiles></selection></selections>',
        ),
        old_roster(
            'battleScribeVersion="2.00"',
            '<costLimits><costLimit name="pts" costTypeId="p" value="50"/></costLimits><forces><force><categories>'
            '<category name="Line"><selections><selection name="Eel"><costs><cost name="pts" costTypeId="p" value="9"/>'
            '</costs><profiles><profile name="Bite" profileTypeName="Weapon"><characteristics>'
            '<characteristic name="Hit" value="4+"/><characteristic name="Harm" value="1"/></characteristics></profile>'
            "</profiles></selection></selections></category></categories></force></forces>",
        ),
    ],
    ids=["1.14", "2.00"],
)
def test_older_formats(text):
    army = opened(text).army
    card = army.cards[0]
    assert (army.total, army.limit, card.name, card.section) == (9, 50, "Eel", "Line")
    assert (card.profiles[0].group, card.profiles[0].stats) == ("Weapon", {"Hit": "4+", "Harm": "1"})


def test_a_wrong_stated_total_warns_and_a_broken_limit_is_an_error():
    army = opened(MARSH_ROSTER.replace('value="110"', 'value="90"').replace('value="150"', 'value="100"')).army
    assert [(problem.severity, problem.message) for problem in army.problems] == [
        ("error", "10 over the limit: 110 / 100 pts."),
        ("warning", "The file states 90 pts, but its entries come to 110."),
    ]


@pytest.mark.parametrize(
    "data",
    [
        zipped({"__MACOSX/._a.ros": "junk", "../../other.ROS": MARSH_ROSTER}),
        MARSH_ROSTER.encode("utf-16"),
        ("\n" + MARSH_ROSTER).replace("\n", "\r\n").encode("utf-8-sig"),
        roster_bytes(opened(MARSH_ROSTER).army),
    ],
    ids=["zipped", "utf-16", "windows", "saved"],
)
def test_every_container_gives_the_same_army(data):
    assert opened(data).army == opened(MARSH_ROSTER).army


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (MARSH_ROSTER[:900], "cut short"),
        (zipped({"a.ros": MARSH_ROSTER})[:-30], "damaged or cut short"),
        (zipped({"a.txt": "", "b.txt": ""}), "no BattleScribe roster"),
        (zipped({"a.ros": " " * 50_000_001}), "50 MB"),
        (MARSH_ROSTER.replace("2.03", "3.01"), "format 3.01"),
        (MARSH_ROSTER.replace('value="40"', 'value="NaN"'), "should be a number"),
        (MARSH_ROSTER.replace('value="40"', 'value="1e99"'), "should be a number"),
        (MARSH_ROSTER.replace("</forces></roster>", "</roster>"), "not valid XML"),
        ('<!DOCTYPE roster [<!ENTITY a SYSTEM "other.txt">]><roster name="&a;"/>', "entities"),
        ("<roster>" + "<forces><force>" * 30, "50 levels"),
        (old_roster('gameSystemId="g"', f"<selections>{'<selection/>' * 5001}</selections>"), "5,000 entries"),
        ('<catalogue name="Reed Folk"/>', "a BattleScribe catalogue"),
        ('{"gameSystem": {}}', "a BattleScribe game system"),
        ('<svg width="1"/>', "<svg>"),
        ('{"roster": {"forces": {"force": []}}}', "'forces' should be a list"),
        ('{"name": "package"}', "not a roster from"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 30 else "",
)
def test_bad_files_are_refused_with_the_cause(data, cause):
    assert cause in refusal(data)


def test_the_public_rosters_total_right_and_lose_no_name(shared):
    with (shared / "battlescribe" / "rosters.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    assert rows
    for row in rows:
        data = (shared / "battlescribe" / "rosters" / row["file"]).read_bytes()
        army = opened(data).army
        summed = {name.strip(): total for name, total in json.loads(row["summed_selection_costs"]).items()}
        assert {name: army.totals[name] for name in summed} == summed
        assert sum(card.cost for card in army.cards) == army.total
        saved = roster_bytes(army)
        assert opened(saved).army == army
        for name in re.findall(rb'<(?:selection|profile|rule) [^>]*?name="([\w -]+)"', data):
            assert b" ".join(name.split()) in saved
