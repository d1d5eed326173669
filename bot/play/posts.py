"""A server's one post a day: when it is due, what it says, and seeing to it that it is sent once."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from bot.play.calendar import ONE_DAY, Calendar, Today
from bot.play.contests.dailies import Dailies
from bot.play.contests.leaderboards import Leaderboards, Reader, Tie
from bot.play.contests.series import PUZZLES, SERIES, Series, daily_game
from bot.play.contests.standings import Ranking
from bot.play.contests.streaks import Streaks
from bot.play.games.saves import Saves
from bot.play.periods import Period, monday_of
from bot.play.servers import Server
from bot.store import servers
from bot.store.driver import Database
from engine.scene import Scene

_MOST_SOLVERS = 40  # names, for each number of stars
_MOST_LEADERS = 3
_CLAIM = 30_000  # milliseconds for which one process may try to send a post, before another may


class Leaders(NamedTuple):
    """The winners who share the best place in a period."""

    period: Period
    series: Series
    group: Tie


class Post(NamedTuple):
    server: Server
    day: date
    puzzle: Scene
    daily: Series
    """The game that its second button opens."""
    streak: int
    solvers: list[Tie]
    """Of yesterday's puzzle, by their stars."""
    leaders: list[Leaders]
    has_solution: bool


class Posts:
    def __init__(
        self,
        db: Database,
        calendar: Calendar,
        saves: Saves,
        streaks: Streaks,
        leaderboards: Leaderboards,
        dailies: Dailies,
    ) -> None:
        self._db = db
        self._calendar = calendar
        self._saves = saves
        self._streaks = streaks
        self._leaderboards = leaderboards
        self._dailies = dailies

    async def due(self, ours: Callable[[int], bool]) -> list[Server]:
        """Those of our servers whose post has to be sent now."""
        found = []
        for server in await servers.with_a_post(self._db):
            today = await self._calendar.today_in(server)
            is_time = server.posts_from <= today.at_hour(server.hour) <= today.now
            if is_time and not _is_posted(server, today) and ours(server.id):
                found.append(server)
        if found:
            await self._saves.close_overdue()  # so that yesterday's results are complete
        return found

    async def next_at(self, server: Server) -> int:
        """When the next post comes by itself."""
        today = await self._calendar.today_in(server)
        if _is_posted(server, today) or today.at_hour(server.hour) < server.posts_from:
            today = today.tomorrow()
        return max(today.at_hour(server.hour), today.now)

    async def is_waiting(self, server: Server) -> bool:
        """Whether today's post can still be sent."""
        return server.channel is not None and not _is_posted(server, await self._calendar.today_in(server))

    async def claim(self, server_id: int) -> Post | None:
        """Today's post, for the one caller who is to send it and then to say how that went.

        The claim is a write, so a database that cannot note a post never has it sent again and again.
        """
        server = await servers.get(self._db, server_id)
        if not await self.is_waiting(server):
            return None
        post = await self.preview(server)
        now = (await self._calendar.today()).now
        return post if await servers.claim_post(self._db, server, now, now + _CLAIM) else None

    async def sent(self, post: Post) -> None:
        await servers.change(
            self._db, post.server.id, opening=post.day.isoformat(), posting_until=0, fault=""
        )

    async def not_sent(self, post: Post, *, try_again: bool) -> None:
        """Without `try_again`, today's post is sent only if an admin asks for it."""
        now = (await self._calendar.today()).now
        posts_from = post.server.posts_from if try_again else now + 1
        await servers.change(self._db, post.server.id, posting_until=0, posts_from=posts_from)

    async def preview(self, server: Server) -> Post:
        """Today's post as it stands."""
        day = (await self._calendar.today_in(server)).day
        daily = daily_game(SERIES.get(server.game or ""))
        puzzle = await self._dailies.prepare(PUZZLES, day)
        reader = Reader(0, server.id, day)
        yesterdays = Ranking(server.id, PUZZLES.key, Period.YESTERDAY.key(day))
        solvers = [
            await self._leaderboards.with_points(yesterdays, reader, stars, _MOST_SOLVERS)
            for stars in (3, 2, 1)
        ]

        wanted = [(Period.YESTERDAY, daily)]
        if server.opening < str(monday_of(day)):
            wanted += [(Period.LAST_WEEK, PUZZLES), (Period.LAST_WEEK, daily)]
        last_post = server.opening or str(day - ONE_DAY)
        if last_post < str(day.replace(day=1)):
            wanted += [(Period.LAST_MONTH, PUZZLES), (Period.LAST_MONTH, daily)]
        leaders = [await self._leaders(reader, period, series) for period, series in wanted]
        return Post(
            server=server,
            day=day,
            puzzle=puzzle.goal.scene(puzzle.game),
            daily=daily,
            streak=await self._streaks.of_server(server.id),
            solvers=list(filter(None, solvers)),
            leaders=list(filter(None, leaders)),
            has_solution=await self._dailies.stored(PUZZLES, day - ONE_DAY) is not None,
        )

    async def _leaders(self, reader: Reader, period: Period, series: Series) -> Leaders | None:
        ranking = Ranking(reader.server, series.key, period.key(reader.today))
        groups = await self._leaderboards.groups(ranking, reader, 1, 1, _MOST_LEADERS)
        return Leaders(period, series, groups[0]) if groups and groups[0].won else None


def _is_posted(server: Server, today: Today) -> bool:
    """A post for a day after the next was made by a wrong clock, and does not count."""
    return server.opening in (str(today.day), str(today.day + ONE_DAY))
