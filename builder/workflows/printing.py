"""Print jobs, as both the dialog and `sortie print` run them."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import repeat
from pathlib import Path

from builder.model.army import Army, Problem
from builder.model.card import Banner, Card
from builder.model.collection import missing_tags
from builder.model.engine import AnyEngine
from builder.model.errors import SortieError, did_you_mean
from builder.model.progress import Progress
from builder.model.values import ZERO
from builder.printing.cards.blanks import blank_face
from builder.printing.cards.datasheets import Datasheets
from builder.printing.cards.faces import CardDesign
from builder.printing.cards.frame import Face
from builder.printing.cards.pages import card_pages
from builder.printing.changes import earlier_self
from builder.printing.layout.shapes import Page
from builder.printing.options import PrintOptions
from builder.printing.pack import Job, pack_pages
from builder.printing.pdf.writer import Pdf, write_pdf
from builder.printing.sheets.calibration import calibration_pages
from builder.printing.sheets.roster import RosterSheet
from builder.printing.templates import Templates
from builder.printing.themes.theme import Theme
from builder.storage.files import LARGEST_ATTACHMENT, LARGEST_PDF, make_folder, write_bytes
from builder.workflows import settings
from builder.workflows.armies.army_file import roster_bytes
from builder.workflows.cards.planning import planned, planned_card
from builder.workflows.cards.plans import CardPlan, plan_for
from builder.workflows.cards.themes import theme_for
from builder.workflows.cards.unit_photos import UnitPhotos
from builder.workflows.collection import owned
from builder.workflows.home import home

MOST_ARMIES = 64
_SETTINGS_KEY = "print"


def stored_options() -> PrintOptions:
    return settings.recall(_SETTINGS_KEY, PrintOptions, PrintOptions())


def store_options(options: PrintOptions) -> None:
    """Remembers the options, but for those that must not carry over to the next army."""
    settings.remember(_SETTINGS_KEY, replace(options, only=(), notes=False, theme=""))


def templates() -> Templates:
    return Templates(home() / "templates")


def job_for(army: Army, options: PrintOptions, theme: Theme | None = None, plan: CardPlan | None = None) -> Job:
    """The army's job, with the theme, the card plan and the units' photos that the player keeps for it."""
    warnings: list[str] = []
    theme = theme or theme_for(army, options.theme, warnings)
    army = planned(army, plan or plan_for(army, warnings))
    return Job(army, options, templates(), theme, warnings=warnings, with_photo=UnitPhotos(army.game_id, warnings).on)


def army_pdf(
    army: Army, options: PrintOptions, progress: Progress | None = None, engines: Sequence[AnyEngine] = ()
) -> Pdf:
    return pack_pdf([army], options, progress, engines=engines)


def pack_pdf(
    armies: Sequence[Army],
    options: PrintOptions,
    progress: Progress | None = None,
    earlier: Sequence[Army] | None = None,
    engines: Sequence[AnyEngine] = (),
) -> Pdf:
    """The armies' pack. Given those of an `earlier` print, it prints only what has changed, but attaches them whole."""
    _check(armies, options)
    jobs = [_job(army, options, progress) for army in armies]
    if earlier is not None:
        _compare(jobs, earlier)
    for job in jobs:
        _add_code_and_stand_ins(job, engines)
    whole = armies if options.notes else [army.without_notes() for army in armies]
    attached = [_printed_part(job) for job in jobs] if attaches_part(options) else whole
    rosters = [roster_bytes(army, indent=None) for army in attached if army.cards or not options.only]
    pdf = write_pdf(pack_pages(jobs), title_of(armies), rosters, options.backs)
    if not pdf.pages:
        raise _nothing_to_print(options, earlier is not None)
    warnings = [warning for job in jobs for warning in job.warnings]
    if options.only and not attaches_part(options):
        warnings.append("The roster sheet shows the whole army, and so the whole army is attached to the PDF.")
    if len(pdf.data) > LARGEST_PDF or max(map(len, rosters), default=0) > LARGEST_ATTACHMENT:
        warnings.append("This PDF prints, but is too large for Sortie to open as an army; remove some photos.")
    return pdf._replace(warnings=(*warnings, *pdf.warnings))


def attaches_part(options: PrintOptions) -> bool:
    """Whether the PDF shows only some entries, and so must not give the others away."""
    return bool(options.only) and "roster" not in options.parts


def _printed_part(job: Job) -> Army:
    """The chosen cards as an army of their own. It has no roster, since that holds every entry."""
    army, cards = job.army, tuple(replace(card, group="") for card in replace(job, earlier=None).chosen_cards())
    part = Problem("warning", "This is only the part of the army that was printed.", unchecked=True)
    totals = {army.measure: sum((card.cost for card in cards), ZERO)} if army.priced else {}
    return replace(
        army, cards=cards, groups=(), totals=totals, limits={}, faction_totals={}, problems=(part,), roster=None
    )


def title_of(armies: Sequence[Army]) -> str:
    return " and ".join(army.title for army in armies)


def _nothing_to_print(options: PrintOptions, only_changes: bool) -> SortieError:
    if only_changes:
        return SortieError("nothing to print: nothing has changed since that print")
    if not options.parts:
        return SortieError("nothing to print: this army has no part chosen")
    return SortieError(f"nothing to print: this army has no {' or '.join(options.parts)}")


def _compare(jobs: Sequence[Job], earlier: Sequence[Army]) -> None:
    """Each earlier army stands for one of today's at most. An army that has none is printed whole."""
    candidates = [army if jobs[0].options.notes else army.without_notes() for army in earlier]
    candidates = [planned(army, plan_for(army, [])) for army in candidates]
    titles = {army.title for army in earlier}
    for job in sorted(jobs, key=lambda job: job.army.title not in titles):
        job.earlier = earlier_self(job.army, candidates)
        if job.earlier is None:
            job.warnings.append(f"{job.army.title} was not in the earlier print, so all of it is printed.")
            continue
        candidates.remove(job.earlier)
        tags = {card.tag for card in job.army.cards}
        if gone := ", ".join(f"{card.tag} {card.name}" for card in job.earlier.cards if card.tag not in tags):
            job.warnings.append(f"No longer in {job.army.title}: {gone}.")


def _add_code_and_stand_ins(job: Job, engines: Sequence[AnyEngine]) -> None:
    army, options = job.army, job.options
    if "roster" in options.parts:
        from builder.workflows.sharing.sheet_code import sheet_code

        job.qr = sheet_code(army, engines, job.warnings)
    if "counters" in options.parts and options.missing_only and (collection := owned(army.game_id)):
        job.stand_ins = missing_tags(army, collection)


def card_pdf(
    army: Army, card: Card, options: PrintOptions, theme: Theme | None = None, plan: CardPlan | None = None
) -> Pdf:
    """One card on paper of its own size, a page for each face, and then the cards and the glossary that it names."""
    plan = plan or plan_for(army, [])
    job = job_for(army, replace(options, bleed=0), theme, plan)
    design, card = job.design(), job.with_photo(planned_card(card, plan))
    datasheets = Datasheets(job.army, design)
    faces = datasheets.faces(card if options.notes else replace(card, notes=""), [card.tag])
    faces += [face for _, own in datasheets.own_cards() for face in own]
    return faces_pdf(faces + datasheets.glossary(), design)


def faces_pdf(faces: Sequence[Face], design: CardDesign) -> Pdf:
    """Each on paper of its own size."""
    return write_pdf((Page(design.blank.width, design.blank.height, face) for face in faces), dated=False)


def blank_pdf(engine: AnyEngine, faction: str, options: PrintOptions, form: bool) -> Pdf:
    """One sheet of empty cards."""
    if faction:
        army = engine.one_of_each(faction)
    else:
        sample = engine.about.factions[0].id if engine.slow_to_list else ""  # any faction shows the game's labels
        army = replace(engine.one_of_each(sample), banner=Banner())
    job = job_for(army, replace(options, backs="none"))
    design = job.design()
    grid = job.grid(design)
    sides = repeat((blank_face(army, design, form), None), grid.slots)
    return write_pdf(card_pages(sides, grid, job.options), f"{engine.about.name} blank cards")


def catalogue_pdf(engine: AnyEngine, faction: str, options: PrintOptions) -> Pdf:
    options.check()
    factions = [faction] if faction else [each.id for each in engine.about.factions]
    armies = (planned(army, plan_for(army, [])) for army in map(engine.one_of_each, factions))
    pages = (
        page
        for army in armies
        for page in RosterSheet(army, options, templates().card(army.card_template), catalogue=True).pages()
    )
    return write_pdf(pages, f"{engine.about.name} catalogue")


def calibration_pdf(options: PrintOptions) -> Pdf:
    return write_pdf(calibration_pages(options), "Two-sided calibration", backs=options.backs)


def save_pictures(
    army: Army, options: PrintOptions, path: Path, deck: bool, progress: Progress | None = None
) -> list[str]:
    """A deck sheet at `path`, or one PNG a card in the folder `path`. Nothing is written until all are drawn."""
    from builder.printing.pictures import card_pngs, deck_pngs

    _check([army], options)
    if deck and not path.name:
        raise SortieError("is a folder, but a deck is one picture; name a file such as deck.png", str(path))
    job = _job(army, options, progress)
    if deck:
        files = {path.with_name(f"{path.stem}{ending}.png"): png for ending, png in deck_pngs(job)}
    else:
        files = {path / name: png for name, png in card_pngs(job)}
        make_folder(path)
    for file, png in files.items():
        write_bytes(file, png)
    return list(dict.fromkeys(job.warnings))


def _check(armies: Sequence[Army], options: PrintOptions) -> None:
    options.check()
    if len(armies) > MOST_ARMIES:
        raise SortieError(f"one job prints at most {MOST_ARMIES} armies")
    for army in armies:
        if not army.cards and options.parts != ("reference",):
            if len(armies) == 1:
                raise SortieError("nothing to print: the army is empty")
            raise SortieError(f"nothing to print: {army.title} is empty")
    tags = {card.tag.casefold(): card.tag for army in armies for card in army.cards}
    for tag in options.only:
        if tag.casefold() not in tags:
            raise SortieError(f"no entry has the tag '{tag}'{did_you_mean(tag, tags.values())}")


def _job(army: Army, options: PrintOptions, progress: Progress | None) -> Job:
    job = job_for(army if options.notes else army.without_notes(), options)
    job.progress = progress or job.progress
    return job
