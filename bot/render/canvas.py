"""A picture made of palette indices, the quick ways to draw on it, and saving it."""

import struct
from functools import lru_cache
from typing import NamedTuple

from isal import isal_zlib
from PIL import Image

from bot.render.palette import Colour, Palette, ramp
from bot.render.pen import Pen, lettering, script_of

_BITS = 8
_INDEXED = 3
_LEVEL = 2


def palette_png(indices: Image.Image, colours: bytes) -> bytes:
    """Compressed by ISA-L. Pillow's own writer takes four times as long, the most of any press."""
    # Each row starts with a 0, for "no filter". The padding at the end of the row before supplies it.
    rows = indices.tobytes("raw", "L", indices.width + 1)
    packer = isal_zlib.compressobj(_LEVEL)
    packed = packer.compress(b"\0") + packer.compress(memoryview(rows)[:-1]) + packer.flush()
    chunks = (
        (b"IHDR", struct.pack(">IIBB3x", *indices.size, _BITS, _INDEXED)),
        (b"PLTE", colours),
        (b"IDAT", packed),
        (b"IEND", b""),
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        len(data).to_bytes(4) + kind + data + isal_zlib.crc32(kind + data).to_bytes(4)
        for kind, data in chunks
    )


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def centre(self) -> tuple[int, int]:
        return self.x + self.width // 2, self.y + self.height // 2

    @property
    def corners(self) -> tuple[int, int, int, int]:
        return self.x, self.y, self.right, self.bottom


class Sprite(NamedTuple):
    """Shared between threads, and so never changed."""

    indices: Image.Image
    mask: Image.Image


def solid(coverage: Image.Image, least: int = 1) -> Image.Image:
    """A mask that is on or off. Indices cannot be blended, so no other kind may be pasted through."""
    return coverage.point([0] * least + [255] * (256 - least), "1")


def flatten(art: Image.Image, ground: Colour) -> Image.Image:
    return Image.alpha_composite(Image.new("RGBA", art.size, ground), art)


def sprite(palette: Palette, art: Image.Image, ground: Colour, least: int = 24) -> Sprite:
    """Full-colour art as a sprite, its edges blended for the ground that it will lie on."""
    return Sprite(palette.index(flatten(art, ground)), solid(art.getchannel("A"), least))


def translate(indices: Image.Image, table: bytes) -> Image.Image:
    return Image.frombytes("L", indices.size, indices.tobytes().translate(table))


@lru_cache(maxsize=512)
def _words(text: str, cap: int, script: str) -> Sprite:
    coverage = lettering(text, cap, script)
    return Sprite(coverage, solid(coverage, 20))


@lru_cache(maxsize=1024)
def _inked(palette: Palette, text: str, cap: int, ink: Colour, ground: Colour, script: str) -> Sprite:
    coverage, mask = _words(text, cap, script)
    return Sprite(translate(coverage, ramp(palette, ground, ink)), mask)


def text_width(text: str, cap: int) -> int:
    return _words(text, cap, script_of(text)).mask.width


@lru_cache(maxsize=256)
def _pill(palette: Palette, width: int, height: int, fill: Colour) -> Sprite:
    pen = Pen(width, height)
    pen.box((0, 0, width, height), height / 2, palette.theme.bar)
    pen.box((1.5, 1.5, width - 3, height - 3), height / 2 - 1.5, fill)
    return sprite(palette, pen.finish(), palette.theme.shade, 96)


class Canvas:
    def __init__(self, palette: Palette, indices: Image.Image) -> None:
        self.palette = palette
        self.indices = indices

    def put(self, piece: Sprite, x: int, y: int) -> None:
        self.indices.paste(piece.indices, (x, y), piece.mask)

    def fill(self, box: Box, colour: Colour) -> None:
        self.indices.paste(ramp(self.palette, colour, colour)[0], box.corners)

    def text(
        self,
        text: str,
        x: int,
        y: int,
        cap: int,
        ink: Colour,
        ground: Colour | None = None,
        align: float = 0,
        room: int = 0,
    ) -> int:
        """One line with its middle at `y`; `align` runs from 0 (left) to 1 (right). Returns its width.

        It is drawn smaller if it would not fit the `room`.
        """
        while room and text_width(text, cap) > room:
            cap -= 1
        words = _inked(self.palette, text, cap, ink, ground or self.palette.ground, script_of(text))
        self.put(words, x - round(words.mask.width * align), y - cap)
        return words.mask.width

    def badge(self, text: str, x: int, y: int, cap: int, ink: Colour, fill: Colour) -> None:
        """Text on a pill, centred on the point."""
        height = cap + 12
        width = max(text_width(text, cap) + 18, height + 10) // 2 * 2
        self.put(_pill(self.palette, width, height, fill), x - width // 2, y - height // 2)
        self.text(text, x, y, cap, ink, fill, 0.5)

    def blend(self, art: Image.Image, x: int, y: int) -> None:
        """Lay full-colour art over whatever is there. Slower than a sprite, but right on any ground."""
        below = self.palette.paint(self.indices.crop((x, y, x + art.width, y + art.height)))
        merged = Image.alpha_composite(below.convert("RGBA"), art)
        self.put(Sprite(self.palette.index(merged), solid(art.getchannel("A"), 8)), x, y)

    def png(self) -> bytes:
        return palette_png(self.indices, self.palette.data)
