"""The print dialog, and the way to a printer."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import threading
import time
from dataclasses import fields
from pathlib import Path

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QProgressDialog

from builder.gui.kit.worker import run_with_progress
from builder.gui.printing.options_form import OptionsForm
from builder.gui.printing.printer import printer_for, send
from builder.printing.options import PrintOptions
from builder.printing.pdf.raster import Pages
from builder.workflows.printing import army_pdf
from tests.armies import army_of
from tests.gui.driver import choose, click, find, pick_file, press_button, type_into
from tests.pdfs import MM, cards_in, read_pdf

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
PRINT_TO_QUEUE = """
import sys
from pathlib import Path
from PySide6.QtCore import QTimer
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget
from builder.gui.printing.dialog import PrintDialog
from tests.armies import army_of, engine_of, shipped
from tests.gui.driver import choose, click, find
application = QApplication([])
parent = QWidget()
parent.resize(1280, 720)
dialog = PrintDialog(parent, army_of("starcraft", *["terran/marine"] * 9), engine_of(shipped("starcraft")))
dialog.show()
choose(find(dialog, "Paper"), sys.argv[1])
while dialog.pdf is None:
    application.processEvents()
timer = QTimer(interval=50)
front = application.activeModalWidget
timer.timeout.connect(lambda: isinstance(front(), QPrintDialog) and front().accept())
timer.timeout.connect(lambda: isinstance(front(), QMessageBox) and front().defaultButton().click())
timer.start()
click(find(dialog, "Print"))
sys.exit(0 if dialog.result() else 1)
"""


@pytest.fixture
def in_dialog(app):
    """Runs a function in the print dialog of a two-model army."""
    app.new_army("Starcraft", "Terran")
    app.add("marine", "ghost")

    def run(work):
        def answer(dialog):
            def settled():
                app.qtbot.waitUntil(lambda: not dialog.worker.busy, timeout=30_000)
                return dialog.status.text()

            settled()
            result = work(dialog, settled)
            dialog.reject()
            return result

        return app.answering(lambda: app.press("Ctrl+P"), answer)[0]

    return run


def test_pages_follow_the_options_and_the_options_are_remembered(in_dialog, app, tmp_path):
    def change(dialog, settled):
        assert (settled(), dialog.pages.count()) == ("4 pages", 4)
        for part in ("Counters", "Quick reference", "Only the entries that I tick"):
            click(find(dialog, part))
        choose(find(dialog, "Size"), "Tarot")
        choose(find(dialog, "Backs"), "Two-sided, flip on long")
        type_into(find(dialog, "Offset X"), "2")
        assert settled() == "3 pages"
        assert [card.size_mm for card in cards_in(dialog.pages.pdf)] == [pytest.approx((70, 120), abs=0.02)]

    in_dialog(change)
    options = in_dialog(lambda dialog, _: dialog.findChild(OptionsForm).options())
    assert (options.size, options.backs, options.offset_x, options.only) == ("tarot", "long-edge", 2, ())
    app.answering(lambda: app.menu("Export PDF"), pick_file(tmp_path / "quick.pdf"))
    assert [round(card.size_mm[0]) for card in cards_in(tmp_path / "quick.pdf")] == [70, 70]


def test_the_dialog_has_a_control_for_every_option(qtbot):
    unusual = PrintOptions(
        *(("roster",), "letter", "70x90", "general", True, "fold", True, 1.5, -2, 3.175, 9, True, (), True),
        *("hex", "1in", True, True, True, True),
    )
    assert [each.name for each in fields(unusual) if getattr(unusual, each.name) == each.default] == ["only"]
    form = OptionsForm(army_of("starcraft"), unusual)
    qtbot.addWidget(form)
    assert form.options() == unusual


def test_an_impossible_layout_is_explained_and_cannot_be_saved(in_dialog):
    def oversize(dialog, settled):
        choose(find(dialog, "Size"), "Custom")
        type_into(find(dialog, "Custom size"), "300x300")
        settled()
        return dialog.warnings.text(), find(dialog, "Save PDF").isEnabled()

    said, enabled = in_dialog(oversize)
    assert ("300 x 300 mm does not fit" in said, enabled) == (True, False)


@pytest.mark.parametrize(
    ("subject", "words"), [("Blank cards", "Model Name"), ("Catalogue", "Goliath"), ("Two-sided", "calibration")]
)
def test_other_things_to_print(in_dialog, subject, words):
    def show(dialog, settled):
        choose(find(dialog, "What to print"), subject)
        settled()
        return read_pdf(dialog.pages.pdf)[0].text

    assert words in in_dialog(show)


def test_a_deck_sheet_from_the_dialog(in_dialog, app, tmp_path):
    def save(dialog, _):
        action = find(dialog, "Pictures").menu().actions()[1]
        return app.answering(action.trigger, pick_file(tmp_path / "deck.png"), press_button("OK"))[1]

    assert "width 2, height 2 and number 2" in in_dialog(save)
    assert sorted(path.name for path in tmp_path.glob("*.png")) == ["deck-back.png", "deck.png"]


def test_a_long_job_leaves_the_window_alive_and_can_be_cancelled(app):
    stopped = threading.Event()

    def endless(progress):
        try:
            while True:
                progress(1, 2)
                time.sleep(0.005)
        finally:
            stopped.set()

    def cancel_once_it_shows_progress():
        if isinstance(box := QApplication.activeModalWidget(), QProgressDialog) and box.value() == 1:
            box.cancel()

    timer = QTimer(interval=5)
    timer.timeout.connect(cancel_once_it_shows_progress)
    timer.start()
    assert run_with_progress(app.window, "Working", endless) is None
    timer.stop()
    assert stopped.wait(10)


def inked_area_mm(pdf):
    """Of the coloured cards on the first page: left, top, width and height."""
    with Pages(pdf) as pages:
        image = pages.raster(0, 20 / MM).image()
    box = image.convert("HSV").getchannel("S").point(lambda level: 255 * (level > 120)).getbbox()
    return [value / 20 for value in (box[0], box[1], box[2] - box[0], box[3] - box[1])]


def test_pages_reach_the_printer_unscaled_and_centred(qapp, tmp_path):
    options = PrintOptions(("cards",), paper="letter", margin=8)
    printer = printer_for(options, "test")
    printer.setOutputFileName(str(tmp_path / "spool.pdf"))
    send(army_pdf(army_of("starcraft", *["terran/marine"] * 8), options).data, printer, lambda *_: None)
    assert inked_area_mm((tmp_path / "spool.pdf").read_bytes()) == pytest.approx([19.05, 12.7, 177.8, 254], abs=0.2)


@pytest.fixture
def cups_queue():
    """A private CUPS server on loopback, whose one queue prints to a file."""
    with tempfile.TemporaryDirectory() as name, socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        folder, address = Path(name), f"127.0.0.1:{probe.getsockname()[1]}"
        probe.close()
        folder.chmod(0o777)
        (folder / "cupsd.conf").write_text(
            f"Listen {address}\nBrowsing No\nPreserveJobFiles Yes\n<Location />\nAllow from 127.0.0.1\n</Location>\n"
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


@pytest.mark.release
@pytest.mark.parametrize(("paper", "corner"), [("A4", [9.75, 15.15]), ("Letter", [12.7, 6.35])])
def test_a_job_in_a_real_queue_measures_true(cups_queue, paper, corner):
    environment, spool = cups_queue
    command = [sys.executable, "-c", PRINT_TO_QUEUE, paper]
    subprocess.run(command, cwd=Path(__file__).parents[3], env=environment, check=True, timeout=180)
    (job,) = spool.glob("d0*")
    assert inked_area_mm(job.read_bytes()) == pytest.approx([*corner, 190.5, 266.7], abs=0.2)
