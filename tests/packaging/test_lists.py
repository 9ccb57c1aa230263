"""Lists that are kept by hand, held against what they describe."""

import re
import tomllib
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from builder.commands import qt_libraries

ROOT = Path(__file__).parents[2]


def test_every_requirement_has_a_pin_that_meets_it():
    lines = (ROOT / "packaging" / "constraints.txt").read_text("utf-8").splitlines()
    pairs = [re.fullmatch(r"([\w.-]+)==([\w.]+)", line).groups() for line in lines if not line.startswith("#")]
    pins = {canonicalize_name(name): version for name, version in pairs}
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    for group in (project["dependencies"], *project["optional-dependencies"].values()):
        for requirement in map(Requirement, group):
            assert pins[canonicalize_name(requirement.name)] in requirement.specifier


def test_the_manual_names_every_package_that_qt_needs():
    named = set(re.findall(r"lib[\w.-]*\w", (ROOT / "docs" / "installing.md").read_text("utf-8")))
    assert {*qt_libraries.X11.values(), *qt_libraries.WAYLAND.values()} <= named
