import pytest

from builder.workflows.sharing.exporting import KINDS, export_bytes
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


def test_a_tournament_list_has_its_header_and_can_be_checked(sortie, mine, tmp_path):
    assert sortie("export", mine, "-o", tmp_path / "list.txt", "--style", "tournament").err == ""
    lines = (tmp_path / "list.txt").read_text(encoding="utf-8").splitlines()
    assert {"+ FACTION KEYWORD: Terran", "+ TOTAL ARMY POINTS: 33 points", "+ VERDICT: Legal"} <= set(lines)
    assert sortie("check", tmp_path / "list.txt", "--json").json["totals"] == {"points": 33}


def test_the_stats_style_gives_each_stat_and_rule(sortie, mine):
    [card] = army_of("starcraft", "terran/ghost").cards
    text = sortie("export", mine, "-o", "-", "--style", "stats").out
    assert all(f"{label} {value}" in text for label, value in card.stats.items())
    assert card.rules
    assert all(rule.text in text for rule in card.rules)


@pytest.mark.parametrize(("words", "cause"), [(["--format", "csv"], "text and Markdown"), (["--short"], "--short")])
def test_a_style_is_refused_where_it_would_have_no_effect(sortie, mine, words, cause):
    result = sortie("export", mine, "-o", "-", "--style", "stats", *words)
    assert (result.status, cause in result.err, result.out) == (2, True, "")


def test_the_command_says_what_a_form_cannot_hold(sortie, tmp_path):
    army = army_of("starcraft", "terran/ghost", theme="night")
    (path := tmp_path / "mine.sortie").write_bytes(export_bytes(army, "sortie"))
    assert "does not hold the look" in sortie("export", path, "-o", "-").err
    assert sortie("export", path, "-o", "-", "--format", "html").err == ""
