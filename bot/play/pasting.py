"""Games that players bring from elsewhere."""

import asyncio
from itertools import islice

from bot.play import RefusedError
from bot.play.calendar import ONE_DAY, Calendar
from bot.play.contests.series import SERIES
from bot.play.games.boards import Boards
from bot.play.games.occasions import PASTED
from bot.play.games.rows import ContestRow, Setup, setup_of
from bot.play.games.saves import Saves
from bot.play.games.snapshot import Snapshot
from bot.store import challenges, dailies, open_challenges
from bot.store.driver import Database
from engine import BadRecordError, Game, Record, View, read_records, spelling_of
from engine.family import family_of


class Pasting:
    def __init__(self, db: Database, calendar: Calendar, saves: Saves, boards: Boards) -> None:
        self._db = db
        self._calendar = calendar
        self._saves = saves
        self._boards = boards

    async def start(self, player: int, text: str, private: bool | None = None) -> Snapshot:
        """Start at the last position of a record or a board. That ends an earlier pasted game of its kind."""
        game = await asyncio.to_thread(_read, text)
        today = await self._calendar.today()
        first_open = await self._calendar.last_closed_everywhere() + ONE_DAY
        contests: list[tuple[str, ContestRow]] = [
            *((row.series, row) for row in await dailies.since(self._db, str(first_open))),
            *((row.series, row) for row in await challenges.running(self._db, player, today.now)),
            *((row.series, row) for row in await open_challenges.running(self._db, today.now)),
        ]
        for series, row in contests:
            contest = setup_of(SERIES[series].rules, row).game.view
            if _copies(game.opening.view, contest) or _copies(game.view, contest):
                raise RefusedError("refused.contest-copy")
        if old := await self._saves.find(player, spelling_of(game.rules), PASTED):
            await self._saves.commit(old, old.given_up())
        session = await self._saves.start(player, PASTED, Setup(game.opening), private=private)
        if game.steps or game.position.won:
            session = await self._saves.commit(session, session.advanced(game))
        return await self._boards.of(session)


def _read(text: str) -> Game:
    found = list(islice(read_records(text), 2))
    match found:
        case [BadRecordError() as error, *_]:
            raise error
        case [Record() as record]:
            return record.replay()
    raise RefusedError("refused.one-paste")


def _copies(pasted: View, contest: View) -> bool:
    family = family_of(contest.rules)
    return family is family_of(pasted.rules) and family.copies_deal(pasted, contest)
