"""Sortie's own lists of forces and trees, whose entries name every part."""
