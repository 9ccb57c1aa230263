"""The card designer: a theme, changed on the live card."""
