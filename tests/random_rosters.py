"""Rosters with every kind of choice in them, and names that try hard to break a format."""

from dataclasses import replace
from decimal import Decimal

from hypothesis import strategies as st

from builder.engines.native import edits
from builder.engines.native.resolve import resolve
from builder.engines.native.roster import Choice, Roster
from builder.model.edits import change, duplicate, move
from tests.armies import GAMES, shipped

AWKWARD = (
    *(
        'Jim "Big" Ray',
        "“Curly”",
        "x2",
        "3x Marine",
        "Marine",
        "(20 pts)",
        "[M1]",
        "Game: Chess",
        "Total: 5",
        "a, b; c",
    ),
    *("<b>bold</b>", "<img src=x>", "&amp;", "&", "**x**", "_x_", "`x`", "# x", "- x", "1. x", "[b]x[/b]", "a|b", "\\"),
    *("=1+1", "+1", "-1", "@x", "'", '"', " x ", "a  b", "007", "5 pts", "none", "yes", "stats 3", "{", "%PDF-"),
    *(
        "Zoë’s",
        "Отряд",
        "兵",
        "🚀",
        "a\nb",
        "a\tb",
        "Terran",
        "Unit, Name",
        "Raiders - 100 points",
        "\\u{a}",
        "(chosen)",
    ),
)
words = st.one_of(
    st.sampled_from(AWKWARD),
    st.lists(st.sampled_from(AWKWARD), min_size=2, max_size=3).map(" ".join),
    st.text(st.characters(exclude_categories=["Cs"]), max_size=8),
)
maybe_words = st.just("") | words
amounts = st.integers(0, 2000).map(lambda quarters: Decimal(quarters) / 4)


@st.composite
def armies(draw, game=None, most=6):
    game = game or shipped(draw(st.sampled_from(GAMES)))
    roster = Roster(
        game.id,
        name=draw(maybe_words),
        faction=draw(st.sampled_from(list(game.factions))),
        limit=draw(st.none() | amounts),
        measure=draw(st.sampled_from(game.measures)),
        leeway=draw(st.sampled_from([Decimal(0), Decimal("2.5")])),
        allies=draw(st.booleans()),
        cost_per_entry=game.cost_per_model and draw(st.booleans()),
        notes=draw(maybe_words),
        by_the_book=draw(st.booleans()),
    )
    any_unit = st.sampled_from(list(game.units.values()))
    for unit in draw(
        st.lists(any_unit | st.sampled_from(list((game.write_ins or game.units).values())), max_size=most)
    ):
        roster = edits.add(roster, unit)
        tag = roster.entries[-1].tag
        roster = change(roster, tag, name=draw(maybe_words), notes=draw(maybe_words))
        roster = edits.change(roster, tag, heading=draw(st.sampled_from(["", "", "Reserve"]) | words))
        if game.resizable:
            roster = change(roster, tag, size=draw(st.none() | st.integers(1, 12)))
        if unit.cost is None:
            roster = change(roster, tag, price=draw(st.none() | amounts))
        if unit.write_in:
            labels = st.sampled_from([spec.label for spec in game.stats])
            roster = change(roster, tag, stats=draw(st.dictionaries(labels, words, max_size=2)))
        for slot in unit.slots:
            roster = edits.choose(roster, tag, slot, draw(_choices(unit, game.slots[slot])))
        for _ in range(draw(st.integers(0, 2))):
            roster = duplicate(roster, [tag])
    if len(roster.entries) > 2:  # so that tags are neither in order nor without gaps
        roster = move(replace(roster, entries=roster.entries[1:]), [roster.entries[-1].tag], 0)
    return resolve(roster, game)


def _choices(unit, slot):
    if slot.kind == "typed":
        parts = {"name": maybe_words, "price": st.none() | amounts, "stats": maybe_words}
        return st.lists(st.builds(Choice, st.just(slot.id), **{key: parts[key] for key in slot.asks}), max_size=1)
    counts = st.integers(1, 3) if slot.carried_by == "one" else st.just(1)
    choice = st.builds(Choice, st.just(slot.id), st.sampled_from(slot.options), counts)
    if slot.kind == "roll":
        choice |= st.integers(1, 6).map(lambda face: edits.rolled(unit, slot.id, face))
    return st.lists(choice, max_size=3 if slot.kind == "many" else 1, unique_by=lambda each: each.option)
