"""The shipped games, one folder each."""
