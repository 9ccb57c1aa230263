"""Reads and writes the rosters of other builders."""
