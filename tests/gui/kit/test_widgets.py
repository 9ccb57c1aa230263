from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QStyleOptionButton

from builder.gui.kit.buttons import Link
from builder.gui.kit.message_list import MessageList
from builder.gui.kit.widgets import button
from builder.gui.look import theme


def as_drawn(widget):
    option = QStyleOptionButton()
    widget.initStyleOption(option)
    return option


def test_a_primary_icon_follows_the_scheme_and_shows_when_disabled(app, qapp):
    def ink():
        option = as_drawn(save)
        return QColor(option.icon.pixmap(20, 20).toImage().pixelColor(10, 10).rgb()).lightness()

    save = button("Add", print, "add", "primary")
    assert ink() > 240
    save.setEnabled(False)
    assert 80 < ink() < 180
    save.setEnabled(True)
    theme.apply(qapp, "dark")
    assert ink() < 40


def test_a_long_link_ends_in_an_ellipsis(app):
    link = Link("Rock & Roll " * 20, print, "open")
    link.resize(200, 30)
    assert as_drawn(link).text.strip().startswith("Rock && Roll")
    assert as_drawn(link).text.endswith("…")


def test_a_message_gets_every_line_that_it_needs_at_any_width(qtbot):
    messages, words = MessageList("Problems", tallest=600), "No price for the leader, so the total is a minimum. " * 2
    qtbot.addWidget(messages)
    messages.addItems([words, words])
    messages.show()
    for width in range(170, 420, 7):
        messages.resize(width, messages.height())
        last = messages.visualItemRect(messages.item(1))
        needed = messages.fontMetrics().boundingRect(last.adjusted(30, 0, 0, 0), Qt.TextFlag.TextWordWrap, words)
        assert needed.height() <= last.height()
        assert 0 <= messages.viewport().height() - last.bottom() <= 2
