"""A table on which each card has a place of its own, such as a pyramid, with the stock and waste below."""

from functools import cache
from typing import NamedTuple

from bot.present.marks import Marks
from bot.render import cards
from bot.render.canvas import Box, Canvas, translate
from bot.render.cards import SPINE, Shown
from bot.render.geometry import BAR, MARGIN, WIDTH, size_of
from bot.render.marks import arrow, moved, ring, turned_up
from bot.render.palette import GOLD, PINK, WHITE, shade_table
from bot.render.piles import draw_back, draw_empty, draw_empty_stock, draw_face
from engine import Card, Pile
from engine.rules.moves import Play
from engine.scene import Scene
from engine.table import Stock, Table, Waste
from engine.wording import say

_PILE_WIDTH = 104
_PILE_HEIGHT = 136
_WIDEST_ROW_STEP = 82
_TALLEST_PICTURE = 768
_MOST_UNDER_WASTE = 8


class PlacesLayout(NamedTuple):
    height: int
    places: tuple[Box, ...]
    waste: Box
    stock: Box


def places_layout(table: Table) -> PlacesLayout:
    return _layout(tuple((place.across, place.down) for place in table.places))


@cache
def _layout(places: tuple[tuple[int, int], ...]) -> PlacesLayout:
    across = max(x for x, _ in places)
    rows = max(y for _, y in places)
    width = min(2 * (WIDTH - 2 * MARGIN) // (across + 2) - 6, 112)
    height = min(round(width * 1.45), 140)
    top = BAR + 14
    foot = _PILE_HEIGHT + 44
    step = min((_TALLEST_PICTURE - top - height - foot) // rows, _WIDEST_ROW_STEP)
    boxes = tuple(
        Box(MARGIN + x * (WIDTH - 2 * MARGIN - width) // across, top + y * step, width, height)
        for x, y in places
    )
    waste = Box(WIDTH // 2 - _PILE_WIDTH - 10, top + rows * step + height + 28, _PILE_WIDTH, _PILE_HEIGHT)
    return PlacesLayout(waste.bottom + 16, boxes, waste, waste._replace(x=WIDTH // 2 + 30))


def draw_places(canvas: Canvas, scene: Scene, changed: Marks) -> None:
    table = scene.table
    layout = places_layout(table)
    boxes: dict[Card, Box] = {}
    for box, place in sorted(zip(layout.places, table.places, strict=True), key=lambda pair: pair[0].y):
        if place.card:
            boxes[place.card] = box
        if place.card and place.is_free:
            draw_face(canvas, place.card, box)
        elif place.card:
            _draw_shaded(canvas, place.card, box, Shown.HEADING)
        elif not place.is_empty:
            draw_back(canvas, box)
    if table.waste:
        boxes |= _draw_waste(canvas, layout.waste, table.waste, changed)
    if table.stock:
        boxes |= _draw_stock(canvas, layout.stock, table.stock)
    for row, line in enumerate(say(table.reminder).split("\n") if table.reminder else ()):
        x = layout.stock.right + 46
        canvas.text(line, x, layout.stock.y + 48 + 40 * row, 20, WHITE, room=WIDTH - x - 8)

    _draw_marks(canvas, layout, table, changed)
    if scene.hint:
        _draw_hint(canvas, scene, scene.hint, layout, boxes)
    if table.stock and table.stock.size:
        corner = layout.stock.right + 6, layout.stock.bottom - 16
        canvas.badge(str(table.stock.size), *corner, 20, WHITE, canvas.palette.theme.bar)


def _draw_shaded(canvas: Canvas, card: Card, box: Box, shown: Shown) -> None:
    """A card that cannot be played."""
    face = cards.face(card, size_of(box), canvas.palette.style, shown)
    canvas.put(face._replace(indices=translate(face.indices, shade_table(canvas.palette))), box.x, box.y)


def _draw_waste(canvas: Canvas, box: Box, waste: Waste, changed: Marks) -> dict[Card, Box]:
    """The top card, and to its left those under it that will come back or have just gone by."""
    if not waste.cards:
        draw_empty(canvas, box)
        return {}
    count = min(max(waste.fanned - 1, len(changed.drawn)), _MOST_UNDER_WASTE)
    *under, top = waste.cards[-1 - count :]
    boxes = {card: box._replace(x=box.x - (len(under) - index) * SPINE) for index, card in enumerate(under)}
    for card, spine in boxes.items():
        _draw_shaded(canvas, card, spine, Shown.SPINE)
    draw_face(canvas, top, box)
    return boxes | {top: box}


def _draw_stock(canvas: Canvas, box: Box, stock: Stock) -> dict[Card, Box]:
    if stock.top:
        draw_face(canvas, stock.top, box)
        return {stock.top: box}
    if stock.size:
        draw_back(canvas, box)
    else:
        draw_empty_stock(canvas, box, stock)
    return {}


def _draw_marks(canvas: Canvas, layout: PlacesLayout, table: Table, changed: Marks) -> None:
    for index in changed.revealed:
        turned_up(canvas, layout.places[index])
    if changed.drawn and table.waste and table.waste.cards:
        turned_up(canvas, layout.waste)
    elif changed.played_to_waste:
        moved(canvas, layout.waste)
    if changed.restocked:
        ring(canvas, layout.stock, GOLD)


def _draw_hint(
    canvas: Canvas, scene: Scene, play: Play, layout: PlacesLayout, boxes: dict[Card, Box]
) -> None:
    if play.move.source is Pile.STOCK:
        ring(canvas, layout.stock, PINK)
        canvas.badge(say(scene.view.draw.phrase), layout.stock.centre[0], layout.stock.y - 8, 18, WHITE, PINK)
        return
    for card in play.cards:
        ring(canvas, boxes[card], PINK)
    if play.onto:
        source = boxes[play.cards[0]]
        ring(canvas, layout.waste, PINK)
        headings = [box._replace(height=size_of(box).strip) for box in boxes.values()]
        end = layout.waste.centre[0], layout.waste.bottom - 40
        arrow(canvas, (source.centre[0], source.bottom - 16), end, headings)
