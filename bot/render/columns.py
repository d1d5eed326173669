"""The columns of a table, with their numbers and the marks of what changed in them."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from bot.present.marks import ColumnMarks
from bot.render import cards
from bot.render.canvas import Box, Canvas
from bot.render.geometry import NUMBERS, Placed, Spread, size_of
from bot.render.marks import continued, moved, turned_up
from bot.render.palette import GOLD, WHITE
from bot.render.piles import draw_empty
from engine.view import ColumnView
from engine.wording import rank_phrase, say


def draw_column(canvas: Canvas, laid: Spread, column: ColumnView, gap_rank: int | None) -> None:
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


def draw_number(canvas: Canvas, laid: Spread, number: int, change: ColumnMarks) -> None:
    """The number above a column. A bracket joins the lanes of one that is folded."""
    x = (laid.slot.x + laid.end.right) // 2
    y = laid.slot.y - NUMBERS // 2
    is_folded = laid.end.x != laid.slot.x
    if is_folded:
        left = laid.slot.x + 4
        right = laid.end.right - 4
        for box in (Box(left, y - 1, right - left, 3), Box(left, y, 3, 13), Box(right - 3, y, 3, 13)):
            canvas.fill(box, WHITE)
    if change.left or is_folded:
        canvas.badge(str(number), x, y - 1, 18, canvas.palette.theme.bar, GOLD if change.left else WHITE)
    else:
        canvas.text(str(number), x, y, 20, WHITE, align=0.5)


def outlines(tail: Sequence[Placed]) -> list[Box]:
    """The end of a column as one box for each lane that it lies in."""
    found = []
    for _, in_lane in groupby((placed.box for placed in tail), lambda box: box.x):
        boxes = list(in_lane)
        found.append(boxes[0]._replace(height=boxes[-1].bottom - boxes[0].y))
    return found


def mark_column(canvas: Canvas, laid: Spread, change: ColumnMarks) -> None:
    if change.turned and len(laid.up) == 1:
        turned_up(canvas, laid.end)
    elif change.turned:
        box = laid.up[0].box
        turned_up(canvas, box._replace(height=laid.up[1].box.y - box.y), whole=False)
    for box in outlines(laid.up[len(laid.up) - change.arrived :]):
        moved(canvas, box)
