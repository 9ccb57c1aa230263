"""My armies: every army that the player has saved or opened, wherever its file is kept."""
