"""Opening and saving an army."""
