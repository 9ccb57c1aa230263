import pytest

from tests.gui.driver import type_into


def test_public_text_is_typed_on_request_and_undone_in_one_step(app, show):
    show("starcraft", "terran/marine")
    with pytest.raises(AssertionError):
        app.find("Text on its card")
    app.menu("Add text to its card")
    field = app.find("Text on its card")
    assert field.placeholderText() != app.find("Private notes").placeholderText()
    type_into(field, "Never misses twice.")
    assert (app.army.cards[0].text, app.army.cards[0].notes) == ("Never misses twice.", "")
    app.menu("Undo Change text of M1")
    assert app.army.cards[0].text == ""
