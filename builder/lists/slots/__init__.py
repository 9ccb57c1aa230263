"""Entries that are a unit with a size and slots of options. The engine works each reading of them out."""
