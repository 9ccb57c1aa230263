"""What the stored dataclasses need to know of the files. builder.storage.store says how to change a format."""

FORMAT = 3
"""The one that is written. Every older one is read."""
NOT_STORED = {"stored": False}
"""For a field that is worked out afresh, and can be done without."""
