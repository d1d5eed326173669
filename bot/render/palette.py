"""Themes and card styles, from `assets/looks.toml`, and the fixed palette of each look.

Pictures are built from palette indices, so saving needs no quantising. The low indices depend on the style
alone, which lets every theme share the same card faces.
"""

import tomllib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, NamedTuple, cast

from PIL import Image, ImageColor

Colour = tuple[int, int, int]


class Colours(NamedTuple):
    felt: Colour
    shade: Colour
    bar: Colour
    back: Colour


class CardStyle(NamedTuple):
    """Both are indexed by suit."""

    inks: tuple[Colour, ...]
    papers: tuple[Colour, ...]


@dataclass(frozen=True)
class Look:
    """A player's choice of table and cards. An unknown id is drawn as the default."""

    theme: str = "green"
    style: str = "classic"


DEFAULT_LOOK = Look()


@cache
def _looks() -> dict[str, Any]:
    return tomllib.loads(files("assets").joinpath("looks.toml").read_text(encoding="utf-8"))


THEMES = tuple(_looks()["themes"])
CARD_STYLES = tuple(_looks()["styles"])


def _rgb(text: str) -> Colour:
    return cast(Colour, ImageColor.getrgb(text))


def theme_of(look: Look) -> Colours:
    themes = _looks()["themes"]
    row = themes.get(look.theme, themes[DEFAULT_LOOK.theme])
    return Colours(*(_rgb(row[field]) for field in Colours._fields))


def style_of(look: Look) -> CardStyle:
    styles = _looks()["styles"]
    row = styles.get(look.style, styles[DEFAULT_LOOK.style])
    return CardStyle(tuple(map(_rgb, row["inks"])), tuple(map(_rgb, row["papers"])))


WHITE: Colour = (255, 255, 255)
BLACK: Colour = (0, 0, 0)
EDGE: Colour = (58, 64, 66)
GOLD: Colour = (255, 200, 56)
CREAM: Colour = (246, 228, 184)
SKY: Colour = (56, 204, 255)
PINK: Colour = (255, 48, 150)
COURT: dict[str, Colour] = {
    "outline": (44, 34, 44),
    "white": WHITE,
    "gold": GOLD,
    "silver": (208, 214, 224),
    "skin": (255, 216, 180),
    "auburn": (160, 84, 40),
    "lips": (208, 20, 44),
}
WASHES: dict[Colour, Colour] = {GOLD: (255, 238, 160), SKY: (204, 240, 255), PINK: (255, 222, 242)}
"""What a ring of each colour turns white paper into."""

_SET_BACK: Colour = (196, 200, 202)

TABLE = 144
"""The first index that belongs to the theme."""
FELT_STEPS = 28
SHADOW = TABLE + FELT_STEPS
CLEAR = 255
"""Never drawn, so that an animation can use it for "unchanged"."""


def mix(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


def _between(start: Colour, end: Colour, count: int) -> list[Colour]:
    return [mix(start, end, (step + 1) / (count + 1)) for step in range(count)]


def _multiply(colour: Colour, wash: Colour) -> Colour:
    red, green, blue = (a * b // 255 for a, b in zip(colour, wash, strict=True))
    return red, green, blue


def _flat(colours: Iterable[Colour]) -> bytes:
    return bytes(part for colour in colours for part in colour)


def _holder(colours: Sequence[Colour]) -> Image.Image:
    holder = Image.new("P", (1, 1))
    holder.putpalette(_flat(colours))
    return holder


def _nearest(picture: Image.Image, holder: Image.Image) -> Image.Image:
    matched = picture.convert("RGB").quantize(palette=holder, dither=Image.Dither.NONE)
    return Image.frombytes("L", matched.size, matched.tobytes())


def _washable(style: CardStyle) -> list[Colour]:
    pairs = zip(style.papers, style.inks, strict=True)
    return [colour for paper, ink in pairs for colour in (paper, *_between(paper, ink, 4))]


@cache
def _deck_colours(style: CardStyle) -> tuple[Colour, ...]:
    colours = [*style.papers, *style.inks, EDGE, *(colour for colour in COURT.values() if colour != WHITE)]
    for paper, ink in zip(style.papers, style.inks, strict=True):
        colours += _between(paper, ink, 8) + _between(paper, EDGE, 2) + _between(ink, GOLD, 1)
        colours += _between(ink, COURT["outline"], 1)
    colours += [_multiply(colour, wash) for colour in _washable(style) for wash in WASHES.values()]
    colours += [_multiply(paper, _SET_BACK) for paper in style.papers]
    for role in ("gold", "skin", "auburn"):
        colours += _between(COURT[role], COURT["outline"], 4) + _between(COURT[role], WHITE, 1)
    return tuple(dict.fromkeys(colours))


@cache
def _deck_holder(style: CardStyle) -> Image.Image:
    return _holder(_deck_colours(style))


def index_face(picture: Image.Image, style: CardStyle) -> Image.Image:
    """A card face as indices that hold under every theme."""
    return _nearest(picture, _deck_holder(style))


def _theme_colours(theme: Colours) -> list[Colour]:
    felt, shade, bar, back = theme
    shadow = mix(shade, BLACK, 0.35)
    colours = [mix(shade, felt, step / (FELT_STEPS - 1)) for step in range(FELT_STEPS)]
    colours += [shadow, bar, back, mix(back, BLACK, 0.3), CREAM, SKY, PINK, mix(shade, shadow, 0.5)]
    ground = mix(shade, felt, 0.6)
    for start, end, count in (
        (ground, WHITE, 10), (shade, WHITE, 8), (bar, WHITE, 10), (bar, GOLD, 8), (ground, GOLD, 6),
        (back, CREAM, 9), (bar, SKY, 4), (bar, PINK, 4), (PINK, WHITE, 4), (SKY, WHITE, 2), (bar, back, 2),
    ):  # fmt: skip
        colours += _between(start, end, count)
    return colours


class Palette:
    """One for each theme and style; get it from `palette_of`."""

    def __init__(self, theme: Colours, style: CardStyle) -> None:
        self.theme = theme
        self.style = style
        self.ground = mix(theme.shade, theme.felt, 0.6)
        """The felt's average, for blending the edges of what lies on it."""
        self.soft = mix(theme.bar, WHITE, 8 / 11)
        """Secondary text."""
        cards = _deck_colours(style)
        self.colours = [*cards, *[cards[0]] * (TABLE - len(cards)), *_theme_colours(theme)]
        self.data = _flat(self.colours).ljust(768, b"\0")
        self._holder = _holder(self.colours)

    def index(self, picture: Image.Image) -> Image.Image:
        return _nearest(picture, self._holder)

    def paint(self, indices: Image.Image) -> Image.Image:
        """A copy of a picture of indices, in mode P."""
        picture = indices.copy()
        picture.putpalette(self.data)
        return picture

    def match(self, colours: Sequence[Colour]) -> bytes:
        return self.index(Image.frombytes("RGB", (len(colours), 1), _flat(colours))).tobytes()


@cache
def _palette(theme: Colours, style: CardStyle) -> Palette:
    return Palette(theme, style)


@lru_cache(maxsize=64)
def palette_of(look: Look) -> Palette:
    return _palette(theme_of(look), style_of(look))


@lru_cache(maxsize=512)
def ramp(palette: Palette, ground: Colour, ink: Colour) -> bytes:
    """For each coverage from 0 to 255, the index of that much ink on the ground."""
    return palette.match([mix(ground, ink, cover / 255) for cover in range(256)])


@cache
def wash_table(palette: Palette, ring: Colour) -> bytes | None:
    """For each index, the same under a highlight. None where the paper's colour carries meaning."""
    if ring not in WASHES or min(min(paper) for paper in palette.style.papers) < 200:
        return None
    cards = palette.colours[:TABLE]
    plain = {
        _multiply(colour, wash): colour for colour in _washable(palette.style) for wash in WASHES.values()
    }  # so that a second highlight replaces the first
    washed = palette.match([_multiply(plain.get(colour, colour), WASHES[ring]) for colour in cards])
    keep = {*palette.style.inks, *COURT.values(), EDGE}
    indices = (index if colour in keep else washed[index] for index, colour in enumerate(cards))
    return bytes((*indices, *range(TABLE, 256)))


@cache
def shade_table(palette: Palette) -> bytes:
    """For each index, the same on a card that is set back. Inks stay as they are, to be read."""
    cards = palette.colours[:TABLE]
    shaded = palette.match([_multiply(colour, _SET_BACK) for colour in cards])
    return bytes(
        (
            *(at if colour in palette.style.inks else shaded[at] for at, colour in enumerate(cards)),
            *range(TABLE, 256),
        )
    )
