"""What the player can choose next: units and forces to add, and the options of each."""
