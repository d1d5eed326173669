"""Noticing that no move can help any more, without making a press wait for the proof."""

import math
from functools import partial

from cachetools import LRUCache

from bot.play.games.session import Session
from bot.play.searcher import Searcher
from engine import Position
from engine.family import QUICK_CHECK, family_of


class DeadEnds:
    """What a quick check leaves open, the worker settles in time for the next press."""

    def __init__(self, searcher: Searcher) -> None:
        self._searcher = searcher
        self._settled: LRUCache[tuple[Position | None, int], bool | None] = LRUCache(256)
        """By position and the number of unseen cards in its stock."""

    def holds(self, session: Session) -> bool:
        """Whether the game is known to be in a dead end."""
        if not session.open:
            return False
        game = session.game
        is_dead_end = family_of(game.rules).is_dead_end
        key = (game.position, session.unseen)
        at_a_glance = is_dead_end(*key, QUICK_CHECK)
        if at_a_glance is not None:
            return at_a_glance
        if self._settled.get((game.previous, session.unseen)):  # no move leads out of a dead end
            self._settled[key] = True
        if key not in self._settled:
            self._searcher.aside(partial(self._settled.__setitem__, key), is_dead_end, *key, math.inf)
            return False
        return bool(self._settled[key])
