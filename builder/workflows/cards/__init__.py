"""What a player has chosen for the look of cards: themes, and the photos of units."""
