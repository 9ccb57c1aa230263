"""Writes an army the ways that other builders export theirs. The shapes are theirs; the words are ours."""

from itertools import groupby

from builder.model.values import amount_text


def pts(amount):
    return amount_text(amount)


def gear(card, counted=True):
    """Everything that the entry carries, fixed weapons too, as (count, name)."""
    carried = {row.name: row.count for row in card.profiles if row.slot}
    fixed = [(1, row.name) for row in card.profiles if row.group == "Weapons" and not row.slot]
    typed = [(1, f"{pick.slot_name}: {pick.name} [{pts(pick.cost)}pts]") for pick in card.picks if is_typed(pick)]
    picked = [
        (carried.get(pick.name, pick.count) if counted else pick.count, pick.name)
        for pick in card.picks
        if not is_typed(pick)
    ]
    return [*fixed, *picked, *typed]


def is_typed(pick):
    return pick.source == "typed"


def listed(items):
    return ", ".join(f"{count}x {name}" if count > 1 else name for count, name in items)


def tail(items):
    return f": {listed(items)}" if items else ""


def sections(army):
    for number, (_, cards) in enumerate(groupby(army.cards, lambda card: card.section or card.size)):
        cards = list(cards)
        yield ("Core Units", "Characters", "Other Datasheets")[number % 3], sum(each.cost for each in cards), cards


def battlescribe(army):
    lines = [f"++ Army Roster ({army.game_name} - {army.banner.name}) [3 PL, {pts(army.total)}pts] ++", ""]
    lines += ["+ Configuration +", "", "Battle Size: 1. Skirmish (500 Point limit)", "Detachment: Night Watch", ""]
    for title, cost, cards in sections(army):
        lines += [f"+ {title} [{pts(cost)}pts] +", ""]
        for card in cards:
            if card.size == 1:
                lines += [f"{card.unit_name} [{pts(card.cost)}pts]{tail(gear(card))}", ""]
            else:
                lines += [f"{card.unit_name} [{pts(card.cost)}pts]", ". Categories: Elite, Infantry"]
                lines += [f". {card.size}x {card.unit_name}{tail(gear(card))}", ""]
    return [*lines, f"++ Total: [3 PL, {pts(army.total)}pts] ++", "", "Created with Scribbler (https://s.example)"]


def new_recruit(army):
    lines = [f"{army.banner.name} - Night raid - [{pts(army.total)} pts]", ""]
    lines += [f"# ++ Army Roster ++ [{pts(army.total)} pts]", "## Configuration", "Show/Hide Options", ""]
    for title, cost, cards in sections(army):
        lines.append(f"## {title} [{pts(cost)} pts]")
        for card in cards:
            lines += [f"{card.unit_name} [{pts(card.cost)} pts]:"]
            lines += [f"• {card.size}x {card.unit_name}{tail(gear(card, counted=False))}"]
    return lines


def official_app(army):
    lines = [f"Night raid ({pts(army.total)} Points)", "", army.banner.name, "Night Watch", "Skirmish (500 Points)"]
    for title, _, cards in sections(army):
        lines += ["", title.upper()]
        for card in cards:
            lines += ["", f"{card.unit_name} ({pts(card.cost)} Points)"]
            if card is army.cards[0]:
                lines.append("  • Warlord")
            if card.size > 1:
                lines.append(f"  • {card.size}x {card.unit_name}")
            lines += [f"     ◦ {name}" if ":" in name else f"     ◦ {count}x {name}" for count, name in gear(card)]
    return [*lines, "", "Exported with App Version: v1.2.0 (3), Data Version: v45"]


def tournament(army):
    lines = ["+" * 40, "+ PLAYER NAME: Red", f"+ FACTION KEYWORD: {army.game_name} - {army.banner.name}"]
    lines += ["+ DETACHMENT: Night Watch", f"+ TOTAL ARMY POINTS: {pts(army.total)}pts", "+"]
    lines += [f"+ WARLORD: Char1: {army.cards[0].unit_name}", f"+ NUMBER OF UNITS: {len(army.cards)}", "+" * 40, ""]
    for card in army.cards:
        carried = ", ".join(f"{count} with {name}" if count > 1 else name for count, name in gear(card)[::-1])
        line = f"{card.size}x {card.unit_name} ({pts(card.cost)} pts)"
        if card is army.cards[0]:
            lines.append(f"Char1: {line}{tail([(1, 'Warlord'), *gear(card)])}")
        elif all(count > 1 for count, _ in gear(card)):
            lines.append(f"{line}: {carried}" if carried else line)
        else:
            lines += [line, *(f"  {count} with {name}" for count, name in gear(card))]
    return lines


def army_forge(army):
    lines = [f"++ Night raid - {army.banner.name} (v3.4.4) [GFF {pts(army.total)}pts] [{len(army.cards)} Units] ++"]
    for _, cards in groupby(army.cards, lambda card: (card.unit_id, card.size, card.cost, card.picks)):
        card, *twins = cards
        count = f"{len(twins) + 1}x " if twins else ""
        rules = ", ".join(["Tough(3)", *(rule.name for rule in card.rules if not card.picks)])
        lines += ["", f"{count}{card.unit_name} [{card.size}] Q4+ D4+ | {pts(card.cost)}pts | {rules}"]
        lines += [listed((count, name if ":" in name else f'{name} (12", A1, AP(1))') for count, name in gear(card))]
    return lines


def old_world(army):
    lines = ["===", f"Night raid [{pts(army.total)} pts]", f"{army.game_name}, {army.banner.name}, Open War", "==="]
    for title, cost, cards in sections(army):
        lines += ["", f"++ {title} [{pts(cost)} pts] ++"]
        for card in cards:
            lines += ["", f"{card.size if card.size > 1 else ''} {card.unit_name} [{pts(card.cost)} pts] ".lstrip()]
            lines += [f"- {listed([each])}" for each in gear(card, counted=False)]
    return [*lines, "", "---", 'Created with "Listmaker"', "", "[https://listmaker.example]"]


def price_first(army):
    lines = [army.banner.name + ":"]
    for card in army.cards:
        unit = f"{card.size} {card.unit_name}" if card.size > 1 else card.unit_name
        lines.append(f"{pts(card.cost)} - {listed([(1, unit), *gear(card, counted=False)])}")
    return [*lines, pts(army.total)]


def bracketed_sizes(army):
    lines = [f"Faction: {army.banner.name}"]
    for title, cost, cards in sections(army):
        lines.append(f"{title} ({pts(cost)} pts)")
        for card in cards:
            lines += [f"{card.unit_name} [{card.size}] [{pts(card.cost)}pts]"]
            lines += [f". {listed([each])}" for each in gear(card)]
    return lines


SHAPES = (battlescribe, new_recruit, official_app, tournament, army_forge, old_world, price_first, bracketed_sizes)
