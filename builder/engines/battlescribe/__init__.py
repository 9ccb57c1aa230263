"""The formats of BattleScribe and New Recruit."""
