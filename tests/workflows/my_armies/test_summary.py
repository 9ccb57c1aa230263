from hypothesis import given
from hypothesis import strategies as st

from builder.workflows.my_armies.summary import ORDERS, Summary, cache_summaries, cached_summaries, in_order, matching

TEXT = st.text('aB éß兵²10<&"\\\n')
ARMIES = st.lists(st.tuples(TEXT, TEXT).map(lambda both: Summary(*both, game=both[0])), max_size=6)


@given(ARMIES)
def test_the_cache_and_every_order_keep_every_army(armies):
    cache_summaries(armies)
    assert cached_summaries() == armies
    assert all(sorted(in_order(armies, order)) == sorted(armies) for order in ORDERS)


@given(ARMIES)
def test_an_army_is_found_by_its_own_name(armies):
    assert all(army in matching(armies, army.title) for army in armies)
