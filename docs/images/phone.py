"""A mock-up of a whole message on a phone, from the real page and the estimate that lays it out."""

import re
from functools import cache
from importlib import resources
from io import BytesIO
from typing import cast

from PIL import Image, ImageColor, ImageDraw, ImageFont

from bot import render
from bot.chat.controls import BLUE, GREEN, GREY, RED, Menu
from bot.chat.limits import TEXT_SIZE
from bot.chat.pages import Page
from bot.chat.rows import LINE_WIDTH
from bot.chat.suits import AS_TEXT, readable
from bot.render.palette import GOLD, Colour
from bot.render.pen import Pen

SCALE, WIDTH, LEFT, ROW = 2, 375, 55, 40
INK, SOFT, GROUND = "#dbdee1", "#949ba4", "#313338"
COLOURS = {GREY: "#4e5058", BLUE: "#5865f2", GREEN: "#248046", RED: "#da373c"}
EMOJI_INKS = {"♠": "#31373d", "♣": "#31373d", "♥": "#dd2e44", "♦": "#dd2e44"}
SIGNS = {"♠": "spades", "♥": "hearts", "♦": "diamonds", "♣": "clubs"}


@cache
def font(size: int, weight: str) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(
        str(resources.files("font_roboto") / "files" / f"Roboto-{weight}.ttf"), size * SCALE
    )


def write(
    sheet: Image.Image, text: str, x: float, y: float, size: int, ink: str, weight: str = "Regular"
) -> float:
    """One line with its middle at `y`. As in a client, a suit is an emoji unless it is marked as text."""
    draw, side = ImageDraw.Draw(sheet), size * SCALE
    for part in filter(None, re.split(f"([\u2100-\U0010ffff]{AS_TEXT}?)", text)):
        if part[0] < "\u2100":
            draw.text((x * SCALE, y * SCALE), part, ink, font(size, weight), anchor="lm")
            x += font(size, weight).getlength(part) / SCALE
            continue
        is_emoji = part in EMOJI_INKS
        pen, colour = Pen(side, side), cast(Colour, ImageColor.getrgb(EMOJI_INKS.get(part, ink)))
        part = part[0]
        x += 2.5 * is_emoji
        if part == "→":
            pen.line([(side * 0.1, side / 2), (side * 0.85, side / 2)], colour, 2.5)
            pen.line(
                [(side * 0.6, side * 0.27), (side * 0.87, side / 2), (side * 0.6, side * 0.73)], colour, 2.5
            )
        else:
            pen.figure(
                SIGNS.get(part, "sparkle"), side / 2, side / 2, side * 0.8, colour if part in SIGNS else GOLD
            )
        sheet.paste(art := pen.finish(), (round(x * SCALE), round(y * SCALE - side / 2)), art)
        x += size + 2.5 * is_emoji
    return x


def mock_up(page: Page) -> Image.Image:
    sheet = Image.new("RGB", (WIDTH * SCALE, 900 * SCALE), GROUND)
    draw, y = ImageDraw.Draw(sheet), 42.0
    draw.ellipse((9 * SCALE, 10 * SCALE, 45 * SCALE, 46 * SCALE), "#1e7a4c")
    write(
        sheet,
        "a mock-up, not a screenshot",
        write(sheet, "Harp Bot", LEFT, 20, 15, "white", "Bold") + 8,
        20,
        12,
        SOFT,
    )
    for line in readable(page.text, TEXT_SIZE).splitlines():
        size, ink, x = (12, SOFT, float(LEFT)) if line.startswith("-# ") else (15, INK, LEFT)
        for at, stretch in enumerate(
            re.sub(r"<t:\d+:R>", "in 9 hours", line.removeprefix("-# ")).split("**")
        ):
            for word in re.findall(r"\S+ ?| ", stretch):
                if x + render.label_width(word.rstrip()) * size / 14 > LEFT + LINE_WIDTH:
                    x, y = LEFT, y + 20
                x = write(sheet, word, x, y, size, ink, "Bold" if at % 2 else "Regular")
        y += 20
    if page.upload:
        picture = Image.open(BytesIO(page.upload.data)).convert("RGB")
        height = picture.height * LINE_WIDTH // picture.width
        sheet.paste(
            picture.resize((LINE_WIDTH * SCALE, height * SCALE), Image.Resampling.LANCZOS),
            (LEFT * SCALE, round(y - 6) * SCALE),
        )
        y += height + 2
    for row in page.rows:
        x = LEFT
        parts = (
            [(row.prompt, "#1e1f22", SOFT)]
            if isinstance(row, Menu)
            else [
                (
                    readable(b.label, TEXT_SIZE, on_colour=b.style is not GREY),
                    COLOURS[b.style],
                    "white" if b.enabled else SOFT,
                )
                for b in row
            ]
        )
        for label, fill, ink in parts:
            width = LINE_WIDTH if isinstance(row, Menu) else 32 + render.label_width(label)
            if x + width > LEFT + LINE_WIDTH:
                x, y = LEFT, y + ROW
            draw.rounded_rectangle(
                (x * SCALE, y * SCALE, (x + width) * SCALE, (y + 32) * SCALE), 8 * SCALE, fill
            )
            write(sheet, label, x + 16, y + 16, 14, ink, "Medium")
            x += width + 8
        y += ROW
    return sheet.crop((0, 0, sheet.width, round(y + 6) * SCALE))
