"""Finds the changes that end an army's errors, by trying them on the engine."""
