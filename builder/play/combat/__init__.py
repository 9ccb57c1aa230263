"""The ways of fighting that a game can name. Each gives exact odds, and rolls the same attack with dice."""
