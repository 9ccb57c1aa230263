"""Reads games and saved rosters, and checks them, so that the rules need never doubt them."""
