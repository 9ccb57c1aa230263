"""Card, counter and sheet layouts, with their art and fonts."""
