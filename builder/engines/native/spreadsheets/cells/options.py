"""What the statements of a cell of options or weapons mean, as groups of options."""

import re
from collections import Counter
from collections.abc import Iterator

from builder.engines.native.spreadsheets.cells.grammar import (
    ADVICE,
    BRACKETS,
    QUOTED,
    Item,
    Statement,
    is_a_name,
    statements,
)
from builder.engines.native.spreadsheets.cells.phrases import COUNT, CURRENCY, LEADER, Terms
from builder.engines.native.spreadsheets.cells.values import NOTHING, capitalised, clean, count_in, split
from builder.engines.native.spreadsheets.units import Carried, Option, OptionGroup
from builder.model.errors import SortieError
from builder.model.values import ZERO, match_key

LONGEST_CELL = 10_000

_EACH = {"each": True}
_EITHER = {"or", "slash"}
_OF_A_GROUP = {"most", "models", "per_models", "anyone", "army_max", "required", "repeatable", "bearer", "any"}
_A_CHOICE = re.compile(
    rf"(?i) / | or |\b(?:may|can|must) |[(\[]\+ ?\d[\d.,½]*(?! ?(?!each|per|ppm)[^\W\d])|\d ?{CURRENCY}\b|\(free\b"
)
_NUMBERED = re.compile(
    rf"(?i)(?:(?P<before>{COUNT}) ?[x×] ?|(?P<plural>{COUNT}) (?=.*s$))?"
    rf"(?P<name>.+?)(?: ?\(?(?<![a-z])[x×] ?(?P<after>{COUNT})\)?)?"
)


def read_options(text: str, heading: str, by_the_model: bool = False) -> list[OptionGroup]:
    """The groups in a cell; one with no name gets the heading. Raises SortieError, whose cause is advice.

    `by_the_model` is what the sheet has said of the prices that do not say it themselves.
    """
    return _read(_tidied(text), heading, by_the_model, among_weapons=False)


def read_weapons(text: str, heading: str, by_the_model: bool = False) -> tuple[list[Carried], list[OptionGroup]]:
    """What a unit always carries, and the choices that are written among it, such as `Sword or Axe (+2)`."""
    carried: list[Carried] = []
    groups: list[OptionGroup] = []
    for part in split(_tidied(text), r"[;|\n]|(?<=[^\W\d]{4}|.{3}_)\.(?!\S)"):
        name, _, words = part.partition(": ")
        has_a_label = len(split(part, ": ")) > 1 and is_a_name(name)
        if has_a_label and not words.lstrip("+").isdigit() and not _is_a_choice(words):
            carried.append(Carried(name, words))
            continue
        is_one_list = re.search(r"(?i)\b(may|can|must|one of|choose)\b", part)
        last_of_several = "| and " if len(split(part, ",")) > 1 else ""
        for piece in split(part, r",(?= (?:may|can) )" if is_one_list else rf",(?!\d)| \+ (?!\d){last_of_several}"):
            if _is_a_choice(piece):
                groups += _read(piece, heading, by_the_model, among_weapons=True)
            else:
                carried += [_carried(each) for each in split(piece, r",(?!\d)") if match_key(each) not in NOTHING]
    return carried, merged(groups)


def _tidied(text: str) -> str:
    if len(text) > LONGEST_CELL:
        raise SortieError(f"A cell of options or weapons holds at most {LONGEST_CELL:,} characters.")
    text = re.sub(r"(?i)( or [^,;.\n]{1,80}),? (?:but )?not both\b", r"\1", text.replace("−", "-"))
    return "\n".join(filter(None, map(clean, text.splitlines())))


def _is_a_choice(text: str) -> bool:
    """Brackets that start with no price hold a profile, which may say anything."""
    unquoted = QUOTED.sub("x", text) if text[0] in '“"' else text
    priced = BRACKETS.sub(lambda held: held[0] if re.match(r"(?i).(\+|free|[\d.]+ ?p)", held[0]) else "", unquoted)
    return _A_CHOICE.search(priced) is not None


def _carried(text: str) -> Carried:
    if quoted := re.fullmatch(rf"{QUOTED.pattern}(?:x([1-9]\d{{0,2}}))?", text):
        return Carried(quoted[1] or quoted[2], number=int(quoted[3] or 1))
    held = [each[1] or each[2] or "" for each in BRACKETS.finditer(text)]
    times = [each for each in held if re.fullmatch(r"[x×] ?\d+", each)]
    bare = " ".join([*BRACKETS.sub(" ", text).split(), *times[:1]]).lstrip("-•* ")
    found = _NUMBERED.fullmatch(re.sub(r"^(?:an?|An?(?= [a-z])) ", "", bare or text))
    if found is None or re.search(r"(?i)\b(?:may|must|if|unless|has|have|per|only|each)\b|[()]| \+\d+$", found["name"]):
        raise SortieError("Write weapons such as Sword, Claw x2, Bow (24 in), or a choice such as Sword or Axe (+2).")
    number = count_in(found["before"] or found["plural"] or found["after"] or "1")
    return Carried(capitalised(found["name"]), ", ".join(each.strip() for each in held if each not in times), number)


def _read(text: str, heading: str, by_the_model: bool, *, among_weapons: bool) -> list[OptionGroup]:
    groups = []
    for statement in statements(text):
        if not statement.items and statement.terms:
            raise SortieError(f"A rule has no options after it. {ADVICE}")
        if by_the_model and "bearer" not in statement.terms:
            statement.items = [_by_the_model(item, statement.terms) for item in statement.items]
        has_default = among_weapons and "replaces" not in statement.terms and "verb" not in statement.terms
        for items in _lists(statement):
            group = _group(statement, items if has_default else _sharing_a_price(statement, items), heading)
            groups.append(_with_default(group) if has_default else group)
    return _without_twins(merged(groups))


def _by_the_model(item: Item, shared: Terms) -> Item:
    terms = shared | item.terms
    is_said = terms.keys() & {"flat", "per_thing", "leader", "bearer", "army_max"} or not terms.get("price")
    return item if is_said or re.fullmatch(rf"(?i){LEADER}", item.name) else item._replace(terms=item.terms | _EACH)


def _lists(statement: Statement) -> Iterator[list[Item]]:
    """The options that are chosen among together. Under a limit that is all of them, and otherwise `A, B or C`."""
    terms, items = statement.terms, statement.items
    joiners = {item.joiner for item in items}
    limited = bool(terms.keys() & {"most", "models", "per_models", "any"})
    is_a_plain_list = joiners & {"comma", "and"} and not joiners & _EITHER
    if "replaces" in terms and is_a_plain_list and not (statement.has_colon or limited):
        raise SortieError("Say which of these replace it, as in Swap Sword for Axe (+2) or Mace (+3); Horse (+12).")
    if limited or ("replaces" in terms and statement.has_colon):
        if "most" not in terms and "any" not in terms and not statement.has_colon and joiners & {"and", "any"}:
            raise SortieError("Give each its own limit, as in One model may take Horn (+5); one may take Flag (+5).")
        yield from filter(None, [items])
        return
    if any(item.is_vague for item in items) and "replaces" not in terms and "required" not in terms:
        raise SortieError("A slash may mean one or any of them. Write Axe (+6) or Lance (+8), or Axe (+6); Horse (+9).")
    run: list[Item] = []
    for item, later in zip(items, _joiners_ahead(items), strict=True):
        if run and not (item.joiner in _EITHER or later == "or"):
            yield run
            run = []
        run.append(item)
    yield from filter(None, [run])


def _joiners_ahead(items: list[Item]) -> list[str]:
    """For each option, its joiner, or the one that its run of commas leads to."""
    ahead, ending = [], ""
    for item in reversed(items):
        if item.joiner != "comma":
            ending = item.joiner
        ahead.append(ending)
    return ahead[::-1]


def _sharing_a_price(statement: Statement, items: list[Item]) -> list[Item]:
    """In `may take Axe or Mace (+2)`, each costs 2. Without such a verb, the Axe may as well be free."""
    *others, last = items
    has_the_only_price = "price" in last.terms and not any("price" in each.terms for each in others)
    if not others or last.joiner not in _EITHER or not has_the_only_price:
        return items
    if "verb" not in statement.terms and last.terms["price"]:
        raise SortieError("Give each its price, as in Axe (+2) / Mace (+2), or Axe (free) / Mace (+2).")
    shared = {key: last.terms[key] for key in ("price", "each", "flat", "per_thing") if key in last.terms}
    return [item._replace(terms=item.terms | shared) for item in items]


def _group(statement: Statement, items: list[Item], heading: str) -> OptionGroup:
    """A limit on the last of several, as in `Axe / Mace (max 2)`, holds for them all."""
    *others, last = items
    own = {key: value for key, value in last.terms.items() if key in _OF_A_GROUP}
    if any(item.terms.keys() & _OF_A_GROUP for item in others) or (others and own.keys() - {"most"}):
        raise SortieError("Put a shared limit first, as in 1 per 5 models: Flamer (+5) / Melta (+10).")
    if own.keys() & statement.terms.keys():
        raise SortieError("An option with a limit of its own stands alone, as in Flamer (+5 each, max 2); Horse (+12).")
    if own.pop("any", False) and not others:  # as in `Net (+2 each, any number)`
        own["anyone" if "each" in last.terms else "repeatable"] = True
    terms = statement.terms | own
    if "bearer" in terms and any("requires" in item.terms for item in items):
        raise SortieError("An option can need one other, or one of several, as in Lance (+8, needs Horse or Boar).")
    most, per_models, by_model = _limit(terms, len(items))
    leads = "becomes" in terms and terms.get("models") == 1 and not per_models
    several_of_one = not others and (most or 1) > 1 and ("most" in own or not statement.has_colon)
    repeatable = (by_model and not leads) or several_of_one or "repeatable" in terms
    is_one = not repeatable and "any" not in terms and (most or 1) == 1 and bool(others or "most" in statement.terms)
    options = tuple(_option(item, terms, counted=repeatable, leads=leads, is_alone=not is_one) for item in items)
    stands_alone = not others and (repeatable or "army_max" in terms) and not (statement.name and not own)
    return OptionGroup(
        options[0].name if stands_alone else statement.name or heading,
        options,
        kind="one" if is_one else "many",
        most=most if repeatable or (most or 1) > 1 else None,
        required="required" in terms,
        repeatable=repeatable,
        army_max=terms.get("army_max"),
        per_models=per_models,
        bearer=terms.get("bearer", ""),
    )


def _limit(terms: Terms, choices: int) -> tuple[int | None, int | None, bool]:
    """The most picks, the models that it is for each of, and whether each pick is for one model."""
    most, models, per_models = terms.get("most"), terms.get("models"), terms.get("per_models")
    if "anyone" in terms:
        models, per_models = 1, 1
    by_model = bool(models or per_models)
    several_each = models and ((most or 1) > 1 or ("any" in terms and choices > 1))
    if several_each or ("required" in terms and (by_model or ((most or 1) > 1 and "verb" in terms))):
        raise SortieError(f"Sortie has no such limit. {ADVICE}")
    return (models or most or 1) if by_model else most, per_models, by_model


def _option(item: Item, shared: Terms, *, counted: bool, leads: bool, is_alone: bool) -> Option:
    if "price" in item.terms and "price" in shared:
        raise SortieError(f"One option has two prices. {ADVICE}")
    terms = shared | item.terms
    if terms.keys() >= {"per_thing", "alike"}:  # as in `+3 per dog, all or none`
        terms["each"] = True
    is_unsaid = terms.keys() & {"everyone", "per_thing"} and not terms.keys() & {"each", "flat"}
    if is_unsaid and terms.get("price") and not counted:
        raise SortieError("Say what the price is for, as in Shield (+1 per model) or Shield (+5 per unit).")
    requires, excludes, replaces = (
        (*shared.get(tie, ()), *item.terms.get(tie, ())) for tie in ("requires", "excludes", "replaces")
    )
    needs_a_price = is_alone and "default" not in terms and not replaces
    return Option(
        capitalised(item.name),
        terms.get("price"),
        per_model="each" in terms and not counted and not leads,  # else `+5 each` is for each that is taken
        requires=requires,
        excludes=excludes,
        replaces=replaces,
        default="default" in terms,
        leader=leads or "leader" in terms,
        text=terms.get("text", ""),
        price_unknown=terms["price"] is None if "price" in terms else needs_a_price,
    )


def merged(groups: list[OptionGroup]) -> list[OptionGroup]:
    """Options that stand alone under one name are one group, of which any may be taken."""
    found: dict[object, OptionGroup] = {}
    for place, group in enumerate(groups):
        is_free = group.kind == "many" and not (group.most or group.required or group.bearer)
        key = group._replace(options=()) if is_free else place
        found[key] = group._replace(options=found[key].options + group.options) if key in found else group
    return list(found.values())


def named_apart(groups: list[OptionGroup]) -> tuple[OptionGroup, ...]:
    """A typed list finds a slot by its name."""
    seen, named = Counter[str](), []
    for group in groups:
        if seen[match_key(group.name)] and len(group.options) == 1:
            group = group._replace(name=group.options[0].name)
        seen[match_key(group.name)] += 1
        number = seen[match_key(group.name)]
        named.append(group._replace(name=f"{group.name} {number}") if number > 1 else group)
    return tuple(named)


def _without_twins(groups: list[OptionGroup]) -> list[OptionGroup]:
    for group in groups:
        if len({match_key(option.name) for option in group.options}) < len(group.options):
            raise SortieError("An option is there twice; for two of it, write Flamer (+5 each, max 2).")
    return groups


def _with_default(group: OptionGroup) -> OptionGroup:
    """The group with its default: in `Sword or Axe (+2)`, the unit has the first until it takes another."""
    first, *others = group.options
    if group.kind != "one" or any(option.default for option in group.options):
        return group
    if first.price:
        return group._replace(required=True)
    return group._replace(options=(first._replace(price=ZERO, default=True), *others))
