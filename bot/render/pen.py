"""Smooth drawing in full colour. It is slow, so its results are cached as sprites."""

import math
import re
import threading
import tomllib
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib import resources
from importlib.resources import files
from io import BytesIO
from operator import mul
from typing import Any

from PIL import Image, ImageDraw, ImageFont

from bot.render.palette import COURT, Colour
from engine.wording import ENGLISH, FOLDER, current_language

Point = tuple[float, float]
Area = tuple[float, float, float, float]
"""Left, top, width and height."""
Paint = Colour | tuple[int, int, int, int]

_CAP_HEIGHT = 0.711
_BAND = 64
_FONT_LOCK = threading.Lock()  # a FreeType face serves one thread at a time


@cache
def _font_file(language: str) -> bytes:
    """A language whose letters Roboto lacks brings its own."""
    own = FOLDER / language / "font.otf"
    return (own if own.is_file() else files("font_roboto") / "files" / "Roboto-Bold.ttf").read_bytes()


@lru_cache(maxsize=32)
def _font(language: str, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(BytesIO(_font_file(language)), size, layout_engine=ImageFont.Layout.BASIC)


def script_of(text: str) -> str:
    """The language whose font a text is drawn in."""
    return ENGLISH.code if text.isascii() else current_language().code


def lettering(text: str, cap: float, script: str) -> Image.Image:
    """The coverage of a line whose capitals are `cap` high, with `cap / 2` of room above and below."""
    with _FONT_LOCK:
        font = _font(script, round(cap / _CAP_HEIGHT))
        mask = Image.new("L", (round(font.getlength(text)) + 1, round(cap * 2)))
        ImageDraw.Draw(mask).text((0, round(cap * 1.5)), text, 255, font, anchor="ls")
    return mask


@cache
def _figures() -> dict[str, list[dict[str, Any]]]:
    return tomllib.loads(files("assets").joinpath("shapes.toml").read_text(encoding="utf-8"))


@cache
def _bernstein(degree: int, steps: int) -> tuple[tuple[float, ...], ...]:
    shares = (step / steps for step in range(steps + 1))
    return tuple(
        tuple(math.comb(degree, k) * share**k * (1 - share) ** (degree - k) for k in range(degree + 1))
        for share in shares
    )


def curve(controls: Sequence[Point], steps: int = 12) -> list[Point]:
    """Points along a Bézier curve of any degree, both ends included."""
    xs, ys = zip(*controls, strict=True)
    return [(sum(map(mul, row, xs)), sum(map(mul, row, ys))) for row in _bernstein(len(controls) - 1, steps)]


@cache
def _trace(path: str) -> tuple[Point, ...]:
    points: list[Point] = []
    for command, text in re.findall(r"([MLQC])([^MLQC]+)", path):
        numbers = [float(number) for number in text.split()]
        given = list(zip(numbers[::2], numbers[1::2], strict=True))
        points += given if command in "ML" else curve([points[-1], *given])[1:]
    return tuple(points)


class Pen:
    """Draws on a clear sheet at several times the size, which `finish` scales down."""

    def __init__(self, width: int, height: int, scale: int = 4) -> None:
        self.scale = scale
        self.sheet = Image.new("RGBA", (width * scale, height * scale))
        self._draw = ImageDraw.Draw(self.sheet)

    def _corners(self, area: Area) -> tuple[int, int, int, int]:
        left, top, width, height = (round(value * self.scale) for value in area)
        return left, top, left + width - 1, top + height - 1

    def box(self, area: Area, radius: float, fill: Paint) -> None:
        self._draw.rounded_rectangle(self._corners(area), round(radius * self.scale), fill)

    def frame(self, area: Area, radius: float, line: Paint, width: float) -> None:
        corners = self._corners(area)
        scale = self.scale
        self._draw.rounded_rectangle(corners, round(radius * scale), None, line, round(width * scale))

    def disc(self, x: float, y: float, radius: float, fill: Paint) -> None:
        self._draw.ellipse(self._corners((x - radius, y - radius, radius * 2, radius * 2)), fill)

    def polygon(self, points: Sequence[Point], fill: Paint) -> None:
        self._draw.polygon([(x * self.scale, y * self.scale) for x, y in points], fill)

    def line(self, points: Sequence[Point], fill: Paint, width: float) -> None:
        scaled = [(x * self.scale, y * self.scale) for x, y in points]
        self._draw.line(scaled, fill, max(round(width * self.scale), 1))
        if width * self.scale > 4:  # thinner lines show no gaps at their joints
            for x, y in points:
                self.disc(x, y, width / 2 - 0.5 / self.scale, fill)

    def text(self, text: str, x: float, y: float, cap: float, ink: Colour, room: float = 10_000) -> None:
        """Centred on the point, and condensed if it is wider than `room`."""
        mask = lettering(text, cap * self.scale, script_of(text))
        if mask.width > room * self.scale:
            mask = mask.resize((round(room * self.scale), mask.height), Image.Resampling.BILINEAR)
        self.stamp(mask, x - mask.width / self.scale / 2, y - cap, ink)

    def stamp(self, mask: Image.Image, x: float, y: float, ink: Colour) -> None:
        """Ink through a mask that is already at the sheet's scale."""
        layer = Image.new("RGBA", mask.size, ink)
        layer.putalpha(mask)
        self.sheet.alpha_composite(layer, (round(x * self.scale), round(y * self.scale)))

    def figure(self, name: str, x: float, y: float, size: float, ink: Paint, stroke: float = 1.6) -> None:
        """A figure from `assets/shapes.toml`, centred on the point. `stroke` is in its own units."""
        roles: dict[str, Paint] = {**COURT, "ink": ink}
        unit = size / 100
        for layer in _figures()[name]:
            fill = roles.get(layer.get("fill", ""))
            line = roles.get(layer.get("line", ""))
            for side in (unit, -unit) if layer.get("mirror") == "copy" else (unit,):
                if "disc" in layer:
                    across, down, radius = layer["disc"]
                    for paint, grow in ((line, stroke / 2), (fill, -stroke / 2 if line else 0)):
                        if paint:
                            self.disc(
                                x + (across - 50) * side,
                                y + (down - 50) * unit,
                                (radius + grow) * unit,
                                paint,
                            )
                    continue
                points = [(x + (a - 50) * side, y + (b - 50) * unit) for a, b in _trace(layer["path"])]
                if layer.get("mirror") == "join":
                    points += [(2 * x - a, b) for a, b in reversed(points)]
                if fill:
                    self.polygon(points, fill)
                if line:
                    self.line(points, line, stroke * unit)

    def finish(self) -> Image.Image:
        # In bands, because Pillow first copies all that it is asked to reduce.
        width = self.sheet.width
        height = self.sheet.height
        scale = self.scale
        art = Image.new("RGBA", (width // scale, height // scale))
        for top in range(0, art.height, _BAND):
            band = self.sheet.crop((0, top * scale, width, min((top + _BAND) * scale, height)))
            art.paste(band.reduce(scale), (0, top))
        return art


_MARKS = "\ufe0e\ufe0f"  # these only choose how the sign before them is drawn
_EMOJI = "♥♦⚠⭐"  # black suits are sent as text


@lru_cache(maxsize=4096)
def label_width(text: str) -> float:
    """An estimate of a button's label on a phone: 14 px, a full square for a sign, and more for an emoji."""
    return sum(map(_sign_width, text))


@lru_cache(maxsize=512)
def _sign_width(sign: str) -> float:
    if sign in _MARKS:
        return 0
    if sign in _EMOJI:
        return 19
    return float(_label_font().getlength(sign)) if sign < "\u2100" else 14


@cache
def _label_font() -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(
        BytesIO((resources.files("font_roboto") / "files" / "Roboto-Medium.ttf").read_bytes()), 14
    )
