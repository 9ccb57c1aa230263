"""Lists of armies that have forces and nested choices."""

import io

import pytest
import zxingcpp

from builder.lists.doubts import KEEP_ALL, UnclearList
from builder.printing.options import PrintOptions
from builder.printing.pdf.raster import Pages
from builder.workflows.armies.opening import open_bytes
from builder.workflows.armies.saving import readable_roster
from builder.workflows.armies.sharing import export_text
from builder.workflows.games.library import Library
from tests.engines.battlescribe import data_files
from tests.exports import drifters
from tests.exports.round_trips import FORMS, substance


def text_of(crew, kind="txt", **options):
    return export_text(crew.army, kind, engine=crew.engine, **options)


def read(text, answers=None):
    return open_bytes(text.encode(), "list", Library(), answers)


def outline(army):
    return [(card.tag, card.cost, card.models, card.ties) for card in army.cards if card.on_the_table]


def test_the_list_shows_what_an_opponent_cares_for(crew):
    print(text_of(crew), text_of(crew, style="tournament"), text_of(crew, style="stats"), text_of(crew, full=False))
    assert 0
