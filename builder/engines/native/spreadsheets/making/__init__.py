"""Makes a game of what was read, and compares it with the one that it replaces."""
