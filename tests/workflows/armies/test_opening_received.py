"""Files that are not what they should be."""

import zlib

import pytest

from builder.printing.options import PrintOptions
from builder.workflows.games.folders import example_lists
from builder.workflows.printing import army_pdf, calibration_pdf
from builder.workflows.sharing.exporting import export_bytes
from tests.armies import army_of
from tests.sharing import opened, refusal, zipped

ARMY = army_of("starcraft", "terran/marine")


def test_only_a_real_roster_file_may_be_saved_over():
    saved = export_bytes(ARMY, "sortie")
    assert opened(saved).from_army_file
    assert not any(opened(data).from_army_file for data in (export_bytes(ARMY, "txt"), zipped({"army": saved})))


def test_pdfs_without_a_whole_roster():
    assert "no Sortie roster attached" in refusal(calibration_pdf(PrintOptions()).data)
    assert "damaged or cut short" in refusal(army_pdf(ARMY, PrintOptions(parts=("cards",))).data[:3000])
    assert "50 MB" in refusal(b"%PDF-1.4\nstream\n" + zlib.compress(bytes(51_000_000)))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (export_bytes(ARMY, "html"), "is a web page"),
        (export_bytes(ARMY, "sortie")[:200], "cut short"),
        (export_bytes(ARMY, "sortie").replace(b'"format": 3', b'"format": 9'), "newer Sortie"),
        (b"\x89PNG\r\n\x1a\n\0\0", "a picture"),
        (b"{\\rtf1 Marine}", "save it as plain text"),
        (b"\x7fELF\0\1\2" * 9, "not a text file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_files_are_refused_with_the_cause(data, cause):
    assert cause in refusal(data)


def test_a_pdf_packed_twice_over_is_refused_before_it_is_unpacked(sortie, library, tmp_path):
    path = tmp_path / "army.pdf"
    sortie("print", example_lists("starcraft")[0], "--parts", "cards", "-o", path)
    assert sortie("check", path).status == 0
    path.write_bytes(path.read_bytes().replace(b"[ /FlateDecode ]", b"[ /FlateDecode /FlateDecode ]"))
    assert "saved again by another program" in sortie("check", path).err
