"""The piles beside the columns: stock, waste, reserve, cells and foundations."""

from bot.render import cards
from bot.render.canvas import Box, Canvas
from bot.render.cards import FAN, SPINE, Shown
from bot.render.felt import place
from bot.render.geometry import NUMBERS, Layout, size_of
from bot.render.palette import GOLD, WHITE
from engine import Card
from engine.table import Reserve, Stock, Table, Waste
from engine.wording import rank_phrase, say

_PACKET_STEP = 22
_RESERVE_STEP = 7


def draw_face(canvas: Canvas, card: Card, box: Box, shown: Shown = Shown.WHOLE) -> None:
    canvas.put(cards.face(card, size_of(box), canvas.palette.style, shown), box.x, box.y)


def draw_back(canvas: Canvas, box: Box) -> None:
    canvas.put(cards.back(size_of(box), canvas.palette), box.x, box.y)


def draw_empty(canvas: Canvas, box: Box, figure: str = "", letter: str = "") -> None:
    canvas.put(place(canvas.palette, size_of(box), figure, letter), box.x, box.y)


def draw_empty_stock(canvas: Canvas, box: Box, stock: Stock) -> None:
    if stock.can_redeal:
        canvas.put(place(canvas.palette, size_of(box), "redeal", "", WHITE), box.x, box.y)
    else:
        draw_empty(canvas, box, "cross")


def draw_foundations(canvas: Canvas, layout: Layout, table: Table) -> None:
    base = say(rank_phrase(table.base_rank)) if table.base_rank else ""
    for box, (suit, top) in zip(layout.foundations, table.foundations, strict=True):
        if top:
            draw_face(canvas, top, box)
        else:
            draw_empty(canvas, box, suit.name.lower(), base)
    if table.finished_runs is not None:
        x = layout.foundations[0].x - 12
        y = layout.stock.centre[1]
        count = say("picture.of", n=table.finished_runs, of=len(table.foundations))
        canvas.text(say("picture.runs"), x, y - 16, 18, WHITE, align=1)
        canvas.text(count, x, y + 16, 20, GOLD, align=1)


def draw_cells(canvas: Canvas, layout: Layout, table: Table) -> None:
    for box, card in zip(layout.cells, table.cells, strict=True):
        if card:
            draw_face(canvas, card, box)
        else:
            draw_empty(canvas, box)


def draw_stock(canvas: Canvas, layout: Layout, stock: Stock, *, won: bool) -> Box:
    """Returns the box of the card that is drawn next."""
    box = layout.stock
    if won:
        draw_empty(canvas, box)
    elif not stock.size:
        draw_empty_stock(canvas, box, stock)
    else:
        step = min(_PACKET_STEP, (layout.foundations[0].x - box.right - 10) // stock.packets)
        for packet in range(stock.packets):
            box = layout.stock._replace(x=layout.stock.x + packet * step)
            draw_back(canvas, box)
        canvas.badge(str(stock.size), box.centre[0], box.bottom - 19, 20, WHITE, canvas.palette.theme.bar)
    return box


def draw_waste(canvas: Canvas, box: Box, room: int, waste: Waste) -> Box | None:
    """Fans out as many of the last draw's cards as there is `room` for. Returns the playable card's box."""
    if not waste.cards:
        draw_empty(canvas, box)
        return None
    count = min(waste.fanned, room)
    *covered, top = waste.cards[-count:]
    is_roomy = len(covered) * FAN <= (room - 1) * SPINE
    for card in covered:
        draw_face(canvas, card, box, Shown.FAN if is_roomy else Shown.SPINE)
        box = box._replace(x=box.x + (FAN if is_roomy else SPINE))
    draw_face(canvas, top, box)
    return box


def draw_reserve(canvas: Canvas, box: Box, reserve: Reserve) -> Box | None:
    """Returns the box of the playable card."""
    palette = canvas.palette
    name = say("picture.reserve")
    canvas.text(name, box.centre[0], box.y - NUMBERS // 2, 18, WHITE, align=0.5, room=box.width + 8)
    if reserve.top is None:
        draw_empty(canvas, box)
        return None
    if covered := reserve.size - 1:
        canvas.put(cards.back_strips(size_of(box), palette, covered, _RESERVE_STEP), box.x, box.y)
        box = box._replace(y=box.y + covered * _RESERVE_STEP)
    draw_face(canvas, reserve.top, box)
    canvas.badge(str(reserve.size), box.centre[0], box.bottom + 26, 20, WHITE, palette.theme.bar)
    return box
