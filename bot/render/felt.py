"""The bare table: felt, the bar along the top, places marked on it, and the tray of cards that went by."""

from collections.abc import Sequence
from functools import lru_cache

from PIL import Image, ImageChops

from bot.render import cards
from bot.render.canvas import Box, Canvas, Sprite, sprite, translate
from bot.render.cards import RADIUS, SPINE, Shown, Size
from bot.render.geometry import BAR, MARGIN, ColumnLayout
from bot.render.palette import FELT_STEPS, GOLD, SKY, TABLE, WHITE, Colour, Palette, mix
from bot.render.pen import Pen
from engine import Suit
from engine.rules.cards import Cards
from engine.wording import say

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


CHIP = Size(SPINE + 2, 74)
_PITCH = CHIP.width + 2
_ROW = CHIP.height + 6
_HEAD = 36
_PAD = 10
_LEAST = 4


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


def _free_area(taken: Sequence[Box], width: int, height: int, wanted: int) -> tuple[int, int, int]:
    """The clear stretch along the bottom that holds most: its left edge, cards per row, and rows."""
    best = 0
    found = (0, 0, 0)
    for rows in range(1, 4):
        top = height - MARGIN * 2 - _HEAD - rows * _ROW - _PAD
        left = MARGIN
        walls = sorted((box.x - 6, box.right + 6) for box in taken if box.bottom > top)
        for start, end in [*walls, (width - MARGIN, width)]:
            across = (start - left - _PAD * 2) // _PITCH
            if across >= _LEAST and min(across * rows, wanted) > best:
                best = min(across * rows, wanted)
                found = (left, across, rows)
            left = max(left, end)
    return found


def went_by(
    canvas: Canvas, height: int, spreads: Sequence[ColumnLayout], passed: Cards, reserve: Box | None
) -> None:
    """The cards that a press drew past, on clear felt only. If they do not all fit, the latest."""
    width = canvas.indices.width
    taken = [placed.box for laid in spreads for placed in laid.up] + [laid.slot for laid in spreads]
    taken += [reserve._replace(height=reserve.height + 44)] if reserve else []
    left, across, rows = _free_area(taken, width, height, len(passed))
    if not rows:
        return
    shown = passed[-across * rows :]
    across = max(min(across, len(shown)), _LEAST)
    tall = _HEAD + rows * _ROW + 2
    box = Box(left, height - MARGIN - tall, across * _PITCH + _PAD * 2 - 2, tall)
    panel(canvas, box)
    title = say("picture.went-by" if shown == passed else "picture.last-of", n=len(shown), of=len(passed))
    canvas.text(
        title, box.x + _PAD, box.y + _HEAD // 2, 18, SKY, canvas.palette.theme.bar, room=box.width - 2 * _PAD
    )
    for index, card in enumerate(shown):
        row, place = divmod(index, across)
        chip = cards.face(card, CHIP, canvas.palette.style, Shown.SPINE)
        canvas.put(chip, box.x + _PAD + place * _PITCH, box.y + _HEAD + row * _ROW)
