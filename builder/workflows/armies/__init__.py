"""Opening, saving, checking and sharing an army."""
