"""Real lists against the community's data, where both lie beside the project."""

import csv
from collections import Counter

import pytest

from builder.lists.doubts import KEEP_ALL
from builder.workflows.armies.opening import open_bytes
from builder.workflows.games.library import Library
from tests.lists.trees.test_reader import entries

pytestmark = pytest.mark.release


def test_every_list_opens_with_nearly_all_of_its_units(shared, sortie):
    for game in ("40k10", "aos4"):
        assert sortie("add-game", shared / "battlescribe" / "data" / f"{game}-whole.zip").status == 0
    folder, library, armies = shared / "lists" / "public", Library(), {}
    stated = matched = 0
    for row in csv.DictReader((folder / "sources.tsv").read_text(encoding="utf-8").splitlines(), delimiter="\t"):
        opened = open_bytes((folder / row["file"]).read_bytes(), row["file"], library, KEEP_ALL)
        army = armies[row["file"]] = opened.army
        tags = {entry.tag for entry in army.roster.entries}
        units = sum(card.on_the_table for card in army.cards if card.tag in tags)
        kept = sum("has no unit called" in notice for notice in opened.notices)
        assert units + kept >= int(row["units"]), row["file"]
        stated, matched = stated + int(row["units"]), matched + int(row["units"]) - kept
    assert matched >= 0.95 * stated

    text, *others, short = (army for name, army in sorted(armies.items(), key=_number) if 12 <= _number([name]) <= 15)
    assert all(_contents(each) == _contents(text) for each in others)
    assert _sizes(short) == _sizes(text)


def _number(item):
    return int(item[0].removesuffix(".txt").rpartition("-")[2])


def _contents(army):
    return Counter((name, frozenset(parts.items())) for name, parts in entries(army))


def _sizes(army):
    return Counter((card.name, card.size, card.cost) for card in army.cards if card.on_the_table)
