"""The ids that saved armies refer to, made from names."""

import re
import unicodedata
from itertools import chain, count


def slug(name: str) -> str:
    plain = "".join(sign for sign in unicodedata.normalize("NFKD", name) if not unicodedata.combining(sign))
    return unicodedata.normalize("NFC", "-".join(re.findall(r"[^\W_]+", plain.casefold())))[:40].strip("-")


def free_id(name: str, otherwise: str, taken: set[str]) -> str:
    stem = slug(name) or otherwise
    numbers = chain(range(2, 50), count(len(taken)))  # thousands of namesakes must not each count up from 2
    found = next(each for each in chain([stem], (f"{stem}-{n}" for n in numbers)) if each not in taken)
    taken.add(found)
    return found
