"""Keeps what players typed apart from the signs that give a list its shape.

Reading masks every sign that is escaped or stands in quotes, so that no pattern mistakes it for part of the list, and
unmasks it once it has been picked out. The stand-ins are lone surrogates, which decoded text never holds.
"""

import re

_STAND_IN = 0xD800
_ENTITIES = {"lt": "<", "gt": ">", "amp": "&", "quot": '"', "#39": "'", "nbsp": " "}
_ENTITY = rf"&({'|'.join(_ENTITIES)});"
_ESCAPE = re.compile(rf"\\([!-/:-@\[-`{{-~])|\\u\{{([0-9a-f]{{1,2}}|202[89])\}}|{_ENTITY}")
_QUOTED = re.compile(r'(?<![\w"])"([^"]*)"(?!\w)|[“„«]([^“”„«»]*)[”“»]')
_SIGN = re.compile(r"[\0-/:-@\[-`{-\xbf×]")
_MASKED = re.compile("[\ud800-\ud8ff]")
_CONTROL = re.compile("[\0-\x1f\x7f-\x9f\u2028\u2029]")


def mask(text: str) -> str:
    text = _ESCAPE.sub(_unescaped, text)
    return _QUOTED.sub(lambda match: f'"{_masked(match[1] or match[2] or "")}"', text)


def unmask(text: str) -> str:
    return _MASKED.sub(lambda match: chr(ord(match[0]) - _STAND_IN), text)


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
    sign, code, entity = match.groups()
    return " " if entity == "nbsp" else _masked(sign or (chr(int(code, 16)) if code else _ENTITIES[entity]))


def _masked(text: str) -> str:
    return _SIGN.sub(lambda match: chr(_STAND_IN + ord(match[0])), text)
