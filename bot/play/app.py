"""Everything that a front end can do, wired to one database."""

from datetime import UTC, tzinfo
from pathlib import Path

from bot.play.calendar import Calendar, Clock, system_clock
from bot.play.champions import Champions
from bot.play.contests.challenges import Challenges
from bot.play.contests.dailies import Dailies, Sharing
from bot.play.contests.dealer import Dealer
from bot.play.contests.leaderboards import Leaderboards
from bot.play.contests.members import Members
from bot.play.contests.open_challenges import OpenChallenges
from bot.play.contests.puzzles import Puzzles
from bot.play.contests.standings import Standings, rank
from bot.play.contests.streaks import Streaks
from bot.play.erasures import ErasureLog
from bot.play.games.boards import Boards
from bot.play.games.review import EndedGames
from bot.play.games.saves import Saves
from bot.play.games.starting import Starter
from bot.play.outages import Outages
from bot.play.pasting import Pasting
from bot.play.players import Players
from bot.play.posts import Posts
from bot.play.privacy import Privacy
from bot.play.reminders import Reminders
from bot.play.searcher import Searcher
from bot.play.servers import Servers
from bot.store import installation
from bot.store.driver import Database


class App:
    def __init__(
        self,
        db: Database,
        secret: bytes,
        clock: Clock,
        searcher: Searcher,
        zone: tzinfo | None,
        erasures_file: Path | None,
    ) -> None:
        self.clock = clock
        self.searcher = searcher
        self.calendar = calendar = Calendar(db, clock, zone)
        self.saves = saves = Saves(db, clock, calendar, rank)
        dealer = Dealer(searcher)
        self.players = Players(db)
        erasures = ErasureLog(db, erasures_file)
        self.privacy = Privacy(db, clock, calendar, secret, erasures)
        self.members = members = Members(db, clock, calendar, secret, erasures)
        self.outages = Outages(db, calendar)
        self.streaks = streaks = Streaks(db, calendar)
        self.servers = Servers(db, clock, calendar)
        self.standings = Standings(db, calendar, streaks)
        self.challenges = Challenges(db, clock, searcher, saves, dealer, secret)
        self.boards = boards = Boards(db, clock, searcher, saves, self.players)
        self.start = Starter(db, clock, saves, boards, searcher)
        self.pasting = Pasting(db, calendar, saves, boards)
        self.ended = EndedGames(clock, saves, searcher)
        self.dailies = Dailies(db, calendar, secret, saves, boards, dealer, members)
        self.puzzles = Puzzles(db, calendar, searcher, saves, boards, dealer, self.dailies)
        self.sharing = Sharing(db, saves, boards, self.standings, streaks, members)
        self.leaderboards = Leaderboards(db)
        self.open_challenges = OpenChallenges(db, clock, saves, dealer, self.challenges)
        self.champions = Champions(db, calendar, saves, members, self.leaderboards)
        self.posts = Posts(db, calendar, saves, streaks, self.leaderboards, self.dailies, self.champions)
        self.reminders = Reminders(db, calendar, streaks)

    @classmethod
    async def open(
        cls,
        db: Database,
        *,
        clock: Clock = system_clock,
        searcher: Searcher | None = None,
        zone: tzinfo | None = UTC,
        erasures_file: Path | None = None,
    ) -> "App":
        app = cls(db, await installation.secret(db), clock, searcher or Searcher(), zone, erasures_file)
        await app.privacy.catch_up()
        return app

    async def close(self) -> None:
        """Stop the search worker. The database is its opener's to close."""
        await self.searcher.close()
