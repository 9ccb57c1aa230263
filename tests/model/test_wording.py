import pytest

from builder.model.wording import count_of, plural, plural_of, singular_of

PAIRS = """squad/squads army/armies convoy/convoys base/bases boss/bosses mech/mechs witch/witches hero/heroes
crewman/crewmen human/humans Man/Men wolf/wolves aircraft/aircraft crew/crews person/people"""


@pytest.mark.parametrize("pair", PAIRS.split())
def test_nouns_from_data_get_english_plurals(pair):
    one, many = pair.split("/")
    assert (count_of(1, one), count_of(2, one), count_of(0, one)) == (f"1 {one}", f"2 {many}", f"0 {many}")


LABELS = """wounds/wound lives/life bodies/body figures/figure boxes/box axes/axe zombies/zombie men/man wolves/wolf
stress/stress toughness/toughness focus/focus health/health"""


@pytest.mark.parametrize("pair", LABELS.split())
def test_a_label_has_a_singular_only_if_it_is_a_plural(pair):
    label, one = pair.split("/")
    assert singular_of(label) == one


def test_the_head_of_a_phrase_takes_the_plural():
    assert plural_of("company of foot") == "companies of foot"


def test_a_players_braces_stay_text():
    assert plural(2, "{name} has {n} rule.", "{name} has {n} rules.", name="{n}") == "{n} has 2 rules."
