"""The widgets that every feature is built from."""
