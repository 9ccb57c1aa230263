"""Shapes, strips and colours: what cards, counters and sheets are all set with."""
