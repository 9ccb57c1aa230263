"""Wraps a Linux bundle as a .deb, with its menu entry, icon and file type."""

import re
import shutil
import subprocess
from pathlib import Path

from builder import __version__
from builder.commands import qt_libraries
from bundling import icons
from bundling.trimming import CARRIED_LIBRARIES
from environment import ROOT, project

_DESKTOP_FILES = Path(__file__).parent / "linux"
_ALSO_NEEDED = ("libstdc++6", "libzstd1", "zlib1g", "libexpat1", "libcups2", "libwayland-egl1", "fontconfig")


def build(bundle: Path, work: Path, dist: Path) -> Path:
    root = work / "deb"
    shutil.copytree(bundle, root / "usr/lib/sortie", symlinks=True)
    themed = "usr/share/icons/hicolor"
    copies = {
        "usr/share/applications/sortie.desktop": _DESKTOP_FILES / "sortie.desktop",
        "usr/share/mime/packages/sortie.xml": _DESKTOP_FILES / "sortie.xml",
        "usr/share/doc/sortie/copyright": ROOT / "LICENSE",
        f"{themed}/scalable/apps/sortie.svg": icons.SVG,
        **{f"{themed}/{size}x{size}/apps/sortie.png": work / "icons" / f"{size}.png" for size in icons.SIZES},
    }
    for place, source in copies.items():
        (root / place).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, root / place)
    (root / "usr/bin").mkdir()
    (root / "usr/bin/sortie").symlink_to("../lib/sortie/sortie")
    (root / "usr/share/doc/sortie/licences").symlink_to("../../../lib/sortie/licences")

    control = _control(bundle, kilobytes=sum(path.lstat().st_size for path in root.rglob("*")) // 1024)
    (root / "DEBIAN").mkdir()
    (root / "DEBIAN/control").write_text("".join(f"{field}: {text}\n" for field, text in control.items()), "utf-8")
    subprocess.check_call(["chmod", "-R", "u=rwX,go=rX", root])  # whatever the builder's umask
    package = dist / f"sortie_{__version__}_{control['Architecture']}.deb"
    subprocess.run(
        ["dpkg-deb", "--build", "--root-owner-group", "-Zxz", "-z3", root, package],
        check=True,
        stdout=subprocess.DEVNULL,
    )
    return package


def _oldest_glibc(bundle: Path) -> str:
    """The oldest that has all that the binaries ask for. It is often older than that of the system that built them."""
    binaries = [bundle / "sortie", *(path for path in bundle.rglob("*.so*") if _is_binary(path))]
    asked = subprocess.check_output(["readelf", "--version-info", "--wide", *binaries])
    major, minor = max((int(major), int(minor)) for major, minor in re.findall(rb"Name: GLIBC_(\d+)\.(\d+)", asked))
    return f"{major}.{minor}"


def _is_binary(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"


def _control(bundle: Path, kilobytes: int) -> dict[str, str]:
    for_qt = {*qt_libraries.X11.values(), *qt_libraries.WAYLAND.values()} - set(CARRIED_LIBRARIES.values())
    return {
        "Package": "sortie",
        "Version": __version__,
        "Architecture": subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip(),
        "Maintainer": "The Sortie maintainers",
        "Installed-Size": str(kilobytes),
        "Depends": ", ".join([f"libc6 (>= {_oldest_glibc(bundle)})", *sorted({*for_qt, *_ALSO_NEEDED})]),
        "Recommends": "shared-mime-info, hicolor-icon-theme, xdg-utils",
        "Section": "games",
        "Priority": "optional",
        "Description": f"{project()['description']}\n Builds and checks armies, and prints their cards and counters.",
    }
