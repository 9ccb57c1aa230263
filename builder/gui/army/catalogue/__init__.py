"""The units on offer."""
