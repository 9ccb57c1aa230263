import pytest

from builder.model.errors import SortieError
from builder.printing.templates import Block, Templates

PLAIN = "blocks:\n  - show: table\n    heading: Arms\n"


def card_template(folder, text):
    (folder / "cards").mkdir()
    (folder / "cards" / "mine.yaml").write_text(text, encoding="utf-8")
    return Templates(folder).card("mine")


@pytest.mark.parametrize("text", [PLAIN, f"```yaml\n{PLAIN}```\n", PLAIN.replace("table", "TABLE")])
def test_a_template_reads_as_people_type_and_paste_it(text, tmp_path):
    assert card_template(tmp_path, text).blocks == (Block("table", "Arms"),)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (PLAIN.replace("show: ", "show:\xa0"), "line 2: not valid YAML: a no-break space"),
        (PLAIN.replace("    heading", "\theading"), "line 3: not valid YAML: a tab indents"),
        (f"```\n{PLAIN.replace('table', 'tabel')}```", "line 3: show: 'tabel' is not allowed; did you mean 'table'"),
    ],
)
def test_a_fault_is_named_with_its_line(text, message, tmp_path):
    with pytest.raises(SortieError, match=message):
        card_template(tmp_path, text)
