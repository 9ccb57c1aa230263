"""Bytes become the text that was typed, however an editor saved it."""

import pytest

from builder.model.errors import SortieError
from builder.storage.files import decoded

TEXTS = [
    "",
    "Name: Zoë\n",
    "Name,Cost\nПризрак,5",
    "Name,Cost\n€5 – “x”,5",
    "++ 💀🔥💀 [900pts] ++\n\n2× Ork",
    '{"format": 1, "games": {"a": {"★★★ ☠☠ ⚔": 1}}}',
    '<?xml version="1.0" encoding="windows-1252"?><roster name="Müller"/>',
]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("text", TEXTS)
def test_unicode_is_read_exactly(text, encoding):
    assert decoded(text.replace("\n", "\r\n").encode(encoding)) == (text, False)


@pytest.mark.parametrize("text", ["Name: Zoë\n", "Name,Cost\n€5 – “x”,5", "ÜBER"])
def test_other_text_is_taken_for_western_and_says_so(text):
    assert decoded(text.encode("cp1252")) == (text, True)


def test_an_encoding_can_be_named():
    data = "Призрак".encode("cp1251")
    assert decoded(data, "list", "cp1251") == ("Призрак", False)
    for encoding, cause in (("utf-8", "is not written in utf-8"), ("runes", "no encoding is called")):
        with pytest.raises(SortieError, match=cause):
            decoded(data, "list", encoding)


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_with_no_mark_must_be_named(encoding):
    data = "3x Marine".encode(encoding)
    assert decoded(data, "list", encoding).text == "3x Marine"
    with pytest.raises(SortieError, match="UTF-16 with no mark, which needs --encoding"):
        decoded(data, "list")
