"""Reads the entries of a list where units are trees of parts and stand in forces, as in BattleScribe games."""
