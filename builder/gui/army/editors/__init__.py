"""The options of whatever is selected in the roster."""
