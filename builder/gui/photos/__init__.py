"""Photos on cards: choosing and framing them, for one entry or for a type of unit."""
