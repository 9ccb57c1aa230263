"""Whatever goes wrong during a save, the old file or the new one is there, whole."""

import errno
import os
import random
import stat
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest

from builder.model.errors import SortieError
from builder.storage.files import safe_file_name, write_bytes
from builder.workflows.armies.army_file import read_roster
from builder.workflows.armies.saving import SavedFile
from tests.armies import army_of

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files and processes")

KEEP_SAVING = """
import os, sys
from pathlib import Path
from builder.workflows.armies.saving import SavedFile
from tests.armies import army_of
armies = [army_of("starcraft", *["terran/marine"] * count) for count in (3, 30)]
SavedFile.write(Path(sys.argv[1]), armies[0])
for _ in sys.stdin:
    armies.reverse()
    if (child := os.fork()) == 0:
        SavedFile.write(Path(sys.argv[1]), armies[-1])  # so that each army is seen, however slow the machine
        print(os.getpid(), flush=True)
        while True:
            for army in armies:
                SavedFile.write(Path(sys.argv[1]), army)
    os.waitpid(child, 0)
    print("ended", flush=True)
"""


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "Взвод é 突撃" / "army.sortie"
    path.parent.mkdir()
    path.write_bytes(b"old")
    return path


def run_python(code, *arguments, **options):
    command = [sys.executable, "-c", code, *map(str, arguments)]
    return subprocess.Popen(command, cwd=Path(__file__).parents[2], text=True, stdout=subprocess.PIPE, **options)


@posix_only
def test_200_kills_during_saves_each_leave_a_whole_file(old):
    chance, sizes = random.Random(7), set()
    with run_python(KEEP_SAVING, old, stdin=subprocess.PIPE) as saver:
        for _ in range(200):
            print(file=saver.stdin, flush=True)
            child = int(saver.stdout.readline())
            time.sleep(chance.uniform(0, 0.04))
            os.kill(child, 9)
            assert saver.stdout.readline() == "ended\n"
            sizes.add(len(read_roster(old.read_text("utf-8"), "army").cards))
    assert sizes == {3, 30}


def test_a_full_disk_leaves_the_old_file_and_no_litter(old, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(SortieError, match="no space left"):
        write_bytes(old, b"new")
    assert [(path.name, path.read_bytes()) for path in old.parent.iterdir()] == [("army.sortie", b"old")]


@posix_only
@pytest.mark.parametrize(
    ("hindrance", "cause"),
    [
        ("resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))", "too large"),
        ("os.chmod('.', 0o555); os.chmod(path, 0o666); os.getuid() or os.setuid(65534)", "permission denied"),
        ("os.chmod('.', 0o777); os.chmod(path, 0o444); os.getuid() or os.setuid(65534)", "read-only"),
    ],
    ids=["write cut short", "read-only folder", "read-only file"],
)
def test_a_refused_write_leaves_the_old_file(hindrance, cause):
    with tempfile.TemporaryDirectory() as folder:  # tmp_path lies where another user cannot reach
        path = Path(folder, "army.sortie")
        path.write_bytes(b"old")
        code = (
            "import os, pathlib, resource, sys\nfrom builder.storage.files import write_bytes\n"
            f"path = pathlib.Path(sys.argv[1]); os.chdir(path.parent); {hindrance}\n"
            "try: write_bytes(path, b'x' * 5000)\nexcept Exception as error: print(type(error).__name__, error)"
        )
        said = run_python(code, path).communicate()[0]
        assert said.startswith("SortieError")
        assert cause in said
        assert [each.read_bytes() for each in Path(folder).iterdir()] == [b"old"]


@posix_only
def test_a_link_stays_a_link_and_the_mode_is_kept(old, tmp_path):
    old.chmod(0o640)
    (tmp_path / "link").symlink_to(old)
    write_bytes(tmp_path / "link", b"new")
    assert ((tmp_path / "link").is_symlink(), old.read_bytes(), stat.S_IMODE(old.stat().st_mode)) == (
        True,
        b"new",
        0o640,
    )


def test_a_missing_folder_or_a_folder_in_the_way_is_named(tmp_path):
    for path in (tmp_path / "absent" / "army.sortie", tmp_path):
        with pytest.raises(SortieError, match="cannot be written"):
            write_bytes(path, b"new")


def test_awkward_names_make_distinct_files(tmp_path):
    for name in ("Tau?", "Tau", "A/B: 50%", "..", "CON", "é" * 400):
        write_bytes(tmp_path / f"{safe_file_name(name)}.sortie", b"")
    assert len(list(tmp_path.glob("*.sortie"))) == 6


@pytest.mark.parametrize(
    ("name", "safe"),
    [("Aux. Cohort", "Aux_. Cohort"), ("nul .2", "nul_ .2"), ("COM¹", "COM¹_"), ("Auxin", "Auxin")],
)
def test_windows_reserves_a_name_up_to_its_first_dot(name, safe):
    assert safe_file_name(name) == safe


def test_a_file_that_windows_holds_open_gets_advice(old, monkeypatch):
    def held(*_):
        error = PermissionError(errno.EACCES, "Access is denied")
        error.winerror = 5
        raise error

    monkeypatch.setattr(Path, "replace", held)
    with pytest.raises(SortieError, match="close it there"):
        write_bytes(old, b"new")
    assert list(old.parent.iterdir()) == [old]


@pytest.mark.parametrize("last_call", ["fsync", "replace"])
def test_what_a_kill_in_mid_save_leaves_goes_with_the_next_save(old, last_call):
    code = (
        "import os, pathlib, sys\nfrom builder.storage.files import write_bytes\n"
        f"os.{last_call} = lambda *_: os._exit(9)\nwrite_bytes(pathlib.Path(sys.argv[1]), b'new')"
    )
    with run_python(code, old) as killed:
        assert killed.wait() == 9
    if last_call == "replace":
        assert len(list(old.parent.iterdir())) == 2
    SavedFile.write(old, army_of("starcraft"))
    assert list(old.parent.iterdir()) == [old]
