"""Whatever Sortie writes, it opens again."""

import json
from dataclasses import replace

import pytest

from builder.model.errors import SortieError
from builder.printing.options import PrintOptions
from builder.storage.files import LARGEST_FILE
from builder.workflows import printing
from builder.workflows.armies.army_file import read_roster, roster_bytes
from builder.workflows.armies.opening import open_path
from builder.workflows.armies.unsaved import UnsavedWork, read_unsaved, write_unsaved
from builder.workflows.sharing.exporting import export_bytes
from tests.armies import army_of
from tests.photos import marines_with, noise


def photos_of(army):
    return [card.photo for card in army.cards]


def test_a_pdf_with_90_photos(tmp_path, library):
    army, path = marines_with([noise(seed) for seed in range(90)]), tmp_path / "pack.pdf"
    path.write_bytes(printing.army_pdf(army, PrintOptions(parts=("cards",))).data)
    assert path.stat().st_size > LARGEST_FILE
    assert photos_of(open_path(path, library).army) == photos_of(army)


@pytest.mark.parametrize("with_choices", [True, False])
def test_a_photo_is_stored_once(tmp_path, library, with_choices):
    common, single = noise(1), noise(2)
    army = marines_with([single, "", *[common] * 130])
    army = army if with_choices else replace(army, roster=None)
    (path := tmp_path / "army.sortie").write_bytes(export_bytes(army, "sortie"))
    write_unsaved(work := tmp_path / "work.json", UnsavedWork(army, None))
    for text in (path.read_text("utf-8"), work.read_text("utf-8")):
        assert (text.count(common), text.count(single)) == (1, 1)
    assert photos_of(open_path(path, library).army) == photos_of(read_unsaved(work).army) == photos_of(army)


def test_photos_that_do_not_repeat_stay_with_their_entries():
    assert "photos" not in json.loads(roster_bytes(marines_with([noise(1, 8), noise(2, 8), "", ""])))


def test_a_photo_that_is_not_in_the_list_is_named():
    text = roster_bytes(marines_with([noise(1, 8)] * 2)).decode().replace('"photo": 0', '"photo": 5')
    with pytest.raises(SortieError, match=r"line \d+: photos: has no photo number 5"):
        read_roster(text, "army.sortie")


def test_an_export_that_could_not_be_opened_is_refused_with_advice():
    with pytest.raises(SortieError, match="remove some photos"):
        export_bytes(marines_with([f"{number}{'A' * 10**6}" for number in range(21)]), "sortie")
    wordy = army_of("starcraft", "terran/marine", notes="word " * 6000)
    for kind in ("txt", "md", "csv"):
        with pytest.raises(SortieError, match="leave out the notes"):
            export_bytes(wordy, kind, notes=True)
        assert b"Marine" in export_bytes(wordy, kind)


def test_a_pdf_that_is_printed_over_itself_keeps_its_notes(tmp_path, sortie, library):
    army, pdf, other = tmp_path / "army.sortie", tmp_path / "n.pdf", tmp_path / "other.pdf"
    army.write_bytes(roster_bytes(army_of("starcraft", "terran/marine", notes="Flank left")))
    assert sortie("print", army, "--notes", "-o", pdf).status == 0
    assert "notes are kept" in sortie("print", pdf, "-o", pdf).err
    assert sortie("print", pdf, "-o", other).status == 0
    assert [open_path(path, library).army.notes for path in (pdf, other)] == ["Flank left", ""]
