import io
from dataclasses import replace

import pdfplumber

from builder.engines.native.resolve import one_of_each
from builder.model.models import Model
from builder.play.combat.matchup import matchup
from builder.printing.options import PrintOptions
from builder.printing.sheets.matchup import matchup_pdf
from tests.armies import shipped


def test_a_large_grid_keeps_every_cell_on_the_paper():
    catalogue = one_of_each(shipped("starcraft"))
    army = replace(
        catalogue,
        cards=catalogue.cards + tuple(replace(card, models=(Model(count=2),)) for card in catalogue.cards[:8]),
    )
    grid = matchup(army, army)
    with pdfplumber.open(io.BytesIO(matchup_pdf([grid], PrintOptions(paper="letter")).data)) as pdf:
        words = [(page, word) for page in pdf.pages for word in page.extract_words(extra_attrs=["size"])]
        assert all(word["x1"] < page.width - 15 and word["bottom"] < page.height - 15 for page, word in words)
    printed = sorted(word["text"] for _, word in words if round(word["size"]) == 13)
    assert printed == sorted(cell.headline for cells in grid.cells for cell in cells)
