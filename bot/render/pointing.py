"""Pointing things out on a table with columns: a hint's arrow, and a card that the words are about."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.render.canvas import Box, Canvas, text_width
from bot.render.columns import outlines
from bot.render.geometry import WIDTH, ColumnLayout, Layout, size_of
from bot.render.marks import arrow, ring, token
from bot.render.palette import PINK, WHITE
from engine import Card, Pile
from engine.rules.moves import Play
from engine.scene import Marked, Scene
from engine.wording import say


@dataclass
class Whereabouts:
    """Where the cards of one picture have been drawn."""

    layout: Layout
    columns: Mapping[int, ColumnLayout] = field(default_factory=dict)
    """By the index of the column."""
    tops: dict[Pile, Box | None] = field(default_factory=dict)
    """The top card of the stock, the waste and the reserve."""
    coming: list[tuple[Card, Box]] = field(default_factory=list)
    """The cards that drawing will bring, in their order, as far as they are shown."""
    waste: list[tuple[Card, Box]] = field(default_factory=list)
    """Those of a waste that is spread out."""


def draw_hint(canvas: Canvas, scene: Scene, play: Play, where: Whereabouts) -> None:
    """Rings round both ends of a move, and an arrow between them."""
    layout = where.layout
    move = play.move
    home = layout.foundations[play.foundation or 0]
    sources = _sources(scene, play, where) or [home]
    for box in sources:
        ring(canvas, box, PINK)
    if move.source is Pile.STOCK:
        _label_the_stock(canvas, layout, scene, sources[0])
        return

    target = home
    if move.column is not None:
        target = where.columns[move.column].end
    elif play.cell is not None:
        target = layout.cells[play.cell]
    ring(canvas, target, PINK)
    first = sources[0]
    start = _foot_of(sources[-1], layout)
    if first.y >= layout.height:  # in the tray
        start = first.centre[0], first.y - 10
    elif move.size > 1:  # a run is named by its first card, so the arrow leaves from beside that
        side = first.x if target.x < first.x else first.right
        start = min(max(side, 12), WIDTH - 12), first.y + 20
    arrow(canvas, start, _foot_of(target, layout), _headings(scene, where))


def _sources(scene: Scene, play: Play, where: Whereabouts) -> list[Box]:
    """Where the cards of a move lie: a box for each lane that they are in. None for a foundation's card."""
    move = play.move
    if scene.hint_skips is not None:
        copies = [(index, box) for index, (card, box) in enumerate(where.coming) if card == play.cards[0]]
        if copies:
            skips = scene.hint_skips
            return [min(copies, key=lambda copy: abs(copy[0] - skips))[1]]
    if move.source is Pile.COLUMN:
        return outlines(where.columns[move.place].up[-move.size :])
    if move.source is Pile.CELL:
        return [where.layout.cells[move.place]]
    top = where.tops.get(move.source)
    return [top] if top else []


def _label_the_stock(canvas: Canvas, layout: Layout, scene: Scene, stock: Box) -> None:
    word = say(scene.view.draw.phrase)
    x = max(stock.centre[0], text_width(word, 18) // 2 + 10)
    y = stock.y + 20 if stock.y == layout.stock.y else stock.bottom - 20
    canvas.badge(word, x, y, 18, WHITE, PINK)


def _foot_of(card: Box, layout: Layout) -> tuple[int, int]:
    """Where an arrow meets a card: below its rank and suit, and inside the picture."""
    return card.centre[0], min(card.bottom - 16, layout.height - 8)


def _headings(scene: Scene, where: Whereabouts) -> list[Box]:
    """Where there is a rank and suit, which an arrow should not cross."""
    headings = [box for laid in where.columns.values() for box in laid.headings]
    headings += [box._replace(height=size_of(box).strip) for _, box in where.coming]
    top_row = [top for _, top in scene.table.foundations] + list(scene.table.cells)
    for box, card in zip(where.layout.foundations + where.layout.cells, top_row, strict=True):
        if card:
            headings.append(box._replace(height=size_of(box).strip))
    return headings


def mark_card(canvas: Canvas, scene: Scene, marked: Marked, where: Whereabouts) -> None:
    """A ring and a cross on the card, if it is still in sight."""
    boxes = []
    for index in sorted(where.columns, key=lambda index: index != marked.column):
        laid = where.columns[index]
        visible = [*laid.headings[:-1], laid.end]
        boxes += [
            box
            for card, box in zip(scene.view.columns[index].up, visible, strict=False)
            if card == marked.card
        ]
    boxes += [box for card, box in where.waste + where.coming if card == marked.card]
    homes = zip(scene.table.foundations, where.layout.foundations, strict=True)
    boxes += [box for (_, top), box in homes if top == marked.card]
    if boxes:
        ring(canvas, boxes[0], PINK)
        token(canvas, boxes[0]._replace(x=boxes[0].x + 18), "cross", PINK)
