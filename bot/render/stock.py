"""The picture of the stock, as far as it has been seen."""

from bot.present.scenes import passes_text
from bot.present.stock import Group, sections
from bot.render import cards
from bot.render.canvas import Box, Canvas
from bot.render.cards import Shown, Size
from bot.render.felt import bare_table
from bot.render.geometry import BAR, WIDTH
from bot.render.look import DEFAULT_LOOK, Look
from bot.render.marks import ring, token
from bot.render.palette import GOLD, WHITE, palette_of
from engine import View
from engine.wording import say

_CARD = Size(62, 86)
_LEFT, _ROW, _TITLE = 16, 100, 52


def _rows(groups: list[Group]) -> list[list[Group]]:
    size = max((len(group.cards) for group in groups), default=1)
    across = max(12 // size, 1)
    return [groups[start : start + across] for start in range(0, len(groups), across)]


def _draw_row(canvas: Canvas, row: list[Group], y: int, grouped: bool) -> None:
    x = _LEFT
    for group in row:
        for card in group.cards:
            canvas.put(cards.face(card, _CARD, canvas.palette.style, Shown.WHOLE), x, y)
            x += _CARD.width + (2 if grouped else 9)
        if group.playable:
            box = Box(x - _CARD.width - 2, y, *_CARD)
            ring(canvas, box, GOLD)
            token(canvas, box._replace(x=box.x + 6), "tick", GOLD)
        x += 27 if grouped else 0


def stock_png(view: View, look: Look = DEFAULT_LOOK) -> bytes:
    parts, palette = sections(view), palette_of(look)
    marked = any(group.playable for part in parts for group in part.groups)
    needed = sum(_TITLE + len(_rows(part.groups)) * _ROW + 44 * bool(part.note) for part in parts)
    canvas = bare_table(palette, WIDTH, max(BAR + 12 + needed + 48 * marked, 560))
    canvas.text(say("stock.title"), 12, BAR // 2, 20, WHITE, palette.theme.bar)
    canvas.text(passes_text(view), WIDTH - 12, BAR // 2, 20, palette.soft, palette.theme.bar, 1)
    y = BAR + 6
    for title, groups, note in parts:
        canvas.text(title, _LEFT, y + _TITLE // 2, 22, WHITE)
        y += _TITLE
        for row in _rows(groups):
            _draw_row(canvas, row, y, any(len(group.cards) > 1 for group in groups))
            y += _ROW
        if note:
            canvas.text(note, _LEFT, y + 16, 20, palette.soft)
            y += 44
    if marked:
        canvas.text(say("stock.ticked"), _LEFT, y + 22, 20, GOLD)
    return canvas.png()
