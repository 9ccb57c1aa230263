"""A list that is not Unicode says so, and can be read in another encoding."""

import pytest
from PySide6.QtGui import QAction

from tests.gui.driver import choose, click, find

CYRILLIC = 'Game: Starcraft\nGhost "Призрак"\n'.encode("cp1251")


def read_as(encoding, shown):
    def answer(dialog):
        choose(find(dialog, "Encoding"), encoding)
        assert shown in find(dialog, "How it reads").toPlainText()
        click(find(dialog, "Open army"))

    return answer


def test_another_alphabet_is_asked_about_at_once(app, tmp_path):
    (tmp_path / "list.txt").write_bytes(CYRILLIC)
    app.open(tmp_path / "list.txt", read_as("Cyrillic", "Призрак"))
    assert (app.army.cards[0].name, app.window.document.notices) == ("Призрак", ())


def test_a_few_accents_get_a_notice_and_can_be_read_again(app, tmp_path):
    (tmp_path / "list.txt").write_bytes('Game: Starcraft\nGhost "Łowca"\n'.encode("cp1250"))
    app.open(tmp_path / "list.txt")
    assert "not Unicode" in app.window.document.notices[0]
    app.answering(lambda: app.menu("Reopen with encoding…"), read_as("Central European", "Łowca"))
    assert [document.army.cards[0].name for document in app.window.documents()] == ["Łowca"]


def test_only_a_file_whose_encoding_was_guessed_is_offered_another(app, tmp_path):
    [action] = [each for each in app.window.findChildren(QAction) if "encoding" in each.text()]
    shown = [action.isVisible()]
    for encoding in ("cp1250", "utf-8"):
        (tmp_path / f"{encoding}.txt").write_bytes('Game: Starcraft\nGhost "Łowca"\n'.encode(encoding))
        app.open(tmp_path / f"{encoding}.txt")
        shown.append(action.isVisible())
    assert shown == [False, True, False]


@pytest.mark.parametrize("command", ["check", "export", "print", "suggest"])
def test_each_command_takes_an_encoding(sortie, tmp_path, command):
    (path := tmp_path / "list.txt").write_bytes(CYRILLIC.replace(b"Game", b"Name: \xc0\nGame"))
    words = {
        "check": [path, "--json"],
        "export": [path, "-o", tmp_path / "out.txt"],
        "print": [path, "--parts", "cards", "-o", tmp_path / "out.pdf"],
        "suggest": ["starcraft", "--faction", "zerg", "--against", path],
    }[command]
    assert "is not written in utf-8" in sortie(command, *words, "--encoding", "utf-8").err
    result = sortie(command, *words, "--encoding", "cp1251")
    assert (result.status, "not Unicode" in result.out + result.err) == (0, False)
    if command == "export":
        assert "Призрак" in (tmp_path / "out.txt").read_text(encoding="utf-8")
