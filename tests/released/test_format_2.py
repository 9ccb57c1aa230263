"""Real files of format 2. Every later release must open them, so they are never written again."""

from pathlib import Path

import pytest

from builder.storage.photos import photo_jpeg
from builder.workflows.armies.drafts import read_draft
from builder.workflows.armies.opening import open_path

FILES = Path(__file__).parent / "format-2"


def check_photos(army):
    first, second, third, fourth = (card.photo for card in army.cards)
    assert first == third != second
    assert fourth == ""
    assert [photo_jpeg(photo, "")[1] for photo in (first, second)] == [1, 1]
    assert (army.total, army.roster.entry("M3").photo) == (80, first)


@pytest.mark.parametrize("name", ["photos.sortie", "photos.pdf"])
def test_an_army_whose_entries_share_a_photo(name, library):
    check_photos(open_path(FILES / name, library).army)


def test_unsaved_work_whose_entries_share_a_photo():
    check_photos(read_draft(FILES / "unsaved.json").army)
