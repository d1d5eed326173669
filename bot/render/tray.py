"""The tray along the foot of a board: the stock that the player has seen, in the order in which it will come.

It reads like text. A card that has a place on the table is lit, and one that no draw will leave on top is
dim. A sign stands where the pass ends. After the last pass comes the waste, from its top card down.
"""

from collections.abc import Collection
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from PIL import Image

from bot.render import cards
from bot.render.canvas import Box, Canvas, Sprite, sprite, translate
from bot.render.cards import Size
from bot.render.geometry import WIDTH
from bot.render.palette import CREAM, GOLD, WHITE, Palette, shade_table, wash_table
from bot.render.pen import Pen
from engine import Card
from engine.table import Coming, ComingCard
from engine.wording import Language, current_language

_PAD = 6
_GAP = 4  # between two cards; a lit one's frame fills it
_ACROSS = (11, 13, 15, 18, 22, 27)  # cards in a row, from the largest cards to the smallest
_MOST_ROOM = 168  # four rows of fifteen, which hold the whole stock of Harp


class Grid(NamedTuple):
    across: int
    card: Size

    def height(self, slots: int) -> int:
        """Of a tray with so many cards and signs."""
        return ceil(slots / self.across) * (self.card.height + _GAP) - _GAP + 2 * _PAD if slots else 0

    def box(self, slot: int, top: int) -> Box:
        row, place = divmod(slot, self.across)
        pitch = self.card.width + _GAP
        left = (WIDTH - self.across * pitch + _GAP) // 2
        return Box(left + place * pitch, top + _PAD + row * (self.card.height + _GAP), *self.card)


def _grid(across: int) -> Grid:
    width = (WIDTH - 2 * _PAD + _GAP) // across - _GAP
    return Grid(across, Size(width, max(round(width * 0.6), 36)))


def room_for(coming: Coming | None) -> int:
    """The height that a game's picture keeps for its tray, so that the columns lose none to a full one."""
    if not coming or not coming.most:
        return 0
    slots = coming.most + 1
    for across, most_rows in ((11, 2), (13, 3)):
        if slots <= across * most_rows:
            return _grid(across).height(slots)
    return _MOST_ROOM


def _slots(coming: Coming) -> int:
    seen = len(coming.this_pass) + len(coming.after_this_pass)
    if not seen:
        return 0
    signs = 2 if coming.unseen else 1
    return seen + signs


def _grid_of(coming: Coming) -> Grid:
    """The largest cards for which there is room."""
    room = room_for(coming) or _MOST_ROOM
    for grid in map(_grid, _ACROSS):
        if grid.height(_slots(coming)) <= room:
            break
    return grid


def warm_up(palette: Palette, pack: Collection[Card]) -> None:
    """Build the sprites of the cards, in each size that a game's stock can have."""
    for across in _ACROSS[:3]:
        for card in pack:
            cards.chip(card, _grid(across).card, palette.style)


def height_of(coming: Coming | None) -> int:
    """The height of the tray as it is now. With nothing to show there is none."""
    return _grid_of(coming).height(_slots(coming)) if coming else 0


def draw_tray(canvas: Canvas, coming: Coming) -> list[tuple[Card, Box]]:
    """Returns each card with its box, in their order."""
    height = height_of(coming)
    if not height:
        return []
    palette = canvas.palette
    grid = _grid_of(coming)
    top = canvas.indices.height - height
    canvas.fill(Box(0, top, WIDTH, height), palette.theme.bar)
    boxes = [grid.box(slot, top) for slot in range(_slots(coming))]

    signs_from = len(coming.this_pass)
    end = signs_from + 1 if coming.unseen else signs_from
    if coming.unseen:
        box = boxes[signs_from]
        canvas.put(_blank_back(palette, grid.card), box.x, box.y)
        canvas.text(str(coming.unseen), *box.centre, 22, WHITE, palette.theme.back, 0.5)
    figure = "redeal" if coming.next_pass is not None else "waste" if coming.buried else "cross"
    canvas.put(_sign(palette, grid.card, figure), boxes[end].x, boxes[end].y)

    card_boxes = boxes[:signs_from] + boxes[end + 1 :]
    language = current_language()
    laid = list(zip(coming.this_pass + coming.after_this_pass, card_boxes, strict=True))
    for one, box in laid:
        canvas.indices.paste(_tile(palette, one, grid.card, language), (box.x - _GAP // 2, box.y - _GAP // 2))
    return [(one.card, box) for one, box in laid]


# A tile has its ground, and so needs no mask: pasting sixty masked sprites would slow every press.
@lru_cache(maxsize=2048)
def _tile(palette: Palette, one: ComingCard, size: Size, _language: Language) -> Image.Image:
    tile = Canvas(palette, Image.new("L", (size.width + _GAP, size.height + _GAP)))
    whole = Box(0, 0, *tile.indices.size)
    tile.fill(whole, GOLD if one.playable else palette.theme.bar)
    chip = cards.chip(one.card, size, palette.style)
    if one.playable and (wash := wash_table(palette, GOLD)):
        chip = chip._replace(indices=translate(chip.indices, wash))
    elif not one.comes_up:
        chip = chip._replace(indices=translate(chip.indices, shade_table(palette)))
    tile.put(chip, _GAP // 2, _GAP // 2)
    if one.playable:  # a thick foot, for those who cannot tell it by its colour
        tile.fill(Box(0, whole.height - 6, whole.width, 6), GOLD)
    return tile.indices


@lru_cache(maxsize=64)
def _blank_back(palette: Palette, size: Size) -> Sprite:
    pen = Pen(*size)
    pen.box((0, 0, *size), 5, CREAM)
    pen.box((2, 2, size.width - 4, size.height - 4), 4, palette.theme.back)
    return sprite(palette, pen.finish(), palette.theme.bar)


@lru_cache(maxsize=64)
def _sign(palette: Palette, size: Size, figure: str) -> Sprite:
    pen = Pen(*size)
    pen.figure(figure, size.width / 2, size.height / 2, size.height - 2, WHITE)
    return sprite(palette, pen.finish(), palette.theme.bar)
