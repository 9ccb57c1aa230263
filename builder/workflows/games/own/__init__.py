"""The player's own games: made from a spreadsheet or received, then edited and passed on."""
