"""Where the piles and the cards of each column lie in a picture."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from bot.render.canvas import Box
from bot.render.cards import SNUG_STRIP, SPINE, TIGHT_STRIP, Shown, Size
from engine.table import Table
from engine.view import ColumnView

WIDTH = 880
BAR = 46
MARGIN = 10
NUMBERS = 36
"""The height of the row of column numbers."""
ONWARD = 30
"""The height of the mark that ends each lane of a folded column but its last."""
_FEWEST_LANES = 7
_DOWN_STEP = 11
_TIGHT_DOWN_STEP = 5
_FOOT = 8
_LAST_STRIP = 48
"""Enough for the rank and suit of the widest card."""


class Layout(NamedTuple):
    height: int
    lanes: int
    """Side by side below the top row; beside a reserve, the columns take those on the right."""
    stock: Box
    waste: Box | None
    fan: int
    """How many cards the waste has room to show."""
    foundations: tuple[Box, ...]
    reserve: Box | None
    top: int
    """Where the columns start."""
    cells: tuple[Box, ...] = ()


class Placed(NamedTuple):
    box: Box
    shown: Shown


class ColumnLayout(NamedTuple):
    """One column on the table."""

    slot: Box
    down: tuple[Box, ...]
    up: tuple[Placed, ...]

    @property
    def end(self) -> Box:
        """The last card, or the empty place."""
        return self.up[-1].box if self.up else self.slot

    @property
    def headings(self) -> list[Box]:
        """Where each face-up card has its rank and suit."""
        strips = {Shown.TIGHT: TIGHT_STRIP, Shown.SNUG: SNUG_STRIP}
        return [box._replace(height=strips.get(shown, size_of(box).strip - 1)) for box, shown in self.up]


def size_of(box: Box) -> Size:
    return Size(box.width, box.height)


@lru_cache(maxsize=128)
def lane(index: int, lanes: int, top: int) -> Box:
    gap = 12 if lanes <= _FEWEST_LANES else 7 if lanes <= 10 else 4
    width = (WIDTH - 2 * MARGIN - gap * (lanes - 1)) // lanes
    x = MARGIN + round(index * (WIDTH - 2 * MARGIN - width) / (lanes - 1))
    return Box(x, top, width, min(round(width * 1.38), 142))


def layout_of(table: Table) -> Layout:
    """Where the piles of a table with columns lie. It is the same on every board of one game."""
    is_dealt_in_rows = table.stock is not None and table.waste is None
    layout = _layout(len(table.columns), len(table.foundations), table.reserve is not None, is_dealt_in_rows)
    return _with_cells(layout, len(table.cells)) if table.cells else layout


@lru_cache(maxsize=32)
def _with_cells(layout: Layout, count: int) -> Layout:
    """The layout with cells in place of stock and waste, and a gap between them and the foundations."""
    lanes = count + len(layout.foundations) + 1
    y = layout.stock.y
    row = tuple(lane(index, lanes, y) for index in range(lanes))
    return layout._replace(
        stock=row[0],
        waste=None,
        cells=row[:count],
        foundations=row[count + 1 :],
        top=row[0].bottom + NUMBERS + 6,
    )


@lru_cache(maxsize=32)
def _layout(columns: int, homes: int, reserve: bool, dealt: bool) -> Layout:
    lanes = max(columns + 1 if reserve else columns, _FEWEST_LANES)
    y = BAR + 12
    if homes + 3 <= lanes:
        stock = lane(0, lanes, y)
        waste = lane(1, lanes, y)
        foundations = tuple(lane(index, lanes, y) for index in range(lanes - homes, lanes))
    else:
        width = min(70, 560 // homes)
        stock = Box(MARGIN, y, width, 98)
        waste = stock._replace(x=stock.right + 10)
        left = WIDTH - MARGIN - homes * (width + 4) + 4
        foundations = tuple(stock._replace(x=left + index * (width + 4)) for index in range(homes))
    top = stock.bottom + NUMBERS + 6
    fan = 1 + (foundations[0].x - 10 - waste.right) // SPINE
    pile = lane(0, lanes, top) if reserve else None
    # Dealing onto columns makes them longer than building alone can.
    return Layout(768 if dealt else 704, lanes, stock, None if dealt else waste, fan, foundations, pile, top)


def _capacity(room: int, down: int) -> int:
    """How many face-up cards one lane can show in full."""
    return max((room - down * _TIGHT_DOWN_STEP - _LAST_STRIP) // TIGHT_STRIP + 1, 1)


def _lanes_for(column: ColumnView, room: int) -> int:
    if len(column.up) <= _capacity(room, column.down):
        return 1
    extra = len(column.up) - _capacity(room - ONWARD, column.down)
    return 1 + ceil(extra / _capacity(room - ONWARD, 0))


def _stack(slot: Box, room: int, down: int, up: int) -> tuple[list[Box], list[Placed]]:
    """The backs and faces in one lane.

    Short of room, the backs close up, then the last card slides off the table, then the faces close up.
    """
    size = size_of(slot)
    covered = max(up - 1, 0)
    step = size.strip + 4
    down_step = _DOWN_STEP
    spare = room - size.height - _FOOT
    if down * down_step + covered * step > spare:
        step = size.strip
        if down:
            down_step = min(max((spare - covered * step) // down, _TIGHT_DOWN_STEP), _DOWN_STEP)
        if covered:
            step = max(min(step, (room - down * down_step - size.strip - 4) // covered), TIGHT_STRIP)
    start = slot.y + down * down_step
    x, _, width, height = slot
    shown = Shown.STRIP if step >= size.strip - 1 else Shown.SNUG if step >= SNUG_STRIP else Shown.TIGHT
    backs = [Box(x, slot.y + index * down_step, width, height) for index in range(down)]
    faces = [
        Placed(Box(x, start + index * step, width, height), shown if index < covered else Shown.WHOLE)
        for index in range(up)
    ]
    return backs, faces


@lru_cache(maxsize=2048)
def _fold(covered: int, shown: int, slots: tuple[Box, ...], room: int) -> ColumnLayout:
    """One column, with its face-up cards shared evenly among these lanes."""
    backs: list[Box] = []
    faces: list[Placed] = []
    for index, slot in enumerate(slots):
        down = 0 if index else covered
        last = index == len(slots) - 1
        space = room if last else room - ONWARD
        count = min(ceil((shown - len(faces)) / (len(slots) - index)), _capacity(space, down))
        more_backs, more_faces = _stack(slot, space, down, count)
        if not last:  # this card is covered by the next lane's first
            box = more_faces[-1].box
            more_faces[-1] = Placed(box._replace(height=size_of(box).strip + ONWARD), Shown.STRIP)
        backs += more_backs
        faces += more_faces
    return ColumnLayout(slots[0], tuple(backs), tuple(faces))


def spread(layout: Layout, columns: Sequence[ColumnView]) -> list[ColumnLayout]:
    """Where each column's cards lie. One that is too long for its lane goes on in the next."""
    room = layout.height - layout.top
    needs = [_lanes_for(column, room) for column in columns]
    lanes = max(layout.lanes, sum(needs) + 1 if layout.reserve else sum(needs))
    first = lanes - sum(needs) if layout.reserve else 0
    spreads = []
    for column, need in zip(columns, needs, strict=True):
        slots = tuple(lane(index, lanes, layout.top) for index in range(first, first + need))
        spreads.append(_fold(column.down, len(column.up), slots, room))
        first += need
    return spreads
