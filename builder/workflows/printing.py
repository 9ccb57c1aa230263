"""Print jobs, as both the dialog and `sortie print` run them."""

from dataclasses import replace
from itertools import repeat
from pathlib import Path

from builder.model.army import Army
from builder.model.card import Banner, Card
from builder.model.engine import AnyEngine
from builder.model.errors import SortieError
from builder.printing.cards.datasheets import Datasheets
from builder.printing.cards.pages import card_pages
from builder.printing.layout.shapes import Page
from builder.printing.options import PrintOptions
from builder.printing.pack import Job, Progress
from builder.printing.pdf.writer import Pdf, write_pdf
from builder.printing.templates import Templates
from builder.storage.files import LARGEST_ATTACHMENT, LARGEST_PDF, make_folder, write_bytes
from builder.workflows import settings
from builder.workflows.armies.army_file import roster_bytes
from builder.workflows.home import home

_SETTINGS_KEY = "print"


def stored_options() -> PrintOptions:
    return settings.recall(_SETTINGS_KEY, PrintOptions, PrintOptions())


def store_options(options: PrintOptions) -> None:
    """Which entries to print, and whether to reveal notes, must not carry over to the next army."""
    settings.remember(_SETTINGS_KEY, replace(options, only=(), notes=False))


def templates() -> Templates:
    return Templates(home() / "templates")


def army_pdf(army: Army, options: PrintOptions, progress: Progress | None = None) -> Pdf:
    job = _job(army, options, progress)
    if "roster" in options.parts:
        from builder.workflows.armies.sharing import qr_matrix

        try:
            job.qr = qr_matrix(job.army.without_notes())
        except SortieError as error:
            job.warnings.append(f"The roster sheet has no QR code: {error}")
    if "counters" in options.parts and options.missing_only:
        from builder.model.collection import missing_tags
        from builder.workflows.collection import owned

        if collection := owned(army.game_id):
            job.stand_ins = missing_tags(army, collection)
    roster = roster_bytes(job.army, indent=None)
    pdf = write_pdf(job.pages(), army.title, [roster], options.backs)
    if len(pdf.data) > LARGEST_PDF or len(roster) > LARGEST_ATTACHMENT:
        job.warnings.append("This PDF prints, but is too large for Sortie to open as an army; remove some photos.")
    if not pdf.pages:
        raise SortieError(f"nothing to print: this army has no {' or '.join(options.parts) or 'part chosen'}")
    return pdf._replace(warnings=(*job.warnings, *pdf.warnings))


def card_pdf(army: Army, card: Card, options: PrintOptions) -> Pdf:
    """One card on paper of its own size, a page for each face, and then the glossary of the rules that it names."""
    design = Job(army, replace(options, bleed=0), templates()).design()
    datasheets = Datasheets(army, design)
    faces = datasheets.faces(card if options.notes else replace(card, notes=""), [card.tag]) + datasheets.glossary()
    return write_pdf((Page(design.blank.width, design.blank.height, face) for face in faces), dated=False)


def blank_pdf(engine: AnyEngine, faction: str, options: PrintOptions, form: bool) -> Pdf:
    """One sheet of empty cards."""
    from builder.printing.cards.blanks import blank_face

    army = engine.one_of_each(faction)
    army = army if faction else replace(army, banner=Banner())
    job = Job(army, replace(options, backs="none"), templates())
    design = job.design()
    grid = job.grid(design)
    sides = repeat((blank_face(army, design, form), None), grid.columns * grid.rows)
    return write_pdf(card_pages(sides, grid, job.options), f"{engine.about.name} blank cards")


def catalogue_pdf(engine: AnyEngine, faction: str, options: PrintOptions) -> Pdf:
    from builder.printing.sheets.roster import roster_pages

    options.check()
    factions = [faction] if faction else [each.id for each in engine.about.factions]
    armies = (engine.one_of_each(each) for each in factions)
    pages = (
        page
        for army in armies
        for page in roster_pages(army, options, templates().card(army.card_template), catalogue=True)
    )
    return write_pdf(pages, f"{engine.about.name} catalogue")


def calibration_pdf(options: PrintOptions) -> Pdf:
    from builder.printing.sheets.calibration import calibration_pages

    return write_pdf(calibration_pages(options), "Two-sided calibration", backs=options.backs)


def save_pictures(
    army: Army, options: PrintOptions, path: Path, deck: bool, progress: Progress | None = None
) -> list[str]:
    """A deck sheet at `path`, or one PNG a card in the folder `path`. Nothing is written until all are drawn."""
    from builder.printing.pictures import card_pngs, deck_pngs

    job = _job(army, options, progress)
    if deck:
        files = {path.with_name(f"{path.stem}{ending}.png"): png for ending, png in deck_pngs(job)}
    else:
        files = {path / name: png for name, png in card_pngs(job)}
        make_folder(path)
    for file, png in files.items():
        write_bytes(file, png)
    return list(dict.fromkeys(job.warnings))


def _job(army: Army, options: PrintOptions, progress: Progress | None) -> Job:
    options.check()
    if not army.cards and options.parts != ("reference",):
        raise SortieError("nothing to print: the army is empty")
    job = Job(army if options.notes else army.without_notes(), options, templates())
    job.progress = progress or job.progress
    return job
