"""The seam for lists: `form_words` for an engine with a form, and `musters` and `parts` for trees."""
