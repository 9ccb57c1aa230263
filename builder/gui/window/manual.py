"""The manual, read from the Markdown pages that ship with the program."""

from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QImage,
    QTextBlock,
    QTextBlockFormat,
    QTextCursor,
    QTextDocument,
    QTextFrameFormat,
    QTextTable,
)
from PySide6.QtWidgets import QListWidget, QTextBrowser, QWidget

import builder
from builder.gui.kit import prompts
from builder.gui.kit.dialogs import Dialog, footer
from builder.gui.kit.item_views import choice_list
from builder.gui.kit.widgets import button, named, row
from builder.gui.look import theme
from builder.gui.shell import Shell
from builder.model.values import match_key

PAGES = (
    "building",
    "my-armies",
    "printing",
    "themes",
    "sharing",
    "text-lists",
    "playing",
    "house-rules",
    "battlescribe",
    "spreadsheets",
    "own-games",
    "mechanics",
    "templates",
    "rulings",
    "files",
    "installing",
)
"""These come first, in this order; any others follow."""


def manual_folder() -> Path:
    """Inside the package once it is built; beside it in a checkout."""
    package = Path(builder.__file__).parent
    return package / "manual" if (package / "manual").is_dir() else package.parent / "docs"


def about(shell: Shell) -> None:
    lines = [f"Sortie {builder.__version__}, under the MIT licence. It works offline and opens no connection."]
    lines += [f"{game.title or game.name}: {game.credits}" for game in shell.library.listed() if game.credits]
    lines.append("Fonts: Roboto Condensed and Clear Sans (Apache 2.0), Gentium and Vollkorn (OFL), and DejaVu Sans.")
    lines.append("Built with Qt for Python (LGPL 3).")
    prompts.tell(shell.widget, "\n\n".join(lines), problem=False)


def show_manual(shell: Shell) -> None:
    ManualWindow(shell.widget).show()


class ManualWindow(Dialog):
    enter_stays_in = (QListWidget, QTextBrowser)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "Sortie manual")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.fit(1040, 760)
        found = {path.stem: path for path in sorted(manual_folder().glob("*.md"))}
        self._paths = [found[name] for name in dict.fromkeys([*PAGES, *found]) if name in found]
        self.contents = choice_list("Pages")
        self.contents.setFixedWidth(220)
        self.contents.setSpacing(3)
        self.contents.addItems([path.read_text("utf-8").partition("\n")[0].lstrip("# ") for path in self._paths])
        self.page = named(_Page(), "Page")
        self.page.setOpenLinks(False)
        # Tab would otherwise stop at every link. The list reaches every page that they lead to.
        flag = Qt.TextInteractionFlag
        self.page.setTextInteractionFlags(flag.TextSelectableByMouse | flag.LinksAccessibleByMouse)
        self.page.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.stack(row(self.contents, self.page, spacing=12), footer(button("Close", self.reject)))
        self.contents.currentRowChanged.connect(lambda index: self.page.show_file(self._paths[index]))
        self.contents.itemActivated.connect(lambda: self.page.setFocus())
        self.page.anchorClicked.connect(self._follow)
        self.contents.setCurrentRow(0)

    def _follow(self, link: QUrl) -> None:
        names = [path.name for path in self._paths]
        if link.fileName() in names:
            self.contents.setCurrentRow(names.index(link.fileName()))
        if link.hasFragment():
            self.page.go_to_heading(link.fragment())


class _Page(QTextBrowser):
    def show_file(self, path: Path) -> None:
        self.setMarkdown(path.read_text("utf-8"))
        self.document().setDocumentMargin(18)
        for block in self._blocks():
            spaced = block.blockFormat()
            spaced.setLineHeight(112, QTextBlockFormat.LineHeightTypes.ProportionalHeight.value)
            if spaced.headingLevel() > 1:
                spaced.setTopMargin(20)
            if "\ufffc" not in block.text():  # a picture would grow a gap
                QTextCursor(block).setBlockFormat(spaced)
        for table in self.document().rootFrame().childFrames():
            if isinstance(table, QTextTable):
                look = table.format()
                look.setBorderCollapse(True)
                look.setCellPadding(5)
                look.setBorderBrush(QColor(theme.colours().border))
                look.setBorder(1)
                look.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
                look.setTopMargin(8)
                look.setBottomMargin(8)
                table.setFormat(look)

    def go_to_heading(self, anchor: str) -> None:
        for block in self._blocks():
            if block.blockFormat().headingLevel() and match_key(block.text()) == match_key(anchor):
                self.verticalScrollBar().setValue(int(self.document().documentLayout().blockBoundingRect(block).top()))

    def _blocks(self) -> list[QTextBlock]:
        return [self.document().findBlockByNumber(number) for number in range(self.document().blockCount())]

    def loadResource(self, kind: int, name: QUrl | str) -> object:
        if kind != QTextDocument.ResourceType.ImageResource.value:
            return None
        image = QImage(str(manual_folder() / QUrl(name).path()))
        ratio = self.devicePixelRatioF()  # the browser's own scaling is jagged
        image = image.scaledToWidth(round(min(image.width(), 720) * ratio), Qt.TransformationMode.SmoothTransformation)
        image.setDevicePixelRatio(ratio)
        return image
