import pytest

from builder.workflows.armies.sharing import KINDS, export_bytes
from tests.armies import army_of


@pytest.fixture
def mine(tmp_path):
    path = tmp_path / "mine.sortie"
    path.write_bytes(export_bytes(army_of("starcraft", "terran/ghost", notes="Bluff"), "sortie", notes=True))
    return path


@pytest.mark.parametrize("kind", KINDS)
def test_the_ending_sets_the_format_and_notes_need_asking_for(sortie, mine, tmp_path, kind):
    out = tmp_path / f"out.{kind.upper()}"
    assert sortie("export", mine, "-o", out).status == 0
    assert out.read_bytes() == export_bytes(army_of("starcraft", "terran/ghost"), kind)
    sortie("export", mine, "-o", out, "--notes")
    assert b"Bluff" in out.read_bytes()


def test_exporting_a_file_onto_itself_keeps_its_notes(sortie, mine):
    assert sortie("export", mine, "-o", mine.parent / ".." / mine.parent.name / mine.name).status == 0
    assert b"Bluff" in mine.read_bytes()


def test_a_short_list_to_standard_output(sortie, mine):
    assert sortie("export", mine, "-o", "-", "--short", "--format", "md").out.endswith("\n- **Ghost** (33 pts)\n")


@pytest.mark.parametrize(
    ("name", "cause"), [("a.pdf", "sortie print"), ("a.doc", ".csv"), ("nowhere/a.txt", "cannot be written")]
)
def test_a_bad_output_is_refused(sortie, mine, tmp_path, name, cause):
    result = sortie("export", mine, "-o", tmp_path / name)
    assert (result.status, cause in result.err, (tmp_path / name).exists()) == (2, True, False)


def test_one_of_what_is_counted_is_singular_and_reads_back(sortie, tmp_path):
    (typed := tmp_path / "typed.txt").write_text("Game: Sci-Fight\nFaction: Ork\nLimit: 1 squad\nOrk")
    written = sortie("export", typed, "-o", "-", "--format", "txt").out
    assert {"Limit: 1 squad", "Total: 1 squad"} <= set(written.splitlines())
    typed.write_text(written, encoding="utf-8")
    assert sortie("export", typed, "-o", "-", "--format", "txt").out == written
