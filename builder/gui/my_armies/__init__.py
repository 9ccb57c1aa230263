"""My armies: the list on the start page, and what can be done with the armies in it."""
