"""Finish my army, the collection, the odds and table mode."""
