#!/usr/bin/env python3
"""Runs Sortie from a checkout, in an environment of its own that is made on the first start.

    python3 packaging/run.py [ARGUMENT ...]       sortie, with these arguments
    python3 packaging/run.py test [ARGUMENT ...]  the tests, with these arguments for pytest
    python3 packaging/run.py develop              only installs, with the test and lint tools

Old Pythons must get as far as the version check, so this file keeps to old syntax and launcher.py does the work.
"""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.stderr.write("Sortie needs Python 3.11 or newer, and this is Python " + sys.version.split()[0] + ".\n")
        sys.stderr.write("Install a newer one, and run this with it: python3.12 packaging/run.py, for example.\n")
        sys.exit(2)

    from pathlib import Path

    sys.path.insert(0, str(Path(__file__).resolve().parent))  # Python leaves this out when PYTHONSAFEPATH is set
    from launcher import main

    sys.exit(main(sys.argv[1:]))
