"""PyInstaller's recipe, for Linux, Windows and macOS. Run it through packaging/bundle.py."""

import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE

sys.path.append(f"{SPECPATH}/..")  # noqa: F821 (PyInstaller sets it)

from builder import __version__
from bundle import WORK
from bundling import completeness
from bundling.trimming import UNUSED_MODULES, is_wanted
from environment import PACKAGES, ROOT

WINDOWS_ICON = str(WORK / "icons" / "sortie.ico")
OWN_FILE_TYPES = (
    ("org.sortie.army", "Sortie army", "sortie"),
    ("org.sortie.game", "Sortie game or house rules", "sortie-game"),
)


def files_in(folder, place):
    found = (path for path in folder.rglob("*") if path.is_file() and path.suffix not in (".py", ".pyc"))
    return [(str(path), str(place / path.parent.relative_to(folder))) for path in found]


def executable(name, **options):
    return EXE(modules, analysis.scripts, exclude_binaries=True, name=name, upx=False, **options)


data = [file for package in PACKAGES for file in files_in(ROOT / package, Path(package))]
data += files_in(ROOT / "docs", Path("builder", "manual"))
if sys.platform == "darwin":
    data += files_in(WORK / "licences", Path("licences"))
if sys.platform == "win32":
    data.append((WINDOWS_ICON, "."))  # for the installer, which is made on another system

analysis = Analysis(
    [str(ROOT / "packaging" / "bundling" / "frozen.py")],
    pathex=[str(ROOT)],
    datas=data,
    hiddenimports=list(completeness.own_modules()),
    excludes=list(UNUSED_MODULES),
)
modules = PYZ(analysis.pure)
files = [
    (place, source, kind) for place, source, kind in analysis.binaries + analysis.datas if is_wanted(place, source)
]
compiled = {".".join(Path(place.partition(".")[0]).parts) for place, _, kind in files if kind == "EXTENSION"}
completeness.check(compiled | {name for name, _, _ in analysis.pure})

if sys.platform == "win32":
    from bundling.windows import version_details

    # A windowed executable has no console to print to. Names that differ only in case would be one file.
    executables = [
        executable(name, console=console, icon=WINDOWS_ICON, version=version_details(name, description))
        for name, description, console in (("Sortie", "Sortie", False), ("sortie-cli", "Sortie's commands", True))
    ]
else:
    executables = [executable("sortie", console=sys.platform != "darwin")]
folder = COLLECT(*executables, files, name="sortie", upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Sortie.app",
        icon=str(WORK / "icons" / "sortie.icns"),
        bundle_identifier="org.sortie.Sortie",
        version=__version__,
        info_plist={
            "CFBundleDocumentTypes": [
                *(
                    {
                        "CFBundleTypeName": name,
                        "CFBundleTypeRole": "Editor",
                        "CFBundleTypeIconFile": "sortie.icns",
                        "LSHandlerRank": "Owner",
                        "LSItemContentTypes": [identifier],
                    }
                    for identifier, name, _ in OWN_FILE_TYPES
                ),
                {
                    "CFBundleTypeName": "BattleScribe roster",
                    "CFBundleTypeRole": "Viewer",
                    "LSHandlerRank": "Alternate",
                    "CFBundleTypeExtensions": ["ros", "rosz"],
                },
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": identifier,
                    "UTTypeDescription": name,
                    "UTTypeConformsTo": ["public.json"],
                    "UTTypeTagSpecification": {"public.filename-extension": [ending]},
                }
                for identifier, name, ending in OWN_FILE_TYPES
            ],
        },
    )
