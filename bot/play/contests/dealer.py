"""Makes the fresh deal or puzzle of a contest from a secret seed."""

import asyncio
import random
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import TypeVar

from bot.play import RefusedError
from bot.play.contests.series import Series
from bot.play.games.par import AtPar
from bot.play.games.rows import Setup
from bot.play.games.session import CoachResult
from bot.play.searcher import Searcher, Urgency, played_by_coach, require_coach
from bot.play.worker import WorkerError
from bot.store.marks import keyed
from engine import Deal, Game, Level, Rules, coach, get_rules, solver
from engine.coach.count import count_to_beat
from engine.puzzles import Puzzle, Theme, themes_of, try_puzzle

T = TypeVar("T")

_ATTEMPTS = 2000  # at one deal or puzzle; each takes a fraction of a second
_EARLY_ATTEMPTS = 50  # the same, while the worker is still compiling
_COACH_GAMES = 5  # that the coach may lose before a deal is taken all the same
_HURRIED_COACH_GAMES = 2  # the same, while a player waits
_DEALS_A_GAME = 3  # that are looked at for each one that the coach plays


class Dealer:
    def __init__(self, searcher: Searcher) -> None:
        self._searcher = searcher
        self._waiting: set[int] = set()

    async def setup(
        self, series: Series, level: Level, seed: bytes, player: int | None, unlike: Collection[Setup] = ()
    ) -> Setup:
        """`player` is who waits for it, if anybody does. A puzzle has none of the themes of `unlike`."""
        rules = get_rules(series.game, level)
        require_coach(rules)
        with self._waited_for(player):
            if not series.hides_cards:
                return await self._puzzle_unlike(unlike, rules, seed)
            return await self._deal(rules, seed, hurried=player is not None)

    async def puzzle(self, rules: Rules, seed: bytes, theme: Theme) -> Puzzle:
        with self._waited_for(None):
            return await self._first(partial(try_puzzle, rules, theme=theme), seed)

    async def _deal(self, rules: Rules, seed: bytes, *, hurried: bool) -> Setup:
        """A deal that the coach has won; or, where it wins too seldom, the last one that it lost."""
        if hurried:  # nobody should wait for the coach to be compiled
            seeds = [keyed(seed, f"early {number}") for number in range(_EARLY_ATTEMPTS)]
            with suppress(WorkerError):
                if early := await self._searcher.run(Urgency.EARLY, first_deal, rules, seeds):
                    return Setup(Game.start(rules, early.deck), early.line)
        games_left = _HURRIED_COACH_GAMES if hurried else _COACH_GAMES
        for deals_left in reversed(range(_DEALS_A_GAME * games_left)):
            deal = await self._first(partial(solver.try_deal, rules), keyed(seed, f"deal {deals_left}"))
            opening = Game.start(rules, deal.deck)
            if deals_left and not await self._searcher.run(Urgency.PATIENT, coach.looks_winnable, opening):
                continue
            played = await played_by_coach(self._searcher, opening)
            games_left -= 1
            if played.position.won or not games_left:
                break
        count = await asyncio.to_thread(count_to_beat, played)
        return Setup(opening, deal.line, coach=CoachResult(played.position.home, played.move_count, count))

    async def _puzzle_unlike(self, others: Collection[Setup], rules: Rules, seed: bytes) -> Setup:
        taken = {other.goal.puzzle.theme for other in others if other.goal.puzzle}
        theme = random.Random(seed).choice([theme for theme in themes_of(rules) if theme not in taken])
        return Setup.of(AtPar(await self.puzzle(rules, seed, theme)))

    async def _first(self, attempt: Callable[[bytes], T | None], seed: bytes) -> T:
        """The result of the first attempt that succeeds, each with a seed of its own."""
        for number in range(_ATTEMPTS):
            if found := await self._searcher.run(Urgency.BACKGROUND, attempt, keyed(seed, str(number))):
                return found
        raise RefusedError("refused.no-deal")

    @contextmanager
    def _waited_for(self, player: int | None) -> Iterator[None]:
        """Refuse a player who waits for another deal already, and turn a worker's death into a refusal."""
        if player in self._waiting:
            raise RefusedError("refused.dealing")
        if player is not None:
            self._waiting.add(player)
        try:
            yield
        except WorkerError:
            raise RefusedError("refused.no-deal") from None
        finally:
            self._waiting.discard(player)


def first_deal(rules: Rules, seeds: Iterable[bytes]) -> Deal | None:
    return next(filter(None, (solver.try_deal(rules, seed) for seed in seeds)), None)
