"""Marks for the fields that a later file format added. builder.storage.store says how to use them."""

FORMAT_2 = {"format": 2}
NEWEST_FORMAT = 2
