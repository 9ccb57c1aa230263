"""Jobs that the commands and the window share, and everything kept in the player's folder."""
