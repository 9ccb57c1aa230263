"""The details that Windows shows of an executable, in its properties, the task manager and "Open with"."""

from packaging.version import Version
from PyInstaller.utils.win32 import versioninfo  # type: ignore[import-untyped]

from builder import __version__

_ENGLISH, _UNICODE = 0x0409, 1200


def version_details(name: str, description: str) -> versioninfo.VSVersionInfo:
    version = Version(__version__)
    numbers = (version.major, version.minor, version.micro, 0)
    texts = {
        "ProductName": "Sortie",
        "ProductVersion": __version__,
        "FileDescription": description,
        "FileVersion": __version__,
        "OriginalFilename": f"{name}.exe",
        "CompanyName": "The Sortie maintainers",
        "LegalCopyright": "Free software, under the MIT licence",
    }
    table = versioninfo.StringTable(
        f"{_ENGLISH:04X}{_UNICODE:04X}", [versioninfo.StringStruct(key, text) for key, text in texts.items()]
    )
    languages = versioninfo.VarFileInfo([versioninfo.VarStruct("Translation", [_ENGLISH, _UNICODE])])
    return versioninfo.VSVersionInfo(
        versioninfo.FixedFileInfo(numbers, numbers), [versioninfo.StringFileInfo([table]), languages]
    )
