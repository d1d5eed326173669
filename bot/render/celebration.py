"""The picture of a win: a fan of cards, confetti and a banner."""

import math
import random
from functools import lru_cache

from PIL import Image

from bot.render.canvas import Canvas, Sprite, sprite
from bot.render.cards import Size, face_art, letters
from bot.render.geometry import WIDTH
from bot.render.palette import CREAM, GOLD, PINK, SKY, WHITE, Palette
from bot.render.pen import Pen
from engine import Card, Suit
from engine.scene import Scene
from engine.wording import say

_HEIGHT = 470
_CARD = Size(112, 154)
_BANNER = 340
"""The middle of the banner, from the top of the art."""


def _confetti() -> Image.Image:
    rng = random.Random(7)
    art = Image.new("RGBA", (WIDTH, _HEIGHT))
    for _ in range(150):
        x, y = rng.randrange(WIDTH - 28), rng.randrange(_HEIGHT - 28)
        colour = rng.choice((GOLD, GOLD, SKY, PINK, CREAM))
        turn = rng.uniform(0, math.pi)
        if abs(x - WIDTH / 2) < 220 and y > _BANNER:
            continue  # the count of moves goes here
        pen = Pen(28, 28)
        if rng.random() < 0.3:
            pen.figure("sparkle", 14, 14, rng.uniform(14, 28), colour)
        else:
            corners = (turn + angle for angle in (-0.45, 0.45, math.pi - 0.45, math.pi + 0.45))
            pen.polygon([(14 + 8 * math.cos(a), 14 + 8 * math.sin(a)) for a in corners], colour)
        art.alpha_composite(pen.finish(), (x, y))
    return art


def _banner(palette: Palette) -> Image.Image:
    pen = Pen(600, 130, 2)
    dark = palette.theme.bar
    for side in (1, -1):
        tail = [(230, 34), (296, 34), (270, 78), (296, 122), (210, 122)]
        pen.polygon([(300 + side * x, y) for x, y in tail], palette.theme.back)
        pen.line([(300 + side * x, y) for x, y in tail], GOLD, 3)
    pen.box((58, 4, 484, 104), 14, dark)
    pen.frame((58, 4, 484, 104), 14, GOLD, 4)
    return pen.finish()


@lru_cache(maxsize=6)
def _art(palette: Palette, suits: tuple[Suit, ...], ranks: range, _letters: tuple[str, ...]) -> Sprite:
    art = _confetti()
    for index, rank in enumerate(ranks):
        angle = (index - (len(ranks) - 1) / 2) * 8.2
        card = Card(rank, suits[index % len(suits)])
        face = Image.new("RGBA", (_CARD.width + 4, _CARD.height + 4))
        face.paste(face_art(card, _CARD, palette.style), (2, 2))
        face = face.rotate(-angle, Image.Resampling.BICUBIC, expand=True)
        x = WIDTH / 2 + 420 * math.sin(math.radians(angle))
        y = 530 - 420 * math.cos(math.radians(angle))
        art.alpha_composite(face, (round(x - face.width / 2), round(y - face.height / 2)))
    art.alpha_composite(_banner(palette), (WIDTH // 2 - 300, _BANNER - 56))
    return sprite(palette, art, palette.ground, 40)


def celebrate(canvas: Canvas, below: int, scene: Scene) -> None:
    order = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)
    suits = tuple(suit for suit in order if suit in scene.view.rules.foundation_suits)
    top = (below + canvas.indices.height - _HEIGHT) // 2
    ranks = range(scene.view.rules.lowest_rank, scene.view.rules.highest_rank + 1)
    canvas.put(_art(canvas.palette, suits, ranks, letters()), 0, top)
    canvas.text(
        say("picture.won"), WIDTH // 2, top + _BANNER - 1, 58, GOLD, canvas.palette.theme.bar, 0.5, 440
    )
    canvas.text(say("picture.in-moves", n=scene.moves), WIDTH // 2, top + _BANNER + 92, 28, WHITE, align=0.5)
