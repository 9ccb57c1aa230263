"""House rules and own games in the window."""
