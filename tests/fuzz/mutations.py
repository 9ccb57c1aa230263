"""Changes that keep a file well-formed, since changed bytes seldom get past a JSON, YAML, XML or zip parser.

Each takes the bytes and a Random, and gives new bytes, or None when the input is not of its kind.
"""

import copy
import io
import json
import re
import zipfile
import zlib
from xml.etree import ElementTree

import yaml

from tests.random_rosters import AWKWARD
from tests.sharing import zipped

NUMBERS = (
    0,
    1,
    -1,
    2,
    7,
    41,
    199,
    200,
    201,
    4999,
    5000,
    99_999,
    10**9 - 1,
    1 - 10**9,
    10**9,
    10**21,
    0.0001,
    2.5,
    1e308,
)
WORDS = (
    *AWKWARD,
    *("", " ", "\n", "\0", "\x1b", "\u200b", "\u2028", "\u0301", "ß", "İ", "ı", "ſ", "²", "٣", "½", "שלום", "\uffff"),
    *("?", "~", "true", "NaN", "Infinity", "1e999999", "1e-999999", "-0", "1/0", "99d6", '36"', "{", "{}", "{unit}"),
    *(".", "..", "a/b", "any", "any/", "general", "#ffffff", "#000000", "0mm", "60mm", "9" * 5000),
    *("W" * 3000, "word " * 1500, "a\n" * 1500, "(" * 3000, " " * 9000 + "x", "- " * 3000, "*a " * 3000, "1," * 3000),
)
_COPIES = (*[1, 2] * 8, 5, 40, 300)
_PIECES = re.compile(r"(\w+)")


def json_tree(data, chance):
    try:
        tree = json.loads(data)
        return json.dumps(_changed(tree, chance)).encode()
    except (ValueError, RecursionError):
        return None


def yaml_tree(data, chance):
    try:
        tree = yaml.load(data, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        plain = json.loads(json.dumps(_changed(tree, chance)))  # so that nothing is written as an alias
        return yaml.dump(plain, None, getattr(yaml, "CSafeDumper", yaml.SafeDumper), sort_keys=False).encode()
    except (yaml.YAMLError, ValueError, TypeError, RecursionError):
        return None


def xml_tree(data, chance):
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, ValueError, LookupError):
        return None
    elements = list(root.iter())
    element, other = chance.choice(elements), chance.choice(elements)
    names = [*element.attrib, *element.attrib, *other.attrib]
    value = str(_odd(chance) if chance.random() < 0.7 else chance.choice([*other.attrib.values(), other.text]))
    match chance.randrange(8):
        case 0:
            element.text = value
        case 1:
            element.tag = other.tag
        case 2:
            element.append(copy.deepcopy(other))
        case 3 if len(element):
            element.extend([chance.choice(element)] * chance.choice(_COPIES))
        case 4 if len(element):
            element.remove(chance.choice(element))
        case 5 if names:
            element.attrib.pop(chance.choice(names), None)
        case _ if names:
            element.set(chance.choice(names), value)
    return ElementTree.tostring(root)


def zip_member(data, chance):
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = {name: archive.read(name) for name in archive.namelist()}
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OverflowError, OSError):
        return None
    if not members:
        return None
    name = chance.choice([each for each in members if re.search("sheet|Strings|styles", each)] or list(members))
    members[name] = xml_tree(members[name], chance) or b""
    return zipped(members)


def text_lines(data, chance):
    lines = data.decode(errors="replace").split("\n")
    at = chance.randrange(len(lines))
    pieces = _PIECES.split(lines[at])
    piece = chance.randrange(len(pieces))
    match chance.randrange(8):
        case 0:
            del lines[at]
        case 1:
            lines[at:at] = [chance.choice(lines)] * chance.choice(_COPIES)
        case 2:
            lines[at] = f"{_odd(chance)}x {lines[at]}"
        case 3:
            lines[at] += f" {_odd(chance)}"
        case way:
            borrowed = chance.choice(_PIECES.split(chance.choice(lines)))
            pieces[piece] = (borrowed, pieces[piece] * chance.choice(_COPIES), str(_odd(chance)))[min(way - 4, 2)]
            lines[at] = "".join(pieces)
    return "\n".join(lines).encode()


def first_of(*mutations):
    return lambda data, chance: next(filter(None, (mutate(data, chance) for mutate in mutations)), None)


def _odd(chance):
    return chance.choice(NUMBERS if chance.random() < 0.4 else WORDS)


def _places(node):
    """Every value in a tree, as its holder and its key."""
    for key in node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ():
        yield node, key
        yield from _places(node[key])


def _changed(tree, chance):
    by_key = {}
    for holder, key in _places([tree]):
        by_key.setdefault(key, []).append((holder, key))
    # By key first, or the hundreds of stats would leave no turn for the one size.
    (holder, key), (other, other_key) = (chance.choice(chance.choice(list(by_key.values()))) for _ in range(2))
    value, copies = holder[key], chance.choice(_COPIES)
    match chance.randrange(10):
        case 0:
            del holder[key]
        case 1:
            holder[key] = copy.deepcopy(other[other_key])
        case 2 if isinstance(holder, dict):
            holder[str(other_key)] = copy.deepcopy(other[other_key])
        case 3 if isinstance(holder, dict):
            holder[str(_odd(chance))] = holder.pop(key)
        case 4:
            holder[key] = chance.choice((None, True, [], {}, [[]], [value]))
        case 5:
            namesake, _ = chance.choice(by_key[key])
            holder[key] = copy.deepcopy(namesake[key])
        case _ if isinstance(value, list) and value:
            value += [_retagged(chance.choice(value), number) for number in range(copies)]
        case _ if isinstance(value, dict) and value:
            name = chance.choice(list(value))
            value |= {f"{name}{number}": value[name] for number in range(copies)}
        case _:
            holder[key] = chance.choice(NUMBERS) if re.fullmatch(r"[-+\d.]+", str(value)) else _odd(chance)
    return tree


def _retagged(item, number):
    return item | {"tag": f"X{number}"} if isinstance(item, dict) and "tag" in item else item
