"""Card faces and backs as sprites."""

from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageChops

from bot.render.canvas import Sprite, flatten, solid
from bot.render.palette import BLACK, CREAM, EDGE, SHADOW, CardStyle, Colour, Palette, index_face, mix
from bot.render.pen import Pen
from engine import Card, Suit
from engine.wording import Language, current_language, rank_phrase, say

RADIUS = 8
DROP = 3
"""How far a card's shadow falls below it."""
TIGHT_STRIP = 29
"""The least of a face-up card that ever shows: 11.5 px in a picture shown 350 px wide."""
SNUG_STRIP = 35
SPINE = 36
"""What shows of a card that is covered from the right."""
FAN = 50
"""The same among the cards of one draw, where there is room for a suit that a phone can show."""
_COURTS = {11: "jack", 12: "queen", 13: "king"}


class Size(NamedTuple):
    width: int
    height: int

    @property
    def cap(self) -> int:
        """The height of the rank."""
        return max(round(self.width * 0.32), 24)

    @property
    def strip(self) -> int:
        """How much must show for the rank and suit to be whole."""
        return self.cap + 10


class Shown(Enum):
    """Which part of a card stays in sight, and so carries its rank and suit."""

    WHOLE = "whole"
    HEADING = "heading"
    """A whole card with nothing under its heading, where parts of that would peep out."""
    STRIP = "strip"
    SNUG = "snug"
    TIGHT = "tight"
    SPINE = "spine"
    FAN = "fan"

    __hash__ = object.__hash__  # part of each sprite's key, and Enum's own way is slow


def _blank(size: Size, paper: Colour) -> Pen:
    pen = Pen(*size)
    pen.box((0, 0, *size), RADIUS, EDGE)
    pen.box((1, 1, size.width - 2, size.height - 2), RADIUS - 1, paper)
    return pen


@lru_cache(maxsize=32)
def _outline(size: Size) -> Image.Image:
    pen = Pen(*size)
    pen.box((0, 0, *size), RADIUS, EDGE)
    return pen.sheet.getchannel("A")


@lru_cache(maxsize=32)
def _masks(size: Size) -> tuple[Image.Image, Image.Image]:
    """The card alone, and the card with its shadow."""
    body = solid(_outline(size).reduce(4), 128)
    shaded = Image.new("1", (size.width, size.height + DROP))
    for top in (0, DROP):
        shaded.paste(255, (0, top), body)
    return body, shaded


def _with_shadow(indices: Image.Image, size: Size) -> Sprite:
    body, shaded = _masks(size)
    card = Image.new("L", shaded.size, SHADOW)
    card.paste(indices, (0, 0), body)
    return Sprite(card, shaded)


@lru_cache(maxsize=32)
def _letters(own: Language) -> tuple[str, ...]:
    return tuple(say(rank_phrase(rank)) for rank in range(1, 14))


def letters() -> tuple[str, ...]:
    """Of the ranks, as the player at hand reads them."""
    return _letters(current_language())


def _heading(
    pen: Pen, card: Card, width: int, cap: int, top: float, ink: Colour, *, is_a_chip: bool = False
) -> None:
    letter = letters()[card.rank - 1]
    margin = width * 0.06
    pip = min(cap + 4, width * 0.46) if is_a_chip else min(cap + 1, width * 0.4)
    figure = "small_clubs" if is_a_chip and card.suit is Suit.CLUBS else card.suit.name.lower()
    room = min(width - pip - margin * 2 - 1, cap * 1.5)
    middle = margin + (room / 2 if card.rank == 10 else min(cap * 0.52, room / 2))
    pen.text(letter, middle, top + cap / 2, cap, ink, room)
    pen.figure(figure, width - margin - pip / 2 - 0.5, top + cap / 2, pip, ink)


def _body(pen: Pen, card: Card, size: Size, ink: Colour) -> None:
    width, height = size
    room = height - size.strip
    if card.rank in _COURTS:
        figure = min(room + 1, width)
        pen.figure(_COURTS[card.rank], width / 2, height - figure / 2, figure, ink)
        pen.frame((0, 0, *size), RADIUS, EDGE, 1)
        pen.sheet.putalpha(_outline(size))
    else:
        pip = min(room * 0.74, width * 0.66)
        pen.figure(card.suit.name.lower(), width / 2, size.strip + room / 2 - 2, pip, ink)


def face_art(card: Card, size: Size, style: CardStyle, shown: Shown = Shown.WHOLE) -> Image.Image:
    ink = style.inks[card.suit]
    pen = _blank(size, style.papers[card.suit])
    letter = letters()[card.rank - 1]
    if shown is Shown.SPINE:
        pen.text(letter, SPINE / 2 + 0.5, 5 + 13, 26, ink, SPINE - 4)
        pen.figure(card.suit.name.lower(), SPINE / 2 + 0.5, 53, 27, ink)
    elif shown is Shown.FAN:
        pen.text(letter, FAN / 2 - 1, 6 + 14, 28, ink, FAN - 10)
        pen.figure(card.suit.name.lower(), FAN / 2 - 1, 64, 38, ink)
    elif shown is Shown.SNUG:
        _heading(pen, card, size.width, SNUG_STRIP - 8, 4.5, ink)
    elif shown is Shown.TIGHT:
        _heading(pen, card, size.width, TIGHT_STRIP - 7, 4, ink)
    else:
        _heading(pen, card, size.width, size.cap, 5.5, ink)
    if shown is Shown.WHOLE:
        _body(pen, card, size, ink)
    return pen.finish()


def face(card: Card, size: Size, style: CardStyle, shown: Shown = Shown.WHOLE) -> Sprite:
    return _face(card, letters()[card.rank - 1], size, style, shown)


# Room for every game in every style: a face takes far longer to draw than to paste.
@lru_cache(maxsize=4096)
def _face(card: Card, _letter: str, size: Size, style: CardStyle, shown: Shown) -> Sprite:
    if shown not in (Shown.WHOLE, Shown.HEADING, Shown.SPINE, Shown.FAN):
        # Only as much as can show: down to where the next card's corners end.
        height = size.strip + RADIUS * 2
        art = face_art(card, Size(size.width, height + RADIUS), style, shown).crop((0, 0, size.width, height))
        return Sprite(index_face(flatten(art, EDGE), style), _top_mask(size, height))
    return _with_shadow(index_face(flatten(face_art(card, size, style, shown), EDGE), style), size)


def chip(card: Card, size: Size, style: CardStyle) -> Sprite:
    """A card that is no more than its rank and suit, side by side."""
    return _chip(card, letters()[card.rank - 1], size, style)


@lru_cache(maxsize=1024)
def _chip(card: Card, _letter: str, size: Size, style: CardStyle) -> Sprite:
    pen = Pen(*size)
    pen.box((0, 0, *size), 0, style.papers[card.suit])
    cap = round(size.height * 0.64)
    _heading(pen, card, size.width, cap, (size.height - cap) / 2 - 1, style.inks[card.suit], is_a_chip=True)
    return Sprite(index_face(flatten(pen.finish(), EDGE), style), _chip_mask(size))


@lru_cache(maxsize=32)
def _chip_mask(size: Size) -> Image.Image:
    pen = Pen(*size)
    pen.box((0, 0, *size), 5, EDGE)
    return solid(pen.finish().getchannel("A"), 128)


@lru_cache(maxsize=32)
def _top_mask(size: Size, height: int) -> Image.Image:
    return _masks(size)[0].crop((0, 0, size.width, height))


@lru_cache(maxsize=64)
def lip(width: int, paper: Colour, style: CardStyle) -> Sprite:
    """Smooths the upper corners of a card that lies on this paper."""
    pen = Pen(width, RADIUS)
    pen.box((0, 0, width, RADIUS * 3), RADIUS, EDGE)
    art = pen.finish()
    rim = solid(art.getchannel("A"), 8)
    mask = ImageChops.logical_xor(rim, solid(art.getchannel("A"), 248))
    for side in (0, width - 1):
        mask.paste(0, (side, 0, side + 1, RADIUS))
    return Sprite(index_face(flatten(art, paper), style), mask)


def back_art(size: Size, palette: Palette) -> Image.Image:
    width, height = size
    colour = palette.theme.back
    dark = mix(colour, BLACK, 0.3)
    pale = mix(colour, CREAM, 0.3)
    pen = Pen(*size)
    pen.box((0, 0, *size), 0, colour)
    pitch = width / 6
    for step in range(-10, 11):
        x = width / 2 + step * pitch
        for lean in (height / 2, -height / 2):
            pen.line([(x - lean, 0), (x + lean, height)], pale, 1)
    pen.frame((-4, -4, width + 8, height + 8), RADIUS + 4, colour, 12)
    pen.frame((0, 0, *size), RADIUS, CREAM, 3)
    pen.frame((0, 0, *size), RADIUS, EDGE, 1)
    pen.frame((7, 7, width - 14, height - 14), 3, pale, 1)
    pen.disc(width / 2, height / 2, width * 0.31, CREAM)
    pen.disc(width / 2, height / 2, width * 0.31 - 1.5, dark)
    pen.figure("harp", width / 2 + width * 0.02, height / 2, width * 0.4, CREAM, 3)
    pen.sheet.putalpha(_outline(size))
    return pen.finish()


@lru_cache(maxsize=128)
def back(size: Size, palette: Palette) -> Sprite:
    return _with_shadow(palette.index(flatten(back_art(size, palette), EDGE)), size)


@lru_cache(maxsize=512)
def back_strips(size: Size, palette: Palette, count: int, step: int) -> Sprite:
    """The tops of covered backs, each so much lower than the one before."""
    height = RADIUS * 3
    strip = back(size, palette).indices.crop((0, 0, size.width, height))
    mask = _top_mask(size, height)
    whole = size.width, height + (count - 1) * step
    pile = Sprite(Image.new("L", whole), Image.new("1", whole))
    for top in range(0, count * step, step):
        pile.indices.paste(strip, (0, top), mask)
        pile.mask.paste(255, (0, top), mask)
    return pile
