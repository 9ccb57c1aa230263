"""The way to a printer. The release checks measure jobs in a real queue."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QWidget

from builder.gui.printing.printer import print_pages, printer_for
from builder.printing.layout.shapes import Box, Page
from builder.printing.options import PrintOptions
from builder.printing.pdf.raster import Pages
from builder.printing.pdf.writer import write_pdf
from builder.workflows.printing import army_pdf
from tests.armies import army_of
from tests.gui.printing.at_the_printer import cancel_at
from tests.pdfs import MM, read_pdf

# A printer that takes PDF, and cannot reach the outer 6.35 mm.
DRIVER = """*PPD-Adobe: "4.3"
*FormatVersion: "4.3"
*FileVersion: "1"
*LanguageVersion: English
*LanguageEncoding: ISOLatin1
*PCFileName: "TABLE.PPD"
*Manufacturer: "Test"
*Product: "(Test)"
*ModelName: "Test"
*ShortNickName: "Test"
*NickName: "Test"
*PSVersion: "(3010) 0"
*ColorDevice: True
*cupsFilter2: "application/pdf application/pdf 0 -"
*OpenUI *PageSize: PickOne
*DefaultPageSize: A4
*PageSize A4: "<</PageSize[595 842]>>setpagedevice"
*PageSize Letter: "<</PageSize[612 792]>>setpagedevice"
*CloseUI: *PageSize
*OpenUI *PageRegion: PickOne
*DefaultPageRegion: A4
*PageRegion A4: "<</PageSize[595 842]>>setpagedevice"
*PageRegion Letter: "<</PageSize[612 792]>>setpagedevice"
*CloseUI: *PageRegion
*DefaultImageableArea: A4
*ImageableArea A4: "18 18 577 824"
*ImageableArea Letter: "18 18 594 774"
*DefaultPaperDimension: A4
*PaperDimension A4: "595 842"
*PaperDimension Letter: "612 792"
"""


def inked_area_mm(pdf, page=0):
    """Of the coloured cards on a page: left, top, width and height."""
    with Pages(pdf) as pages:
        image = pages.raster(page, 20 / MM).image()
    box = image.convert("HSV").getchannel("S").point(lambda level: 255 * (level > 120)).getbbox()
    return [value / 20 for value in (box[0], box[1], box[2] - box[0], box[3] - box[1])]


def numbered_pages(count):
    """Each has a coloured square, as many centimetres from the left as its number."""
    squares = (Box(number * 10 * MM, 50 * MM, 10 * MM, 10 * MM, "#ff0000") for number in range(1, count + 1))
    return write_pdf(Page(150 * MM, 200 * MM, [square]) for square in squares).data


@pytest.fixture
def to_file(qtbot, tmp_path):
    """Prints to a file, and gives its contents; None if there is none."""
    parent, spool = QWidget(), tmp_path / "spool.pdf"
    qtbot.addWidget(parent)

    def run(pdf, options, set_up=lambda printer: None):
        printer = printer_for(options, "test")
        printer.setOutputFileName(str(spool))
        set_up(printer)
        assert print_pages(parent, pdf, printer) == spool.exists()
        return spool.read_bytes() if spool.exists() else None

    return run


def test_pages_reach_the_printer_unscaled_and_centred(to_file):
    options = PrintOptions(("cards",), paper="letter", margin=8)
    job = to_file(army_pdf(army_of("starcraft", *["terran/marine"] * 8), options).data, options)
    assert inked_area_mm(job) == pytest.approx([19.05, 12.7, 177.8, 254], abs=0.2)


def test_a_cancelled_job_writes_nothing(to_file, monkeypatch):
    monkeypatch.setattr("builder.gui.jobs.waiting._UNNOTICED_SECONDS", 0)  # or a quick machine would offer no Cancel
    timer = cancel_at(2)
    assert to_file(numbered_pages(12), PrintOptions(paper="a4")) is None
    timer.stop()


@pytest.mark.parametrize(
    ("sides", "expected"),
    [(QPrinter.DuplexMode.DuplexNone, [3, 2, 1]), (QPrinter.DuplexMode.DuplexLongSide, [3, None, 1, 2])],
)
def test_reverse_order_keeps_each_back_behind_its_front(to_file, sides, expected, monkeypatch):
    monkeypatch.setattr("builder.gui.printing.printer.DPI", 72)

    def reverse(printer):
        printer.setPageOrder(QPrinter.PageOrder.LastPageFirst)
        printer.duplex = lambda: sides  # a file has no second side, so Qt ignores setDuplex

    job = to_file(numbered_pages(3), PrintOptions(paper="a4"), reverse)
    with Pages(job) as pages:
        images = [pages.raster(index, 1 / MM).image() for index in range(len(pages.sizes))]
    boxes = [
        image.convert("HSV").getchannel("S").point(lambda level: 255 * (level > 120)).getbbox() for image in images
    ]
    assert [box and round((box[0] - 30) / 10) for box in boxes] == expected


@pytest.fixture
def cups_queue():
    """A private CUPS server on loopback, whose one queue prints to a file."""
    with tempfile.TemporaryDirectory() as name, socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        folder, address = Path(name), f"127.0.0.1:{probe.getsockname()[1]}"
        probe.close()
        folder.chmod(0o777)
        (folder / "cupsd.conf").write_text(
            f"Listen {address}\nBrowsing No\nDirtyCleanInterval 0\nPreserveJobFiles Yes\n"
            "<Location />\nAllow from 127.0.0.1\n</Location>\n"
            "<Policy default>\n<Limit All>\nOrder deny,allow\n</Limit>\n</Policy>\n"
        )
        places = ("ServerRoot", "StateDir", "CacheDir", "RequestRoot", "TempDir")
        for place in places[1:]:
            (folder / place).mkdir()
        lines = [f"{place} {folder / place if place != 'ServerRoot' else folder}" for place in places]
        lines += [f"{log} {folder / log}" for log in ("ErrorLog", "AccessLog", "PageLog", "Printcap")]
        (folder / "cups-files.conf").write_text("\n".join([*lines, "FileDevice Yes", ""]))
        path = os.environ["PATH"] + ":/usr/sbin"
        environment = os.environ | {"CUPS_SERVER": address, "PATH": path}
        command = [
            shutil.which("cupsd", path=path),
            "-f",
            "-c",
            folder / "cupsd.conf",
            "-s",
            folder / "cups-files.conf",
        ]
        with subprocess.Popen(command) as server:
            try:
                (folder / "table.ppd").write_text(DRIVER)
                model = ["-P", folder / "table.ppd"]
                add = ["lpadmin", "-h", address, "-p", "table", "-E", "-v", f"file://{folder}/out.ps", *model]
                for _ in range(100):
                    if subprocess.run(add, env=environment, capture_output=True, check=False).returncode == 0:
                        break
                    time.sleep(0.1)
                subprocess.run(["lpadmin", "-h", address, "-d", "table"], env=environment, check=True)
                yield environment, folder / "RequestRoot"
            finally:
                server.terminate()


@pytest.fixture
def in_the_queue(cups_queue):
    """Prints from the dialog in a process of its own, and gives the jobs that have arrived."""
    environment, spool = cups_queue

    def run(*steps):
        command = [sys.executable, "-m", "tests.gui.printing.at_the_printer", *steps]
        subprocess.run(command, cwd=Path(__file__).parents[3], env=environment, check=True, timeout=300)
        return [job.read_bytes() for job in sorted(spool.glob("d0*"))]

    return run


@pytest.mark.release
@pytest.mark.parametrize(("paper", "corner"), [("A4", [9.75, 15.15]), ("Letter", [12.7, 6.35])])
def test_a_job_in_a_real_queue_measures_true(in_the_queue, paper, corner):
    (job,) = in_the_queue("--paper", paper)
    assert inked_area_mm(job) == pytest.approx([*corner, 190.5, 266.7], abs=0.2)


@pytest.mark.release
def test_nothing_reaches_the_queue_after_cancel_at_page_3_of_12(in_the_queue):
    assert in_the_queue("--models", "108", "--cancel-at", "2") == []


@pytest.mark.release
@pytest.mark.parametrize("bleed", ["0", "3.175"], ids=["portrait", "landscape"])
def test_the_offset_moves_the_backs_right_and_down_on_the_paper(in_the_queue, bleed):
    in_the_queue("--models", "2", "--bleed", bleed, "--offset", "0", "0")
    plain, moved = in_the_queue("--models", "2", "--bleed", bleed, "--offset", "3", "1")
    assert inked_area_mm(moved) == inked_area_mm(plain)
    shift = [after - before for before, after in zip(inked_area_mm(plain, 1), inked_area_mm(moved, 1), strict=True)]
    assert shift == pytest.approx([3, 1, 0, 0], abs=0.15)


@pytest.mark.release
def test_reverse_in_the_system_s_dialog_puts_the_last_page_first(in_the_queue):
    (job,) = in_the_queue("--models", "10", "--reverse")
    assert [round(inked_area_mm(job, page)[2], 0) for page in (0, 1)] == pytest.approx([63.5, 190.5], abs=0.6)


@pytest.mark.release
def test_a_range_of_pages_is_chosen_once(in_the_queue, cups_queue):
    (job,) = in_the_queue("--models", "10", "--pages", "2")
    (ticket,) = cups_queue[1].glob("c0*")
    by_the_queue = b"page-ranges" in ticket.read_bytes()
    assert (len(read_pdf(job)), by_the_queue) in [(1, False), (2, True)]
