"""The bare table: felt, the bar along the top, and places marked on it."""

from functools import lru_cache

from PIL import Image, ImageChops

from bot.render.canvas import Box, Canvas, Sprite, sprite, translate
from bot.render.cards import RADIUS, Size
from bot.render.geometry import BAR
from bot.render.palette import FELT_STEPS, GOLD, TABLE, WHITE, Colour, Palette, mix
from bot.render.pen import Pen
from engine import Suit

_EMBLEM = 220
_PRESSED = 7
"""How many steps darker the felt is where a figure is pressed into it."""


def _emblem() -> Image.Image:
    middle = _EMBLEM / 2
    pen = Pen(_EMBLEM, _EMBLEM, 2)
    for inset, width in ((20, 3), (27, 1)):
        pen.frame((inset, inset, _EMBLEM - inset * 2, _EMBLEM - inset * 2), middle - inset, WHITE, width)
    pen.figure("harp", middle + 5, middle, 108, WHITE, 2)
    wide = Pen(_EMBLEM * 2, _EMBLEM, 2)
    wide.sheet.paste(pen.sheet, (_EMBLEM, 0))
    for suit, offset in zip(Suit, (-178, -126, 126, 178), strict=True):
        wide.figure(suit.name.lower(), _EMBLEM + offset, middle, 36, WHITE)
    return wide.finish().getchannel("A")


@lru_cache(maxsize=12)
def _felt(width: int, height: int, emblem_foot: int) -> Image.Image:
    """A pool of light on the cloth, as indices that hold under every theme.

    It has no grain, which would add a quarter to the size of every picture.
    """
    light = Image.radial_gradient("L").resize((width, height), Image.Resampling.BILINEAR, (20, 40, 236, 236))
    felt = light.point([round((FELT_STEPS - 1) * max(1 - (far / 240) ** 2, 0)) for far in range(256)])
    if emblem_foot:
        depth = _emblem().point([round(cover / 255 * 2) * _PRESSED // 2 for cover in range(256)])
        pressed = Image.new("L", felt.size)
        pressed.paste(depth, (width // 2 - _EMBLEM, emblem_foot - _EMBLEM - 16))
        felt = ImageChops.subtract(felt, pressed)
    return translate(felt, bytes(min(TABLE + step, 255) for step in range(256)))


def bare_table(palette: Palette, width: int, height: int, *, emblem_foot: int = 0) -> Canvas:
    """With `emblem_foot`, the harp is pressed into the felt just above that height."""
    canvas = Canvas(palette, _felt(width, height, emblem_foot).copy())
    canvas.fill(Box(0, 0, width, BAR), palette.theme.bar)
    canvas.fill(Box(0, BAR, width, 2), mix(palette.theme.bar, GOLD, 5 / 9))
    return canvas


@lru_cache(maxsize=512)
def place(
    palette: Palette, size: Size, figure: str = "", letter: str = "", ink: Colour | None = None
) -> Sprite:
    """An empty place, with a figure or a letter that says what belongs there."""
    width, height = size
    shade = palette.theme.shade
    pale = mix(shade, WHITE, 3 / 9)
    pen = Pen(width, height)
    pen.box((0, 0, width, height), RADIUS, shade)
    pen.frame((0, 0, width, height), RADIUS, mix(shade, WHITE, 2 / 9), 2)
    if figure:
        pen.figure(
            figure,
            width / 2,
            height * (0.68 if letter else 0.5),
            width * (0.42 if letter else 0.56),
            ink or pale,
        )
    if letter:
        pen.text(letter, width / 2, height * (0.3 if figure else 0.5), width * 0.36, ink or pale)
    return sprite(palette, pen.finish(), palette.ground, 64)


_PAD = 10


@lru_cache(maxsize=16)
def _corners(palette: Palette) -> Sprite:
    pen = Pen(_PAD * 2, _PAD * 2)
    pen.disc(_PAD, _PAD, _PAD, palette.theme.bar)
    return sprite(palette, pen.finish(), palette.ground, 64)


def panel(canvas: Canvas, box: Box) -> None:
    """A dark rounded plate on the felt."""
    for x in (box.x, box.right - _PAD * 2):
        for y in (box.y, box.bottom - _PAD * 2):
            canvas.put(_corners(canvas.palette), x, y)
    canvas.fill(Box(box.x + _PAD, box.y, box.width - _PAD * 2, box.height), canvas.palette.theme.bar)
    canvas.fill(Box(box.x, box.y + _PAD, box.width, box.height - _PAD * 2), canvas.palette.theme.bar)
