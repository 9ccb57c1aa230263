"""Takes a roster apart into the names that a list gives, and puts it together again from them."""
