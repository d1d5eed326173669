"""What contests are held in, a game's deals or the puzzles, and making fresh ones from a secret seed."""

import random
from collections.abc import Awaitable, Callable, Collection, Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple, TypeVar

from bot.play import RefusedError
from bot.play.games.par import PUZZLE_SERIES, AtPar
from bot.play.games.rows import Setup
from bot.play.games.session import Showing
from bot.play.games.winning import ToWin
from bot.play.searcher import Searcher, WorkerError
from bot.store.marks import keyed
from engine import GAMES, Game, Level, Rules, get_rules, puzzles
from engine.puzzles import Puzzle, Theme
from engine.puzzles.themes import themes_of
from engine.rules.games import DEFAULT_GAME
from engine.wording import Phrase


class Series(NamedTuple):
    key: str
    """Stored, and part of button ids."""
    game: str
    goal: str

    @property
    def rules(self) -> Rules:
        return get_rules(self.game)

    @property
    def phrase(self) -> Phrase:
        return Phrase(f"series.{self.goal}", game=self.rules)


PUZZLES = Series(PUZZLE_SERIES, DEFAULT_GAME, AtPar.name)
SERIES = {PUZZLES.key: PUZZLES} | {game: Series(game, game, ToWin.name) for game in GAMES}


T = TypeVar("T")
_ATTEMPTS = 2000
_EARLY_ATTEMPTS = 50
# ahead of time, and while a player waits
_COACH_GAMES = 5
_HURRIED_GAMES = 2
_DEALS_A_GAME = 3


class Dealer:
    def __init__(self, searcher: Searcher) -> None:
        self._searcher = searcher
        self._waiting: set[int] = set()

    async def setup(
        self, series: Series, level: Level, seed: bytes, player: int | None, unlike: Collection[Setup] = ()
    ) -> Setup:
        """`player` is who waits for it, if anybody does."""
        rules = get_rules(series.game, level)
        makers = {
            ToWin.name: partial(self._deal, hurried=player is not None),
            AtPar.name: partial(self._par, unlike),
        }
        with self._waited_for(player):
            return await makers[series.goal](rules, seed)

    async def _deal(self, rules: Rules, seed: bytes, *, hurried: bool) -> Setup:
        """A deal that the coach has won; or, where it wins too seldom, the last one that it lost."""
        seeds = [keyed(seed, f"early {number}") for number in range(_EARLY_ATTEMPTS * hurried)]
        if seeds and (early := await self._searcher.early_deal(rules, seeds)):
            return Setup(
                Game.start(rules, early.deck), early.line
            )  # nobody waits for the coach to be compiled
        games_left = _HURRIED_GAMES if hurried else _COACH_GAMES
        for left in reversed(range(_DEALS_A_GAME * games_left)):
            deal = await _first(partial(self._searcher.try_deal, rules), keyed(seed, f"deal {left}"))
            game = opening = Game.start(rules, deal.deck)
            if not left or await self._searcher.looks_winnable(game):
                game = await self._searcher.coach_plays(game)
                games_left = games_left - 1
                if game.position.won or not games_left:
                    break
        return Setup(opening, deal.line, coach=Showing(game.position.home, game.move_count))

    async def _par(self, unlike: Collection[Setup], rules: Rules, seed: bytes) -> Setup:
        taken = set()
        for other in filter(None, (setup.goal.solved for setup in unlike)):
            taken.add((other if other.rating else await self._searcher.in_turn(puzzles.studied, other)).theme)
        theme = random.Random(seed).choice([theme for theme in themes_of(rules) if theme not in taken])
        return Setup.of(AtPar(await self.puzzle(rules, seed, theme)))

    async def puzzle(self, rules: Rules, seed: bytes, theme: Theme) -> Puzzle:
        with self._waited_for(None):
            return await _first(partial(self._searcher.try_puzzle, rules, theme=theme), seed)

    @contextmanager
    def _waited_for(self, player: int | None) -> Iterator[None]:
        """A player can wait for one at a time."""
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


async def _first(attempt: Callable[[bytes], Awaitable[T | None]], seed: bytes) -> T:
    for number in range(_ATTEMPTS):
        if found := await attempt(keyed(seed, str(number))):
            return found
    raise RefusedError("refused.no-deal")
