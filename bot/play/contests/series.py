"""What contests are held in: the deals of one game, or the puzzles."""

from typing import NamedTuple

from bot.play.games.par import PUZZLE_SERIES, AtPar
from bot.play.games.winning import ToWin
from engine import GAMES, Rules, get_rules
from engine.games import DEFAULT_GAME
from engine.wording import Phrase


class Series(NamedTuple):
    key: str
    """Stored, and part of button ids."""
    game: str
    goal: str
    hides_cards: bool = True
    """Its deals stay secret until they have closed everywhere. Without that, results are stars."""

    @property
    def rules(self) -> Rules:
        return get_rules(self.game)

    @property
    def phrase(self) -> Phrase:
        return Phrase(f"series.{self.goal}", game=self.rules)


PUZZLES = Series(PUZZLE_SERIES, DEFAULT_GAME, AtPar.name, hides_cards=False)
SERIES = {PUZZLES.key: PUZZLES} | {game: Series(game, game, ToWin.name) for game in GAMES}
ROUND = Series("round", DEFAULT_GAME, "round")
"""A server's puzzle and daily game together. It has leaderboards, but no contests of its own."""
LEADERBOARDS = {ROUND.key: ROUND} | SERIES


def daily_game(featured: Series | None) -> Series:
    """The game that /daily opens by default. A featured puzzle has its own command, and leaves it at Harp."""
    return featured if featured and featured.hides_cards else SERIES[DEFAULT_GAME]
