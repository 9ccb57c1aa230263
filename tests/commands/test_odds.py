import pytest


def test_json_has_the_three_figures_and_their_fractions(sortie):
    odds = sortie("odds", "starcraft", "marine", "zergling", "--json").json
    assert (odds["hit"], odds["damage"], odds["kill"]) == (0.65, 13, 0.4225)
    assert odds["exact"]["kill"] == "169/400"


def test_names_ignore_case_and_punctuation(sortie):
    odds = sortie("odds", "starcraft", "terran/marine", "Zergling", "--with", "HIGH-GROUND", "--json").json
    assert odds["hit"] == 0.75
    words = ("odds", "sci-fight", "Space Marine", "imperial guard", "--with", "Bolter", "--with", "Seasoned", "--json")
    assert sortie(*words).json["kill"] == 4 / 9


def test_the_working_is_shown(sortie):
    out = sortie("odds", "starcraft", "Marine", "Ghost", "--with", "cover").out
    assert "ATK +8 against DEF 24 (16, Cover with Sensor Suit +8): needs 16+ on a d20." in out
    assert "Cover makes no difference" in sortie("odds", "starcraft", "Drone", "Ghost", "--with", "cover").out


def test_a_game_without_dice_shows_attack_counts_and_says_why(sortie):
    result = sortie("odds", "starmarines", "JumpTroop", "Trooper")
    assert result.status == 0
    assert "Ranged (3) 2-2 8 6 4 2" in " ".join(result.out.split())
    assert result.out.endswith("there are no odds for this game.\n")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("starcraft Marin Zergling", "did you mean 'Marine'"),
        ("starcraft commander Zergling", "use terran/marine-commander or terran/firebat-commander"),
        ("starcraft Marine Zergling --with covr", "did you mean 'Cover'"),
        ("starcraft Marine Zergling --with Mandibles", "no situation, weapon or quality of Marine"),
        ("sci-fight Ork Borg --with Elite --with Recruit", "cannot have both"),
        ("sci-fight Ork Borg --with Flamer --with Bolter", "no one attack with Bolter and Flamer"),
        ("sci-fight Ork Vehicle --with cannon", "could be Assault Cannon or Laser Cannon or Bolt Cannon"),
        ("starmarines Scout PARM --json", "no odds for this game"),
    ],
)
def test_an_impossible_request_gets_one_line(sortie, words, message):
    result = sortie("odds", *words.split())
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)
    assert message in result.err
