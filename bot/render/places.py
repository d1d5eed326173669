"""The table of a game that clears. Its rules say where the cards lie."""

from functools import cache
from typing import NamedTuple

from bot.present.marks import Marks
from bot.render import cards
from bot.render.canvas import Box, Canvas, translate
from bot.render.cards import SPINE, Shown
from bot.render.felt import place
from bot.render.geometry import BAR, MARGIN, WIDTH, size_of
from bot.render.marks import arrow, moved, ring, turned_up
from bot.render.palette import GOLD, PINK, WHITE, shade_table
from engine import Card, Pile, Rules
from engine.game import Scene
from engine.rules.moves import Play
from engine.wording import say

_PILE = (104, 136)
_MOST_STEP = 82
_MOST_HEIGHT = 768
_FAN = 8


class Table(NamedTuple):
    height: int
    places: tuple[Box, ...]
    waste: Box
    stock: Box


@cache
def table_of(rules: Rules) -> Table:
    across = max(x for x, _ in rules.places)
    rows = max(y for _, y in rules.places)
    width = min(2 * (WIDTH - 2 * MARGIN) // (across + 2) - 6, 112)
    height = min(round(width * 1.45), 140)
    top = BAR + 14
    foot = _PILE[1] + 44
    step = min((_MOST_HEIGHT - top - height - foot) // rows, _MOST_STEP)
    places = tuple(
        Box(MARGIN + x * (WIDTH - 2 * MARGIN - width) // across, top + y * step, width, height)
        for x, y in rules.places
    )
    waste = Box(WIDTH // 2 - _PILE[0] - 10, top + rows * step + height + 28, *_PILE)
    return Table(waste.bottom + 16, places, waste, waste._replace(x=WIDTH // 2 + 30))


def draw_places(canvas: Canvas, scene: Scene, changed: Marks) -> None:
    view = scene.view
    table = table_of(scene.view.rules)
    palette = canvas.palette
    shown: dict[Card, Box] = {}

    def put(card: Card, box: Box, part: Shown = Shown.WHOLE, *, free: bool = True) -> None:
        face = cards.face(card, size_of(box), palette.style, part)
        canvas.put(
            face if free else face._replace(indices=translate(face.indices, shade_table(palette))), *box[:2]
        )
        shown[card] = box

    for box, laid in sorted(zip(table.places, view.layout, strict=True), key=lambda spot: spot[0].y):
        if laid and laid.card:
            put(laid.card, box, Shown.WHOLE if laid.free else Shown.HEADING, free=laid.free)
        elif laid:
            canvas.put(cards.back(size_of(box), palette), box.x, box.y)
    # In Pyramid the cards under the waste's top come back into play. Elsewhere they show what went by.
    under = view.waste[-1 - (_FAN if view.rules.pairs else min(len(changed.drawn), _FAN)) : -1]
    for at, card in enumerate(under):
        put(card, table.waste._replace(x=table.waste.x - (len(under) - at) * SPINE), Shown.SPINE, free=False)
    stock = table.stock
    waste = table.waste
    put(view.waste[-1], waste) if view.waste else canvas.put(place(palette, size_of(waste)), waste.x, waste.y)
    if not view.stock:
        figure, ink = ("redeal", WHITE) if view.can_redeal else ("cross", None)
        canvas.put(place(palette, size_of(stock), figure, "", ink), stock.x, stock.y)
    else:
        put(view.seen_stock[0], stock) if view.rules.pairs else canvas.put(
            cards.back(size_of(stock), palette), *stock[:2]
        )
    jack, queen, king = cards.letters()[10:]
    rule = say(
        "picture.pairs" if view.rules.pairs else "picture.neighbours", jack=jack, queen=queen, king=king
    )
    for row, line in enumerate(rule.split("\n")):
        canvas.text(line, stock.right + 46, stock.y + 48 + 40 * row, 20, WHITE, room=WIDTH - stock.right - 54)

    for at in changed.revealed:
        turned_up(canvas, table.places[at])
    if view.waste and scene.events and (changed.drawn or not view.rules.pairs):
        (turned_up if changed.drawn else moved)(canvas, waste)
    if changed.restocked:
        ring(canvas, stock, GOLD)
    if scene.hint:
        _hint(canvas, scene, scene.hint, table, shown)
    if view.stock:
        canvas.badge(str(view.stock), stock.right + 6, stock.bottom - 16, 20, WHITE, palette.theme.bar)


def _hint(canvas: Canvas, scene: Scene, play: Play, table: Table, shown: dict[Card, Box]) -> None:
    boxes = [shown[card] for card in (*play.cards, play.onto) if card] or [table.stock]
    for box in boxes:
        ring(canvas, box, PINK)
    if play.move.source is Pile.STOCK:
        canvas.badge(say(scene.view.draw.phrase), table.stock.centre[0], table.stock.y - 8, 18, WHITE, PINK)
    elif play.onto:
        headings = [box._replace(height=size_of(box).strip) for box in shown.values()]
        arrow(
            canvas,
            (boxes[0].centre[0], boxes[0].bottom - 16),
            (table.waste.centre[0], table.waste.bottom - 40),
            headings,
        )
