"""Makes a game of a spreadsheet of units."""
