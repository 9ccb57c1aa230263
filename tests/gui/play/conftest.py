import pytest

from builder.rules.resolve import resolve
from builder.workflows.opening import Opened
from tests.armies import roster_of, shipped


@pytest.fixture
def show(app):
    """Opens an army of a shipped game in the window."""

    def open_army(game_id, *unit_ids, **settings):
        game = shipped(game_id)
        return app.window.show_army(Opened(resolve(roster_of(game, *unit_ids, **settings), game), game))

    return open_army
