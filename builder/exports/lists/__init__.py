"""The syntax of text lists, and the writers of text, Markdown and CSV. Engines read lists by the same syntax."""
