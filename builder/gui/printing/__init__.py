"""The print dialog, and the way to a real printer."""
