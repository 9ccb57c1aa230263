"""Army lists as text: those that people type, and those that Sortie writes. docs/text-lists.md has the format."""
