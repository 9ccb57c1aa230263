"""Shapes, type and colour: what cards, counters and sheets are all set with."""
