"""Everything that a front end can do, wired to one database."""

from bot.play.accounts import Players, Servers
from bot.play.advice import Advice
from bot.play.challenges import Challenges
from bot.play.dailies import Dailies
from bot.play.days import Clock, system_clock
from bot.play.dealer import Dealer
from bot.play.searcher import Searcher
from bot.play.sessions import Sessions
from bot.play.standings import Standings
from bot.store import dailies
from bot.store.database import Database


class App:
    def __init__(self, db: Database, secret: bytes, clock: Clock, searcher: Searcher) -> None:
        dealer = Dealer(searcher)
        self.clock, self.searcher = clock, searcher
        self.sessions = Sessions(db, clock)
        self.advice = Advice(self.sessions, searcher)
        self.dailies = Dailies(db, clock, secret, self.sessions, dealer)
        self.challenges = Challenges(db, clock, self.sessions, dealer)
        self.standings = Standings(db, clock)
        self.players = Players(db, clock, secret)
        self.servers = Servers(db, clock)

    @classmethod
    async def open(
        cls, db: Database, *, clock: Clock = system_clock, searcher: Searcher | None = None
    ) -> "App":
        return cls(db, await dailies.secret(db), clock, searcher or Searcher())

    async def close(self) -> None:
        """Stop the search worker. The database is its opener's to close."""
        await self.searcher.close()
