"""What a card plan's stats count."""

from dataclasses import replace

from builder.model.card import Card, Track
from builder.model.models import Model
from builder.workflows.cards.planning import planned_card
from builder.workflows.cards.plans import CardPlan

RAFT = Card("R1", "Raft", stats={"Hull": "6", "Grit": "6", "Crew": "4"}, track=Track("Hull", 6))


def test_counting_models_leaves_a_track_that_they_have_in_common():
    card = planned_card(replace(RAFT, models=(Model(count=2),)), CardPlan("Fen", models="Crew"))
    assert (card.size, card.track) == (4, Track("Hull", 6))


def test_the_track_is_named_for_the_chosen_stat_even_where_its_figure_is_the_same():
    card = planned_card(replace(RAFT, models=(Model(wounds=6),)), CardPlan("Fen", wounds="Grit"))
    assert card.track == Track("Grit", 6)
