"""Where a bundle starts."""

import os
import sys

from builder.cli import main

if sys.platform == "linux":
    # PyInstaller points this at the bundle, and a PDF viewer that Sortie starts must not load our libraries.
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # so that it sets the path again if Sortie starts afresh

sys.exit(main())
