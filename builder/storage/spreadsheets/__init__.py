"""Spreadsheets as plain rows of text, whatever they mean."""
