"""What the bot says unasked: a server's one post a day, and a player's reminder."""

from collections.abc import AsyncIterator, Callable
from datetime import date
from typing import NamedTuple

from bot.play.calendar import GRACE, HOUR, ONE_DAY, Calendar, Period
from bot.play.contests.dailies import Dailies
from bot.play.contests.series import PUZZLES, SERIES, Series
from bot.play.contests.standings import Entry, Ranking, Solvers, Standings
from bot.play.games.saves import Saves
from bot.play.servers import Server
from bot.store import installation, players, servers
from bot.store.driver import Database
from engine.rules.games import DEFAULT_GAME
from engine.scene import Scene

_REMINDER_HOURS = 3
_MOST_SOLVERS = 40


class Leaders(NamedTuple):
    series: Series
    entries: list[Entry]
    """The first few of the winners who share the best place."""
    number: int
    """How many share it."""


class Post(NamedTuple):
    server: Server
    day: date
    puzzle: Scene
    featured: Series
    streak: int
    solvers: list[Solvers]
    """Of yesterday's puzzle."""
    yesterday: list[Leaders]
    week: list[Leaders]
    """On a Monday."""
    has_solution: bool


class Reminder(NamedTuple):
    player: int
    day: date
    streak: int
    ends_at: int


class Announcements:
    def __init__(
        self, db: Database, calendar: Calendar, saves: Saves, standings: Standings, dailies: Dailies
    ) -> None:
        self._db = db
        self._calendar = calendar
        self._saves = saves
        self._standings = standings
        self._dailies = dailies

    async def posts(self, ours: Callable[[int], bool]) -> AsyncIterator[Post]:
        """Each is given until it is `posted`. Only one process has a server among `ours`."""
        today = await self._calendar.today()
        day = today.day
        if today.closes_at(day - ONE_DAY):
            return
        due = await servers.awaiting(self._db, day.isoformat(), (day + ONE_DAY).isoformat())
        for server in filter(lambda server: ours(server.id), due):
            await installation.check_writable(self._db)  # or it would be sent again and again
            await self._saves.close_overdue()
            yield await self._post(server, day)

    async def posted(self, post: Post) -> None:
        await servers.swap(self._db, post.server.id, "opening", post.server.opening, post.day.isoformat())

    async def next_post_at(self, server: Server) -> int:
        today = await self._calendar.today()
        has_todays = server.opening == today.day.isoformat()
        day_begins = today.ends_at if has_todays else today.opens_at
        return max(day_begins + GRACE, today.now + 60_000)

    async def preview(self, server: Server) -> Post:
        """Today's post as it stands."""
        return await self._post(server, (await self._calendar.today()).day)

    async def _post(self, server: Server, day: date) -> Post:
        featured = SERIES[server.game or DEFAULT_GAME]
        yesterday = day - ONE_DAY
        puzzle = await self._dailies.prepare(PUZZLES, day)
        weekly = (PUZZLES, featured) * (day.weekday() == 0)
        return Post(
            server,
            day,
            puzzle.goal.scene(puzzle.game),
            featured,
            await self._standings.server_streak(server.id),
            await self._standings.solvers(server.id, yesterday, _MOST_SOLVERS),
            await self._leaders(server.id, (featured,), yesterday.isoformat()),
            await self._leaders(server.id, weekly, Period.WEEK.key(yesterday)),
            await self._dailies.stored(PUZZLES, yesterday) is not None,
        )

    async def _leaders(self, server: int, wanted: tuple[Series, ...], period: str) -> list[Leaders]:
        found = []
        for series in wanted:
            ranking = Ranking(server, series.key, period)
            page = await self._standings.page(ranking, server=server)
            if winners := [entry for entry in page.entries if entry.won]:
                best = winners[0]
                tied = [entry for entry in winners if entry.place == best.place]
                found.append(Leaders(series, tied, await self._standings.count_tied(ranking, best)))
        return found

    async def reminders(self) -> AsyncIterator[Reminder]:
        """Each is given until the player is `reminded`, and only while it is of use."""
        today = await self._calendar.today()
        days = (today.day - ONE_DAY).isoformat(), today.day.isoformat()
        if today.now >= today.ends_at - _REMINDER_HOURS * HOUR:
            for player in await players.at_risk(self._db, *days):
                if (await self._calendar.today()).day == today.day and await players.at_risk(
                    self._db, *days, player
                ):
                    await installation.check_writable(self._db)
                    yield Reminder(
                        player, today.day, (await self._standings.stats(player)).streak, today.ends_at
                    )

    async def reminded(self, reminder: Reminder) -> None:
        await players.note_reminder(self._db, reminder.player, reminder.day.isoformat())
