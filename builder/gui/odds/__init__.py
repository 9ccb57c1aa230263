"""The odds of one army against another."""
