"""A week's champions: fixing them once its last day has closed, and who is to hold their role."""

from collections.abc import Awaitable, Callable
from datetime import date
from typing import NamedTuple

from bot.play.calendar import ONE_DAY, Calendar
from bot.play.contests.leaderboards import Leaderboards, Listed, Reader
from bot.play.contests.members import Members
from bot.play.contests.series import ROUND
from bot.play.contests.standings import Ranking
from bot.play.games.saves import Saves
from bot.play.periods import Period, monday_of
from bot.play.servers import Server
from bot.store import champions as store
from bot.store import posts, servers
from bot.store.champions import Champion, Holder
from bot.store.driver import Database

__all__ = ["MOST_ROLE_HOLDERS", "Champion", "Champions", "Holder", "RoleChanges"]

MOST_ROLE_HOLDERS = 5
_MOST_CHAMPIONS = 50  # who tie; Discord is asked about each
_WEEK = 7 * ONE_DAY

IsMember = Callable[[int, int], Awaitable[bool]]
"""Whether a server still has a player, as far as Discord will say."""


class RoleChanges(NamedTuple):
    server: Server
    to_take: list[Holder]
    to_give: list[Holder]


class Champions:
    def __init__(
        self, db: Database, calendar: Calendar, saves: Saves, members: Members, leaderboards: Leaderboards
    ) -> None:
        self._db = db
        self._calendar = calendar
        self._saves = saves
        self._members = members
        self._leaderboards = leaderboards

    async def crown(self, ours: Callable[[int], bool], is_member: IsMember) -> None:
        """Fix the champions wherever a week has closed."""
        latest = max(_last_closed_week(today.last_closed) for today in await self._calendar.everywhere())
        for server in await store.uncrowned(self._db, str(latest)):
            week = _last_closed_week((await self._calendar.today_in(server)).last_closed)
            if ours(server.id) and server.crowned < str(week):
                # In a server that is new to the bot, that week's results were brought along from elsewhere.
                best = await self._best(server, week, is_member) if server.crowned else []
                found = [Champion(str(week), one.player, one.name or "", one.score.points) for one in best]
                async with self._db.transaction() as transaction:
                    if await store.crown(transaction, server, str(week), found):
                        await posts.outdate(transaction, [server.id])

    async def _best(self, server: Server, week: date, is_member: IsMember) -> list[Listed]:
        """Those who share the week's first place, once all who have left the server are off its list."""
        await self._saves.close_overdue()
        ranking = Ranking(server.id, ROUND.key, Period.WEEK.key(week))
        while True:
            top = await self._leaderboards.names_from(ranking, Reader(0, server.id, week), 1, _MOST_CHAMPIONS)
            best = [one for one in top if one.score == top[0].score and one.score.points]
            gone = [one.player for one in best if not await is_member(server.id, one.player)]
            if not gone:
                return best
            for player in gone:
                await self._members.leave(server.id, player)

    async def of_weeks(self, server: int, first: date = date.min, last: date = date.max) -> list[Champion]:
        """Those of the weeks that begin between these days, the latest first."""
        return await store.of_server(self._db, server, str(first), str(last))

    async def choose_role(self, server: int, role: int | None, admin: int | None) -> None:
        await servers.save(self._db, server, champion_role=role, role_admin=admin, role_fault="")

    async def role_changes(self, ours: Callable[[int], bool]) -> list[RoleChanges]:
        """For each server in which the role is not with the reigning champions."""
        found = []
        for server in await store.with_a_role(self._db):
            if not ours(server.id):
                continue
            reigning = await store.of_server(self._db, server.id, server.crowned, server.crowned)
            wanted = []
            if server.champion_role and len(reigning) <= MOST_ROLE_HOLDERS and not server.role_fault:
                wanted = [Holder(server.id, one.player, server.champion_role) for one in reigning]
            holders = await store.holders(self._db, server.id)
            to_take = [one for one in holders if one._replace(is_given=0) not in wanted]
            to_give = [one for one in wanted if one._replace(is_given=1) not in holders]
            if to_take or to_give:
                found.append(RoleChanges(server, to_take, to_give))
        return found

    async def note_giving(self, holder: Holder) -> None:
        """Before Discord is asked, so that no crash leaves a role that is never taken back."""
        await store.add_holder(self._db, holder)

    async def note_given(self, holder: Holder) -> None:
        await store.note_given(self._db, holder)

    async def note_taken(self, holder: Holder) -> None:
        await store.drop_holder(self._db, holder)

    async def note_role_fault(self, server: Server, fault: str) -> None:
        """Nobody holds the role then, until the next crowning, or until the admin chooses it again."""
        await servers.change(self._db, server.id, role_fault=fault)


def _last_closed_week(last_closed: date) -> date:
    return monday_of(last_closed + ONE_DAY) - _WEEK
