"""Measures text, and finds a font for every character of it."""
