"""The look, and the widgets that every feature is built from."""
