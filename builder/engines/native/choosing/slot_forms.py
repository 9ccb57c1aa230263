"""The controls of each kind of slot."""

import random
from collections.abc import Iterable
from dataclasses import replace
from decimal import Decimal
from functools import partial

from builder.engines.native import edits, typed_prices
from builder.engines.native.army_rules.wording import slot_rate, ties_of
from builder.engines.native.cards.making import choices_in_force
from builder.engines.native.cards.prices import option_price
from builder.engines.native.choosing.typed import Memory
from builder.engines.native.game import Game
from builder.engines.native.items import Slot
from builder.engines.native.roster import Choice, Entry, Roster
from builder.model.controls import Action, Amount, Control, Count, Group, Hint, Menu, OneOf, Text, Tick
from builder.model.values import LARGEST_SIZE, UNKNOWN, amount_text


class SlotForm:
    def __init__(self, roster: Roster, entry: Entry, game: Game, slot: Slot, memory: Memory) -> None:
        self._roster, self._entry, self._game, self._slot, self._memory = roster, entry, game, slot, memory
        self._unit = game.units[entry.unit]
        self._choices = choices_in_force(entry, self._unit, slot)
        self._individual = slot.army_max is not None
        self._key = f"slot {slot.id}"
        self._caption = slot.name if slot.most is None else f"{slot.name} (up to {slot_rate(slot, game)})"
        self._step = f"Change {slot.name.lower()} of {entry.tag}"

    def control(self) -> Control:
        slot = self._slot
        if slot.kind == "typed":
            return self._typed()
        if slot.kind == "roll":
            return self._roll()
        if slot.kind == "many":
            at_most_one = len(slot.options) == slot.most == 1 and not slot.per_models
            return self._counts() if slot.counted and not at_most_one else self._ticks()
        return self._ticks() if len(slot.options) == 1 and slot.id not in self._unit.defaults else self._one_of()

    def _one_of(self) -> OneOf:
        slot, default = self._slot, self._unit.defaults.get(self._slot.id, "")
        options = {} if default else {"": "None"}
        options |= {option: self._option_text(option) for option in slot.options}
        chosen = self._choices[0].option if self._choices else ""
        return OneOf(
            key=self._key,
            caption=slot.name,
            tip=self._option_tip(chosen) if chosen in slot.options else "",
            options=options,
            value=chosen,
            individual=self._individual,
            step=self._step,
            change=lambda option: self._choose([] if option == default else [Choice(slot.id, option)]),
        )

    def _roll(self) -> Group:
        """Rolled here, rolled with a real die and entered, or chosen."""
        slot = self._slot
        rolls = [edits.rolled(self._unit, slot.id, face + 1) for face in range(len(self._unit.rolls[slot.id]))]
        outcomes = {f"rolled {choice.roll}": choice for choice in rolls}
        outcomes |= {f"chosen {option}": Choice(slot.id, option) for option in slot.options}
        options = {"": "Not rolled yet"}
        for key, choice in outcomes.items():
            name = self._game.gear[choice.option].name
            options[key] = f"Rolled {choice.roll}: {name}" if choice.roll else f"Chosen: {name}"
        outcome = OneOf(
            key="outcome",
            name=slot.name,
            options=options,
            value=next((key for key, choice in outcomes.items() if choice in self._choices[:1]), ""),
            step=self._step,
            change=lambda key: self._choose([outcomes[key]] if key else []),
        )
        roll = Action(
            key="roll",
            name=f"Roll {slot.name}",
            text="Roll",
            step=self._step,
            change=lambda _: self._choose([random.choice(rolls)]),
        )
        return Group(key=self._key, caption=slot.name, controls=(outcome, roll), arrangement="row")

    def _ticks(self) -> Group:
        slot, taken = self._slot, self._taken()
        ticks = tuple(
            Tick(
                key=option,
                name=self._game.gear[option].name,
                text=self._option_text(option),
                tip=self._option_tip(option),
                value=taken[option] > 0,
                individual=self._individual,
                step=self._step,
                change=partial(self._tick, option),
            )
            for option in slot.options
        )
        says_it_all = [tick.name for tick in ticks] == [slot.name]
        return Group(key=self._key, caption="" if says_it_all else self._caption, controls=ticks)

    def _counts(self) -> Group:
        """A row for each option taken, and a list to take another from unless there is only the one."""
        slot, taken = self._slot, self._taken()
        counts = [
            Count(
                key=option,
                name=self._game.gear[option].name,
                text=self._option_text(option),
                tip=self._option_tip(option),
                least=0,
                most=LARGEST_SIZE,
                value=count,
                step=self._step,
                change=partial(self._take, option),
            )
            for option, count in taken.items()
            if count or len(taken) == 1
        ]
        if len(taken) == 1:
            return Group(key=self._key, caption=self._caption, controls=tuple(counts))
        adder = Menu(
            key="add",
            name=f"Add to {slot.name}",
            prompt="Add…",
            options={option: self._option_text(option) for option in slot.options},
            step=self._step,
            change=lambda option: self._take(option, min(taken[option] + 1, LARGEST_SIZE)),
        )
        return Group(key=self._key, caption=self._caption, controls=(*counts, adder))

    def _typed(self) -> Group:
        """The player supplies what the book lacks, and is offered it again next time."""
        slot = self._slot
        ready = [edits.choice_of(slot, self._game.gear[option]) for option in slot.options]
        remembered = [replace(choice, slot=slot.id) for choice in self._memory.typed_choices(self._game.id, slot.id)]
        in_army = [each for each in typed_prices.priced_choices(self._roster, slot.id) if each not in self._choices]
        known = list(dict.fromkeys([*remembered, *in_army, *ready]))
        first = known[0] if known else Choice(slot.id)
        tick = Tick(
            key="taken",
            text=slot.name,
            value=bool(self._choices) or slot.required,
            step=self._step,
            change=lambda taken: self._choose([first] if taken else []),
        )
        if not tick.value:
            return Group(key=self._key, controls=(tick,))
        controls: list[Control] = [tick]
        if slot.hint:
            controls.append(Hint(key="hint", text=slot.hint))
        if "name" in slot.asks:  # even with nothing to offer, or its coming would move the fields while in use
            controls.append(self._used_before(known, "Choose…" if ready else "Used before…"))
        return Group(key=self._key, controls=(*controls, *self._typed_fields(remembered[:1])))

    def _used_before(self, known: list[Choice], prompt: str) -> Menu:
        slot = self._slot
        return Menu(
            key="again",
            name=f"{slot.name} used before",
            prompt=prompt,
            options={str(place): self._priced(each.name or slot.name, each.price) for place, each in enumerate(known)},
            step=self._step,
            change=lambda place: self._choose([known[int(place)]]),
        )

    def _typed_fields(self, latest: list[Choice]) -> list[Control]:
        slot = self._slot
        choice = self._choices[0] if self._choices else Choice(slot.id)
        choice = Choice(slot.id, name=choice.name, price=choice.price, stats=choice.stats)

        def remember() -> None:
            complete = choice.price is not None if "price" in slot.asks else bool(choice.stats)
            if complete and choice not in latest:
                self._memory.remember_choice(self._game.id, choice)

        def set_price(amount: Decimal | None) -> Roster:
            priced = replace(choice, price=amount)
            return typed_prices.fill_choices(self._choose([priced]), self._game, slot, priced)

        name = Text(
            key="name",
            name=f"{slot.name} name",
            placeholder="Name",
            value=choice.name,
            step=self._step,
            change=lambda text: self._choose([typed_prices.named(self._roster, choice, text)]),
            done=remember,
        )
        price = Amount(
            key="price",
            name=f"{slot.name} price",
            placeholder="Price",
            narrow=True,
            value=choice.price,
            step=self._step,
            change=set_price,
            done=remember,
        )
        stats = Text(
            key="stats",
            name=f"{slot.name} stats",
            placeholder="Stats, if you want them",
            value=choice.stats,
            step=self._step,
            change=lambda text: self._choose([replace(choice, stats=text)]),
            done=remember,
        )
        line = tuple(field for field in (name, price) if field.key in slot.asks)
        fields: list[Control] = [Group(key="line", controls=line, arrangement="row")] if line else []
        return [*fields, stats] if "stats" in slot.asks else fields

    def _taken(self) -> dict[str, int]:
        return {
            option: sum(choice.count for choice in self._choices if choice.option == option)
            for option in self._slot.options
        }

    def _tick(self, option: str, ticked: bool) -> Roster:
        held = {each: count > 0 for each, count in self._taken().items()} | {option: ticked}
        return self._choose(Choice(self._slot.id, each) for each, is_held in held.items() if is_held)

    def _take(self, option: str, wanted: int) -> Roster:
        counts = self._taken() | {option: wanted}
        return self._choose(Choice(self._slot.id, each, count) for each, count in counts.items() if count)

    def _choose(self, choices: Iterable[Choice]) -> Roster:
        return edits.choose(self._roster, self._entry.tag, self._slot.id, choices)

    def _option_text(self, option: str) -> str:
        gear, size = self._game.gear[option], self._entry.size or self._unit.size
        return self._priced(gear.name, option_price(self._unit, self._slot, gear, size))

    def _priced(self, name: str, price: Decimal | None) -> str:
        if self._roster.measure != "points" or price == 0:
            return name
        if price is None:
            return f"{name} ({UNKNOWN})"
        return f"{name} (+{amount_text(price)})" if price > 0 else f"{name} ({amount_text(price)})"

    def _option_tip(self, option: str) -> str:
        gear = self._game.gear[option]
        stats = " · ".join(f"{name} {text}" for name, text in (gear.stats | gear.sets).items())
        ruling = f"Our ruling: {gear.ruling}" if gear.ruling else ""
        ties = (tie[0].upper() + tie[1:] for tie in ties_of(gear, self._game))
        return "\n".join(filter(None, (stats, gear.text, *ties, ruling)))
