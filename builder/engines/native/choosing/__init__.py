"""What the player is offered: the catalogue of units, and the forms of entries and of the army."""
