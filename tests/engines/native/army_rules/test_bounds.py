import pytest

from builder.engines.native.army_rules.bounds import limit_text, read_limit, read_unit_limit
from builder.model.errors import SortieError

SPELLINGS = {
    "": ["", "-", "–", "any", "No limit", "0+", "unlimited"],
    "at most 1": ["0-1", "0 – 1", "0 to 1", "1", "max 1", "Max. 1", "Unique", "one per army", "1 max", "0..1", "≤1"],
    "at least 1": ["1+", "min 1", "1 or more", "At least one", "required", "Minimum: 1"],
    "2 to 4": ["2-4", "min 2, max 4", "min 2 max 4", "between 2 and 4 units"],
    "exactly 1": ["1-1", "exactly one", "required, unique"],
    "at most 1 per 1000 points": ["0-1 per 1000", "1 per 1,000 pts", "0-1/1000pts", "max 1 for every 1k points"],
    "at least 1 per 500 points": ["1+ per 500 points", "min 1 per full 500"],
    "at most 25%": ["25%", "max 25 %", "0-25%", "up to 25% of the points", "no more than 25 percent"],
    "at least 25%": ["25%+", "min 25%", "25% or more"],
    "25 to 50%": ["25-50%", "25%-50%"],
    "1 to 3; at most 33.5%": ["1-3; max 33.5%", "1-3 and at most 33.5%", "1-3 (max 33.5%)"],
}


@pytest.mark.parametrize(("meaning", "texts"), SPELLINGS.items())
def test_a_limit_is_read_as_people_write_it_and_as_it_is_written_back(meaning, texts):
    assert {text: limit_text(read_limit(text)) for text in (*texts, meaning)} == dict.fromkeys(
        (*texts, meaning), meaning
    )


@pytest.mark.parametrize(
    "text", ["lots", "3-1", "1.5", "120%", "1 2", "25% per 500", "1 per Captain", "-1", "1/2", "9" * 30]
)
def test_anything_else_gets_an_example(text):
    with pytest.raises(SortieError, match="such as 0-1"):
        read_limit(text)


def test_a_unit_has_no_share_and_no_limit_contradicts_itself():
    with pytest.raises(SortieError, match="for a category"):
        read_unit_limit("25%")
    with pytest.raises(SortieError, match="No army could"):
        read_limit("min 3; max 2")
