"""What the text in one cell means, and how it is written back. docs/spreadsheets.md has the notation."""
