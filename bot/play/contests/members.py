"""Who is on which server's leaderboards, and by what name."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import NamedTuple

from bot.play.calendar import HOUR, Calendar, Clock
from bot.play.contests.standings import refresh
from bot.store import members, players, servers
from bot.store.driver import Database, Queries
from bot.store.marks import hidden_mark


class Who(NamedTuple):
    """A player, as seen from the place of one interaction."""

    id: int
    name: str = ""
    server: int | None = None
    name_there: str = ""
    guest: bool = False
    """The server does not have the app: the player has brought it along."""

    @property
    def home(self) -> int | None:
        """The server whose date and leaderboards count here. A guest's has neither of its own."""
        return None if self.guest else self.server


class Members:
    def __init__(self, db: Database, clock: Clock, calendar: Calendar, secret: bytes) -> None:
        self._db = db
        self._clock = clock
        self._calendar = calendar
        self._secret = secret

    async def note_play(self, who: Who) -> None:
        """Playing something ranked joins a server that has the app. A guest's server must not learn of it."""
        await self.join(who._replace(server=who.home))
        if who.home and (await players.get(self._db, who.id)).last_server != who.home:
            await players.save(self._db, who.id, last_server=who.home)

    async def join(self, who: Who) -> None:
        """Store the player's name, and put them on the leaderboards of the server that they are in."""
        if (await players.get(self._db, who.id)).name != who.name:
            await players.save(self._db, who.id, name=who.name)
        if not who.server:
            return
        member = await members.get(self._db, who.server, who.id)
        if member and (member.name, member.guest) == (who.name_there, who.guest):
            return
        async with self._changing(who.id) as transaction:
            await members.save(transaction, who.server, who.id, who.name_there, guest=who.guest)
            await members.checked(transaction, who.server, who.id, self._clock())
            mark = hidden_mark(self._secret, who.id, who.server)
            if await members.take_mark(transaction, who.server, mark):
                await members.hide(transaction, who.server, who.id, True)

    async def rename(self, who: Who) -> None:
        """Keep the names fresh that are stored already, and store no other."""
        if not (await players.get(self._db, who.id)).name:
            return
        member = await members.get(self._db, who.server, who.id) if who.server else None
        has_joined = member and member.name and member.guest == who.guest
        await self.join(who if has_joined else who._replace(server=None))

    async def guest_servers(self, player: int) -> list[int]:
        """The servers without the app that a player has joined by sharing a result."""
        return await members.guest_servers(self._db, player)

    async def leave(self, server: int, player: int) -> None:
        async with self._changing(player) as transaction:
            await members.remove(transaction, server, player)

    async def keep_only_sharers(self, server: int) -> None:
        """A server that does not have the app lists only those who have shared a result in it.

        One that has just removed the bot keeps its members for as long as it keeps its other data.
        """
        if (await servers.get(self._db, server)).application is None:
            for player in await members.joined_by_playing(self._db, server):
                await self.leave(server, player)

    async def may_see_stats(self, viewer: Who, player: int) -> bool:
        """Statistics are shown wherever their player's name is."""
        if player == viewer.id:
            return True
        member = await members.get(self._db, viewer.server, player) if viewer.server else None
        if member and member.name and not member.hidden:
            return True
        return bool((await players.get(self._db, player)).public_name)

    async def hide(self, server: int, player: int, hidden: bool) -> None:
        async with self._changing(player) as transaction:
            await members.take_mark(transaction, server, hidden_mark(self._secret, player, server))
            await members.hide(transaction, server, player, hidden)

    async def check(
        self, application: int, is_member: Callable[[int, int], Awaitable[bool]], most: int = 50
    ) -> None:
        """Ask about the members who were last seen over a day ago, and drop those who have left."""
        a_day_ago = self._clock() - 24 * HOUR
        for server, player in await members.unchecked(self._db, application, a_day_ago, most):
            await members.checked(self._db, server, player, self._clock())
            if not await is_member(server, player):
                await self.leave(server, player)

    @asynccontextmanager
    async def _changing(self, player: int) -> AsyncIterator[Queries]:
        """A transaction, after which the player's places on the leaderboards are worked out afresh."""
        today = await self._calendar.today()
        async with self._db.transaction() as transaction:
            await players.lock(transaction, player)
            yield transaction
            await refresh(transaction, player, today.day)
