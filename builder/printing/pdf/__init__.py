"""Pages become a PDF, and a PDF becomes pictures."""
