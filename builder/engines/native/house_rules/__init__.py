"""A player's changes to a game's book."""
