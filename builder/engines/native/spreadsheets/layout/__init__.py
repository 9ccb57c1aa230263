"""Where things stand in a spreadsheet: its header, its columns, its subheadings and its further sheets."""
