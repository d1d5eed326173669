"""A server's one post a day: when it is due, what it says, sending it once, and keeping it up to date."""

from collections.abc import Callable
from datetime import date, timedelta
from typing import NamedTuple

from bot.play.calendar import ONE_DAY, Calendar, Today
from bot.play.champions import Champion, Champions
from bot.play.contests.dailies import Dailies
from bot.play.contests.leaderboards import Leaderboards, Listed, Reader, Tie
from bot.play.contests.rounds import Round, schedule_of
from bot.play.contests.series import PUZZLES, ROUND, Series
from bot.play.contests.standings import Ranking
from bot.play.contests.streaks import Streaks
from bot.play.games.saves import Saves
from bot.play.periods import Period, monday_of
from bot.play.servers import Server
from bot.store import posts, servers
from bot.store.driver import Database
from bot.store.posts import PostRow
from engine.scene import Scene

__all__ = ["Post", "PostRow", "Posts", "is_resting"]

_MOST_PLAYERS = 12  # of the day, who are named
_MOST_LEADERS = 3
_CLAIM = 30_000  # milliseconds for which one process may try to send a post, before another may
_BETWEEN_EDITS = 60_000  # milliseconds
_PINGS_FOR = 3 * ONE_DAY  # with no player
_POSTS_FOR = 14 * ONE_DAY


class Post(NamedTuple):
    server: Server
    day: date
    puzzle: Scene
    daily: Series | None
    """The round's game, if it has one."""
    role: int | None
    """The one that it pings."""
    streak: int
    players: list[tuple[Listed, Round]]
    """The day's best, in their order."""
    played: int
    is_final: bool
    champions: list[Champion]
    """In a week's first post, those of the week before."""
    leaders: dict[Period, Tie]
    """Yesterday's best, and in a month's first post those of the month before."""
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
        champions: Champions,
    ) -> None:
        self._champions = champions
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
            is_wanted = not (_is_posted(server, today) or is_resting(server, today.day))
            if is_time and is_wanted and ours(server.id):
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

    async def sent(self, post: Post, message: int, shown: str, *, has_picture: bool) -> None:
        """`shown` is a hash of its words."""
        server = post.server
        today = await self._calendar.today_in(server)
        row = PostRow(
            server=server.id,
            day=str(post.day),
            channel=server.channel or 0,
            message=message,
            closes_at=today.closes_at(post.day) or today.now,
            edited_at=today.now,
            previous_day=server.opening,
            has_picture=int(has_picture),
            shown=shown,
            version=1,  # a result may have come while it was on its way
        )
        async with self._db.transaction() as transaction:
            await servers.change(transaction, server.id, opening=row.day, posting_until=0, fault="")
            await posts.add(transaction, row)

    async def outdated(self, ours: Callable[[int], bool]) -> list[PostRow]:
        """Those of our posts that may need an edit, and have had none for a minute."""
        now = (await self._calendar.today()).now
        found = [row for row in await posts.due(self._db, now, now - _BETWEEN_EDITS) if ours(row.server)]
        if any(row.closes_at <= now for row in found):
            await self._saves.close_overdue()
        return found

    async def claim_edit(self, row: PostRow) -> tuple[PostRow, Post] | None:
        """The post as it should be now, for the one caller who is to edit it and then to call `edited`."""
        now = (await self._calendar.today()).now
        if not (claimed := await posts.claim(self._db, row, now)):
            return None
        server = await servers.get(self._db, row.server)
        day = date.fromisoformat(row.day)
        return claimed, await self._post(server, day, row.previous_day, is_final=row.closes_at <= now)

    async def edited(self, row: PostRow, post: Post, shown: str, *, has_thread: bool) -> None:
        if post.is_final:
            return await self.drop(row)
        await posts.change(self._db, row, shown=shown, shown_version=row.version, has_thread=int(has_thread))

    async def drop(self, row: PostRow) -> None:
        """Stop keeping a post up to date."""
        await posts.drop(self._db, row)

    async def not_sent(self, post: Post, *, try_again: bool) -> None:
        """Without `try_again`, today's post is sent only if an admin asks for it."""
        now = (await self._calendar.today()).now
        posts_from = post.server.posts_from if try_again else now + 1
        await servers.change(self._db, post.server.id, posting_until=0, posts_from=posts_from)

    async def preview(self, server: Server) -> Post:
        """Today's post as it stands."""
        day = (await self._calendar.today_in(server)).day
        return await self._post(server, day, server.opening, is_final=False)

    async def _post(self, server: Server, day: date, previous_day: str, *, is_final: bool) -> Post:
        puzzle = await self._dailies.prepare(PUZZLES, day)
        reader = Reader(0, server.id, day)
        ranking = Ranking(server.id, ROUND.key, Period.TODAY.key(day))
        listed = await self._leaderboards.names_from(ranking, reader, 1, _MOST_PLAYERS)
        rounds = await self._leaderboards.rounds(server.id, listed, ranking.period)

        champions = []
        if previous_day < str(monday_of(day)):
            last_week = monday_of(day) - 7 * ONE_DAY
            champions = await self._champions.of_weeks(server.id, last_week, last_week)
        periods = [Period.YESTERDAY]
        if (previous_day or str(day - ONE_DAY)) < str(day.replace(day=1)):
            periods.append(Period.LAST_MONTH)
        return Post(
            server=server,
            day=day,
            puzzle=puzzle.goal.scene(puzzle.game),
            daily=(await schedule_of(self._db, server.id)).game(day),
            role=None if _has_had_no_player(server, day, _PINGS_FOR) else server.role,
            streak=await self._streaks.of_server(server.id),
            players=[(one, rounds.get((one.player, str(day)), Round())) for one in listed],
            played=await self._leaderboards.size(ranking) if listed else 0,
            is_final=is_final,
            champions=champions,
            leaders={period: best for period in periods if (best := await self._best(reader, period))},
            has_solution=await self._dailies.stored(PUZZLES, day - ONE_DAY) is not None,
        )

    async def _best(self, reader: Reader, period: Period) -> Tie | None:
        ranking = Ranking(reader.server, ROUND.key, period.key(reader.today))
        groups = await self._leaderboards.groups(ranking, reader, 1, 1, _MOST_LEADERS)
        return groups[0] if groups and groups[0].won else None


def is_resting(server: Server, day: date) -> bool:
    """Whether the post has stopped until somebody plays."""
    return _has_had_no_player(server, day, _POSTS_FOR)


def _has_had_no_player(server: Server, day: date, for_so_long: timedelta) -> bool:
    return "" < server.last_played < str(day - for_so_long)


def _is_posted(server: Server, today: Today) -> bool:
    """A post for a day after the next was made by a wrong clock, and does not count."""
    return server.opening in (str(today.day), str(today.day + ONE_DAY))
