"""The columns of a table, with their numbers and the marks of what changed in them."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby, pairwise

from bot.present.marks import ColumnMarks
from bot.render import cards
from bot.render.canvas import Box, Canvas, Sprite, sprite
from bot.render.cards import Size
from bot.render.geometry import NUMBERS, ColumnLayout, Placed, size_of
from bot.render.marks import continued, moved, turned_up
from bot.render.palette import CREAM, GOLD, WHITE, Palette
from bot.render.pen import Pen
from bot.render.piles import draw_empty
from engine.view import ColumnView
from engine.wording import rank_phrase, say

_TAB = Size(36, 33)


def draw_column(canvas: Canvas, laid: ColumnLayout, column: ColumnView, gap_rank: int | None) -> None:
    palette = canvas.palette
    style = palette.style
    size = size_of(laid.slot)
    if not column.up:
        draw_empty(canvas, laid.slot, letter=say(rank_phrase(gap_rank)) if gap_rank else "")
    if column.down:
        step = (laid.up[0].box.y - laid.slot.y) // column.down
        canvas.put(cards.back_strips(size, palette, column.down, step), laid.slot.x, laid.slot.y)
    paper_below = None
    for card, (box, shown) in zip(column.up, laid.up, strict=True):
        canvas.put(cards.face(card, size, style, shown), box.x, box.y)
        if paper_below and box.y > laid.slot.y:
            canvas.put(cards.lip(size.width, paper_below, style), box.x, box.y)
        paper_below = style.papers[card.suit]
    for (box, _), (following, _) in pairwise(laid.up):
        if following.x != box.x:
            continued(canvas, box)


def draw_number(canvas: Canvas, laid: ColumnLayout, number: int, change: ColumnMarks) -> None:
    """The number above a column, and beside it a tab that counts its face-down cards.

    A bracket joins the lanes of a column that is folded.
    """
    slot = laid.slot
    y = slot.y - NUMBERS // 2
    is_folded = laid.end.x != slot.x
    if is_folded:
        left = slot.x + 4
        right = laid.end.right - 4
        for box in (Box(left, y - 1, right - left, 3), Box(left, y, 3, 13), Box(right - 3, y, 3, 13)):
            canvas.fill(box, WHITE)
    x = slot.centre[0]
    if laid.down:
        x = slot.x + (slot.width - _TAB.width) // 2
        tab = Box(slot.right - _TAB.width - 2, slot.y - _TAB.height + 3, *_TAB)
        canvas.put(_tab(canvas.palette), tab.x, tab.y)
        canvas.text(str(len(laid.down)), *tab.centre, 20, WHITE, canvas.palette.theme.back, 0.5)
    if change.left or is_folded:
        canvas.badge(str(number), x, y - 1, 18, canvas.palette.theme.bar, GOLD if change.left else WHITE)
    else:
        canvas.text(str(number), x, y, 20, canvas.palette.soft, align=0.5)


@lru_cache(maxsize=16)
def _tab(palette: Palette) -> Sprite:
    """The top of a small card back, which joins the backs below it."""
    width, height = _TAB
    pen = Pen(width, height)
    pen.box((0, 0, width, 2 * height), 7, CREAM)
    pen.box((2, 2, width - 4, 2 * height), 5, palette.theme.back)
    return sprite(palette, pen.finish(), palette.ground, 96)


def outlines(tail: Sequence[Placed]) -> list[Box]:
    """The end of a column as one box for each lane that it lies in."""
    found = []
    for _, in_lane in groupby((placed.box for placed in tail), lambda box: box.x):
        boxes = list(in_lane)
        found.append(boxes[0]._replace(height=boxes[-1].bottom - boxes[0].y))
    return found


def mark_column(canvas: Canvas, laid: ColumnLayout, change: ColumnMarks) -> None:
    if change.turned and len(laid.up) == 1:
        turned_up(canvas, laid.end)
    elif change.turned:
        box = laid.up[0].box
        turned_up(canvas, box._replace(height=laid.up[1].box.y - box.y), whole=False)
    for box in outlines(laid.up[len(laid.up) - change.arrived :]):
        moved(canvas, box)
