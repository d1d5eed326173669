"""The bare table: felt, the bar along the top, and the places marked on it."""

from functools import lru_cache

from PIL import Image, ImageChops

from bot.render.canvas import Box, Canvas, Sprite, sprite, translate
from bot.render.cards import RADIUS, Size
from bot.render.layout import BAR
from bot.render.look import Colour
from bot.render.palette import FELT_STEPS, GOLD, TABLE, WHITE, Palette, mix
from bot.render.pen import Pen

_WEAVE = 40


@lru_cache(maxsize=4)
def _felt(width: int, height: int, emblem: bool) -> Image.Image:
    """A pool of light on a woven cloth, as indices that hold under every theme."""
    light = Image.radial_gradient("L").resize((width, height), Image.Resampling.BILINEAR, (20, 40, 236, 236))
    felt = light.point([round((FELT_STEPS - 3) * max(1 - (far / 250) ** 2, 0)) + 2 for far in range(256)])
    tile = Pen(_WEAVE, _WEAVE)
    for centre in (_WEAVE / 4, _WEAVE * 3 / 4):
        tile.figure("sparkle", centre, centre, 13, WHITE)
    motif = tile.finish().getchannel("A").point([round(cover / 255 * 2) for cover in range(256)])
    cloth = Image.new("L", felt.size)
    for y in range(0, height, _WEAVE):
        for x in range(0, width, _WEAVE):
            cloth.paste(motif, (x, y))
    if emblem:
        pen = Pen(200, 200, 2)
        pen.disc(100, 100, 98, (0, 0, 0, 1))
        pen.frame((2, 2, 196, 196), 98, WHITE, 3)
        pen.figure("harp", 106, 100, 128, WHITE, 2)
        cover = pen.finish().getchannel("A")
        inside = cover.point([0] + [255] * 255, "1")
        cloth.paste(
            cover.point([round(c / 255 * 5) for c in range(256)]), (width // 2 - 100, height - 240), inside
        )
    return translate(ImageChops.subtract(felt, cloth), bytes(min(TABLE + step, 255) for step in range(256)))


def bare_table(palette: Palette, width: int, height: int, *, emblem: bool = False) -> Canvas:
    canvas = Canvas(palette, _felt(width, height, emblem).copy())
    canvas.fill(Box(0, 0, width, BAR), palette.theme.bar)
    canvas.fill(Box(0, BAR, width, 2), mix(palette.theme.bar, GOLD, 5 / 9))
    return canvas


@lru_cache(maxsize=256)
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
