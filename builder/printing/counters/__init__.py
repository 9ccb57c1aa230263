"""Counters and area templates, and the pages that they are cut from."""
