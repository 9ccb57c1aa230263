"""Keeps what players typed apart from the signs that give a list its shape.

Reading masks every sign that is escaped or stands in quotes, so that no pattern mistakes it for part of the list, and
unmasks it once it has been picked out. Masking is percent-encoding: `"Jim, Jr"` becomes `"Jim%2C%20Jr"`.
"""

import re
from urllib.parse import unquote

_ENTITIES = {"lt": "<", "gt": ">", "amp": "&", "quot": '"', "#39": "'", "nbsp": " "}
_ENTITY = rf"&({'|'.join(_ENTITIES)});"
_ESCAPE = re.compile(r"\\([!-/:-@\[-`{-~])|\\u\{([0-9a-f]{1,2}|202[89])\}|%")
_QUOTED = re.compile(r'(?<![\w"])"([^"]*)"(?!\w)|[“„«]([^“”„«»]*)[”“»]')
_SIGN = re.compile(r"[\0-/:-@\[-`{-\xbf×]")
_CONTROL = re.compile("[\0-\x1f\x7f-\x9f\u2028\u2029]")


def mask(text: str, markdown: bool = False) -> str:
    """The text with its quoted and escaped signs masked. Between quotes, `&amp;` stands for `&` only in Markdown."""

    def quoted(match: re.Match[str]) -> str:
        words = match[1] or match[2] or ""
        return literal(unmask(_without_entities(words) if markdown else words))

    return _without_entities(_QUOTED.sub(quoted, _ESCAPE.sub(_unescaped, text)))


def unmask(text: str) -> str:
    return unquote(text, encoding="latin-1")


def literal(text: str) -> str:
    """Text that is to be taken as it stands, as a masked piece of a line."""
    return f'"{_masked(text)}"'


def is_quoted(masked: str) -> bool:
    return masked.count('"') == 2 and masked[0] == masked[-1] == '"'


def value_of(masked: str) -> str:
    """What the player meant by a piece of a line, with or without quotes."""
    masked = masked.strip()
    return unmask(masked[1:-1] if is_quoted(masked) else masked)


def escape(text: str, markdown: bool = False) -> str:
    """Makes text safe to stand between quotes."""
    if markdown:
        text = re.sub(r'[\\"`*_\[\]#|~$]', r"\\\g<0>", text)
        text = re.sub(r"&(?=#|\\#|\w+;)", "&amp;", text).replace("<", "&lt;").replace(">", "&gt;")
    else:
        text = re.sub(rf'[\\"]|(?={_ENTITY})&', r"\\\g<0>", text)
    return _CONTROL.sub(lambda match: f"\\u{{{ord(match[0]):x}}}", text)


def _unescaped(match: re.Match[str]) -> str:
    sign, code = match.groups()
    return _masked(chr(int(code, 16)) if code else sign or match[0])


def _without_entities(text: str) -> str:
    return re.sub(_ENTITY, lambda match: " " if match[1] == "nbsp" else _masked(_ENTITIES[match[1]]), text)


def _masked(text: str) -> str:
    return _SIGN.sub(lambda match: f"%{ord(match[0]):02X}", text)
