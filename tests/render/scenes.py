"""Scenes and helpers that the renderer's tests share."""

import random
from functools import cache
from io import BytesIO
from itertools import pairwise

from PIL import Image

from bot.render import Scene
from engine import View, get_rules
from tests.support.tables import random_games, table

RUN = "KS QH JC TD 9S 8H 7C 6D 5S 4H 3C 2D AS"


def opened(png):
    return Image.open(BytesIO(png))


def seen(game, *columns, **piles):
    return View.of(table(game, *columns, **piles))


def pressed(position, moves):
    """The scene after one press that made these moves."""
    return Scene(View.of(position.play_all(moves.split())), len(moves.split()), View.of(position))


def won(game):
    rules = get_rules(game)
    return Scene(seen(game, *[""] * len(rules.columns), home=(13,) * len(rules.suits)), 231)


def piled(game, lengths, down=0, seed=1):
    """Columns of these lengths from the game's own pack, in any order."""
    cards = [str(card) for card in get_rules(game).pack]
    random.Random(seed).shuffle(cards)
    columns = ["2C " * down * bool(n) + "|" + " ".join(cards.pop() for _ in range(n)) for n in lengths]
    return seen(game, *columns)


@cache
def played(game, moves=60):
    games = pairwise(random_games(game, 3, moves))
    return [Scene(now.view, now.move_count, before.view) for before, now in games]
