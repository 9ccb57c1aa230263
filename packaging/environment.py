"""A virtual environment that holds Sortie's dependencies and sees the checkout. Standard library only.

It reaches the checkout by a relative path and is used only through its python, so it survives being moved.
"""

import json
import os
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
CONSTRAINTS = ROOT / "packaging" / "constraints.txt"
PACKAGES = ("builder", "unit_data", "print_templates")


class SetupError(Exception):
    """Shown as it stands."""


def project() -> dict[str, Any]:
    return dict(tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"])


def own_variables() -> dict[str, str]:
    """The caller's variables, less those that would let another installation's modules in."""
    return {name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "PYTHONHOME")}


class Environment:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
        self._record = folder / "sortie-installed.json"
        self._unfinished = folder / "sortie-unfinished"

    def prepare(self, *extras: str) -> None:
        """Installs the dependencies and these extras of pyproject.toml, unless they are there already."""
        described = project()
        groups = {"sortie": described["dependencies"]}
        groups |= {extra: described["optional-dependencies"][extra] for extra in extras}
        pins = [line for line in CONSTRAINTS.read_text("utf-8").splitlines() if not line.startswith("#")]
        wanted = {name: [requirements, pins] for name, requirements in groups.items()}
        if wanted.items() <= self._installed().items():
            return
        with _one_at_a_time():
            installed = self._installed()
            if not wanted.items() <= installed.items():
                installed = {} if self._make() else installed
                self._install([requirement for group in groups.values() for requirement in group])
                self._record.write_text(json.dumps({"python": self._base(), "groups": installed | wanted}), "utf-8")

    def compile_sources(self) -> None:
        """Where PYTHONDONTWRITEBYTECODE is set, every start would otherwise compile them again."""
        self._call("-m", "compileall", "-q", *(ROOT / package for package in PACKAGES), quietly=True)

    def _installed(self) -> dict[str, Any]:
        try:
            record = json.loads(self._record.read_text("utf-8"))
            return dict(record["groups"]) if record["python"] == self._base() else {}
        except (OSError, ValueError, KeyError):
            return {}

    def _base(self) -> str:
        """Changes, or fails, when the Python that the environment was made from is replaced or removed."""
        lines = (self.folder / "pyvenv.cfg").read_text("utf-8").splitlines()
        home = next((line.partition("=")[2].strip() for line in lines if line.startswith("home")), "")
        return str((Path(home, self.python.name) if sys.platform == "win32" else self.python).resolve(strict=True))

    def _make(self) -> bool:
        """Keeps a sound environment, even one that a developer made by hand. True if it had to start anew."""
        sound = "import pip, sys; sys.exit(sys.version_info < (3, 11))"
        if self.python.exists() and not self._unfinished.exists() and self._call("-c", sound, quietly=True):
            return False
        import importlib.util
        import venv

        if not importlib.util.find_spec("ensurepip"):
            package = f"python3.{sys.version_info.minor}-venv"
            raise SetupError(
                "this Python cannot make an environment, as its venv module is incomplete. "
                f"On Debian or Ubuntu, run 'sudo apt-get install {package}' and start again"
            )
        try:
            venv.create(self.folder, clear=True, symlinks=sys.platform != "win32")
            self._unfinished.touch()
        except (OSError, ValueError) as error:
            raise SetupError(f"cannot make the environment {self.folder}: {error}") from error
        if not self._call("-m", "ensurepip", quietly=True):
            raise SetupError(f"cannot put pip into {self.folder}; is the disk full?")
        return True

    def _install(self, requirements: list[str]) -> None:
        self._unfinished.touch()
        _say(f"Installing what Sortie needs into {self.folder}. This needs the network, once.")
        pip = ("-m", "pip", "install", "--quiet", "--no-input", "--no-user", "--disable-pip-version-check")
        done = self._call(*pip, "--only-binary=:all:", "--constraint", CONSTRAINTS, *requirements)
        if not done:  # a newer Python or an older system may have no build of the pinned versions
            _say("The tested versions could not be installed. Trying any that suit this system.")
            done = self._call(*pip, "--prefer-binary", "--retries=1", *requirements)
        self._unfinished.unlink()
        if not done:
            raise SetupError("the installation failed (see above). Check the network connection and start again")
        self._link_checkout()
        self.compile_sources()

    def _link_checkout(self) -> None:
        pattern = "Lib/site-packages" if sys.platform == "win32" else "lib/python*/site-packages"
        for packages in self.folder.glob(pattern):
            (packages / "sortie.pth").write_text(os.path.relpath(ROOT, packages) + "\n", "utf-8")

    def _call(self, *arguments: str | Path, quietly: bool = False) -> bool:
        """Standard input and output belong to the command that follows, so this leaves them alone."""
        output = subprocess.DEVNULL if quietly else sys.stderr
        command = [self.python, "-P", *arguments]
        try:
            status = subprocess.call(
                command, stdin=subprocess.DEVNULL, stdout=output, stderr=output, env=own_variables(), close_fds=False
            )
        except OSError:
            return False
        if status < 0:
            raise SetupError("the installation was stopped; the next start takes it up again")
        return status == 0


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    """A second start during the first one's installation waits for it."""
    with Path(__file__).open("rb") as lock:
        if sys.platform != "win32":
            import fcntl

            os.set_inheritable(lock.fileno(), True)  # pip holds it too, as it outlives a launcher that is killed
            with suppress(OSError):  # some network drives have no locks
                fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def _say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)
