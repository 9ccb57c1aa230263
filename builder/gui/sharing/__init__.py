"""Sharing an army, and opening and checking what an opponent sends."""
