"""Sortie. The command line and the file formats are public; these modules are not."""

__version__ = "1.2.0"
