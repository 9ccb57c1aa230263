"""The installed games: finding, installing, amending and passing them on."""
