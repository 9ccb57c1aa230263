"""Turns the real PDF into pictures, for previews, PNG files and the printer."""

from typing import NamedTuple

import pypdfium2
from PIL import Image

from builder.storage.pdf_lock import PDF_LOCK


class Raster(NamedTuple):
    width: int
    height: int
    stride: int
    rgb: bytes

    def image(self) -> Image.Image:
        return Image.frombytes("RGB", (self.width, self.height), self.rgb, "raw", "RGB", self.stride)


class Pages:
    """An open PDF. Use it in a `with` block, so that it is closed under the lock and not by the collector."""

    def __init__(self, pdf: bytes) -> None:
        with PDF_LOCK:
            self._document = pypdfium2.PdfDocument(pdf)
            self.sizes: list[tuple[float, float]] = [
                self._document.get_page_size(index) for index in range(len(self._document))
            ]

    def __enter__(self) -> "Pages":
        return self

    def __exit__(self, *_: object) -> None:
        with PDF_LOCK:
            self._document.close()

    def raster(self, index: int, scale: float, turn: int = 0) -> Raster:
        """Draws a page as pixels. `scale` is pixels to the point."""
        with PDF_LOCK:
            page = self._document[index]
            bitmap = page.render(scale=scale, rotation=turn, rev_byteorder=True)
            try:
                return Raster(bitmap.width, bitmap.height, bitmap.stride, bytes(bitmap.buffer))
            finally:
                bitmap.close()
                page.close()
