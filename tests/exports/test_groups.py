"""The player's own headings, and a game's categories, show in every export."""

import csv
import io
from dataclasses import replace

import pytest

from builder.engines.native.resolve import resolve
from builder.model.army import CardGroup
from builder.model.edits import put_under
from builder.workflows.sharing.exporting import export_text
from tests.armies import roster_of, shipped
from tests.sharing import opened

GAME = shipped("starcraft")
ARMY = resolve(put_under(roster_of(GAME, "terran/marine", "terran/ghost", "terran/marine"), ["M1", "M2"], "Left"), GAME)
CATEGORISED = replace(
    ARMY,
    groups=(CardGroup("heroes", "Heroes"), CardGroup("unused", "Artillery")),
    cards=tuple(replace(card, group="heroes") for card in ARMY.cards),
)


def test_the_list_stands_under_its_headings_and_keeps_the_armys_order():
    assert export_text(CATEGORISED, "txt").endswith(
        "Order: M1, G1, M2\n\n## Group: Left (40 pts)\n2x Marine (40 pts) [M1 M2]\n"
        "\n## Heroes (33 pts)\nGhost (33 pts) [G1]\n"
    )


@pytest.mark.parametrize("kind", ["txt", "md", "csv"])
@pytest.mark.parametrize("army", [ARMY, CATEGORISED], ids=["own", "both"])
def test_it_reads_back_whole(army, kind):
    read = opened(export_text(army, kind))
    assert (read.army.roster, read.notices) == (ARMY.roster, ())


def test_the_spreadsheet_has_a_column_for_each_kind():
    rows = csv.DictReader(io.StringIO(export_text(CATEGORISED, "csv")))
    assert [(row["Group"], row["Section"]) for row in rows] == [("Left", ""), ("", "Heroes"), ("Left", "")]


def test_the_web_page_leaves_empty_groups_out():
    page = export_text(CATEGORISED, "html")
    assert page.index("<h2>Left</h2>") < page.index("<h2>Marine</h2>") < page.index("<h2>Heroes</h2>")
    assert "Artillery" not in page
