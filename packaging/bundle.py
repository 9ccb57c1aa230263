#!/usr/bin/env python3
"""Builds Sortie for people who have no Python, for the system that it runs on. The results go to dist/."""

import argparse
import platform
import shutil
import subprocess
import sys
from pathlib import Path

from environment import ROOT, Environment, SetupError, own_variables

WORK = ROOT / "build" / "bundle"
DIST = ROOT / "dist"
LARGEST = 150_000_000


def main() -> int:
    argparse.ArgumentParser(description=__doc__).parse_args()
    # Not .venv: PyInstaller would bundle any test tool that some library can optionally import.
    environment = Environment(ROOT / "build" / "environment")
    try:
        if Path(sys.prefix).resolve() != environment.folder.resolve():
            environment.prepare("bundle")
            return subprocess.call([environment.python, __file__], env=own_variables())
        for result in _build():
            print(f"{_size(result) / 1e6:6.1f} MB  {result.relative_to(ROOT)}")
    except (SetupError, subprocess.CalledProcessError) as error:
        print(f"bundle: {error}", file=sys.stderr)
        return 2
    return 0


def _build() -> list[Path]:
    from bundling import debian, icons, licences, trimming

    shutil.rmtree(WORK, ignore_errors=True)
    icons.draw(WORK / "icons")
    licences.gather(WORK / "licences")
    places = [f"--workpath={WORK}", f"--distpath={DIST}"]
    recipe = ROOT / "packaging" / "bundling" / "sortie.spec"
    subprocess.check_call([sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level=WARN", *places, recipe])

    folder = DIST / ("Sortie.app" if sys.platform == "darwin" else "sortie")
    if sys.platform == "linux":
        trimming.strip_symbols(folder)
    if sys.platform != "darwin":  # an app is signed, so nothing is added to it afterwards
        shutil.copytree(WORK / "licences", folder / "licences")
    if _size(folder) >= LARGEST:
        raise SetupError(f"{folder} holds {_size(folder) / 1e6:.0f} MB; trim it to under {LARGEST / 1e6:.0f} MB")
    results = [folder, _archive(folder)]
    if sys.platform == "linux":
        if shutil.which("dpkg-deb"):
            results.append(debian.build(folder, WORK, DIST))
        else:
            print("bundle: there is no dpkg-deb here, so no .deb is made", file=sys.stderr)
    return results


def _archive(folder: Path) -> Path:
    from builder import __version__

    system = {"darwin": "macos", "win32": "windows"}.get(sys.platform, sys.platform)
    stem = DIST / f"sortie-{__version__}-{system}-{platform.machine().lower()}"
    if sys.platform == "darwin":
        return _disk_image(folder, Path(f"{stem}.dmg"))
    return Path(shutil.make_archive(str(stem), "zip" if sys.platform == "win32" else "gztar", DIST, folder.name))


def _disk_image(app: Path, image: Path) -> Path:
    """It opens to show the app beside Applications, to be dragged there."""
    contents = WORK / "disk-image"
    subprocess.check_call(["ditto", app, contents / app.name])  # keeps all that the app's signature covers
    (contents / "Applications").symlink_to("/Applications")
    options = ["-volname", "Sortie", "-fs", "HFS+", "-format", "UDZO", "-ov"]
    subprocess.check_call(["hdiutil", "create", *options, "-srcfolder", contents, image])
    return image


def _size(path: Path) -> int:
    return sum(part.lstat().st_size for part in (path, *path.rglob("*")))


if __name__ == "__main__":
    sys.exit(main())
