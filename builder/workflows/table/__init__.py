"""Table mode's files: the game in progress, and the records of finished ones."""
