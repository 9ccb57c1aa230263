"""How many of a unit or of a category an army may hold."""
