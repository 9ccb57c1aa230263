"""Sends a PDF's pages to a printer at true size."""

import zlib
from collections.abc import Sequence
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QImage, QPageSize, QPainter
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QWidget

from builder.gui.jobs.waiting import wait_for, wait_out
from builder.gui.kit import prompts
from builder.gui.kit.card_preview import to_image
from builder.model.errors import SortieError
from builder.model.progress import Progress
from builder.printing.layout.shapes import INCH
from builder.printing.options import PrintOptions
from builder.printing.pdf.raster import Pages, Raster

DPI = 450
_DUPLEX = {"long-edge": QPrinter.DuplexMode.DuplexLongSide, "short-edge": QPrinter.DuplexMode.DuplexShortSide}


class _Sheet(NamedTuple):
    """A page as a picture. It is kept compressed, since it takes 58 MB."""

    width: float
    height: float
    packed: Raster

    def image(self) -> QImage:
        return to_image(self.packed._replace(rgb=zlib.decompress(self.packed.rgb)))


def print_pdf(parent: QWidget, pdf: bytes, options: PrintOptions, title: str) -> bool:
    """Prints through the system's dialog, and says whether the job was sent."""
    printer = printer_for(options, title)
    dialog = QPrintDialog(printer, parent)
    sent = False

    def go_ahead() -> None:
        nonlocal sent
        with prompts.reporting(parent):
            sent = _settle_paper(parent, printer, _paper(options)) and print_pages(parent, pdf, printer)

    dialog.accepted.connect(go_ahead)  # macOS opens its Preview as soon as the dialog returns
    dialog.exec()
    return sent


def print_pages(parent: QWidget, pdf: bytes, printer: QPrinter) -> bool:
    """Sends pages to a printer.

    Qt sends whatever has been painted, even after abort(). So all is drawn first, while Cancel is on offer.
    """
    sheets = wait_for(parent, "Printing…", partial(draw, pdf, printer))
    if sheets is None:
        return False
    wait_out(parent, "Sending to the printer…", partial(send, sheets, printer))
    return True


def _settle_paper(parent: QWidget, printer: QPrinter, ours: QPageSize) -> bool:
    """Asks which paper to use, where the printer's is not ours. False if the player cancels."""
    theirs = printer.pageLayout().pageSize()
    if not theirs.isEquivalentTo(ours):  # some dialogs go back to the printer's default paper
        question = f"The pages are laid out for {ours.name()}, but the printer is set to {theirs.name()}."
        answers = {True: f"Print on {ours.name()}", False: f"Print on {theirs.name()}, at the same size"}
        if (on_our_paper := prompts.choose(parent, question, answers)) is None:
            return False
        if on_our_paper:
            printer.setPageSize(ours)
    return True


def printer_for(options: PrintOptions, title: str) -> QPrinter:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(title)
    printer.setPageSize(_paper(options))
    printer.setDuplex(_DUPLEX.get(options.backs, QPrinter.DuplexMode.DuplexNone))
    return printer


def draw(pdf: bytes, printer: QPrinter, progress: Progress) -> list[_Sheet | None]:
    """The sides to print, in order; None is a blank one. A page that lies the other way from the paper is turned."""
    paper = printer.paperRect(QPrinter.Unit.Point)
    drawn: dict[int | None, _Sheet | None] = {None: None}
    with Pages(pdf) as pages:
        order = _order(len(pages.sizes), printer)
        wanted = [index for index in dict.fromkeys(order) if index is not None]
        for done, index in enumerate(wanted):
            progress(done, len(wanted))
            width, height = pages.sizes[index]
            turn = 0
            if (width > height) != (paper.width() > paper.height()):
                width, height, turn = height, width, 90
            raster = pages.raster(index, DPI / INCH, turn)
            drawn[index] = _Sheet(width, height, raster._replace(rgb=zlib.compress(raster.rgb, 1)))
    if not wanted:
        raise SortieError("none of the pages that you chose is in this job")
    return [drawn[index] for index in order]


def _order(count: int, printer: QPrinter) -> list[int | None]:
    """The pages in the order in which they are sent.

    Qt leaves ranges, order and often copies to us. A two-sided sheet stays whole, with its front first.
    """
    ranges = printer.pageRanges()
    wanted = [index for index in range(count) if ranges.isEmpty() or ranges.contains(index + 1)]
    sheets: list[tuple[int | None, ...]] = [(index,) for index in wanted]
    if printer.duplex() != QPrinter.DuplexMode.DuplexNone:
        sheets = list(zip_longest(wanted[::2], wanted[1::2]))
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        sheets.reverse()
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    if printer.collateCopies():
        sheets *= copies
    else:
        sheets = [sheet for sheet in sheets for _ in range(copies)]
    order = [side for sheet in sheets for side in sheet]
    return order[:-1] if order and order[-1] is None else order


def send(sheets: Sequence[_Sheet | None], printer: QPrinter, progress: Progress) -> None:
    """Paints the pages on the printer. Each page is centred on the paper and never scaled."""
    printer.setFullPage(True)  # or everything shifts by the printer's margin
    painter = QPainter()
    if not painter.begin(printer):
        raise SortieError(f"the printer '{printer.printerName() or printer.outputFileName()}' refused the job")
    try:
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        dots = printer.resolution() / INCH
        paper = printer.paperRect(QPrinter.Unit.Point)
        for done, sheet in enumerate(sheets):
            progress(done, len(sheets))
            if done:
                printer.newPage()
            if sheet:
                left, top = (paper.width() - sheet.width) / 2, (paper.height() - sheet.height) / 2
                place = QRectF(left * dots, top * dots, sheet.width * dots, sheet.height * dots)
                painter.drawImage(place, sheet.image())
    finally:
        painter.end()


def _paper(options: PrintOptions) -> QPageSize:
    return QPageSize(QSizeF(*options.paper_size), QPageSize.Unit.Point)
