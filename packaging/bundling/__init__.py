"""The parts of bundle.py. They run inside its environment, so they may import Sortie and its libraries."""
