"""Entries that are trees of parts, and stand in forces. The engine finds the choices that come to their words."""
