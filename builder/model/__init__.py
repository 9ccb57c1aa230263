"""The values: a Game offers, a Roster chooses, an Army is the worked-out result."""
