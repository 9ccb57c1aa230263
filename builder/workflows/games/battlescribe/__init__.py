"""The games that come from BattleScribe or New Recruit data."""
