"""What a worked-out roster comes to: its cards, its groups, and its problems in words."""
