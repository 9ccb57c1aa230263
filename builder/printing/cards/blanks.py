"""A card with its boxes and lines empty, to write on or to fill in as a form."""

from dataclasses import replace

from builder.model.army import Army
from builder.model.card import Track
from builder.model.colours import WHITE, text_on
from builder.model.errors import SortieError
from builder.printing.cards.faces import CardDesign
from builder.printing.cards.frame import Face, Frame
from builder.printing.contents.stat_boxes import stat_boxes
from builder.printing.contents.tracks import track_rows
from builder.printing.layout.flow import SMALLEST_LABEL, Strip, centred, height_of, spaced, stack
from builder.printing.layout.palette import HAIRLINE, MUTED, ON_WHITE
from builder.printing.layout.shapes import Box, Field, Line, Shape, Text
from builder.printing.layout.style import Style, heading
from builder.printing.templates import Block, CardTemplate
from builder.printing.typefaces import fonts
from builder.printing.typefaces.fonts import width

_NARROWEST_LINE, _EASY_LINE = 5.0, 15.0


def blank_face(army: Army, design: CardDesign, form: bool) -> Face:
    """An empty card. `army` is a catalogue of the game, which gives the labels and the look."""
    theme = replace(design.theme, zoom=100, stat_boxes="tinted")  # boxes to write in, where a form's fields can lie
    frame = design._replace(theme=theme).frame(army.banner)
    if text_on(frame.colours["paper"]) == WHITE:  # a dark card cannot be written on
        frame = design._replace(theme=theme, ink_saver=True).frame(army.banner)
    with fonts.using(frame.typeface):
        return _face(army, design.template, frame, form)


def _face(army: Army, template: CardTemplate, frame: Frame, form: bool) -> Face:
    style = frame.style(9 if frame.width > 150 else 7)
    left, top = frame.headers.left, frame.margin - 2
    name_box = Box(
        left, top, frame.width - frame.margin - left, frame.headers.height - top - 3, WHITE, style.colours.edge, 3
    )
    caption = Text(left + 3, top + 6.5, f"{army.entry_noun.title()} Name"[:24], SMALLEST_LABEL, False, ON_WHITE)
    name_field = Field(left + 2, top + 7, name_box.width - 4, name_box.height - 7, "Name", 10)

    track = next((card.track for card in army.cards if card.track), None)
    boxes = Track("", max(template.blank_boxes, 1))
    ticks = track_rows(boxes, track.label, style, numbered=False) if track else []
    foot = spaced([ticks, frame.foot(army.game_name, "")], 1)
    foot_top = frame.bottom - height_of(foot)

    def set_with(line_height: float) -> list[Strip]:
        return spaced((_block(block, army, style, line_height, form) for block in template.blocks), 3)

    lines = sum(_line_count(block) for block in template.blocks)
    line_height = (foot_top - frame.top - 3 - height_of(set_with(0))) / max(lines, 1)
    if line_height < _NARROWEST_LINE:
        raise SortieError("a blank card for this game needs a larger size")
    name: list[Shape] = [name_box, caption, name_field] if form else [name_box, caption]
    body = name + stack(set_with(line_height), frame.margin, frame.top)
    return frame.face(frame.headers.header(army.banner.emblem, "", "", ""), body, foot)


def _line_count(block: Block) -> int:
    return 0 if block.show == "stats" else min(max(block.blank_lines, 0), 40)


def _block(block: Block, army: Army, style: Style, line_height: float, form: bool) -> list[Strip]:
    if block.show == "stats":
        return _stat_boxes(block.labels or army.listed_stats, style, form)
    if not (count := _line_count(block)):
        return []
    title = block.heading or "Notes"
    indent = width(f"{title}: ", style.size * 0.82, True) if block.show == "line" else 0
    drawn = count if indent else max(count, int(count * line_height / _EASY_LINE))
    step = count * line_height / drawn
    shapes: list[Shape] = [Line(indent, n * step, style.room, n * step, HAIRLINE, 0.4) for n in range(1, drawn + 1)]
    if form:
        shapes.append(Field(indent, 0, style.room - indent, count * line_height, title, 8, count > 1))
    if indent:
        shapes.append(Text(0, line_height - 1, f"{title}:", style.size * 0.82, True, style.colours.accent))
        return [Strip(count * line_height, shapes)]
    span = style.room / max(len(block.labels), 1)
    columns = [
        centred((number + 0.5) * span, 3.5, label, SMALLEST_LABEL, True, MUTED)
        for number, label in enumerate(block.labels)
    ]
    strips = heading(title, style)
    if columns and all(width(label, SMALLEST_LABEL, True) < span for label in block.labels):
        strips.append(Strip(7, columns))
    return [*strips, Strip(count * line_height, shapes)]


def _stat_boxes(labels: tuple[str, ...], style: Style, form: bool) -> list[Strip]:
    strips = stat_boxes(dict.fromkeys(labels, ""), style)
    if not form:
        return strips
    names, top = iter(labels), style.label_size + 3

    def with_fields(strip: Strip) -> Strip:
        boxes = (shape for shape in strip.shapes if isinstance(shape, Box))
        fields = [Field(box.x + 2, top, box.width - 4, box.height - top, next(names), 12) for box in boxes]
        return strip._replace(shapes=[*strip.shapes, *fields])

    return [with_fields(strip) for strip in strips]
