"""Much of Sortie is imported when first used, so a module that a bundle lacks would fail only in a player's hands."""

import ast
import importlib.util
import sys
from collections.abc import Iterator
from pathlib import Path

from bundling.trimming import UNUSED_MODULES
from environment import ROOT, SetupError

# Libraries carry on without these, but then photos lose a format or their colours, and YAML is slow.
_OPTIONAL_PARTS = {"PIL._avif", "PIL.AvifImagePlugin", "PIL._webp", "PIL._imagingcms", "yaml._yaml"}


def own_modules() -> dict[str, Path]:
    sources = (path for path in (ROOT / "builder").rglob("*.py") if path.stem != "__main__")
    return {".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path for path in sources}


def check(bundled: set[str]) -> None:
    """Refuses a bundle that lacks a module which Sortie imports anywhere, and which this system has."""
    if lacking := _OPTIONAL_PARTS - bundled:
        raise SetupError(f"the bundle lacks {', '.join(sorted(lacking))}; see trimming.py")
    for name, path in own_modules().items():
        for wanted in _imported_by(path):
            if _is_lacking(wanted, bundled):
                raise SetupError(f"{name} imports {wanted}, which the bundle lacks; see trimming.py")


def _imported_by(path: Path) -> Iterator[str]:
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def _is_lacking(name: str, bundled: set[str]) -> bool:
    library = name.partition(".")[0]
    if library in sys.stdlib_module_names:  # PyInstaller keeps these in several places, and lists only one
        return library in UNUSED_MODULES
    try:
        return name not in bundled and importlib.util.find_spec(name) is not None
    except ImportError:  # a name within a module
        return False
