"""What a card or a roster entry says, set in strips: stat boxes, tables, rules and tracks."""
