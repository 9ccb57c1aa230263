"""The manual is held to the product."""

import argparse
import re
import shlex
from dataclasses import fields
from pathlib import Path

import pytest

from builder.cli import COMMANDS
from builder.commands import print_pack
from builder.engines.native.roster import Choice, Entry, Roster
from builder.engines.native.rulings import all_rulings
from builder.printing import templates
from builder.printing.themes.files import Themes
from builder.printing.themes.theme import Layer, Theme
from builder.workflows.games.folders import example_lists
from tests.armies import GAMES, shipped
from tests.pdfs import cards_in, read_pdf

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def page(name):
    return (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8")


def examples(name, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", page(name))


def anchors(path):
    titles = re.findall(r"(?m)^#+ (.*)", path.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles}


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_every_link_leads_somewhere(path):
    assert path == PAGES[0] or f"docs/{path.name}" in PAGES[0].read_text(encoding="utf-8")
    for target, anchor in re.findall(r"\]\(([^)#:]*)(?:#([^)]*))?\)", path.read_text(encoding="utf-8")):
        linked = path.parent / target if target else path
        assert linked.exists(), target
        assert not anchor or anchor in anchors(linked), anchor


@pytest.mark.parametrize("game_id", GAMES)
def test_every_ruling_and_credit_is_listed(game_id):
    text, game = " ".join(page("rulings").split()), shipped(game_id)
    assert [each for each in (game.credits, *(ruling for _, ruling in all_rulings(game))) if each not in text] == []


def test_every_command_print_flag_and_stored_key_is_described():
    parser = argparse.ArgumentParser(add_help=False)
    print_pack.add_arguments(parser)
    assert set(re.findall(r"--[a-z-]+", parser.format_help())) == set(re.findall(r"`(--[a-z-]+)", page("printing")))
    assert set(COMMANDS) == set(re.findall(r"`sortie ([a-z-]+)", page("files")))
    layouts = (templates.CardTemplate, templates.Block, templates.CounterTemplate, templates.CounterSpec)
    for name, kinds in (("templates", layouts), ("files", (Roster, Entry, Choice))):
        assert {field.name for kind in kinds for field in fields(kind)} <= set(re.findall(r"`(\w+)[`:]", page(name)))


def test_the_print_examples_run(sortie, library, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    sortie("export", example_lists("starcraft")[0], "-o", "raiders.sortie")
    sortie("export", example_lists("starcraft")[1], "-o", "brood.sortie")
    for line in examples("printing", "sh")[0].splitlines():
        assert sortie(*shlex.split(line)[1:]) == (0, "", "")
    assert len(list(tmp_path.glob("*.pdf"))) == 5


def test_every_key_of_a_theme_is_described_and_the_example_works(sortie, library, home, tmp_path):
    described = set(re.findall(r"`([\w-]+)`", page("themes")))
    assert {field.name for kind in (Theme, Layer) for field in fields(kind)} | set(Themes().names()) <= described
    (tmp_path / "club.yaml").write_text(examples("themes", "yaml")[0], encoding="utf-8")
    army = example_lists("starcraft")[0]
    assert sortie("print", army, "--theme", tmp_path / "club.yaml", "-o", tmp_path / "out.pdf") == (0, "", "")
    assert "ClearSans" in cards_in(tmp_path / "out.pdf")[0].chars[0]["fontname"]


def test_the_template_examples_work(sortie, library, home, tmp_path):
    for example in examples("templates", "yaml"):
        path = home / example.partition("\n")[0].removeprefix("# ")
        path.parent.mkdir(parents=True)
        path.write_text(example, encoding="utf-8")
    sortie("print", example_lists("starcraft")[0], "--template", "duel", "-o", tmp_path / "out.pdf")
    assert "ATK +8 DEF 15 Wounds: deals 10, takes 40 Tricks Gauss Rifle:" in cards_in(tmp_path / "out.pdf")[0].text
    counters = read_pdf(tmp_path / "out.pdf")[0].text
    assert ("C1 Jim DEF 16" in counters, counters.count("! Objective")) == (True, 3)


def test_the_typed_list_opens(sortie, tmp_path):
    (tmp_path / "list.txt").write_text(examples("text-lists", "text")[0], encoding="utf-8")
    verdict = sortie("check", tmp_path / "list.txt", "--json").json
    assert (verdict["name"], verdict["totals"], verdict["problems"]) == ("Raiders", {"points": 100}, [])
