"""What all of one client's interactions share: admission, and the lanes that work runs in."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress

from cachetools import TTLCache

from bot.chat.interactions.reply import Sent
from bot.play.app import App
from bot.play.errors import RefusedError

_CAPACITY, _PER_PLAYER, _LONG_JOBS = 120, 6, 6
_TOKEN_SECONDS = 14.5 * 60
_TELLING_SECONDS = 2.0


class Route:
    """What a button id leads to. The kinds of its arguments are part of the released id."""

    def __init__(self, handler: Callable[..., Awaitable[object]], *kinds: type[int] | type[str]) -> None:
        self.handler, self.kinds = handler, kinds


class Desk:
    def __init__(self, app: App, routes: Mapping[str, Route]) -> None:
        self.app, self.routes = app, routes
        self._in_hand: dict[asyncio.Timeout, int] = {}
        self._leaving: set[int] = set()
        self.draining, self.answering = False, 0
        self.drawing = ThreadPoolExecutor(2, "draw")
        self.slow = ThreadPoolExecutor(1, "slow")
        self._long_players: set[int] = set()
        self._long_turn = asyncio.Lock()
        # The message that last showed each public board, so that /move can keep it up to date.
        self.boards: TTLCache[int, Sent] = TTLCache(256, _TOKEN_SECONDS)

    def require_running(self) -> None:
        if self.draining:
            raise RefusedError("refused.restarting")

    @asynccontextmanager
    async def admitted(self, player: int) -> AsyncIterator[asyncio.Timeout]:
        self.require_running()
        players = list(self._in_hand.values())
        if len(players) >= _CAPACITY or players.count(player) >= _PER_PLAYER or player in self._leaving:
            raise RefusedError("refused.busy")
        limit = asyncio.timeout(None)
        try:
            async with limit:
                self._in_hand[limit] = player
                yield limit
        except TimeoutError:
            if not limit.expired():
                raise
            raise RefusedError("refused.cut-short" if self.draining else "forget.cut-short") from None
        finally:
            del self._in_hand[limit]

    async def _wind_up(self, limits: list[asyncio.Timeout], seconds: float) -> None:
        """Give these interactions so long to finish, and then cut them short."""
        for limit in limits:
            if not limit.expired():
                limit.reschedule(asyncio.get_running_loop().time() + seconds)
        while any(limit in self._in_hand for limit in limits):
            await asyncio.sleep(0.02)

    async def drain(self, seconds: float) -> None:
        """Take no new interactions, and finish those in hand or tell their players."""
        self.draining = True
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._wind_up(list(self._in_hand), seconds - _TELLING_SECONDS)
                while self.answering:
                    await asyncio.sleep(0.02)

    @asynccontextmanager
    async def alone(self, player: int, own: asyncio.Timeout | None) -> AsyncIterator[None]:
        """No interaction of the player's but `own` runs meanwhile."""
        if player in self._leaving:
            raise RefusedError("refused.busy")
        self._leaving.add(player)
        try:
            await self._wind_up(
                [other for other, who in self._in_hand.items() if who == player and other is not own], 1
            )
            yield
        finally:
            self._leaving.discard(player)

    @asynccontextmanager
    async def long_job(self, player: int, defer: Callable[[], Awaitable[None]]) -> AsyncIterator[None]:
        """Long jobs run one after another, and each player has at most one among them."""
        if player in self._long_players:
            raise RefusedError("refused.one-job")
        if len(self._long_players) >= _LONG_JOBS:
            raise RefusedError("refused.busy")
        self._long_players.add(player)
        try:
            await defer()
            async with self._long_turn:
                self.require_running()
                yield
        finally:
            self._long_players.discard(player)
