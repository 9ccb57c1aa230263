"""Marks for the fields that a later file format added. builder.storage.store says how to use them."""

FORMAT_2 = {"format": 2}
NOT_STORED = {"stored": False}
"""For a field that is worked out afresh, and can be done without."""
NEWEST_FORMAT = 2
