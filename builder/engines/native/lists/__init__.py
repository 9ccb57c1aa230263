"""Army lists as text: those that people type, and those that Sortie writes. docs/sharing.md has the format."""
