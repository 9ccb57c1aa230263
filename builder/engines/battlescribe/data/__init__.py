"""A game's data: finding its files, installing them, and reading the installed form as it is needed."""
