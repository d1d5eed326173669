"""Who is on which server's leaderboards, and by what name."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import NamedTuple

from bot.play.calendar import HOUR, Calendar, Clock
from bot.play.contests.standings import refresh
from bot.play.erasures import ErasureLog
from bot.store import marks, members, players, servers
from bot.store.driver import Database, Queries
from bot.store.marks import Erasure, hidden_mark, leaving_mark
from bot.store.members import Member


class Who(NamedTuple):
    """A player, as seen from the place of one interaction."""

    id: int
    name: str = ""
    server: int | None = None
    name_there: str = ""
    guest: bool = False
    """The server does not have the app: the player, or whoever's message this is, has brought it along."""

    @property
    def home(self) -> int | None:
        """The server whose date and leaderboards count here. A guest's has neither of its own."""
        return None if self.guest else self.server


class Members:
    def __init__(
        self, db: Database, clock: Clock, calendar: Calendar, secret: bytes, log: ErasureLog
    ) -> None:
        self._db = db
        self._clock = clock
        self._calendar = calendar
        self._secret = secret
        self._log = log

    async def note_play(self, who: Who) -> None:
        """Playing something ranked joins a server that has the app. A guest's server must not learn of it."""
        await self.join(who._replace(server=who.home))
        if who.home and (await players.get(self._db, who.id)).last_server != who.home:
            await players.save(self._db, who.id, last_server=who.home)
        if who.home:
            server = await servers.get(self._db, who.home)
            day = str((await self._calendar.today_in(server)).day)
            if server.last_played != day:
                await servers.save(self._db, who.home, last_played=day)

    async def join(self, who: Who) -> None:
        """Store the player's name, and list them in the server that they are in, unless they stay off."""
        if (await players.get(self._db, who.id)).name != who.name:
            await players.save(self._db, who.id, name=who.name)
        if not who.server:
            return
        member = await members.get(self._db, who.server, who.id)
        if member and (member.name, member.guest) == (who.name_there, who.guest):
            return
        async with self._changing(who.id) as transaction:
            await self._restore_marks(transaction, who.server, who)
            member = await members.get(transaction, who.server, who.id)
            if not (member and member.stays_off):
                await members.save(transaction, who.server, who.id, who.name_there, guest=who.guest)
                await members.checked(transaction, who.server, who.id, self._clock())

    async def _restore_marks(self, transaction: Queries, server: int, who: Who) -> None:
        """A player who comes back after /forget is hidden, or stays off, as before."""
        hidden = hidden_mark(self._secret, who.id, server)
        if await members.take_mark(transaction, "still_hidden", server, hidden):
            await members.hide(transaction, server, who.id, True)
        left = leaving_mark(self._secret, who.id, server)
        if await members.take_mark(transaction, "still_off", server, left):
            await members.keep_off(transaction, server, who.id, guest=who.guest)

    async def get(self, who: Who) -> Member | None:
        return await members.get(self._db, who.server, who.id) if who.server else None

    @asynccontextmanager
    async def telling(self, who: Who) -> AsyncIterator[bool]:
        """Gives whether the player is listed here without knowing it, and has to be told inside.

        If that raises they are taken off, until they next play.
        """
        member = await self.get(who)
        if not (who.server and member and member.is_listed) or member.told:
            yield False
            return

        try:
            yield True
        except Exception:
            await self.leave(who.server, who.id)
            raise
        await members.note_told(self._db, who.server, who.id)

    async def stay_off(self, server: int, player: int, *, guest: bool) -> None:
        """Take a player off a server's leaderboards at their own wish. A restore does not undo it."""
        erasure = Erasure(leaving_mark(self._secret, player, server), self._clock())
        async with self._changing(player) as transaction:
            await members.keep_off(transaction, server, player, guest=guest)
            await marks.add_erasure(transaction, erasure)
        await self._log.write(erasure)

    async def come_back(self, server: int, who: Who) -> None:
        async with self._db.transaction() as transaction:
            await self._restore_marks(transaction, server, who)
            await members.let_back(transaction, server, who.id)
        await self.join(who)
        await members.note_told(self._db, server, who.id)

    async def rename(self, who: Who) -> None:
        """Keep the names fresh that are stored already, and store no other."""
        if not (await players.get(self._db, who.id)).name:
            return
        member = await self.get(who)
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
        if member and (member.is_listed or member.stays_off):
            return member.is_listed
        return bool((await players.get(self._db, player)).public_name)

    async def hide(self, server: int, player: int, hidden: bool) -> None:
        async with self._changing(player) as transaction:
            mark = hidden_mark(self._secret, player, server)
            await members.take_mark(transaction, "still_hidden", server, mark)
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
