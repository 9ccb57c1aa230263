"""Other builders' lists for a game of BattleScribe data."""

import json
import os
from collections import Counter
from random import Random
from unittest import mock

import pytest

from builder.cli import main
from builder.engines.battlescribe.lists.mustering.equipping import Outfitter
from builder.lists.doubts import KEEP, KEEP_ALL, UnclearList
from builder.model.errors import SortieError
from builder.workflows.armies.opening import open_bytes
from builder.workflows.sharing.exporting import export_text
from tests.engines.battlescribe import data_files as d
from tests.engines.battlescribe import fen_wars
from tests.lists.trees import moths
from tests.pdfs import read_pdf
from tests.sharing import Shipped, refusal

HEAD = "Silk Court\nStorm\nNight Flight\n\nSilk Regent (60 pts): Queen\n"


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    """Reads a list with two invented games installed beside the shipped ones."""
    folder = tmp_path_factory.mktemp("games")
    with mock.patch.dict(os.environ, SORTIE_HOME=str(folder / "home")):
        for name, game in (("moths", moths), ("fen", fen_wars)):
            assert main(["add-game", str(d.write(folder / name, *game.files()))]) == 0
        library = Shipped()
    return lambda text, answers=None: open_bytes(text.encode(), "list", library, answers)


def doubts(read, text):
    with pytest.raises(UnclearList) as caught:
        read(text)
    return caught.value.doubts


def choices(entry):
    """How many there are of each of its parts, by the names on the way down to it."""
    found, placed = Counter(), {0: ("", 1)}
    for each in entry.selections[1:]:
        path, number = placed[each.parent]
        placed[each.id] = f"{path}/{each.label}", number * each.amount
        found[placed[each.id][0][1:]] += number * each.amount
    return dict(found)


def entries(army):
    return [(entry.selections[0].label, choices(entry)) for entry in army.roster.entries]


@pytest.mark.parametrize("shape", ["APP", "FLAT", "RECRUITER", "TOURNAMENT", "SCRIBE"])
def test_every_shape_of_a_list_gives_the_same_army(read, shape):
    opened = read(getattr(moths, shape))
    army = opened.army
    assert (army.banner.name, army.total, army.limit) == ("Insects - Silk Court", 255, 500)
    assert (army.verdict.value, opened.notices) == ("legal", ())
    assert dict(entries(army)) == {
        "Doctrine": {"Night Flight": 1},
        "Battle Size": {"2. Storm (500 Point limit)": 1},
        "Silk Regent": {"Sting": 1, "Queen": 1, "Moon Mirror": 1},
        "Dusters": {
            **{"Duster Elder": 1, "Duster Elder/Sting": 1, "Silk Banner": 1},
            **{"Duster": 7, "Duster/Needle": 7, "Duster/Dust gun": 7},
            **{"Duster w/ lantern": 2, "Duster w/ lantern/Needle": 2, "Duster w/ lantern/Lantern": 2},
        },
        "Hawkmoth Behemoth": {
            **{"Wing blade": 1, "Dust gun": 1},
            **{"Lantern and dust gun": 1, "Lantern and dust gun/Lantern": 1, "Lantern and dust gun/Dust gun": 1},
        },
    }
    assert army.name == ("" if shape in ("TOURNAMENT", "SCRIBE") else "Dusk patrol")


@pytest.mark.parametrize("text", [moths.COLUMNS, moths.BULLETED_COLUMNS])
def test_units_join_their_forces(read, text):
    army = read(text).army
    forces = {force.id: force.label for force in army.roster.forces}
    units = [(each.force, each.selections[0].label) for each in army.roster.entries if each.tag[0] != "X"]
    assert list(forces.values()) == ["March", "Column", "Column"]
    assert sorted(units) == [
        *(("F1", "Dung Hill"), ("F2", "Diggers"), ("F2", "Stag Lord"), ("F3", "Diggers"), ("F3", "Stag Lord"))
    ]
    diggers = [parts for name, parts in entries(army) if name == "Diggers"]
    assert diggers[0] == {"Doubled": 1, "Digger": 10, "Digger/Needle": 10, "Digger/Lantern": 2}
    assert (diggers[1]["Digger"], army.total, army.verdict.value) == (5, 260, "legal")


def test_a_unit_that_the_data_adds_is_reported(read):
    notices = read(moths.COLUMNS.replace("Dung Hill\n", "")).notices
    assert notices[-1] == "Line 1: the game's data gives the army one more Dung Hill than the list names."


def test_random_loadouts_are_found_by_what_they_come_to(read):
    chance = Random(1)
    for _ in range(12):
        troopers, lanterns, arm = chance.randint(4, 9), chance.randint(0, 2), chance.choice(["Needle", "Sting"])
        gear = +Counter({"Needle": troopers, "Dust gun": troopers - lanterns, "Lantern": lanterns})
        lines = [f"    • {count}x {name}" for name, count in chance.sample(sorted(gear.items()), len(gear))]
        squad = [f"Dusters ({10 * troopers + 10} pts)", f"  • {troopers}x Duster", *lines, f"  • Duster Elder: {arm}"]
        opened = read(HEAD + "\n".join(squad))
        made = entries(opened.army)[-1][1]
        assert (made["Duster"], made.get("Duster w/ lantern", 0)) == (troopers - lanterns, lanterns)
        assert (made[f"Duster Elder/{arm}"], opened.notices, opened.army.verdict.value) == (1, (), "legal")


@pytest.mark.parametrize(
    ("line", "sizes"),
    [
        ("10x Dusters (100 pts)", [10]),
        ("2x Dusters (100 pts)", [5, 5]),
        ("8 Dusters", [8]),
        ("2 Dusters", [5, 5]),
        ("Dusters (100 pts)", [10]),
        ("2x Hawkmoth Behemoth", [1, 1]),
    ],
)
def test_a_number_counts_models_or_units(read, line, sizes):
    assert [card.size for card in read(HEAD + line).army.cards if card.on_the_table][1:] == sizes


def test_a_size_that_the_game_forbids_is_not_put_right(read):
    army = read(HEAD + "12x Dusters (120 pts)").army
    assert (army.total, army.verdict.value) == (180, "illegal")


def test_old_prices_are_reported(read):
    opened = read(moths.APP.replace("(80 points)", "(70 points)").replace("255", "245"))
    assert opened.differences == (
        "Line 25: the list says 70 for Hawkmoth Behemoth, which costs 80.",
        "Line 1: the list says 245 in all, but comes to 255 / 500 pts.",
    )


@pytest.mark.parametrize("line", ["Winter War Silk Regent", "Silk Regent [WW]", "silk regent (winter war)"])
def test_a_remark_in_a_name_may_come_first_or_as_initials(read, line):
    assert entries(read(f"{HEAD}{line} (70)").army)[-1][0] == "Silk Regent (Winter War)"


def test_namesakes_are_told_apart_by_price_or_asked_about(read):
    assert [read(f"{HEAD}Seer ({price} pts)").army.total for price in (30, 55)] == [90, 115]
    [doubt] = doubts(read, f"{HEAD}Seer")
    assert list(doubt.likely.values()) == ["Seer (30 pts)", "Seer (55 pts)"]


@pytest.mark.parametrize("words", ["Hawkmoth Behemot", "Behemoth", "Hawkies", "HB"])
def test_a_doubt_offers_the_unit_and_the_answer_brings_its_options(read, words):
    text = f"{HEAD}\n{words} (80 pts)\n  • 3x Dust gun"
    [doubt] = doubts(read, text)
    assert list(doubt.likely.values()) == ["Hawkmoth Behemoth"]
    made = entries(read(text, {doubt.key: next(iter(doubt.likely))}).army)[-1][1]
    assert (made["2 dust guns/Dust gun"], made["Dust gun"]) == (2, 1)


def test_a_doubtful_option_does_not_spoil_its_line(read):
    text = f"{HEAD}Hawkmoth Behemoth (80 pts): Lanturn, 2x Dust gun"
    [doubt] = doubts(read, text)
    assert (doubt.words, next(iter(doubt.likely))) == ("Lanturn", "Lantern")
    assert "Lantern and dust gun" in entries(read(text, {doubt.key: "Lantern"}).army)[-1][1]
    kept = read(text, {doubt.key: KEEP}).army
    assert ([each.words for each in kept.roster.unread], kept.verdict.value) == (["Lanturn"], "unconfirmed")


def test_gear_that_has_no_room_is_asked_about(read):
    [doubt] = doubts(read, f"{HEAD}Hawkmoth Behemoth (80 pts): 5x Dust gun")
    assert doubt.cause == "Hawkmoth Behemoth has no room for '2x Dust gun'"


def test_an_option_that_is_not_on_offer_makes_the_army_illegal(read):
    army = read(moths.APP.replace("Night Flight", "Hide and Seek")).army
    assert (army.verdict.value, "Moon Mirror" in army.verdict.reasons[0]) == ("illegal", True)


def test_a_leader_joins_its_unit(read):
    army = read(f"{HEAD}  • Leading: Dusters\nDusters (50 pts)\n  • Led by: Silk Regent").army
    [tie] = [tie for entry in army.roster.entries for tie in entry.selections[0].ties]
    assert (army.card(tie.tag).name, army.verdict.value) == ("Dusters", "legal")


def test_units_under_one_heading_are_joined(read):
    party = (
        "Attached Unit 1\nSilk Regent (60 pts)\n  • Attached as: Leader\nDusters (50 pts)\n  • Attached as: Bodyguard"
    )
    opened = read(f"{HEAD}\nATTACHED UNITS\n\n{party}")
    ties = [[opened.army.card(tie.tag).name for tie in each.selections[0].ties] for each in opened.army.roster.entries]
    assert (ties[-3:], opened.notices) == ([[], ["Dusters"], []], ())


def test_a_list_from_a_chat_opens(read):
    army = read(
        "Beetle Clans, Night Flight\nStag Lord (queen)\n5 diggers with lanterns\na stag lord and 10 diggers"
    ).army
    assert [name for name, _ in entries(army)][-4:] == ["Stag Lord", "Diggers", "Stag Lord", "Diggers"]
    assert (entries(army)[-3][1]["Digger/Lantern"], entries(army)[-1][1]["Digger"]) == (5, 10)


def test_the_faction_follows_from_the_units_and_the_size_from_the_total(read):
    opened = read("Silk Regent (60pts): Queen\n10x Dusters (100pts)")
    assert (opened.army.banner.name, opened.army.limit) == ("Insects - Silk Court", 250)
    assert opened.notices == ("Line 1: the list names no Battle Size, so '1. Scuffle (250 Point limit)' was taken.",)


def test_the_shipped_games_still_get_their_lists(read):
    assert read("Raiders - Terran - 100 points\n3 Marines").army.game_name == "Starcraft"


def test_a_game_that_is_not_installed_is_said_to_be_so():
    assert "is a list of no installed game" in refusal(moths.APP)


def test_a_unit_that_a_game_has_is_never_denied(read):
    strangers = "".join(f"Unheard {name} (10 pts)\n" for name in "ABCDEFG")
    with pytest.raises(SortieError, match="none has a faction with more than a few of its units"):
        read(f"{strangers}Hawkmoth Behemoth (80 pts)")


def test_what_the_army_lacks_may_be_among_the_kept_units(read):
    army = read(moths.APP.replace("Silk Regent", "Velvet Duke"), KEEP_ALL).army
    assert (army.total, army.verdict.value) == (255, "unconfirmed")
    assert army.roster.unread[0].words == "Velvet Duke (75 points); Queen; 1x Sting; Enhancement: Moon Mirror"


def test_every_command_keeps_unknown_words_only_when_told(sortie, tmp_path):
    sortie("add-game", d.write(tmp_path / "moths", *moths.files()))
    path = tmp_path / "list.txt"
    path.write_text(f"{moths.APP}\nGlow Worms (45 points)", encoding="utf-8")
    for command in (
        ["check"],
        ["export", "-o", tmp_path / "a.sortie"],
        ["print", "--parts", "roster", "-o", tmp_path / "a.pdf"],
    ):
        refused = sortie(*command, path)
        assert (refused.status, "has no unit called 'Glow Worms'" in refused.err) == (2, True)
        assert sortie(*command, path, "--keep-unknown").status == 0
    report = json.loads(sortie("check", tmp_path / "a.sortie", "--json").out)
    assert (report["totals"], report["verdict"]) == ({"pts": 300}, "unconfirmed")
    assert report["unread"] == [{"words": "Glow Worms (45 points)", "price": 45}]
    assert "Kept as written" in " ".join(page.text for page in read_pdf(tmp_path / "a.pdf"))


def test_only_so_many_words_are_kept(read):
    with pytest.raises(SortieError, match="has more than the limit of 300 unclear words"):
        read(HEAD + "".join(f"  • Charm {number}z\n" for number in range(400)), KEEP_ALL)


def test_each_model_on_a_units_own_line_is_counted(read):
    army = read(HEAD + "Dusters (70 pts): Duster Elder, 4x Duster, 2x Duster w/ lantern").army
    assert dict(entries(army))["Dusters"]["Duster w/ lantern"] == 2


def test_a_model_that_follows_another_is_not_lost_in_silence(read):
    opened = read(HEAD + "Dusters (50 pts)\n• 1x Duster Elder: Duster w/ lantern\n• 4x Duster")
    assert "Line 7: 'Duster w/ lantern' was taken as another name for Duster Elder." in opened.notices


def test_gear_of_models_that_are_then_shared_out_is_placed(read):
    text = "Dusters (50 pts)\n• 1x Duster Elder\n• 4x Duster: Silk Banner\n    4 with Dust gun, Needle"
    assert dict(entries(read(HEAD + text, KEEP_ALL).army))["Dusters"]["Silk Banner"] == 1


def test_an_unknown_heading_is_reported(read):
    opened = read(HEAD + "\nFlights:\nDusters (50 pts)\n\nZorblax:\nDusters (50 pts)")
    assert opened.notices == ("Line 10: 'Zorblax:' was taken as a heading.",)


BEETLES = "Beetle Clans, Night Flight\nStag Lord (queen)\n"


def on_the_table(opened):
    return [(card.unit_name, card.size) for card in opened.army.cards if card.on_the_table and card.name != "Dung Hill"]


@pytest.mark.parametrize("line", ["5 Diggers, lanterns", "5 Diggers (Lantern)", "Diggers\n- Lanterns"])
def test_gear_with_no_count_is_for_every_model(read, line):
    assert entries(read(BEETLES + line).army)[-1][1]["Digger/Lantern"] == 5


def test_gear_with_no_count_is_for_one_model_where_few_may_have_it(read):
    opened = read(HEAD + "10 Dusters, lantern")
    assert (entries(opened.army)[-1][1]["Duster w/ lantern"], opened.army.verdict.value) == (1, "legal")


def test_gear_for_all_leaves_the_leader_its_place(read):
    assert on_the_table(read(HEAD + "8 Dusters with dust guns"))[-1] == ("Dusters", 8)


def test_nothing_is_bought_to_make_up_a_size(read):
    assert entries(read(BEETLES + "6 Roller Squad").army)[-1][1] == {"Roller": 6}


@pytest.mark.parametrize(
    ("text", "units"),
    [
        ("2x4 Rollers", [("Roller Squad", 4)] * 2),
        ("2 units of 4 rollers", [("Roller Squad", 4)] * 2),
        ("Roller Squad (6 models)", [("Roller Squad", 6)]),
        ("Roller Squad (6)", [("Roller Squad", 6)]),
        ("Roller Squad\nSize: 7", [("Roller Squad", 7)]),
        ("5 Diggers, lanterns\n5 Diggers, lanterns", [("Diggers", 5)] * 2),
        ("Troops: 5 Diggers and Rex", [("Diggers", 5), ("Rex, Lord of Horns", 1)]),
        ("Diggers (40 pts)\n--Doubled (40)", [("Diggers", 10)]),
    ],
)
def test_the_ways_of_a_chat(read, text, units):
    assert on_the_table(read(BEETLES + text))[1:] == units


def test_the_lines_of_any_game_are_read(read):
    army = read(BEETLES + 'Group: Left\nDiggers "Moles"\n  Note: go deep\n  Text: Brave\n  Keywords: Lantern').army
    entry = army.roster.entries[-1]
    assert (entry.heading, entry.name, entry.notes, entry.text) == ("Left", "Moles", "go deep", "Brave")
    assert "Digger/Lantern" not in choices(entry)


def test_a_doubtful_line_does_not_take_the_units_below_it(read):
    opened = read(BEETLES + "The lads\n- 5 Diggers\n- Gnat 30\n- Rex", KEEP_ALL)
    assert on_the_table(opened)[1:] == [("Diggers", 5), ("Rex, Lord of Horns", 1)]
    assert [each.words for each in opened.army.roster.unread] == ["The lads", "Gnat 30"]


@pytest.mark.parametrize("words", [" (attached to the Dusters)", "\n  Leading Dusters"])
def test_a_tie_needs_no_colon(read, words):
    army = read(f"Silk Court, Night Flight\nQueen: Silk Regent\nSilk Regent{words}\nDusters", KEEP_ALL).army
    assert [army.card(tie.tag).name for each in army.roster.entries for tie in each.selections[0].ties] == ["Dusters"]


def test_each_share_of_a_line_has_its_own_gear(read):
    opened = read(HEAD + "7x Dusters (70 pts): 1 with Sting, 4 with Dust gun, Needle, 2 with Lantern, Needle")
    made = entries(opened.army)[-1][1]
    assert (made["Duster Elder/Sting"], made["Duster"], made["Duster w/ lantern"], opened.notices) == (1, 4, 2, ())


def test_a_list_with_no_prices_gets_the_size_that_holds_it(read):
    assert read("Silk Court, Night Flight\nSilk Regent (queen)\n3x Hawkmoth Behemoth").army.limit == 500


def test_a_unit_that_is_kept_without_a_price_may_be_what_the_army_lacks(read):
    text = "Silk Court, Night Flight\nDusters{}\n2x Hawkmoth Behemoth"
    with_a_unit = read(text.format("\nVelvet Duke"), KEEP_ALL)
    again = read(export_text(with_a_unit.army, "txt", engine=with_a_unit.engine))
    assert (with_a_unit.army.verdict.value, again.army.verdict.value) == ("unconfirmed",) * 2
    assert read(text.format(" (velvet)"), KEEP_ALL).army.verdict.value == "illegal"


def test_sorties_own_list_may_lose_its_indents_however_deep_they_go(read):
    opened = read(moths.APP)
    for style in ("list", "tournament"):
        text = export_text(opened.army, "txt", engine=opened.engine, style=style)
        flat = read("\n".join(line.strip() for line in text.splitlines()))
        assert (entries(flat.army), flat.notices) == (entries(opened.army), ())


@pytest.mark.parametrize(("behemoths", "total", "verdict"), [(2, 620, "unconfirmed"), (6, 940, "illegal")])
def test_the_limit_is_held_against_the_one_total(read, behemoths, total, verdict):
    army = read(f"{HEAD}{behemoths}x Hawkmoth Behemoth\n\nVelvet Duke (400 pts)", KEEP_ALL).army
    assert (army.total, army.verdict.value) == (total, verdict)
    assert f"{total - 500} over the limit: {total} / 500 pts." in [problem.message for problem in army.problems]


def test_what_a_setting_always_holds_goes_without_saying(read):
    opened = read("Beetle Clans, Night Flight\nSongs: Dirges\nStag Lord (queen)")
    text = export_text(opened.army, "txt", engine=opened.engine)
    assert (dict(entries(opened.army))["Songs"], "Lament" in text) == ({"Dirges": 1, "Dirges/Lament": 1}, False)
    assert entries(read(text).army) == entries(opened.army)


def test_a_title_may_shorten_the_size_and_a_choice(read):
    opened = read("1k Silk Court, Night\n\nSilk Regent (queen)")
    assert (dict(entries(opened.army))["Doctrine"], opened.army.limit) == ({"Night Flight": 1}, 1000)
    assert "Line 1: the title was taken to mean 'Night Flight' for Doctrine." in opened.notices


def test_a_force_may_have_its_units_on_its_own_line(read):
    army = read("Beetle Clans, Night Flight\nCol 1: Stag Lord (queen), 10 Diggers\nCol 2: Rex, Diggers").army
    forces = [entry.force for entry in army.roster.entries if entry.selections[0].label == "Diggers"]
    assert forces == ["F2", "F3"]


@pytest.mark.parametrize(
    ("words", "part", "count"),
    [(", elder with sting, silk banner", "Duster Elder/Sting", 1), (", one with lantern", "Duster w/ lantern", 1)],
)
def test_gear_for_one_of_the_models(read, words, part, count):
    opened = read(f"{HEAD}Dusters{words}")
    assert (entries(opened.army)[-1][1][part], opened.notices) == (count, ())


def test_a_short_list_keeps_what_is_paid_for(read):
    opened = read(moths.APP)
    short = read(export_text(opened.army, "txt", engine=opened.engine, full=False))
    assert (short.army.total, short.notices) == (255, ())


def sizes(army, name):
    return [card.size for card in army.cards if card.unit_name == name]


@pytest.mark.parametrize(
    ("lines", "wanted"),
    [
        ("2x Dusters [10] (200 pts)", [10, 10]),
        ("2x Dusters (10)", [10, 10]),
        ("10x Dusters [10] (100 pts)", [10]),
        ("Dusters 10 (100 pts): Silk Banner", [10]),
        ("Dusters 1\nDusters 2", [5, 5]),
    ],
)
def test_a_second_number_is_a_size_and_a_running_number_is_no_count(read, lines, wanted):
    opened = read(HEAD + lines)
    assert (sizes(opened.army, "Dusters"), opened.differences) == (wanted, ())


def test_a_bare_price_after_a_count_is_checked(read):
    assert read(f"{HEAD}2x Dusters 120").differences == ("Line 6: the list says 120 for 2x Dusters, which cost 100.",)


def test_a_count_of_none_has_no_tie(read):
    opened = read(f"{HEAD}Dusters (50 pts)\n0x Silk Regent (60 pts)\n  Attached to: Dusters")
    assert opened.notices == ("Line 7: a count of 0 adds no Silk Regent.",)


def test_a_game_below_pages_of_prose_asks_for_its_faction(read):
    [doubt] = doubts(read, ("so it goes " * 40 + "\n") * 101 + "Game: Moth Wars")
    assert doubt.words == "Faction"


def test_a_force_that_is_copied_by_hand_is_a_force_of_its_own(read):
    opened = read(moths.COLUMNS)
    text = export_text(opened.army, "txt", engine=opened.engine).replace("Force 1.2:", "Force 1.1:")
    again = read(text).army.roster
    assert [entry.force for entry in again.entries] == [entry.force for entry in opened.army.roster.entries]


def test_what_is_kept_of_sorties_short_list_keeps_its_price_and_its_unit(read):
    opened = read(moths.APP)
    text = export_text(opened.army, "txt", engine=opened.engine, full=False)
    army = read(text.replace("Silk Regent", "Velvet Duke"), KEEP_ALL).army
    assert (army.total, [each.label for each in army.roster.unread]) == (255, ["Velvet Duke; Moon Mirror"])
    army = read(text.replace("Moon Mirror", "Beacon"), KEEP_ALL).army
    assert [each.label for each in army.roster.unread] == ["Silk Regent: Beacon"]


def test_a_kept_option_says_whose_it_is(read):
    army = read(f"{HEAD}Dusters (50 pts): Beacon\nHawkmoth Behemoth (80 pts): Beacon", KEEP_ALL).army
    assert [each.label for each in army.roster.unread] == ["Dusters: Beacon", "Hawkmoth Behemoth: Beacon"]


@pytest.mark.parametrize("line", ["Dusters x10", "10 Dusters"])
def test_a_unit_may_be_added_to_sorties_short_list_with_any_count(read, line):
    opened = read(moths.APP)
    text = export_text(opened.army, "txt", engine=opened.engine, full=False)
    assert sizes(read(text + line).army, "Dusters") == [10, 10]


def test_an_unknown_faction_in_sorties_list_is_asked_about_before_its_units(read):
    opened = read(moths.APP)
    text = export_text(opened.army, "txt", engine=opened.engine).replace("Silk Court", "Satin Court")
    assert [doubt.words for doubt in doubts(read, text)] == ["Insects - Satin Court"]


def test_too_many_units_are_refused_before_any_is_equipped(read, monkeypatch):
    monkeypatch.setattr(Outfitter, "equip", lambda *_: pytest.fail("a unit was equipped"))
    with pytest.raises(SortieError, match="at most 5,000 entries"):
        read("Game: Moth Wars\nFaction: Silk Court\n4999x Silk Regent\n2x Hawkmoth Behemoth")
