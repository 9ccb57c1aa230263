"""Cards printed, read back and checked."""

from builder.model.army import Army
from builder.printing.options import PrintOptions
from builder.workflows.printing import army_pdf
from tests.pdfs import MM, overprinted, read_pdf


def cards_pdf(army, **options):
    return army_pdf(army, PrintOptions(("cards",), **{"paper": "a4"} | options))


def invented(*cards):
    return Army("Test", "Invented", "invented", cards=cards)


def check_faces(pdf):
    """Every character is a card's own, 3 mm inside its cut, legible, and printed over no other."""
    faces = []
    for page in read_pdf(pdf):
        on_page = page.cards
        assert len(page.chars) - sum(len(face.chars) for face in on_page) == len(
            "100 mm. If it measures less, print at actual size."
        )
        for face in on_page:
            assert min(char["x0"] for char in face.chars) >= face.left + 3 * MM
            assert max(char["x1"] for char in face.chars) <= face.right - 3 * MM
            assert min(char["top"] for char in face.chars) >= face.top + 2 * MM
            assert max(char["bottom"] for char in face.chars) <= face.bottom - 2.5 * MM
            assert min(char["size"] for char in face.chars) >= 5.49
            assert overprinted(face.chars) == []
        faces += on_page
    return faces


def by_unit(faces):
    groups = []
    for face in faces:
        if "continued," not in face.text[:200] or face.text.startswith("Glossary"):
            groups.append([])
        groups[-1].append(face)
    return groups
