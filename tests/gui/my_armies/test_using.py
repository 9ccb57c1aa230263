"""Finding an army by its units, and printing or sharing it from the list."""

import pytest

from tests.gui.driver import type_into
from tests.gui.my_armies.steps import keep, pick, titles


def test_an_army_is_found_by_its_units(start_sortie):
    keep("Raiders", "terran/marine", "terran/firebat")
    keep("Watch")
    app = start_sortie()
    assert len(titles(app)) == 2
    type_into(app.find("Search my armies"), "fireb")
    assert titles(app) == ["Raiders"]


@pytest.mark.parametrize("verb", ["Print", "Share"])
def test_an_army_is_printed_or_shared_and_the_list_comes_back(start_sortie, verb):
    keep("Raiders")
    keep("Watch")
    app = start_sortie()
    pick(app, "Watch")

    def look(dialog):
        dialog.reject()
        return dialog.windowTitle().split()[0], app.army.title

    assert app.answering(lambda: app.click(f"{verb} the selected army"), look) == [(verb, "Watch")]
    assert (app.window.documents(), app.window.tabs.currentIndex()) == ([], 0)
