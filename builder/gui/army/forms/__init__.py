"""Draws the controls that an engine describes."""
