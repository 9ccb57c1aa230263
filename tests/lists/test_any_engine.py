"""An engine that has only a form gets text lists, out and back in."""

import random
from dataclasses import dataclass, replace
from decimal import Decimal

import pytest

from builder.lists.doubts import LEAVE_OUT, UnclearList
from builder.model import edits
from builder.model.controls import Amount, Group, OneOf, Text, Tick
from builder.workflows.armies.army_file import roster_bytes
from builder.workflows.games.engines import ENGINES
from builder.workflows.sharing.exporting import export_bytes, export_text
from tests.engines.toy import HULLS, TOY, Boat, Fleet, ToyEngine, ToyShelf
from tests.sharing import opened


@dataclass(frozen=True)
class RiggedBoat(Boat):
    sail: str = "square"
    tip: bool = False
    oars: bool = True
    motto: str = ""
    cargo: Decimal | None = None


class RiggedEngine(ToyEngine):
    """It has every kind of field, and one that shows only once the ram is chosen."""

    def add(self, roster, offer_id):
        return edits.append(roster, RiggedBoat("", offer_id), offer_id[0])

    def form(self, roster, tag):
        def field(kind, name, **rest):
            value = getattr(roster.entry(tag), name)
            return kind(key=name, value=value, change=lambda new: edits.change(roster, tag, **{name: new}), **rest)

        sails = {"": "None", "square": "Square", "lateen": "Lateen (+2)"}
        rigging = field(OneOf, "sail", caption="Sail", options=sails), field(Tick, "oars", text="Oars")
        return [
            *([field(Tick, "tip", text="Bronze tip (+1)")] if roster.entry(tag).ram else []),
            *super().form(roster, tag),
            Group(key="rigging", caption="Rigging", controls=rigging),
            field(Text, "motto", caption="Motto"),
            field(Amount, "cargo", caption="Cargo"),
        ]


@pytest.fixture(autouse=True)
def toy(monkeypatch):
    monkeypatch.setitem(ENGINES, Fleet.engine, TOY)


@pytest.fixture
def rigged(monkeypatch):
    monkeypatch.setattr(ToyShelf, "engine", lambda shelf, game_id: RiggedEngine())
    return RiggedEngine()


def test_a_typed_list_finds_its_game_and_its_options():
    army = opened('2 skiffs with 3x crew\nGalley "Gull" (ram, crew x4)').army
    assert army.roster.entries == (
        Boat("S1", "Skiff", crew=3),
        Boat("S2", "Skiff", crew=3),
        Boat("G1", "Galley", "Gull", crew=4, ram=True),
    )
    assert (army.game_name, army.total) == ("Boats", 65)


def test_the_command_writes_the_options(sortie, tmp_path):
    (tmp_path / "list.txt").write_text("Game: Boats\nGalley: 4x Crew, Ram")
    assert "Galley (39 pts) [G1]\n  Crew: 4\n  Ram: yes\n" in sortie("export", tmp_path / "list.txt", "-o", "-").out


@pytest.mark.parametrize("kind", ["txt", "md", "csv"])
def test_a_random_fleet_reads_back_whole(rigged, kind):
    chance = random.Random(kind)
    for _ in range(20):
        roster = replace(rigged.new("reds"), name="Dawn raid")
        for _ in range(chance.randint(1, 5)):
            roster, ram = rigged.add(roster, chance.choice(list(HULLS))), chance.random() < 0.5
            roster = edits.change(
                roster,
                roster.entries[-1].tag,
                crew=chance.randint(1, 9),
                ram=ram,
                tip=ram and chance.random() < 0.5,
                oars=chance.random() < 0.5,
                sail=chance.choice(["", "square", "lateen"]),
                motto=chance.choice(["", "no", "Row, row: 5 pts"]),
                cargo=chance.choice([None, Decimal(0), Decimal("2.5")]),
            )
        read = opened(export_bytes(rigged.resolve(roster), kind, engine=rigged))
        assert (read.army.roster, read.notices) == (roster, ())


@pytest.mark.parametrize(
    ("line", "words"),
    [("Skiff: 12x Crew", "12x Crew"), ("Skiff: Bronze tip", "Bronze tip"), ("Allies: yes", "Allies: yes")],
)
def test_what_the_engine_cannot_use_is_asked_about(rigged, line, words):
    text = f"Game: Boats\nGalley\n{line}"
    with pytest.raises(UnclearList) as caught:
        opened(text)
    [doubt] = caught.value.doubts
    assert (doubt.line, doubt.words) == (3, words)
    assert opened(text, {doubt.key: LEAVE_OUT}).army.verdict.value == "unconfirmed"


def test_unread_words_stay_with_its_roster():
    read = opened("Game: Boats\nFaction: Red Fleet\nGalley\nKraken (40 pts)", {(4, "Kraken (40 pts)"): LEAVE_OUT})
    for saved in (roster_bytes(read.army), export_text(read.army, "txt", engine=read.engine)):
        assert opened(saved).army == read.army
        assert opened(saved).army.verdict.value == "unconfirmed"
