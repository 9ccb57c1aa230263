"""The moves that need no dice, and the history that every move goes into."""

from dataclasses import replace

from builder.model.army import Army
from builder.model.errors import SortieError
from builder.model.wording import plural_of
from builder.play.combat.mechanic import Harm, strength
from builder.play.table import status, wounds
from builder.play.table.battle import Battle, Condition, Piece, Step


def begin(first: Army, second: Army) -> Battle:
    for army in (first, second):
        if not army.cards:
            raise SortieError(f"{army.title} has no {plural_of(army.entry_noun)} to put on the table")
    return Battle((_for_the_table(first), _for_the_table(second)))


def take(battle: Battle, step: Step) -> Battle:
    return replace(battle, steps=(*battle.steps, step), undone=())


def undo(battle: Battle) -> Battle:
    return replace(battle, steps=battle.steps[:-1], undone=(*battle.undone, *battle.steps[-1:]))


def redo(battle: Battle) -> Battle:
    return replace(battle, steps=(*battle.steps, *battle.undone[-1:]), undone=battle.undone[:-1])


def end_turn(battle: Battle) -> Step:
    changes = {}
    for piece in (*battle.pieces(0), *battle.pieces(1)):
        before = battle.condition(piece)
        pinned = before.pinned and piece.side != battle.turn
        after = replace(before, acted=False, tested=False, has_healed=False, pinned=pinned)
        if after != before:
            changes[piece.key] = after
    title = f"Round {battle.round + battle.turn}: {status.side_name(battle, 1 - battle.turn)} to play"
    return Step(title, changes=changes, ends_turn=True)


def lose(battle: Battle, piece: Piece, amount: int, kind: int = 0) -> Step:
    """The step in which a unit takes a loss. `kind` is the kind of model that is struck first."""
    return harmed(battle, piece, Harm(amount), kind)


def lose_model(battle: Battle, piece: Piece, kind: int = 0) -> Step:
    """The step in which a unit loses a whole model: the wounded one, if there is one."""
    return lose(battle, piece, wounds.next_to_fall(battle.card(piece), battle.condition(piece), kind), kind)


def harmed(battle: Battle, piece: Piece, harm: Harm, kind: int = 0) -> Step:
    """The step in which a unit is harmed. Ordinary models fall first, so the leader falls last, or as a target."""
    before, remaining = battle.condition(piece), status.left(battle, piece)
    loss = min(harm.loss, remaining)
    leader_lost = before.leader_lost or (status.has_leader(battle, piece) and (harm.leader or loss == remaining))
    pinned = before.pinned or (harm.pinned and status.can_be_pinned(battle, piece))
    after = replace(wounds.after_loss(battle.card(piece), before, loss, kind), leader_lost=leader_lost, pinned=pinned)
    title = _harm_title(leader_lost and not before.leader_lost, pinned and not before.pinned, loss, remaining - loss)
    name, amount = status.name(battle, piece), status.track_amount(battle, piece, loss)
    return _step(battle, piece, after, title.format(name=name, amount=amount, left=remaining - loss))


def _harm_title(leader_fell: bool, newly_pinned: bool, loss: int, left: int) -> str:
    if not loss:
        return "{name} is pinned" if newly_pinned else "{name} is unharmed"
    if not left:
        return "{name} is removed"
    if not leader_fell:
        title = "{name} loses {amount}: {left} left"
    elif loss == 1:
        title = "{name} loses {amount}, the leader: {left} left"
    else:
        title = "{name} loses {amount}, the leader among them: {left} left"
    return f"{title}, pinned" if newly_pinned else title


def restore(battle: Battle, piece: Piece, amount: int, kind: int = 0) -> Step:
    """The step that takes a loss back. It is a correction, so it can bring back what was removed."""
    before, whole = battle.condition(piece), strength(battle.card(piece))
    now = min(status.left(battle, piece) + amount, whole)
    gained = now - status.left(battle, piece)
    # The leader was the last to fall, so he is the first back; and a whole squad cannot lack him.
    leader_lost = before.leader_lost and gained < now < whole
    after = replace(wounds.after_recovery(battle.card(piece), before, gained, kind), leader_lost=leader_lost)
    title = f"{status.name(battle, piece)} regains {status.track_amount(battle, piece, gained)}: {now} left"
    return _step(battle, piece, after, title)


def why_no_healing(battle: Battle, piece: Piece) -> str:
    if not status.left(battle, piece):
        return "Nobody is left to heal."
    if not battle.condition(piece).lost:
        return "It is at full strength."
    return "" if status.free_healers(battle, piece.side) else "No healer is free this turn."


def heal(battle: Battle, piece: Piece) -> Step:
    if reason := why_no_healing(battle, piece):
        raise SortieError(reason)
    healer = status.free_healers(battle, piece.side)[0]
    step = restore(battle, piece, status.healing(battle.card(healer)))
    spent = replace(step.changes.get(healer.key) or battle.condition(healer), has_healed=True)
    working = (f"Healed by {status.name(battle, healer)}.", *step.working)
    return Step(step.title, working, step.changes | {healer.key: spent})


def set_acted(battle: Battle, piece: Piece, acted: bool) -> Step:
    name, after = status.name(battle, piece), replace(battle.condition(piece), acted=acted)
    return Step(f"{name} has acted" if acted else f"{name} is ready", changes={piece.key: after})


def set_pinned(battle: Battle, piece: Piece, pinned: bool) -> Step:
    name, after = status.name(battle, piece), replace(battle.condition(piece), pinned=pinned)
    return Step(f"{name} is pinned" if pinned else f"{name} is no longer pinned", changes={piece.key: after})


def set_broken(battle: Battle, piece: Piece, broken: bool) -> Step:
    """Stands for a morale test that was rolled off the screen."""
    name, after = status.name(battle, piece), replace(battle.condition(piece), broken=broken, tested=True)
    return Step(f"{name} is broken" if broken else f"{name} rallies", changes={piece.key: after})


def set_leader_lost(battle: Battle, piece: Piece, lost: bool) -> Step:
    if lost:
        return harmed(battle, piece, Harm(1, leader=True))
    before = battle.condition(piece)
    after = replace(before, lost=max(before.lost - 1, 0), leader_lost=False)
    return Step(f"{status.name(battle, piece)} has its leader back", changes={piece.key: after})


def _step(battle: Battle, piece: Piece, after: Condition, title: str) -> Step:
    """A change of strength, with what follows from it."""
    step = Step(title, changes={piece.key: after})
    later = take(battle, step)
    working = status.advice(later, piece)
    if status.morale_due(later, piece) and not status.morale_due(battle, piece):
        working.append("Morale is due at the end of the turn.")
    if status.result(later) and not status.result(battle):
        working.append(f"{status.result(later)}.")
    return replace(step, working=tuple(working))


def _for_the_table(army: Army) -> Army:
    """The army without what table mode never shows, since the game is written out after every step."""
    # An imported roster may end with a card of army-wide rules, which is no unit.
    units = [card for card in army.cards if card.on_the_table] or army.cards
    cards = tuple(replace(card, notes="") for card in units)
    return replace(army, cards=cards, roster=None, reference=(), problems=())
