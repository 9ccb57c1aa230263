"""What helps a player to choose units and options, in every game."""
