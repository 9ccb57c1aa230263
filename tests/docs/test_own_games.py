"""The examples in the manual's pages on house rules and own games are run as written."""

import dataclasses
import os
import re
import shlex
from pathlib import Path

import pytest

from builder.engines.native import game as game_model
from builder.engines.native import items
from builder.engines.native.keys import keys_of
from builder.workflows.games.folders import example_lists
from builder.workflows.games.library import Library
from tests.house import MARINE, ruled_with, store

DOCS = Path(__file__).parents[2] / "docs"
PAGE = (DOCS / "own-games.md").read_text(encoding="utf-8")
RECORDS = [
    kind
    for module in (game_model, items)
    for kind in vars(module).values()
    if dataclasses.is_dataclass(kind) and kind.__module__ == module.__name__
]


def blocks(page):
    return re.findall(r"(?ms)^```(\w+)\n(.*?)^```", page)


def test_the_tutorial_does_what_it_says(home, sortie):
    for language, text in blocks(PAGE):
        first, _, rest = text.partition("\n")
        if language == "console":
            result = sortie(*shlex.split(first)[2:])
            assert (result.out + result.err).replace(f"{home}{os.sep}", "").replace(os.sep, "/") == rest
        else:
            assert Library().errors() == []
            path = home / first.removeprefix("# ")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text if language == "yaml" else rest, encoding="utf-8")
    path.unlink()
    [example] = example_lists("pond-wars")
    assert sortie("check", example, "--json").json["totals"] == {"points": 30}


@pytest.mark.parametrize("record", RECORDS, ids=lambda record: record.__name__)
def test_the_reference_names_every_key_and_which_are_required(record):
    section = PAGE.partition(f"### {record.__name__.removesuffix('Spec')}\n")[2].partition("###")[0]
    keys = " ".join(re.findall(r"(?m)^\| (.*?) \|", section))
    fields = dataclasses.fields(record)
    stores_own = ["format"] if record is game_model.Game else []
    assert sorted(re.findall(r"`(\w+)`", keys)) == sorted([*(field.name for field in fields), *stores_own])
    required = {field.name for field in fields if field.default is field.default_factory is dataclasses.MISSING}
    assert required <= set(re.findall(r"\*\*`(\w+)`", keys))
    rows = [f"| `{name}` | {key.meaning} |" for name, key in keys_of(record).items()]
    assert [row for row in rows if row not in section.replace("**", "").splitlines()] == []


def test_the_commands_on_the_pages_of_house_rules_and_spreadsheets_work(sortie, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    store(ruled_with("starcraft", (MARINE.at("cost"), "21")).rules)
    pages = ((DOCS / name).read_text(encoding="utf-8") for name in ("house-rules.md", "spreadsheets.md"))
    for language, text in blocks("".join(pages)):
        if language == "csv":
            Path("units.csv").write_text(text, encoding="utf-8")
        for line in text.splitlines() if language == "sh" else ():
            assert sortie(*shlex.split(line)[1:]).err == ""
    assert [unit["cost"] for unit in sortie("units", "Pond Wars", "--json").json] == [30, 45]
