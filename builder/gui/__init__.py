"""The window. Widgets show values and ask for edits; they hold no rules."""

import builtins

import PySide6.QtCore  # noqa: F401

# PySide reads the source of every module that is imported after it, looking for `__feature__` switches. We use none.
builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
