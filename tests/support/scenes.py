"""Scenes and helpers that the renderer's tests share."""

import random
from dataclasses import replace
from functools import cache
from io import BytesIO

from PIL import Image

from engine import ClearingRules, Game, Move, View, get_rules
from engine.rules.moves import parse_moves
from engine.scene import Scene
from tests.support.tables import random_games, table

RUN = "KS QH JC TD 9S 8H 7C 6D 5S 4H 3C 2D AS"


def opened(png):
    return Image.open(BytesIO(png))


def seen(game, *columns, **piles):
    return View.of(table(game, *columns, **piles))


def pressed(position, moves):
    """The scene after one press that made these moves."""
    return Scene(
        View.of(position.play_all(moves.split())), len(moves.split()), position.events(parse_moves(moves))
    )


def won(game):
    rules = get_rules(game)
    if isinstance(rules, ClearingRules):
        start = Game.new(game, number=1).position
        return Scene(View.of(replace(start, layout=(None,) * rules.goal)), 61)
    return Scene(seen(game, *[""] * len(rules.columns), home=(rules.ranks,) * len(rules.suits)), 231)


def piled(game, lengths, down=0, seed=1):
    """Columns of these lengths from the game's own pack, in any order."""
    cards = [str(card) for card in get_rules(game).pack]
    random.Random(seed).shuffle(cards)
    columns = ["2C " * down * bool(n) + "|" + " ".join(cards.pop() for _ in range(n)) for n in lengths]
    return seen(game, *columns)


@cache
def played(game, moves=60):
    return list(map(Scene.of, random_games(game, 3, moves)))[1:]


def hinted(position, move):
    return Scene(View.of(position), hint=position.preview(Move.parse(move)))
