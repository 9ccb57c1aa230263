"""The values that every part shares: the Army and its cards, and what an Engine is asked."""
