"""Works one entry out into its Card."""
