"""Gathers the licence of everything that a bundle carries, a folder for each."""

import os
import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

from bundling.trimming import CARRIED_LIBRARIES
from environment import ROOT, SetupError, project

_TEXTS = Path(__file__).parent / "licence-texts"
_QT = ("pyside6-essentials", "shiboken6")  # their wheels hold no licence text


def gather(folder: Path) -> None:
    files = {
        "sortie": [ROOT / "LICENSE"],
        "fonts": list((ROOT / "print_templates" / "fonts").glob("LICENSE*")),
        "python": _python_licence(),
        "qt": list(_TEXTS.glob("*GPL*")),
    }
    for name, paths in files.items():
        _copy(paths, folder / name)
    versions = {"python": sys.version.split()[0]}
    for name in sorted({*_with_dependencies(project()["dependencies"]), "pyinstaller"}):
        versions[name] = metadata.version(name)
        if name not in _QT:
            _copy(_licences_of(name), folder / name)
    for package in CARRIED_LIBRARIES.values():
        if sys.platform == "linux" and (notice := Path("/usr/share/doc", package, "copyright")).exists():
            _copy([notice], folder / package)
    listed = "\n".join(f"  {name} {version}" for name, version in versions.items())
    (folder / "README.txt").write_text((_TEXTS / "README.txt").read_text("utf-8").format(versions=listed), "utf-8")


def _with_dependencies(requirements: Iterable[str]) -> set[str]:
    names = set()
    for requirement in map(Requirement, requirements):
        if not requirement.marker or requirement.marker.evaluate({"extra": ""}):
            names.add(requirement.name.lower().replace("_", "-"))
            names |= _with_dependencies(metadata.requires(requirement.name) or ())
    return names


def _licences_of(name: str) -> list[Path]:
    pattern = re.compile(r"\.dist-info/.*(licen[cs]e|copying|notice)", re.IGNORECASE)
    return [Path(file.locate()) for file in metadata.files(name) or () if pattern.search(str(file))]


def _python_licence() -> list[Path]:
    places = (sysconfig.get_path("stdlib"), sys.base_prefix)
    return [path for place in places if (path := Path(place, "LICENSE.txt")).exists()][:1]


def _copy(paths: list[Path], folder: Path) -> None:
    if not paths:
        raise SetupError(f"found no licence for {folder.name}, so it cannot be bundled")
    common = os.path.commonpath([path.parent for path in paths])
    for path in paths:
        copy = folder / path.relative_to(common)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, copy)
