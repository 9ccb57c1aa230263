"""The one renderer: pages of shapes become a PDF. It writes page operators itself, which triples its speed."""

import io
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from reportlab import rl_config
from reportlab.lib.colors import transparent
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from builder.model.colours import INK, channels, mix
from builder.printing import art
from builder.printing.layout.palette import MUTED
from builder.printing.layout.shapes import (
    Art,
    Bitmap,
    Box,
    Field,
    Group,
    Lettering,
    Line,
    Outline,
    Page,
    Picture,
    Shape,
    Stamp,
    Text,
)
from builder.printing.options import Backs
from builder.printing.pdf.glyph_fonts import GlyphFonts
from builder.printing.pdf.paths import path_operators, rounded_box
from builder.printing.typefaces import fonts
from builder.printing.typefaces.glyphs import GlyphRun
from builder.storage.pdf_lock import PDF_LOCK

rl_config.useA85 = 0

_DUPLEX = {"long-edge": "/DuplexFlipLongEdge", "short-edge": "/DuplexFlipShortEdge"}
_FORM_REACH = 3000
_TURNS = {0: "1 0 0 1", 90: "0 -1 1 0", 180: "-1 0 0 -1", 270: "0 1 -1 0"}


class Pdf(NamedTuple):
    data: bytes
    pages: int
    warnings: tuple[str, ...] = ()
    rosters: Sequence[bytes] = ()
    """The armies that are attached to it."""


def write_pdf(
    pages: Iterable[Page], title: str = "", rosters: Sequence[bytes] = (), backs: Backs = "none", dated: bool = True
) -> Pdf:
    """Makes a PDF of pages.

    Each page is let go once it is written, so a long job stays small. Undated, like pages give like bytes.
    """
    output = io.BytesIO()
    first_font: Any = fonts.USUAL.font().fontName  # or every page would name Helvetica, which is not embedded
    canvas = Canvas(output, invariant=0 if dated else 1, initialFontName=first_font, pdfVersion=(1, 7))
    canvas.setTitle("".join(filter(str.isprintable, title)))
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("Sortie")
    writer = _Writer(canvas)
    preferences = {"PrintScaling": "/None"}
    if backs in _DUPLEX:
        preferences["Duplex"] = _DUPLEX[backs]
    writer.document.Catalog.ViewerPreferences = pdfdoc.PDFDictionary(preferences)
    count = 0
    for page in pages:
        writer.page(page)
        count += 1
    if rosters:
        _attach(writer.document, rosters)
    with PDF_LOCK:
        writer.define_forms()
        writer.glyph_fonts.add_to(writer.document)
        canvas.save()
    signs = " ".join(sorted(writer.missing)[:40])
    warnings = (f"These characters cannot be printed with the fonts on this computer: {signs}",) if signs else ()
    return Pdf(output.getvalue(), count, warnings, rosters)


def _attach(document: Any, rosters: Sequence[bytes]) -> None:
    """reportlab has no public way to attach a file. The names must be in sorted order."""
    names: list[Any] = []
    for number, data in enumerate(rosters, 1):
        stream = pdfdoc.PDFStream(pdfdoc.PDFDictionary({"Type": "/EmbeddedFile"}), data, [pdfdoc.PDFZCompress])
        name = pdfdoc.PDFString("roster.sortie" if number == 1 else f"roster{number:02}.sortie")
        embedded = pdfdoc.PDFDictionary({"F": document.Reference(stream)})
        specification = pdfdoc.PDFDictionary({"Type": "/Filespec", "F": name, "UF": name, "EF": embedded})
        names += (name, document.Reference(specification))
    files = pdfdoc.PDFDictionary({"Names": pdfdoc.PDFArray(names)})
    document.Catalog.Names = pdfdoc.PDFDictionary({"EmbeddedFiles": files})


@lru_cache(maxsize=512)
def _rgb(colour: str) -> str:
    return " ".join(f"{channel:.3f}" for channel in channels(colour))


@lru_cache(maxsize=512)
def _paint(fill: str, stroke: str, line: float) -> tuple[str, str]:
    """What goes before a path, and what goes after it."""
    if fill and stroke:
        return f"{_rgb(fill)} rg {_rgb(stroke)} RG {line} w ", "B"
    if fill:
        return f"{_rgb(fill)} rg ", "f"
    return f"{_rgb(stroke)} RG {line} w " if stroke else "", "S"


@lru_cache(maxsize=256)
def _art_operators(kind: art.ArtKind, name: str, ink: str, ground: str) -> str:
    layers = art.layers(kind, name)
    return "\n".join(f"{_rgb(mix(ink, ground, share))} rg {path_operators(segments)} f" for share, segments in layers)


class _Writer:
    """Writes shapes as PDF. The origin is moved to the top left, and every y is negated as it is written."""

    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self.document: Any = canvas._doc  # type: ignore[attr-defined]
        self.missing: set[str] = set()
        self.glyph_fonts = GlyphFonts()
        self._operators: list[str] = []
        self._encoded: dict[tuple[fonts.Typeface, str, bool, bool, float], str] = {}
        self._typeface = fonts.USUAL
        self._inks: dict[str, str] = {}
        self._form_names: dict[Hashable, str] = {}
        self._forms: list[tuple[str, Art | Stamp | Bitmap]] = []
        self._fields = 0
        self._height = 0.0
        self._draw: dict[type, Callable[[Any, float, float], None]] = {
            Box: self._box,
            Line: self._line,
            Outline: self._outline,
            Text: self._text,
            Art: self._art,
            Picture: self._picture,
            Stamp: self._stamp,
            Lettering: self._lettering,
            Field: self._field,
            Group: self._group,
        }

    def page(self, page: Page) -> None:
        self.canvas.setPageSize((page.width, page.height))
        self._height = page.height
        self._operators.append(f"q 1 0 0 1 0 {page.height:.3f} cm")
        self._shapes(page.shapes, 0, 0)
        self._operators.append("Q")
        self._flush()
        self.canvas.showPage()

    def define_forms(self) -> None:
        for name, drawing in self._forms:  # a stamp may add more as it is drawn
            self.canvas.beginForm(name, -_FORM_REACH, -_FORM_REACH, _FORM_REACH, _FORM_REACH)
            if isinstance(drawing, Stamp):
                self._shapes(drawing.shapes, 0, 0)
                self._flush()
            elif isinstance(drawing, Art):
                self.canvas.addLiteral(_art_operators(drawing.kind, drawing.name, drawing.ink, drawing.ground))
            else:
                self.canvas.drawImage(ImageReader(io.BytesIO(drawing.data)), 0, -1, 1, 1, mask="auto")
            self.canvas.endForm()

    def _flush(self) -> None:
        self.canvas.addLiteral("\n".join(self._operators))
        self._operators.clear()

    def _shapes(self, shapes: Iterable[Shape], x: float, y: float) -> None:
        draw = self._draw
        for shape in shapes:
            draw[type(shape)](shape, x, y)

    def _group(self, group: Group, x: float, y: float) -> None:
        if not (group.turn or group.clip or group.mirrored or group.mask) and group.scale == 1:
            self._shapes(group.shapes, x + group.x, y + group.y)
            return
        self._operators.append(f"q {_TURNS[group.turn]} {x + group.x:.3f} {-y - group.y:.3f} cm")
        if group.scale != 1:
            self._operators.append(f"{group.scale:.5f} 0 0 {group.scale:.5f} 0 0 cm")
        if group.mirrored:
            self._operators.append("-1 0 0 1 0 0 cm")
        if group.mask:
            self._operators.append(f"{path_operators(group.mask)} W n")
        if group.clip:
            self._operators.append(f"0 0 {group.clip[0]:.3f} {-group.clip[1]:.3f} re W n")
        self._shapes(group.shapes, 0, 0)
        self._operators.append("Q")

    def _box(self, box: Box, x: float, y: float) -> None:
        before, after = _paint(box.fill, box.stroke, box.line)
        if box.radius:
            path = rounded_box(box.width, box.height, min(box.radius, box.width / 2, box.height / 2))
            self._operators.append(f"q {before}1 0 0 1 {x + box.x:.2f} {-y - box.y:.2f} cm {path} {after} Q")
        else:
            corner = f"{x + box.x:.2f} {-y - box.y - box.height:.2f}"
            self._operators.append(f"{before}{corner} {box.width:.2f} {box.height:.2f} re {after}")

    def _line(self, line: Line, x: float, y: float) -> None:
        before, _ = _paint("", line.stroke, line.line)
        path = f"{before}{x + line.x1:.2f} {-y - line.y1:.2f} m {x + line.x2:.2f} {-y - line.y2:.2f} l S"
        self._operators.append(f"q [2 2] 0 d {path} Q" if line.dashed else path)

    def _outline(self, outline: Outline, x: float, y: float) -> None:
        before, after = _paint(outline.fill, outline.stroke, outline.line)
        self._operators.append(f"{before}{path_operators(outline.segments, x, y)} {after}")

    def _lettering(self, lettering: Lettering, x: float, y: float) -> None:
        before = self._typeface, self._inks
        self._typeface, self._inks = lettering.typeface, {INK: lettering.ink, MUTED: lettering.muted}
        self._shapes(lettering.shapes, x, y)
        self._typeface, self._inks = before

    def _text(self, text: Text, x: float, y: float) -> None:
        key = (self._typeface, text.text, text.bold, text.italic, text.size)
        if (shown := self._encoded.get(key)) is None:
            pieces = self._encode(self._typeface, text.text, text.bold, text.italic)
            shown = self._encoded[key] = "".join([f"{font} {text.size:.2f} Tf <{codes}> Tj " for font, codes in pieces])
        colour = _rgb(self._inks.get(text.colour, text.colour))
        self._operators.append(f"BT {colour} rg {x + text.x:.2f} {-y - text.baseline:.2f} Td {shown}ET")

    def _encode(self, typeface: fonts.Typeface, text: str, bold: bool, italic: bool) -> list[tuple[str, str]]:
        main = typeface.font(bold, italic)
        if fonts.is_plain(text, main):  # reportlab keeps ASCII at its own codes in the first subset
            return [(main.getSubsetInternalName(0, self.document), text.encode().hex())]
        self.missing |= typeface.missing(text, bold)
        pieces = []
        for run in typeface.runs(text, bold, italic):
            if isinstance(run, GlyphRun):
                pieces += self.glyph_fonts.codes(run)
            else:
                subsets = run.font.splitString(run.text, self.document)
                pieces += [
                    (run.font.getSubsetInternalName(each, self.document), codes.hex()) for each, codes in subsets
                ]
        return pieces

    def _art(self, shape: Art, x: float, y: float) -> None:
        key = (shape.kind, art.known_name(shape.kind, shape.name), shape.ink, shape.ground)
        scale = shape.size / art.GRID
        self._use_form(key, shape, scale, scale, x + shape.x, y + shape.y)

    def _picture(self, picture: Picture, x: float, y: float) -> None:
        self._use_form(picture.bitmap, picture.bitmap, picture.width, picture.height, x + picture.x, y + picture.y)

    def _stamp(self, stamp: Stamp, x: float, y: float) -> None:
        if stamp.shapes:  # the list of forms keeps these shapes alive, so their id is never another's
            self._use_form(id(stamp.shapes), stamp, 1, 1, x + stamp.x, y + stamp.y)

    def _use_form(
        self, key: Hashable, drawing: Art | Stamp | Bitmap, across: float, down: float, x: float, y: float
    ) -> None:
        if key not in self._form_names:
            self._form_names[key] = f"f{len(self._forms)}"
            self._forms.append((self._form_names[key], drawing))
        self._operators.append(f"q {across:.4f} 0 0 {down:.4f} {x:.2f} {-y:.2f} cm")
        self._flush()
        self.canvas.doForm(self._form_names[key])
        self._operators.append("Q")

    def _field(self, field: Field, x: float, y: float) -> None:
        self._fields += 1
        form: Any = self.canvas.acroForm
        form.textfield(
            name=f"{self._fields} {field.name}".replace(".", " "),
            tooltip=field.name,
            x=x + field.x,
            y=self._height - y - field.y - field.height,
            width=field.width,
            height=field.height,
            fontSize=field.size,
            fillColor=transparent,
            borderColor=transparent,
            borderWidth=0,
            maxlen=0,
            fieldFlags="multiline" if field.multiline else "",
        )
