"""Reads the rows of a laid-out spreadsheet as units and army rules, with every fault and guess."""
