"""The seam's values for text lists: `drafts` where a unit has slots, `musters` and `parts` where it is a tree."""
