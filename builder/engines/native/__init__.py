"""Sortie's own games, written in YAML or made from a spreadsheet."""
