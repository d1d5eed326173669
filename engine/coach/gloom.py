"""A second opinion for a gloomy coach. That it finds no win proves nothing, so it asks the solver.

The solver is given guesses at the unseen cards, and never the cards themselves.
"""

import random
from collections.abc import Iterator
from functools import lru_cache

from engine.rules.moves import Moves
from engine.search.budget import Budget, Solution, Verdict
from engine.search.unseen import imagined, imagined_game, unseen_cards
from engine.solver import solve
from engine.view import View

GLOOMY = 0.15
"""Below this chance the solver is asked."""

_GUESSES = 6
_BUDGET = Budget(positions=25_000, megabytes=8)
_TRUST = 0.25  # the solver sees its guess, and a player does not: so much of its share of wins is believed


def second_opinion(view: View, chance: float, first: Moves = ()) -> float:
    """The chance after the `first` moves, raised if it is gloomy and the solver wins guesses."""
    if chance >= GLOOMY or not view.unshown:
        return chance
    return max(chance, _TRUST * share_won(view, first))


@lru_cache(maxsize=256)
def share_won(view: View, first: Moves = ()) -> float:
    """Of the guesses, after these moves, which may show a card only with their last."""
    return sum(found.verdict is Verdict.WINNABLE for found in _solutions(view, first)) / _GUESSES


@lru_cache(maxsize=64)
def way_on(view: View) -> Moves:
    """The moves, as far as the next card that is shown, of a win on some guess. Empty if there is none."""
    line = next((found.moves for found in _solutions(view, ()) if found.moves), ())
    game = imagined_game(view)
    for count, move in enumerate(line, 1):
        game = game.play([move])
        if game.unshown < view.unshown:
            return line[:count]
    return line


def _solutions(view: View, first: Moves) -> Iterator[Solution]:
    cards = unseen_cards(view)
    for number in range(_GUESSES):
        guess = random.Random(number).sample(cards, len(cards))
        yield solve(imagined(view, guess).play_all(first), _BUDGET)
