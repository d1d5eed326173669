"""Which puzzle a player gets. Fresh unranked ones wait in the database, beside those that ship."""

import asyncio
import itertools
from contextlib import suppress
from datetime import date
from functools import cache
from typing import NamedTuple

from bot import chance
from bot.play import RefusedError
from bot.play.calendar import HOUR, Calendar
from bot.play.contests.dailies import Dailies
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
from bot.play.games.session import Summary, require_no_secret
from bot.play.games.snapshot import Snapshot
from bot.play.searcher import Searcher, Urgency
from bot.play.worker import WorkerError
from bot.store import games
from bot.store import puzzles as store
from bot.store.driver import Database
from bot.store.games import PuzzleTry
from bot.store.puzzles import RatingRow
from engine import Level, get_rules
from engine.games import DEFAULT_GAME
from engine.puzzles import Fork, Puzzle, Theme, require_puzzles, tempting_fork, themes_of
from engine.puzzles.shelf import lessons, puzzle_games, shelf, starters
from engine.wording import Phrase

_BEFORE_A_RETRY = 24 * HOUR


class Entered(NamedTuple):
    board: Snapshot
    why_not: Phrase | None = None
    """Why the board is unranked, where the player has asked for a day that is still open."""


class Solved(NamedTuple):
    """What the pages of a solution show."""

    puzzle: Puzzle
    fork: Fork | None
    ratings: tuple[RatingRow, ...] = ()
    """What opening it has done to the player's rating."""


class Puzzles:
    def __init__(
        self,
        db: Database,
        calendar: Calendar,
        searcher: Searcher,
        saves: Saves,
        boards: Boards,
        dealer: Dealer,
        dailies: Dailies,
    ) -> None:
        self._db = db
        self._calendar = calendar
        self._searcher = searcher
        self._saves = saves
        self._boards = boards
        self._dealer = dealer
        self._dailies = dailies

    async def restock(self) -> None:
        """Keep one fresh puzzle of each game, level and theme."""
        for game in puzzle_games():
            spares = map(Puzzle.parse, (await store.spares(self._db, game)).values())
            held = {(puzzle.start.rules.level, puzzle.theme) for puzzle in spares}
            for level, theme in itertools.product(Level, themes_of(get_rules(game))):
                if (level, theme) not in held:
                    seed = chance.source.randbytes(32)
                    puzzle = await self._dealer.puzzle(get_rules(game, level), seed, theme)
                    await store.add(self._db, game, level.value, puzzle.to_json())

    async def enter(self, who: Who, day: date | None = None) -> Entered:
        """A day's puzzle, by default today's; but for a newcomer the lesson. None is made on a bare press."""
        if not await games.puzzle_tries(self._db, who.id):
            return Entered(await self.another(who.id))
        today = await self._calendar.today_for(who.id, who.home)
        if day is None and not await self._dailies.stored(PUZZLES, today.day):
            return Entered(await self.another(who.id), Phrase("puzzle.not-ready"))
        board = await self._dailies.enter(who, PUZZLES, day)
        is_barred = board.game.occasion.day == today.day and not board.game.occasion.ranked
        return Entered(board, Phrase("puzzle.seen") if is_barred else None)

    async def another(
        self, player: int, game: str | None = None, level: Level | None = None, theme: Theme | None = None
    ) -> Snapshot:
        """An unranked puzzle: a newcomer's lesson, one that was failed some days ago, or else a new one."""
        rules = get_rules(game or DEFAULT_GAME)
        if rules.id not in puzzle_games():
            raise RefusedError("puzzle.none", game=rules)
        require_puzzles(rules, theme)
        tries = await games.puzzle_tries(self._db, player)
        if not tries:
            goal = AtPar(lessons()[0], unrated=True)
        elif not (level or theme) and (failed := await self._due_again(player, game, tries)):
            goal = AtPar(failed, unrated=True, again=True)
        else:
            goal = AtPar(await self._suited(player, rules.id, level, theme, tries))
        return await self._start(player, goal)

    async def after(self, player: int, old: Summary, theme: Theme | None = None) -> Snapshot:
        """The puzzle that follows another: the next lesson, or an unranked one of the same game."""
        if old.goal.puzzle in lessons()[:-1] and not theme:
            following = lessons()[lessons().index(old.goal.puzzle) + 1]
            return await self._start(player, AtPar(following, unrated=True))
        return await self.another(player, old.rules.id, theme=theme)

    async def _start(self, player: int, goal: AtPar) -> Snapshot:
        return await self._boards.of(await self._saves.start(player, FREE, Setup.of(goal), private=True))

    async def _due_again(self, player: int, game: str | None, tries: list[PuzzleTry]) -> Puzzle | None:
        """The failed puzzle that has waited longest, unless the last puzzle was such a one too."""
        failed = {one.start for one in tries if one.lost_rating}
        latest = tries[-1]
        if latest.start in failed and not latest.lost_rating:
            return None
        failed -= {one.start for one in tries if one.flawless}
        last_tries = {one.start: one for one in tries if one.start in failed}
        now = (await self._calendar.today()).now
        due = [
            one
            for one in last_tries.values()
            if game in (None, one.game)
            and one.touched_at + _BEFORE_A_RETRY <= now
            and (one.closes_at or 0) + _BEFORE_A_RETRY <= now
        ]
        if not due:
            return None
        oldest = min(due, key=lambda one: one.touched_at)
        return (await self._saves.load(player, oldest.id)).goal.puzzle

    async def _suited(
        self, player: int, game: str, level: Level | None, theme: Theme | None, tries: list[PuzzleTry]
    ) -> Puzzle:
        """One that is as hard as suits the player, and is new to them or else long past."""
        rating = await rating_of(self._db, player)
        shipped = await asyncio.to_thread(_shipped, game)
        last_met = {one.start: number for number, one in enumerate(tries)}
        while True:
            stored = await store.spares(self._db, game)
            spares = {AtPar.parse(text).puzzle: spare for spare, text in stored.items()}
            fitting = [
                (puzzle, start)
                for puzzle, start in (*((puzzle, "") for puzzle in spares), *shipped)
                if level in (None, puzzle.start.rules.level) and theme in (None, puzzle.theme)
            ]
            candidates = [puzzle for puzzle, start in fitting if start not in last_met]
            if not candidates:
                fitting.sort(key=lambda pair: last_met[pair[1]])
                candidates = [puzzle for puzzle, _ in fitting[: len(fitting) // 2 + 1]]
            puzzle = suited(candidates, rating, chance.source)
            if puzzle not in spares or await store.take(self._db, spares[puzzle]):
                return puzzle

    async def solution_of_day(self, who: Who, day: date) -> Solved:
        """That of a day which has closed. From then on the puzzle is not rated for this player."""
        await self._dailies.disclose(who, PUZZLES, day)
        setup = await self._dailies.stored(PUZZLES, day)
        if not (setup and setup.goal.puzzle):
            raise RefusedError("refused.no-puzzle")
        await self._saves.note_solution_seen(who.id, setup)
        return Solved(setup.goal.puzzle, await self._tempting_fork(setup.goal.puzzle))

    async def solution_of_game(self, player: int, game_id: int) -> Solved:
        """That of a player's own puzzle. It ends a try that is still open."""
        session = await self._saves.load(player, game_id)
        require_no_secret(session.occasion.running_until((await self._calendar.today()).now))
        if not isinstance(session.goal, AtPar):
            raise RefusedError("refused.no-puzzle")
        puzzle = session.goal.puzzle
        ratings: tuple[RatingRow, ...] = ()
        if session.open:
            ended = await self._boards.act(player, game_id, session.revision, Do.GIVE_UP)
            ratings = ended.board.ratings
        await self._saves.note_solution_seen(player, Setup.of(AtPar(puzzle)))
        return Solved(puzzle, session.goal.fork or await self._tempting_fork(puzzle), ratings)

    async def _tempting_fork(self, puzzle: Puzzle) -> Fork | None:
        with suppress(WorkerError):  # the solution is shown without its idea
            return await self._searcher.run(Urgency.NEEDED, tempting_fork, puzzle)
        return None


@cache
def _shipped(game: str) -> list[tuple[Puzzle, str]]:
    """A game's shipped puzzles, each with its start as a stored game has it."""
    shelves = [starters(game), *(shelf(get_rules(game, level)) for level in Level)]
    return [(puzzle, start_text(puzzle.start)) for puzzles in shelves for puzzle in puzzles]
