"""Tells a board that it is a dead end, without making a press wait for a long search."""

import math
from functools import partial

from cachetools import LRUCache

from bot.play.games.session import Session
from bot.play.search.searcher import Searcher
from engine import Position
from engine.family import GLANCE, family_of


class DeadEnds:
    """What a glance leaves open, the worker settles in time for the next press: no move leaves a dead end."""

    def __init__(self, searcher: Searcher) -> None:
        self._searcher = searcher
        self._settled: LRUCache[tuple[Position | None, int], bool | None] = LRUCache(256)

    def holds(self, session: Session) -> bool:
        game, unseen = session.game, session.unseen
        is_dead_end = family_of(game.rules).is_dead_end
        if not session.open or (found := is_dead_end(game.position, unseen, GLANCE)) is False:
            return False
        if found or self._settled.get(key := (game.position, unseen)):
            return True
        if self._settled.get((game.previous, unseen)):
            self._settled[key] = True
            return True
        if key not in self._settled:
            self._searcher.aside(partial(self._settled.__setitem__, key), is_dead_end, *key, math.inf)
        return False
