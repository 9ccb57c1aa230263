"""Cards, and the pages that they are cut from."""
