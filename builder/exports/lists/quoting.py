"""Writes names and values so that a list's reader takes them as they stand."""

import re

from builder.exports.lists.escapes import escape, unmask
from builder.exports.lists.lines import Line, clean_line
from builder.exports.lists.phrases import UNPRICED, readings

_READ_AS_MORE_THAN_A_NAME = re.compile(
    rf"(?i)[,;:=\"“”„«»]|^(?:no|none|yes|-|{UNPRICED})$|^stats\b|^-?[\d.]+ ?(?:p\w*)?$|{UNPRICED}$| (?:and|&|\+) "
)
_READ_AS_MORE_THAN_A_TITLE = re.compile(
    r"(?i) [-–—·/] |[()\[\]]|\d[ -]?p|^(?:grand |points )?(?:total|limit|points)|total$|^[%{<]"
)


class Quoting:
    def __init__(self, markdown: bool) -> None:
        self.markdown = markdown

    def name(self, text: str) -> str:
        """A name, bare where it would be read back as it stands, and otherwise in quotes."""
        if _READ_AS_MORE_THAN_A_NAME.search(text) or len(readings(text)) > 1:
            return self.quoted(text)
        return self.phrase(text)

    def item(self, text: str) -> str:
        """One of several values that share a line."""
        if re.fullmatch(r"[+-]?\d+|[~?]", text):
            return self.escaped(text)
        return self.quoted(text) if re.search("[,;=]", text) else self.phrase(text)

    def phrase(self, text: str) -> str:
        """A value that runs to the end of its line."""
        line = clean_line(0, text)
        left_alone = line is not None and line == Line(0, line.text) and unmask(line.text) == text
        if left_alone and text.isprintable() and not re.search('[";]', text):
            return self.escaped(text)
        return self.quoted(text)

    def quoted(self, text: str) -> str:
        return f'"{self.escaped(text)}"'

    def escaped(self, text: str) -> str:
        return escape(text, self.markdown)

    def title(self, text: str) -> str:
        return self.quoted(text) if _READ_AS_MORE_THAN_A_TITLE.search(text) else self.name(text)
