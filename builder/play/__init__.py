"""Dice, combat and table mode. They need only the Army."""
