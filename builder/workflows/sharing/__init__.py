"""Handing an army to someone else, and checking one that was received."""
