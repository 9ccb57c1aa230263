"""Reads one entry of a list: its line, its numbers, its options and the lines below it."""
