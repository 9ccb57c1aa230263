"""Reads armies that are typed, pasted or in a spreadsheet, for any engine. docs/text-lists.md has the format."""
