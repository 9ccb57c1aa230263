"""reportlab imports Pillow as it starts, though most armies have no photo."""

import sys
from importlib.util import LazyLoader, find_spec, module_from_spec

import PIL


def load_pillow_when_used() -> None:
    """Only for a program with one thread, since two may not finish loading a module at once."""
    if "PIL.Image" not in sys.modules and (spec := find_spec("PIL.Image")) and spec.loader:
        spec.loader = LazyLoader(spec.loader)
        vars(PIL)["Image"] = sys.modules[spec.name] = module = module_from_spec(spec)
        spec.loader.exec_module(module)
