"""Which interactions a process takes on, and winding them up when it stops."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

from bot.play import RefusedError

_CAPACITY = 120  # interactions at once; more could not all be answered in Discord's three seconds
_PER_PLAYER = 6
_LONG_JOBS = 6  # such as reviews and replays, waiting or running
_APOLOGY_SECONDS = 2.0  # kept back from a drain, to tell those who were cut short
_POLL_SECONDS = 0.02


class Admission:
    def __init__(self) -> None:
        self.draining = False
        self.answering = 0
        """How many interactions are not yet answered, admitted or not."""
        self._running: dict[asyncio.Timeout, int] = {}
        """The player of each admitted interaction, by the timeout that can cut it short."""
        self._alone: set[int] = set()
        self._long_players: set[int] = set()
        self._long_turn = asyncio.Lock()

    def require_running(self) -> None:
        if self.draining:
            raise RefusedError("refused.restarting")

    @asynccontextmanager
    async def admitted(self, player: int) -> AsyncIterator[asyncio.Timeout]:
        """Run one interaction, or refuse it. Gives the timeout by which it can be cut short."""
        self.require_running()
        players = list(self._running.values())
        if len(players) >= _CAPACITY or players.count(player) >= _PER_PLAYER or player in self._alone:
            raise RefusedError("refused.busy")
        timeout = asyncio.timeout(None)
        try:
            async with timeout:
                self._running[timeout] = player
                yield timeout
        except TimeoutError:
            if not timeout.expired():
                raise
            raise RefusedError("refused.cut-short" if self.draining else "forget.cut-short") from None
        finally:
            del self._running[timeout]

    async def drain(self, seconds: float) -> None:
        """Take no new interactions, and finish those that are running or tell their players."""
        self.draining = True
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._wind_up(list(self._running), seconds - _APOLOGY_SECONDS)
                while self.answering:
                    await asyncio.sleep(_POLL_SECONDS)

    @asynccontextmanager
    async def alone(self, player: int, own: asyncio.Timeout | None) -> AsyncIterator[None]:
        """Keep out every interaction of a player's but the one with the timeout `own`."""
        if player in self._alone:
            raise RefusedError("refused.busy")
        self._alone.add(player)
        try:
            others = [other for other, who in self._running.items() if who == player and other is not own]
            await self._wind_up(others, 1)
            yield
        finally:
            self._alone.discard(player)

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

    async def _wind_up(self, timeouts: list[asyncio.Timeout], seconds: float) -> None:
        """Give these interactions so long to finish, and then cut them short."""
        for timeout in timeouts:
            if not timeout.expired():
                timeout.reschedule(asyncio.get_running_loop().time() + seconds)
        while any(timeout in self._running for timeout in timeouts):
            await asyncio.sleep(_POLL_SECONDS)
