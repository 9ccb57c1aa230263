"""The dialog that makes a game of a spreadsheet."""
