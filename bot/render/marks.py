"""Marks laid over the cards: rings round what changed, and the hint's arrow."""

import math
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

from PIL import Image, ImageChops

from bot.render.canvas import Box, Canvas, Sprite, sprite, translate
from bot.render.cards import RADIUS
from bot.render.geometry import ONWARD
from bot.render.palette import GOLD, PINK, SKY, WHITE, Colour, Palette, mix, ramp, wash_table
from bot.render.pen import Pen, Point, curve

_OUT = 4
_THICK = 5
_FADE = 165
_END = RADIUS + _OUT + 1


@lru_cache(maxsize=256)
def _ring_ends(palette: Palette, width: int, colour: Colour) -> tuple[Sprite, Sprite]:
    pen = Pen(width, _END * 2)
    pen.frame((0, 0, width, _END * 2), RADIUS + _OUT, palette.theme.bar, _THICK)
    pen.frame((1, 1, width - 2, _END * 2 - 2), RADIUS + _OUT - 1, colour, _THICK - 1)
    indices, mask = sprite(palette, pen.finish(), mix(palette.theme.bar, colour, 0.5), 96)
    upper = (0, 0, width, _END)
    lower = (0, _END, width, _END * 2)
    return Sprite(indices.crop(upper), mask.crop(upper)), Sprite(indices.crop(lower), mask.crop(lower))


def ring(canvas: Canvas, box: Box, colour: Colour) -> None:
    """A band round the box, whose cards are washed in the same colour."""
    palette = canvas.palette
    indices = canvas.indices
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


@lru_cache(maxsize=64)
def _token(palette: Palette, figure: str, colour: Colour) -> Sprite:
    pen = Pen(30, 30)
    pen.disc(15, 15, 15, palette.theme.bar)
    pen.disc(15, 15, 13, colour)
    pen.figure(figure, 15, 15, 24 if figure == "sparkle" else 18, palette.theme.bar)
    return sprite(palette, pen.finish(), palette.theme.bar, 128)


def token(canvas: Canvas, box: Box, figure: str, colour: Colour) -> None:
    """A sign on the lower corner, for those who cannot tell the rings by their colour."""
    canvas.put(_token(canvas.palette, figure, colour), box.right - 25, box.bottom - 24)


def turned_up(canvas: Canvas, box: Box, whole: bool = True) -> None:
    ring(canvas, box, SKY)
    if whole:
        token(canvas, box, "sparkle", SKY)


def moved(canvas: Canvas, box: Box) -> None:
    ring(canvas, box, GOLD)
    if wash_table(canvas.palette, GOLD) is None:  # a ring alone is too faint
        token(canvas, box, "tick", WHITE)


@lru_cache(maxsize=64)
def _onward(palette: Palette, width: int) -> Sprite:
    pen = Pen(width, ONWARD)
    pen.box((0, -RADIUS, width, ONWARD + RADIUS), RADIUS, palette.theme.bar)
    pen.figure("onward", width / 2, ONWARD / 2, 26, WHITE)
    return sprite(palette, pen.finish(), palette.theme.bar, 128)


def continued(canvas: Canvas, box: Box) -> None:
    """Ends a lane whose column goes on in the next."""
    canvas.put(_onward(canvas.palette, box.width), box.x, box.bottom - ONWARD)


def _route(start: Point, end: Point, keep_clear: Image.Image) -> list[Point]:
    """Of a few dozen curves, the one that is short and crosses the fewest ranks and suits."""
    x0, y0 = start
    x1, y1 = end
    width, height = keep_clear.size
    covered = keep_clear.tobytes()

    def cost(controls: list[Point]) -> float:
        points = curve(controls, 20)
        total = 0.0
        for a, (x, y) in pairwise(points):
            if not (8 <= x < width - 8 and 0 <= y < height - 4):
                return math.inf
            total += math.dist(a, (x, y)) * (6 if covered[int(y) * width + int(x)] else 1)
        return total

    middle = (x0 + x1) / 2
    low = max(y0, y1)
    choices = [[start, (middle, (y0 + y1) / 2 + 30), end], [start, (middle, (y0 + y1) / 2), end]]
    choices += [[start, (x, y), end] for x in (x0, middle, x1) for y in (min(y0, y1) + 40, low + 40)]
    choices += [[start, (middle + side, (y0 + y1) / 2), end] for side in (-150, -90, 90, 150)]
    for depth in (40, 80, 130, 190, 260, 340):
        for share in (0.0, 0.25):
            pull = (x1 - x0) * share
            choices.append([start, (x0 + pull, low + depth), (x1 - pull, low + depth), end])
    return curve(min(choices, key=cost), 48)


def arrow(canvas: Canvas, start: Point, end: Point, headings: Iterable[Box]) -> None:
    """It goes round the cards' ranks and suits, and turns pale over those that it must cross."""
    keep_clear = Image.new("L", canvas.indices.size)
    wide_berth = Image.new("L", canvas.indices.size)
    for box in headings:
        keep_clear.paste(_FADE, box.corners)
        wide_berth.paste(255, (box.x, box.y - 8, box.right, box.bottom + 8))
    x1, y1 = end
    shaft = [point for point in _route(start, end, wide_berth) if math.dist(point, end) > 26] or [start]
    angle = math.atan2(y1 - shaft[-1][1], x1 - shaft[-1][0])
    head = [
        end,
        *((x1 - 34 * math.cos(angle + turn), y1 - 34 * math.sin(angle + turn)) for turn in (0.5, -0.5)),
    ]
    shaft.append((x1 - 24 * math.cos(angle), y1 - 24 * math.sin(angle)))
    xs, ys = zip(*shaft, *head, strict=True)
    left, top = int(min(xs)) - 14, int(min(ys)) - 14
    area = Box(left, top, int(max(xs)) + 14 - left, int(max(ys)) + 14 - top)
    pen = Pen(area.width, area.height, 2)
    shaft, head = ([(x - left, y - top) for x, y in points] for points in (shaft, head))
    for colour, grow in ((canvas.palette.theme.bar, 7), (WHITE, 5), (PINK, 0)):
        pen.line(shaft, colour, 9 + grow)
        pen.disc(*shaft[0], 7 + grow / 2, colour)
        pen.polygon(head, colour)
        if grow:
            pen.line([*head, head[0]], colour, grow)
    art = pen.finish()
    art.putalpha(ImageChops.subtract(art.getchannel("A"), keep_clear.crop(area.corners)))
    canvas.blend(art, left, top)
