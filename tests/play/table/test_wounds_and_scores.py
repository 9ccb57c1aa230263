from decimal import Decimal

from hypothesis import given
from hypothesis import strategies as st

from builder.model.army import Army
from builder.model.card import Card, Track
from builder.model.models import Model
from builder.play.table import moves, scores, status, wounds
from builder.play.table.battle import Piece, Tally
from builder.workflows.table.battle_file import BATTLE_FILE, battle_bytes

COURT = Piece(0, "C1")


def battle_of(*kinds):
    models = tuple(Model(*kind) for kind in kinds)
    track = Track("Wounds", sum(model.total_wounds for model in models))
    card = Card("C1", "Court", models=models, base_cost=Decimal(260), track=track)
    return moves.begin(
        Army("Ours", "Marsh War", cards=(card,)), Army("Theirs", "Marsh War", cards=(Card("R1", "Rat"),))
    )


def test_one_is_lost_of_a_track_with_any_name():
    cards = (Card("C1", "Cat", track=Track("Lives", 9)), Card("M1", "Mouse", track=Track("Stress", 3)))
    battle = moves.begin(Army("Ours", "Barn", cards=cards[:1]), Army("Theirs", "Barn", cards=cards[1:]))
    assert moves.lose(battle, Piece(0, "C1"), 1).title == "C1 Cat loses 1 life: 8 left"
    assert moves.lose(battle, Piece(1, "M1"), 1).title == "M1 Mouse loses 1 stress: 2 left"


def test_wounds_go_to_one_model_until_it_falls():
    battle = battle_of(("", 4, 3))
    step = moves.lose(battle, COURT, 4)
    assert step.title == "C1 Court loses 4 wounds: 8 left"
    assert step.working == ("Standing: 3 of 4 models.", "One model has 2 of 3 wounds left.")
    battle = moves.take(battle, step)
    assert status.worth_standing(battle, 0) == (195, 260)
    assert moves.lose_model(battle, COURT).title == "C1 Court loses 2 wounds: 6 left"


def test_unlike_models_share_the_cost_as_they_share_the_wounds():
    battle = battle_of(("Stone", 2, 5), ("King", 1, 16))
    assert status.worth_standing(moves.take(battle, moves.lose_model(battle, COURT)), 0) == (210, 260)
    assert status.worth_standing(moves.take(battle, moves.lose_model(battle, COURT, 1)), 0) == (100, 260)


@given(
    st.lists(
        st.tuples(st.just("Kind"), st.integers(1, 4), st.integers(2, 6)),
        min_size=2,
        max_size=3,
        unique_by=lambda kind: kind[2],
    ),
    st.lists(st.tuples(st.integers(-8, 8), st.integers(0, 1)), max_size=12),
)
def test_any_losses_and_recoveries_agree_with_counting_one_wound_at_a_time(kinds, changes):
    kinds = sorted(kinds, key=lambda kind: kind[2])
    battle, full = battle_of(*kinds), [count * each for _, count, each in kinds]
    left = list(full)
    for amount, kind in changes:
        move = moves.restore if amount > 0 else moves.lose
        battle = moves.take(battle, move(battle, COURT, abs(amount), kind))
        for _ in range(abs(amount)):
            able = [each for each in (kind, *range(len(kinds))) if left[each] != (full[each] if amount > 0 else 0)]
            if able:
                left[able[0]] += 1 if amount > 0 else -1
    battle = BATTLE_FILE.from_text(battle_bytes(battle, "").decode(), "")
    assert wounds.left_by_kind(battle.card(COURT), battle.condition(COURT)) == left
    assert status.left(battle, COURT) == sum(left)


def test_changes_to_one_score_in_a_row_are_one_step():
    battle = battle_of(("", 2, 2))
    for figure in (1, 2, 3):
        battle = scores.with_score(battle, 1, Tally.VICTORY, figure)
    assert [step.title for step in battle.steps] == ["Theirs scores 3 victory points: 3 in all"]
    assert (scores.leader(battle), scores.leader(moves.undo(battle))) == (1, None)
    assert scores.with_score(battle, 1, Tally.VICTORY, -5).steps == ()
