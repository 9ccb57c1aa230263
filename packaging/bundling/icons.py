"""Draws the program's one SVG icon in the forms that each system wants."""

from pathlib import Path

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from environment import ROOT

SVG = ROOT / "builder" / "gui" / "look" / "sortie.svg"
SIZES = (16, 24, 32, 48, 64, 128, 256)


def draw(folder: Path) -> None:
    """Writes SIZE.png for each size, sortie.ico and sortie.icns."""
    folder.mkdir(parents=True)
    pictures = [_picture(size) for size in SIZES]
    for picture in pictures:
        picture.save(folder / f"{picture.width}.png")
    pictures[-1].save(folder / "sortie.ico", sizes=[picture.size for picture in pictures], append_images=pictures)
    _picture(1024).save(folder / "sortie.icns", append_images=pictures)


def _picture(size: int) -> Image.Image:
    image = QImage(size, size, QImage.Format.Format_RGBA8888)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(SVG)).render(painter)
    return Image.frombytes("RGBA", (size, size), bytes(image.constBits()))
