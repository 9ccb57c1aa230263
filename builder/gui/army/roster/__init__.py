"""The army's entries, and its problems."""
