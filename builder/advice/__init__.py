"""Finds what to add to an army so that it lands on its limit."""
