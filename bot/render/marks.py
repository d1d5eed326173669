"""Marks laid over the cards: rings round what changed, and the hint's arrow."""

import math
from functools import lru_cache

from bot.render.canvas import Box, Canvas, Sprite, sprite, translate
from bot.render.cards import RADIUS
from bot.render.look import Colour
from bot.render.palette import PINK, SKY, WHITE, Palette, mix, ramp, wash_table
from bot.render.pen import Pen, Point, curve

_OUT, _THICK = 4, 5
_END = RADIUS + _OUT + 1


@lru_cache(maxsize=128)
def _ring_ends(palette: Palette, width: int, colour: Colour) -> tuple[Sprite, Sprite]:
    pen = Pen(width, _END * 2)
    pen.frame((0, 0, width, _END * 2), RADIUS + _OUT, palette.theme.bar, _THICK)
    pen.frame((1, 1, width - 2, _END * 2 - 2), RADIUS + _OUT - 1, colour, _THICK - 1)
    indices, mask = sprite(palette, pen.finish(), mix(palette.theme.bar, colour, 0.5), 96)
    upper, lower = (0, 0, width, _END), (0, _END, width, _END * 2)
    return Sprite(indices.crop(upper), mask.crop(upper)), Sprite(indices.crop(lower), mask.crop(lower))


def ring(canvas: Canvas, box: Box, colour: Colour) -> None:
    """A band round the box, whose cards are washed in the same colour."""
    palette, indices = canvas.palette, canvas.indices
    if table := wash_table(palette, colour):
        indices.paste(translate(indices.crop(box.corners), table), (box.x, box.y))
    left, top, right, bottom = box.x - _OUT, box.y - _OUT, box.right + _OUT, box.bottom + _OUT
    upper, lower = _ring_ends(palette, right - left, colour)
    canvas.put(upper, left, top)
    canvas.put(lower, left, bottom - _END)
    shades = ramp(palette, palette.theme.bar, colour)
    for x, band in ((left, left + 1), (right - 1, right - _THICK)):
        indices.paste(shades[0], (x, top + _END, x + 1, bottom - _END))
        indices.paste(shades[255], (band, top + _END, band + _THICK - 1, bottom - _END))


@lru_cache(maxsize=16)
def _sparkle(palette: Palette) -> Sprite:
    pen = Pen(28, 28)
    pen.disc(14, 14, 14, palette.theme.bar)
    pen.disc(14, 14, 13, SKY)
    pen.figure("sparkle", 14, 14, 24, palette.theme.bar)
    return sprite(palette, pen.finish(), palette.theme.bar, 128)


def turned_up(canvas: Canvas, box: Box, whole: bool = True) -> None:
    """Told from a moved card by its sparkle as well as its colour."""
    ring(canvas, box, SKY)
    if whole:
        canvas.put(_sparkle(canvas.palette), box.right - 23, box.bottom - 21)


def arrow(canvas: Canvas, start: Point, end: Point) -> None:
    """It sags, so that it crosses the felt and the bodies of cards more than their ranks."""
    (x0, y0), (x1, y1) = start, end
    across, down = abs(x1 - x0), abs(y1 - y0)
    sag = (x0 + x1) / 2, min(max(y0, y1) + 30 + across * 0.2 - down * 0.4, canvas.indices.height - 12)
    path = curve([start, sag, end], 40)
    shaft = [point for point in path if math.dist(point, end) > 26] or [start]
    angle = math.atan2(y1 - shaft[-1][1], x1 - shaft[-1][0])
    head = [
        end,
        *((x1 - 36 * math.cos(angle + turn), y1 - 36 * math.sin(angle + turn)) for turn in (0.5, -0.5)),
    ]
    shaft.append((x1 - 24 * math.cos(angle), y1 - 24 * math.sin(angle)))
    xs, ys = zip(*shaft, *head, strict=True)
    left, top = int(min(xs)) - 14, int(min(ys)) - 14
    pen = Pen(int(max(xs)) + 14 - left, int(max(ys)) + 14 - top, 2)
    shaft, head = ([(x - left, y - top) for x, y in points] for points in (shaft, head))
    for colour, grow in ((canvas.palette.theme.bar, 7), (WHITE, 5), (PINK, 0)):
        pen.line(shaft, colour, 9 + grow)
        pen.disc(*shaft[0], 8 + grow / 2, colour)
        pen.polygon(head, colour)
        if grow:
            pen.line([*head, head[0]], colour, grow)
    canvas.blend(pen.finish(), left, top)
