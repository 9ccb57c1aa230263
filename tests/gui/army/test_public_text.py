from tests.gui.driver import type_into


def test_public_text_is_typed_under_a_fold_and_undone_in_one_step(app, show):
    show("starcraft", "terran/marine")
    app.click("Text on its card")
    field = app.find("Public text")
    assert field.placeholderText() != app.find("Private notes").placeholderText()
    type_into(field, "Never misses twice.")
    assert (app.army.cards[0].text, app.army.cards[0].notes) == ("Never misses twice.", "")
    app.menu("Undo Change text of M1")
    assert app.army.cards[0].text == ""
