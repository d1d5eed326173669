"""A server's settings, and forgetting a server that the bot has left."""

import logging
from collections.abc import Callable, Collection

from bot.play.calendar import HOUR, Clock
from bot.store import servers, standings
from bot.store.driver import Database
from bot.store.servers import Server
from engine.rules.games import DEFAULT_GAME
from engine.wording import Language, language_for

__all__ = ["Server", "Servers"]

log = logging.getLogger(__name__)

GRACE_DAYS = 7


class Servers:
    def __init__(self, db: Database, clock: Clock) -> None:
        self._db = db
        self._clock = clock

    async def get(self, server: int) -> Server:
        return await servers.get(self._db, server)

    async def featured(self, server: int | None) -> str:
        return (server and (await self.get(server)).game) or DEFAULT_GAME

    async def feature(self, server: int, game: str) -> None:
        await servers.save(self._db, server, game=game)

    async def choose_language(self, server: int, language: str) -> None:
        await servers.save(self._db, server, language=language)

    async def language_of(self, server: int, locale: object) -> Language:
        """`locale` is what Discord says, which is English unless it is a Community server."""
        return Language(language_for((await self.get(server)).language, locale))

    async def announce_in(
        self, server: int, channel: int | None, admin: int, role: int | None = None
    ) -> None:
        await servers.save(
            self._db, server, channel=channel, admin=channel and admin, role=channel and role, fault=""
        )

    async def set_fault(self, server: Server, fault: str) -> bool:
        """True if this is news."""
        return fault != server.fault and await servers.swap(self._db, server.id, "fault", server.fault, fault)

    async def note_membership(
        self, application: int, present: Collection[int], ours: Callable[[int], bool]
    ) -> None:
        """The bot is in the `present` servers, and in no other that is `ours` to know about."""
        known = {server.id: server for server in await servers.joined_by(self._db, application)}
        for server_id in present:
            if server_id not in known or known[server_id].left_at is not None:
                await servers.save(self._db, server_id, application=application, left_at=None)
        for server in known.values():
            if server.id not in present and server.left_at is None and ours(server.id):
                log.info(
                    "The bot has left server %d. Its data goes in %d days, unless it is used again.",
                    server.id,
                    GRACE_DAYS,
                )
                await servers.save(self._db, server.id, left_at=self._clock())

    async def still_installed(self, server: int) -> None:
        """A server can remove the bot and keep its commands."""
        if (await self.get(server)).left_at is not None:
            await servers.save(self._db, server, application=None, left_at=None)

    async def forget_departed(self, application: int) -> None:
        for server in await servers.joined_by(self._db, application):
            if server.left_at is not None and server.left_at + GRACE_DAYS * 24 * HOUR <= self._clock():
                log.info("Erasing server %d, which the bot left %d days ago or more.", server.id, GRACE_DAYS)
                await self.forget(server.id)

    async def forget(self, server: int) -> None:
        async with self._db.transaction() as transaction:
            await servers.erase(transaction, server)
            for ranking in await standings.rankings(transaction, server):
                await standings.drop_ranking(transaction, ranking)
