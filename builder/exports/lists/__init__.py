"""The syntax of text lists, and the writers of text, Markdown and CSV. builder.lists reads by the same syntax."""
