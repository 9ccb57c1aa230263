"""Rosters from BattleScribe and New Recruit. Each holds its own profiles and rules, so no game data is needed."""
