"""What players do next with an army or a game that has been read. Any step may refuse, but only with a SortieError."""

from contextlib import suppress
from dataclasses import replace
from random import Random

from builder.advice.finish import Wishes, suggest
from builder.engines.battlescribe.rosters.containers import parse_xml
from builder.engines.native import edits, rulings
from builder.engines.native.reading.game_files import build_game, game_bytes
from builder.engines.native.resolve import resolve
from builder.engines.native.roster import Choice
from builder.engines.native.spreadsheets.writer import unit_rows
from builder.model.errors import SortieError
from builder.play.combat.matchup import matchup
from builder.play.combat.mechanic import Clash
from builder.play.combat.report import full_odds
from builder.play.dice import Dice
from builder.play.table import moves, rolls, status
from builder.printing.options import PrintOptions
from builder.printing.sheets.matchup import matchup_pdf
from builder.storage.trees import parse_yaml
from builder.workflows import printing
from builder.workflows.armies.army_file import read_roster, roster_bytes
from builder.workflows.choosing import search
from builder.workflows.sharing.exporting import KINDS, export_bytes
from tests.armies import engine_of
from tests.engines.battlescribe.building import changed_at_random

FEW_ENTRIES = 8
"""A larger army is rightly a long job, so only its first entries are used."""

PRINTS = (
    PrintOptions(notes=True),
    PrintOptions(size="mini", merge=True, counter_shape="hex", ink_saver=True),
    PrintOptions(size="large", backs="long-edge", bleed=3, fold_counters=True, margin=30),
)


def use_army(army, chance, print_rate=0.1):
    roster = army.roster and replace(army.roster, entries=army.roster.entries[:FEW_ENTRIES])
    army = replace(army, cards=army.cards[:FEW_ENTRIES], roster=roster, problems=army.problems[:50])
    try:
        read_roster(roster_bytes(army).decode(), "saved")
    except SortieError as error:
        raise AssertionError(f"saved, it would not open again: {error}") from None
    for kind in KINDS:
        with suppress(SortieError):
            export_bytes(army, kind, full=chance.random() < 0.8, notes=True)
    with suppress(SortieError):
        play(moves.begin(army, army), chance)
    with suppress(SortieError):
        few = replace(army, cards=army.cards[:3])
        grid = matchup(few, few, tuple(army.procedure.situations)[:2])
        if chance.random() < print_rate:
            matchup_pdf([grid], PRINTS[0])
    if chance.random() < print_rate:
        with suppress(SortieError):
            printing.army_pdf(army, chance.choice(PRINTS))


def use_game(game, chance):
    build_game(parse_yaml(game_bytes(game).decode(), "installed"), game.id)
    search.search(search.listings(engine_of(game).catalogue(edits.new_roster(game)).offers), "a")
    rulings.all_rulings(game)
    unit_rows(game)
    faction = chance.choice(list(game.factions))
    roster = edits.new_roster(game, faction)
    if chance.random() < 0.1:
        with suppress(SortieError):
            suggest(engine_of(game), roster, Wishes(equip=chance.random() < 0.5, most=2))
        with suppress(SortieError):
            printing.blank_pdf(engine_of(game), faction, PRINTS[0], form=True)
    for unit in chance.sample(list(game.units.values()), min(len(game.units), 4)):
        roster = edits.add(roster, unit)
        for slot in (game.slots[slot_id] for slot_id in unit.slots):
            choice = Choice(slot.id, chance.choice(slot.options or ("",)))
            roster = edits.choose(roster, roster.entries[-1].tag, slot.id, [choice])
    use_army(resolve(roster, game), chance)


def use_engine(engine, chance):
    """Builds a little army by whatever the engine offers."""
    roster = engine.new(chance.choice(engine.about.factions).id if engine.about.factions else "")
    for _ in range(4):
        if offers := engine.catalogue(roster).offers:
            offer = chance.choice(offers)
            engine.preview(roster, offer.id)
            engine.objection(engine.resolve(roster), offer)
            roster = engine.add(roster, offer.id)
        form = engine.form(roster, roster.entries[-1].tag) if roster.entries else engine.settings(roster)
        roster = changed_at_random(form, chance) or roster
    army = engine.resolve(roster)
    parse_xml(export_bytes(army, "ros", engine=engine).decode(), "exported")
    use_army(army, chance)


def play(battle, chance):
    ours, theirs = (chance.choice(battle.pieces(side)) for side in (0, 1))
    mechanic, dice = status.mechanic(battle, ours), Dice(chance=Random(0))
    for piece in (ours, theirs):
        for describe in (status.detail, status.spoken, status.advice, status.known_situations):
            describe(battle, piece)
        status.standing_text(battle, piece.side)
    hurt = moves.take(battle, moves.lose(battle, theirs, 1))
    status.summary(moves.undo(moves.redo(moves.take(hurt, moves.end_turn(hurt)))))
    with suppress(SortieError):
        moves.heal(hurt, theirs)
    with suppress(SortieError):
        rolls.morale_roll(hurt, theirs, (), dice)
    for attack in mechanic.attacks(battle.card(ours))[:4] if status.left(battle, theirs) else ():
        situations = [name for name in mechanic.situations(attack) if chance.random() < 0.3]
        clash = Clash(battle.card(ours), battle.card(theirs), attack, situations, attack.carriers)
        with suppress(SortieError):
            full_odds(mechanic, clash)
            rolls.attack(battle, ours, theirs, clash, dice)
    for card, attack in rolls.threats(battle, theirs)[:4]:
        with suppress(SortieError):
            rolls.save(battle, theirs, Clash(card, battle.card(theirs), attack), dice)
