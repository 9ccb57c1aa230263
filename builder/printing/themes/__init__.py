"""The look of a card, as data: its frame, type, colours, background and back. docs/themes.md is the reference."""
