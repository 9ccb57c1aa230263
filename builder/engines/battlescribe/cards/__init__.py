"""Makes cards of selections, whether they come from installed data or from another builder's roster."""
