"""The picture of a leaderboard: how many played, how their results are spread, and one's own place."""

import math
from functools import lru_cache

from bot.present.spread import Spread
from bot.render.canvas import Box, Canvas, Sprite, sprite
from bot.render.felt import bare_table, panel
from bot.render.geometry import BAR
from bot.render.palette import DEFAULT_LOOK, GOLD, SKY, WHITE, Look, Palette, palette_of
from bot.render.pen import Pen

_WIDTH = 700
_ROW = 50
_LABEL_WIDTH = 170
_COUNT_WIDTH = 120
_STAR = 30


def spread_png(spread: Spread, look: Look = DEFAULT_LOOK) -> bytes:
    """It is made of plain fills and cached words, so that a page costs little more than its queries."""
    palette = palette_of(look)
    dark = palette.theme.bar
    plate = Box(14, BAR + 74, _WIDTH - 28, len(spread.bars) * _ROW + 20)
    height = max(plate.bottom + (74 if spread.own else 14), _WIDTH * 7 // 11)
    canvas = bare_table(palette, _WIDTH, height)
    canvas.text(spread.title, 14, BAR // 2, 20, WHITE, dark, room=_WIDTH - 28)
    canvas.text(spread.played, 18, BAR + 38, 30, WHITE, room=_WIDTH - 36)
    panel(canvas, plate)
    longest = max((players for _, players in spread.bars), default=0) or 1
    room = plate.width - _LABEL_WIDTH - _COUNT_WIDTH
    for row, (label, players) in enumerate(spread.bars):
        middle = plate.y + 10 + row * _ROW + _ROW // 2
        colour = SKY if row == spread.own_bar else GOLD
        left = plate.x + _LABEL_WIDTH
        _label(canvas, label, left - 14, middle, stars=spread.stars)
        length = max(room * players // longest, 4) if players else 0
        if length:
            canvas.fill(Box(left, middle - 17, length, 34), colour)
        canvas.text(str(players), left + length + 10, middle, 22, colour, dark, room=_COUNT_WIDTH - 16)
    if spread.own:
        canvas.text(spread.own, 18, plate.bottom + 38, 26, SKY, room=_WIDTH - 36)
    return canvas.png()


def _label(canvas: Canvas, label: str, right: int, middle: int, *, stars: bool) -> None:
    if stars:
        right -= _STAR + 4
        canvas.put(_star(canvas.palette), right + 4, middle - _STAR // 2)
    canvas.text(label, right, middle, 22, WHITE, canvas.palette.theme.bar, 1, _LABEL_WIDTH - 60)


@lru_cache(maxsize=16)
def _star(palette: Palette) -> Sprite:
    pen = Pen(_STAR, _STAR)
    corners = []
    for point in range(10):
        radius = _STAR / 2 if point % 2 == 0 else _STAR / 4.6
        angle = point * math.pi / 5
        corners.append((_STAR / 2 + radius * math.sin(angle), _STAR / 2 + 1 - radius * math.cos(angle)))
    pen.polygon(corners, GOLD)
    return sprite(palette, pen.finish(), palette.theme.bar)
