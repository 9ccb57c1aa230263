"""Stand-up figures, measured in the PDF."""

import random

import pytest
from PIL import ImageChops, ImageOps, ImageStat

from builder.engines.native.roster import Choice
from builder.model.card import Card
from builder.model.errors import SortieError
from builder.model.models import Model, Weapon
from builder.printing.options import PrintOptions
from builder.printing.pdf.raster import Pages
from builder.workflows.printing import army_pdf
from tests.armies import army_of
from tests.pdfs import MM, read_pdf, squeezed
from tests.printing.faces import invented
from tests.printing.packs import counters, equipped, lopsided_photo


def printed(army, **options):
    return army_pdf(army, PrintOptions(("counters",), **{"paper": "letter", "counter_shape": "standee"} | options))


class Figure:
    """A strip, and what lies along it, in millimetres from one end."""

    def __init__(self, page, outline):
        self.area = area = page.area(outline["x0"], outline["top"], outline["x1"], outline["bottom"])
        inside = [
            line
            for line in page.lines
            if area.left - 0.1 <= line["x0"] <= line["x1"] <= area.right + 0.1
            and area.top - 0.1 <= line["top"] <= line["bottom"] <= area.bottom + 0.1
        ]
        slits = [line for line in inside if line["linewidth"] == 1]
        upright = slits[0]["height"] < 0.1
        along, across = ("top", "x0") if upright else ("x0", "top")
        start, side = (area.top, area.left) if upright else (area.left, area.top)
        self.width, self.length = area.size_mm if upright else reversed(area.size_mm)
        self.folds = sorted((line[along] - start) / MM for line in inside if line["linewidth"] == 0.4)
        self.slits = sorted(
            ((line[along] - start) / MM, (line[across] - side) / MM, (line["width"] + line["height"]) / MM)
            for line in slits
        )
        half = len(area.chars) // 2
        self.front, self.back = (
            "".join(char["text"] for char in each) for each in (area.chars[:half], area.chars[half:])
        )

    @property
    def base(self):
        """Its width, and the depth of the floor that the hooked flaps make."""
        return self.width, (self.folds[0] - self.slits[0][0]) + (self.slits[1][0] - self.folds[2])


def figures(pdf):
    return [
        [Figure(page, rect) for rect in page.rects if rect["linewidth"] == 0.4 and not rect["fill"]]
        for page in read_pdf(pdf.data)
    ]


def all_figures(pdf):
    return [figure for page in figures(pdf) for figure in page]


@pytest.mark.parametrize(("seed", "paper"), [(1, "a4"), (2, "letter")])
def test_every_model_has_a_figure_on_its_true_base_that_folds_and_hooks(seed, paper):
    dice = random.Random(seed)
    bases = [(20,), (25,), (28.5,), (32,), (25, 50), (60,), (90, 52)]
    cards = [
        Card(f"U{number}", "Newts", models=(Model(count=dice.randint(1, 4), base=base),))
        for number, base in enumerate(dice.sample(bases, len(bases)))
    ]
    pdf = printed(invented(*cards), paper=paper)
    pages = figures(pdf)
    assert pdf.warnings == ()
    for card in cards:
        own = [[each for each in page if each.front == f"Newts{card.tag}"] for page in pages]
        assert sum(map(len, own)) == card.size
        base = card.models[0].base
        assert max(base) > 50 or sum(map(bool, own)) == 1
        for figure in (each for page in own for each in page):
            assert figure.back == figure.front
            assert figure.base == pytest.approx((max(base), min(base)), abs=0.05)
            foot, ridge, other_foot = figure.folds
            assert (ridge, other_foot - ridge) == pytest.approx((figure.length / 2, ridge - foot), abs=0.05)
            assert ridge - foot > min(base) * 0.75
            assert sorted(slit[1] for slit in figure.slits) == pytest.approx([0, figure.width / 2], abs=0.05)
            assert [slit[2] for slit in figure.slits] == pytest.approx([figure.width / 2] * 2, abs=0.05)


@pytest.mark.parametrize("photo", [False, True])
def test_the_back_is_the_mirror_image_of_the_front(photo):
    pdf = printed(invented(Card("T1", "Tank", symbol="tank", photo=lopsided_photo() if photo else "")))
    (figure,) = all_figures(pdf)
    with Pages(pdf.data) as pages:
        page = pages.raster(0, 3).image().convert("L")
    left, right, ridge = figure.area.left + 3, figure.area.right - 3, figure.area.top + figure.folds[1] * MM
    front, back = (
        page.crop([round(3 * each) for each in (left, top, right, top + 60)]) for top in (ridge + 22, ridge - 82)
    )

    def difference(picture):
        return ImageStat.Stat(ImageChops.difference(front, picture)).mean[0]

    assert difference(ImageOps.flip(back)) < 3 < 12 < difference(back.rotate(180))


def test_size_follows_the_kind_unless_it_is_set():
    army = army_of("starcraft", "terran/marine", "zerg/ultralisk")

    def bases(**options):
        return {each.front[-2:]: tuple(map(round, each.base)) for each in all_figures(printed(army, **options))}

    assert bases() == {"M1": (25, 25), "U1": (40, 40)}
    assert bases(counter_size="20mm") == {"M1": (20, 20), "U1": (20, 20)}
    assert bases(counter_size="25x50")["M1"] == (50, 25)
    with pytest.raises(SortieError, match="from 12 to 180 mm"):
        bases(counter_size="5mm")


def test_markers_stay_flat_and_keep_their_size():
    found = counters(read_pdf(printed(army_of("starcraft", "zerg/drone"), counter_size="40mm").data))
    assert [(each.text, round(each.size_mm[0])) for each in found] == [("10 damage", 16)] * 2


def test_a_base_that_the_paper_cannot_hold_keeps_its_width_and_is_reported():
    pdf = printed(invented(Card("T1", "Titan", models=(Model(base=(170, 105)),))))
    (figure,) = all_figures(pdf)
    assert (round(figure.width), figure.base[1] < 105) == (170, True)
    assert pdf.warnings == ("The figures of T1 are smaller than their bases, which this paper cannot hold.",)


def test_leaders_and_special_weapons_are_named_and_come_first():
    pike = Weapon("Pike")
    models = (Model("", 2, 1, (pike,)), Model("", 1, 1, (pike, Weapon("Net"))), Model("Elder", leader=True))
    found = all_figures(printed(invented(Card("N1", "Newts", models=models))))
    assert [each.front for each in found] == ["Newts★ ElderN1", "NewtsNetN1", "NewtsN1", "NewtsN1"]
    base = equipped("starmarines", "starmarines/trooper", Choice("medium", name="Laser"), Choice("leader"))
    assert [squeezed(each.front) for each in all_figures(printed(base))] == [
        *("Trooper★Zero-levelleaderT1", "TrooperLaserT1", "TrooperT1", "TrooperT1")
    ]
