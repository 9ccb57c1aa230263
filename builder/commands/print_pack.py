import argparse
from dataclasses import fields, replace
from pathlib import Path
from typing import get_args

from builder.commands.armies import add_reading_options, open_army
from builder.commands.factions import faction_id, warn_of_a_long_wait
from builder.commands.output import warn, write_output
from builder.model.army import Army
from builder.model.errors import SortieError, did_you_mean
from builder.printing.options import PARTS, USUAL_BLEED, Areas, Backs, PrintOptions
from builder.printing.pdf.writer import Pdf
from builder.storage.files import read_bytes, same_file
from builder.workflows import last_prints, printing
from builder.workflows.armies.opened import Opened, bring_up_to_date
from builder.workflows.armies.pdf_attachments import attached_armies, printed_armies
from builder.workflows.games.library import Library


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("armies", metavar="ARMY", nargs="*", help="any armies that Sortie reads; - is standard input")
    add_reading_options(parser)
    add(
        "-o",
        "--output",
        required=True,
        type=Path,
        metavar="OUT",
        help="the PDF, or - for standard output; a folder for png",
    )
    add("--format", type=str.lower, choices=("pdf", "png", "tts"), default="pdf", help="tts: a Tabletop Simulator deck")
    add("--parts", type=_parts, metavar="LIST", help=f"any of {','.join(PARTS)} (default: all)")
    add("--paper", metavar="a4|letter", help="default: the locale's")
    add("--margin", type=float, metavar="MM", help="the edge that the printer cannot reach (default: 6)")
    add("--ink-saver", action="store_true", help="black and grey on white")
    add("--notes", action="store_true", help="print and attach private notes too")
    add("--only", type=_words, metavar="TAGS", help="cards and counters for these entries alone, such as M1,C1")
    add("--changed", action="store_true", help="only what has changed since the army's cards were last printed")
    add("--since", type=Path, metavar="PDF", help="only what has changed since this earlier PDF")
    add("--summary", action="store_true", help="the roster as one page, without the text of its rules")
    add("--separate-sheets", action="store_true", help="start each part on a new sheet")

    add = parser.add_argument_group("cards").add_argument
    add("--size", metavar="NAME", help="poker, trading, bridge, tarot, mini, index, large, book, or mm such as 70x100")
    add("--theme", metavar="NAME", help="classic, parchment, clean, night, large-print, your own, or a theme's file")
    add("--template", metavar="NAME", help="another card template, shipped or your own")
    add("--landscape", action="store_true", help="cards that are wider than they are high")
    add("--full-text", action="store_true", help="every rule in full on every card, in place of a glossary")
    add("--merge", action="store_true", help="one card for identical entries, with a track for each")
    add("--bleed", type=float, nargs="?", const=USUAL_BLEED, metavar="MM", help=f"alone, it means {USUAL_BLEED}")
    add("--backs", type=str.lower, choices=get_args(Backs), help="two-sided by the edge it flips on, or fold-over")
    add("--plain-backs", action="store_true", help="leave a back empty unless the text continues there")
    add("--offset-x", type=float, metavar="MM", help="move the backs right (default: as the print dialog has it)")
    add("--offset-y", type=float, metavar="MM", help="move the backs down")

    add = parser.add_argument_group("counters").add_argument
    shapes = ("square", "round", "hex", "standee")
    add("--counter-shape", type=str.lower, choices=shapes, help="standee gives a stand-up figure for each model")
    add("--counter-size", metavar="LENGTH", help="such as 25mm, 3/4in or 25x50")
    add("--areas", type=str.lower, choices=get_args(Areas), help="area templates (default: large ones as a quarter)")
    add("--fold-counters", action="store_true", help="two-sided, to fold over")
    add("--missing-only", action="store_true", help="stand-ins only for what your collection lacks")

    add = parser.add_argument_group("in place of an army").add_argument
    add("--blank", metavar="GAME", help="a sheet of empty cards")
    add("--form", action="store_true", help="make the empty cards a PDF form")
    add("--catalogue", metavar="GAME", help="every unit, faction by faction")
    add("--faction", metavar="NAME", help="the faction for --blank or --catalogue")
    add("--calibration", action="store_true", help="a sheet for measuring the offset of the backs")


def run(arguments: argparse.Namespace) -> int:
    _check_usage(arguments)
    options = _options(arguments)
    if arguments.format != "pdf":
        _save_pictures(arguments, options)
        return 0
    pdf = _of_armies(arguments, options) if arguments.armies else _without_army(arguments, options)
    write_output(arguments.output, pdf.data)
    if len(pdf.rosters) == len(arguments.armies):  # or else a PDF stood for several armies
        last_prints.remember(_places(arguments), pdf.rosters, options)
    warn(pdf.warnings)
    return 0


def _check_usage(arguments: argparse.Namespace) -> None:
    subjects = (arguments.armies, arguments.blank, arguments.catalogue, arguments.calibration)
    if sum(map(bool, subjects)) != 1:
        raise SortieError("give one of ARMY, --blank GAME, --catalogue GAME and --calibration")
    if arguments.form and not arguments.blank:
        raise SortieError("--form goes with --blank GAME")
    if arguments.format != "pdf" and not arguments.armies:
        raise SortieError(f"--format {arguments.format} needs an army")
    if (arguments.since or arguments.changed) and (arguments.format != "pdf" or not arguments.armies):
        raise SortieError("--since and --changed go with an army and a PDF")
    output = arguments.output
    if arguments.format == "pdf" and output.suffix.lower() not in ("", ".pdf"):  # it might be a roster, or meant as PNG
        raise SortieError("a PDF's name must end in .pdf; for pictures, use --format png or tts", str(output))
    if arguments.format != "pdf" and str(output) == "-":
        raise SortieError(f"--format {arguments.format} writes several files, so it cannot go to standard output")
    if _over_itself(arguments) and not output.suffix:
        raise SortieError("is the army itself; choose another name for the output", str(output))


def _over_itself(arguments: argparse.Namespace) -> bool:
    return any(each != "-" and same_file(Path(each), arguments.output) for each in arguments.armies)


def _save_pictures(arguments: argparse.Namespace, options: PrintOptions) -> None:
    army, *others = (each.army for each in _opened(arguments))
    if others:
        raise SortieError(f"--format {arguments.format} takes one army at a time")
    warn(printing.save_pictures(army, options, arguments.output, deck=arguments.format == "tts"))


def _of_armies(arguments: argparse.Namespace, options: PrintOptions) -> Pdf:
    opened = _opened(arguments)
    armies = [each.army for each in opened]
    if _over_itself(arguments) and printing.attaches_part(options):
        raise SortieError("holds the whole army, which --only would lose; choose another name", str(arguments.output))
    if _over_itself(arguments) and not options.notes and any(army != army.without_notes() for army in armies):
        warn(["The private notes are kept, since this may be their only copy. Print to another file to drop them."])
        options = replace(options, notes=True)
    return printing.pack_pdf(armies, options, earlier=_earlier(arguments), engines=[each.engine for each in opened])


def _opened(arguments: argparse.Namespace) -> list[Opened]:
    library = Library()
    all_opened = [opened for army in arguments.armies for opened in _open_all(army, library, arguments)]
    for opened in all_opened:
        remarks = [*opened.notices, *(problem.message for problem in opened.army.problems)]
        warn(f"{opened.army.title}: {remark}" if len(all_opened) > 1 else remark for remark in remarks)
    return all_opened


def _open_all(argument: str, library: Library, arguments: argparse.Namespace) -> list[Opened]:
    """A PDF of several armies stands for them all."""
    path = Path(argument)
    if path.suffix.lower() != ".pdf" or not (data := read_bytes(path)).startswith(b"%PDF-"):
        return [open_army(argument, library, arguments)]
    return [bring_up_to_date(army, library, argument) for army in attached_armies(data, argument)]


def _places(arguments: argparse.Namespace) -> list[Path | None]:
    return [None if army == "-" else Path(army) for army in arguments.armies]


def _earlier(arguments: argparse.Namespace) -> list[Army] | None:
    if arguments.since:
        return printed_armies(arguments.since)
    if arguments.changed:
        return [army for place in _places(arguments) if place and (army := last_prints.last_print(place))]
    return None


def _without_army(arguments: argparse.Namespace, options: PrintOptions) -> Pdf:
    if arguments.calibration:
        return printing.calibration_pdf(options)
    engine = Library().find(arguments.blank or arguments.catalogue)
    faction = faction_id(engine, arguments.faction)
    if arguments.blank:
        return printing.blank_pdf(engine, faction, options, arguments.form)
    warn_of_a_long_wait(engine, faction)
    return printing.catalogue_pdf(engine, faction, options)


def _options(arguments: argparse.Namespace) -> PrintOptions:
    """Every option has a flag of its own name. Only the offset, a fact about the printer, is remembered."""
    given = {each.name: value for each in fields(PrintOptions) if (value := getattr(arguments, each.name)) is not None}
    if arguments.backs:
        stored = printing.stored_options()
        given = {"offset_x": stored.offset_x, "offset_y": stored.offset_y} | given
    return PrintOptions(**given)


def _words(text: str) -> tuple[str, ...]:
    return tuple(text.replace(",", " ").split())


def _parts(text: str) -> tuple[str, ...]:
    for part in (parts := _words(text.lower())):
        if part not in PARTS:
            raise SortieError(f"unknown part '{part}'{did_you_mean(part, PARTS)}")
    return parts
