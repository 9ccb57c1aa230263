import pytest

from tests.gui.driver import press_button


@pytest.mark.parametrize(
    ("lines", "ending"),
    [
        (["word " * 80 + "end"], "word end"),
        ([f"Notice {number}" for number in range(1, 42)], "Notice 40\n1 more is not shown."),
    ],
)
def test_show_all_has_what_the_bar_leaves_out_or_counts_it(app, show, lines, ending):
    show("starcraft")
    app.view.notices.show_lines(lines)
    [said] = app.answering(lambda: app.click("Show all"), press_button("OK"))
    assert said.endswith(ending)
