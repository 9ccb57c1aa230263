"""Files, the trees in them, and the checked records and format versions that those hold."""
