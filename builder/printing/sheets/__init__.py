"""Whole pages: the roster, the quick reference and the matchup grid."""
