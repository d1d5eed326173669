"""Noticing that no move can help any more, without making a press wait for the proof."""

import asyncio
import math
from contextlib import suppress

from cachetools import LRUCache

from bot.play.games.session import Session
from bot.play.searcher import Searcher, Urgency
from bot.play.worker import WorkerError
from bot.tasks import in_background
from engine import Position
from engine.family import QUICK_CHECK, family_of


class DeadEnds:
    """What a quick check leaves open, the worker settles in time for the next press."""

    def __init__(self, searcher: Searcher) -> None:
        self._searcher = searcher
        self._settled: LRUCache[tuple[Position | None, int], bool | None] = LRUCache(256)
        """By position and the number of unseen cards in its stock."""
        self._settling: asyncio.Task[None] | None = None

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
            if not self._settling or self._settling.done():
                self._settling = in_background(self._settle(*key))
            return False
        return bool(self._settled[key])

    async def _settle(self, position: Position, unseen: int) -> None:
        is_dead_end = family_of(position.rules).is_dead_end
        with suppress(WorkerError):  # the next press asks again
            found = await self._searcher.run(Urgency.SPARE, is_dead_end, position, unseen, math.inf)
            self._settled[position, unseen] = found
