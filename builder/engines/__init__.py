"""What a player may choose, and what their choices come to. No engine imports another."""
