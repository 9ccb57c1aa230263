"""Finds the units that a line names, as players spell, shorten and count them."""
