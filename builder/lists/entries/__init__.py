"""Reads the lists of games whose entries have a size and options, and no parts within parts."""
