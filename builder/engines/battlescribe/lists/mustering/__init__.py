"""Puts together the army that a list describes, finding each loadout by what it comes to."""
