from dataclasses import field, replace

from builder.model.frozen import frozen


@frozen
class Boat:
    name: str
    crew: int = 1
    line: int = field(default=0, compare=False, repr=False)


@frozen
class Galley(Boat):
    oars: int = 0


def test_records_are_equal_and_hash_alike_by_their_kind_and_compared_fields():
    boat = Boat("Heron", 3, line=1)
    others = [replace(boat, line=2), replace(boat, crew=4), Galley("Heron", 3), ("Heron", 3)]
    assert [boat == other for other in others] == [True, False, False, False]
    assert len({boat, *others}) == 4
    assert Galley("Heron", oars=1) != Galley("Heron", oars=2)


def test_a_record_shows_its_fields():
    assert repr(Galley("Heron", oars=2)) == "Galley(name='Heron', crew=1, oars=2)"
