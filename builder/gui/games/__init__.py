"""Installing and exporting games."""
