"""An Army becomes faces, faces are laid out on pages, and one renderer writes the PDF."""
