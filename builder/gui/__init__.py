"""The window. Widgets show values and ask for edits; they hold no rules."""
