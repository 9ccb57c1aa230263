"""Sends a PDF's pages to a printer at true size."""

from functools import partial

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPageSize, QPainter
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QWidget

from builder.gui.kit import prompts
from builder.gui.kit.card_preview import to_image
from builder.gui.kit.worker import run_with_progress
from builder.model.errors import SortieError
from builder.printing.layout.shapes import INCH
from builder.printing.options import PrintOptions
from builder.printing.pack import Progress
from builder.printing.pdf.raster import Pages

DPI = 450
_DUPLEX = {"long-edge": QPrinter.DuplexMode.DuplexLongSide, "short-edge": QPrinter.DuplexMode.DuplexShortSide}


def print_pdf(parent: QWidget, pdf: bytes, options: PrintOptions, title: str) -> bool:
    """Through the system's dialog. Whether the job was sent."""
    printer = printer_for(options, title)
    ours = _paper(options)
    if not QPrintDialog(printer, parent).exec():
        return False
    theirs = printer.pageLayout().pageSize()
    if not theirs.isEquivalentTo(ours):  # some dialogs go back to the printer's default paper
        question = f"The pages are laid out for {ours.name()}, but the printer is set to {theirs.name()}."
        answers = {True: f"Print on {ours.name()}", False: f"Print on {theirs.name()}, at the same size"}
        if (on_our_paper := prompts.choose(parent, question, answers)) is None:
            return False
        if on_our_paper:
            printer.setPageSize(ours)
    return bool(run_with_progress(parent, "Printing…", partial(send, pdf, printer)))


def printer_for(options: PrintOptions, title: str) -> QPrinter:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(title)
    printer.setPageSize(_paper(options))
    printer.setDuplex(_DUPLEX.get(options.backs, QPrinter.DuplexMode.DuplexNone))
    return printer


def send(pdf: bytes, printer: QPrinter, progress: Progress) -> bool:
    """Each page is centred on the paper and never scaled. One that lies the other way is turned."""
    printer.setFullPage(True)  # or everything shifts by the printer's margin
    painter = QPainter()
    if not painter.begin(printer):
        raise SortieError(f"the printer '{printer.printerName() or printer.outputFileName()}' refused the job")
    try:
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        dots = printer.resolution() / INCH
        paper = printer.paperRect(QPrinter.Unit.Point)
        with Pages(pdf) as pages:
            ranges = printer.pageRanges()
            wanted = [index for index in range(len(pages.sizes)) if ranges.isEmpty() or ranges.contains(index + 1)]
            if not printer.supportsMultipleCopies():
                wanted *= printer.copyCount()
            for done, index in enumerate(wanted):
                progress(done, len(wanted))
                if done:
                    printer.newPage()
                width, height = pages.sizes[index]
                turned = (width > height) != (paper.width() > paper.height())
                width, height = (height, width) if turned else (width, height)
                left, top = (paper.width() - width) / 2, (paper.height() - height) / 2
                image = to_image(pages.raster(index, DPI / INCH, 90 if turned else 0))
                painter.drawImage(QRectF(left * dots, top * dots, width * dots, height * dots), image)
    except BaseException:
        printer.abort()
        raise
    finally:
        painter.end()
    return True


def _paper(options: PrintOptions) -> QPageSize:
    return QPageSize(QSizeF(*options.paper_size), QPageSize.Unit.Point)
