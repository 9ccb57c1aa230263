"""Where the manual says **Menu > Command**, and gives its key, the window has them."""

import re

from builder.gui.window.manual import manual_folder


def test_every_menu_path_and_its_key_exist(app):
    keys = {
        f"{menu.text()} > {action.text()}".replace("&", ""): action.shortcut().toString()
        for menu in app.window.menuBar().actions()
        for action in menu.menu().actions()
    }
    text = " ".join(word for page in manual_folder().glob("*.md") for word in page.read_text("utf-8").split())
    named = re.findall(r"\*\*(\w+ > [^*]+)\*\*(?: \((Ctrl[^)]+)\))?", text)
    assert named
    assert [(path, key) for path, key in named if path not in keys or key not in ("", keys[path])] == []
