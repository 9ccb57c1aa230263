import os
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from builder.engines.native.reading.game_files import game_bytes, read_game
from builder.model.errors import SortieError
from tests.armies import GAMES, shipped
from tests.house import TINY_GAME, write_game


def written_and_read(game, folder):
    (folder / game.id).mkdir(parents=True, exist_ok=True)
    (folder / game.id / "game.yaml").write_bytes(game_bytes(game))
    return read_game(folder / game.id)


@pytest.mark.parametrize("game_id", GAMES)
def test_a_game_survives_being_written_as_one_file(game_id, tmp_path):
    assert written_and_read(shipped(game_id), tmp_path) == shipped(game_id)


@given(st.text(st.characters(codec="utf-8"), max_size=200))
def test_any_text_survives_being_written(tmp_path, text):
    game = replace(shipped("sci-fight"), blurb=text)
    assert written_and_read(game, tmp_path).blurb == text


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("cost: 30", "cots: 30", 9, "cots: unknown key; did you mean 'cost'?"),
        ("Might: +3", "Mihgt: +3", 9, "unknown stat 'Mihgt'; did you mean 'Might'?"),
        ("cost: 10", "cost: ten", 8, "cost: expected a number, found 'ten'"),
        ("cost: 10", "cost: -10", 8, "must not be negative"),
        ("cost: 10", "cost: 10, weapons: [club]", 8, "unknown weapon 'club'"),
        ("boss:", "grunt:", 9, "'grunt' appears twice"),
        ("    name: Reds", "\tname: Reds", 6, "a tab indents this line"),
        ("name: Reds", "name: Reds\n    colour: #ff0000", 7, "expected a colour in quotes"),
        ("name: Tiny", "name: Tiny\nformat: 99", 3, "newer Sortie"),
        ("name: Tiny", "name: Tiny\ncards: ../../secret", 3, "expected the name of a template"),
    ],
)
def test_a_fault_is_named_with_its_file_and_line(home, old, new, line, cause):
    path = write_game(home, TINY_GAME.replace(old, new))
    with pytest.raises(SortieError) as caught:
        read_game(path.parent)
    assert (caught.value.file, caught.value.line) == (str(path), line)
    assert cause in caught.value.cause


def test_a_fault_in_a_faction_file_names_that_file(home):
    folder = write_game(home).parent
    (folder / "factions").mkdir()
    (folder / "factions" / "blues.yaml").write_text("name: Blues\nunits:\n  imp:\n    nmae: Imp\n")
    with pytest.raises(SortieError, match=r"blues.yaml, line 4: nmae: unknown key; did you mean 'name'"):
        read_game(folder)


def test_a_misnamed_part_is_not_passed_over(home):
    folder = write_game(home).parent
    (folder / "reference.yml").write_text("reference: []")
    with pytest.raises(SortieError, match=r"did you mean 'reference\.yaml'"):
        read_game(folder)


def test_a_tag_runs_nothing(home):
    path = write_game(home, TINY_GAME.replace("name: Tiny", "name: !!python/name:os.getcwd Tiny"))
    assert read_game(path.parent).name == "Tiny"


@pytest.mark.skipif(os.name != "posix", reason="Windows lets only administrators make links")
def test_a_link_out_of_the_folder_is_not_followed(home, tmp_path):
    folder = write_game(home).parent
    (tmp_path / "elsewhere.yaml").write_text("abilities: {}")
    (folder / "gear.yaml").symlink_to(tmp_path / "elsewhere.yaml")
    with pytest.raises(SortieError, match="outside the game's folder"):
        read_game(folder)
