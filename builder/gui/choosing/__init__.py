"""Help in choosing an army: Finish my army, and the collection."""
