"""A ranked result for others to see: counts only, with no card and no move."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple

from bot.play.contests.standings import Result, Standings
from bot.play.errors import RefusedError
from bot.play.games.boards import Boards
from bot.play.games.saves import Saves
from bot.play.games.snapshot import Snapshot
from bot.play.games.winning import best_try
from bot.play.people.members import Members, Who
from bot.store import games
from bot.store.driver import Database


class Shared(NamedTuple):
    board: Snapshot
    result: Result
    homes: list[int]
    """Cards home after each step of the best try."""
    streak: int


class Sharing:
    def __init__(
        self, db: Database, saves: Saves, boards: Boards, standings: Standings, members: Members
    ) -> None:
        self._db, self._saves, self._boards = db, saves, boards
        self._standings, self._members = standings, members

    @asynccontextmanager
    async def once(self, who: Who, game_id: int, channel: int) -> AsyncIterator[Shared]:
        """The result, once for each channel. If posting it raises, it can be tried again."""
        session = await self._saves.load(who.id, game_id)
        tried = await asyncio.to_thread(session.goal.result, session) if session.occasion.ranked else None
        if not (result := tried and await self._standings.result(who.id, tried.series, tried.day)):
            raise RefusedError("refused.nothing-to-share")
        await self._members.join(who)
        homes = await asyncio.to_thread(lambda: [stage.position.home for stage in best_try(session).stages()])
        shared = Shared(
            await self._boards.of(session), result, homes, (await self._standings.stats(who.id)).streak
        )
        if not await games.claim_share(self._db, who.id, game_id, channel):
            raise RefusedError("refused.shared")
        try:
            yield shared
        except Exception:
            await games.release_share(self._db, who.id, game_id, channel)
            raise
