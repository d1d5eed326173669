"""Which puzzle a player gets. Fresh unranked ones wait in the database, beside those that ship."""

import asyncio
import itertools
from datetime import date
from functools import cache
from typing import NamedTuple

from bot import chance
from bot.play import RefusedError
from bot.play.calendar import Calendar
from bot.play.contests.dailies import Dailies, opened
from bot.play.contests.dealer import Dealer
from bot.play.contests.members import Who
from bot.play.contests.series import PUZZLES
from bot.play.games.actions import Do
from bot.play.games.boards import Boards
from bot.play.games.occasions import FREE
from bot.play.games.par import AtPar
from bot.play.games.ratings import rating_of, suited
from bot.play.games.rows import Setup, start_text
from bot.play.games.saves import Saves
from bot.play.games.session import require_no_secret
from bot.play.games.snapshot import Snapshot
from bot.store import games
from bot.store import puzzles as store
from bot.store.driver import Database
from engine import Level, get_rules
from engine.puzzles import Puzzle, Theme, require_puzzles, themes_of
from engine.puzzles.shelf import first_puzzle, puzzle_games, shelf
from engine.rules.games import DEFAULT_GAME
from engine.wording import Phrase


class Entered(NamedTuple):
    board: Snapshot
    why_not: Phrase | None = None
    """Set if the board is an unranked puzzle that stands in for the day's."""


class Puzzles:
    def __init__(
        self,
        db: Database,
        calendar: Calendar,
        saves: Saves,
        boards: Boards,
        dealer: Dealer,
        dailies: Dailies,
    ) -> None:
        self._db = db
        self._calendar = calendar
        self._saves = saves
        self._boards = boards
        self._dealer = dealer
        self._dailies = dailies

    async def restock(self) -> None:
        """One of each game, level and theme."""
        for game in puzzle_games():
            spares = map(Puzzle.parse, (await store.spares(self._db, game)).values())
            held = {(puzzle.start.rules.level, puzzle.theme) for puzzle in spares}
            for level, theme in itertools.product(Level, themes_of(get_rules(game))):
                if (level, theme) not in held:
                    puzzle = await self._dealer.puzzle(
                        get_rules(game, level), chance.source.randbytes(32), theme
                    )
                    await store.add(self._db, game, level.value, puzzle.to_json())

    async def enter(self, who: Who) -> Entered:
        """Today's, or for a newcomer the first one. None is made while a player waits."""
        today = await self._calendar.today()
        if not await games.puzzles_begun(self._db, who.id):
            return Entered(await self.another(who.id))
        if not await self._dailies.stored(PUZZLES, today.day):
            return Entered(await self.another(who.id), Phrase("puzzle.not-ready"))
        return Entered(await self._dailies.enter(who, PUZZLES))

    async def another(
        self, player: int, game: str | None = None, level: Level | None = None, theme: Theme | None = None
    ) -> Snapshot:
        """An unranked one that is new to the player, and as hard as suits them."""
        rules = get_rules(game or DEFAULT_GAME)
        if rules.id not in puzzle_games():
            raise RefusedError("puzzle.none", game=rules)
        require_puzzles(rules, theme)
        begun = await games.puzzles_begun(self._db, player)
        puzzle = (
            await self._nearest(player, rules.id, level, theme, set(begun))
            if begun or game or level or theme
            else first_puzzle()
        )
        return await self._boards.of(
            await self._saves.start(player, FREE, Setup.of(AtPar(puzzle)), private=True)
        )

    async def _nearest(
        self, player: int, game: str, level: Level | None, theme: Theme | None, begun: set[str]
    ) -> Puzzle:
        rating = await rating_of(self._db, player)
        shipped = await asyncio.to_thread(_shipped, game)
        while True:
            stored = await store.spares(self._db, game)
            spares = {AtPar.parse(text).puzzle: spare for spare, text in stored.items()}
            fitting = [
                (puzzle, start)
                for puzzle, start in (*((puzzle, "") for puzzle in spares), *shipped)
                if level in (None, puzzle.start.rules.level) and theme in (None, puzzle.theme)
            ]
            new = [puzzle for puzzle, start in fitting if start not in begun]
            puzzle = suited(new or [puzzle for puzzle, _ in fitting], rating, chance.source)
            if puzzle not in spares or await store.take(self._db, spares[puzzle]):
                return puzzle

    async def of_day(self, day: date) -> Puzzle:
        """A closed day's, to show its solution."""
        today = await self._calendar.today()
        require_no_secret(today.closes_at(opened(today, day)))
        setup = await self._dailies.stored(PUZZLES, day)
        return _required(setup.goal.solved if setup else None)

    async def of_game(self, player: int, game_id: int) -> Puzzle:
        """To show its solution, which ends a try that is still open."""
        session = await self._saves.load(player, game_id)
        require_no_secret(session.occasion.secret_until((await self._calendar.today()).now))
        puzzle = _required(session.goal.solved)
        if session.open:
            await self._boards.act(player, game_id, session.revision, Do.GIVE_UP)
        return puzzle


def _required(puzzle: Puzzle | None) -> Puzzle:
    if not puzzle:
        raise RefusedError("refused.no-puzzle")
    return puzzle


@cache
def _shipped(game: str) -> list[tuple[Puzzle, str]]:
    """Each with its start as a game stores it."""
    return [(puzzle, start_text(puzzle.start)) for level in Level for puzzle in shelf(get_rules(game, level))]
