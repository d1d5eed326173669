"""What an ended game gives: its record, its review, and a verdict on a move that its player tries there."""

import asyncio
from collections.abc import Callable, Collection
from typing import NamedTuple

from cachetools import LRUCache

from bot.play import RefusedError
from bot.play.calendar import Clock
from bot.play.games.saves import Saves
from bot.play.searcher import Searcher, Urgency, require_coach
from engine import DRAW, Game
from engine.choices import Choice
from engine.coach import Moment, Review
from engine.coach.findings import is_about_as_good
from engine.coach.judging import chance_after
from engine.coach.reviews import next_job, review_jobs
from engine.family import family_of
from engine.rules.moves import Moves
from engine.search.unseen import imagined

Progress = Callable[[float], None]

_KEPT_REVIEWS = 64


class Answer(NamedTuple):
    """The coach's verdict on a move that the player tries in place of a mistake."""

    chance: float
    is_good: bool
    is_the_same: bool
    """It is the mistake itself."""


async def review_of(game: Game, hinted: Collection[int], searcher: Searcher, progress: Progress) -> Review:
    """It goes in short jobs, so that a hint waits for one at most."""
    jobs = review_jobs(game, hinted)
    result = None
    while not isinstance(job := await asyncio.to_thread(next_job, jobs, result), Review):
        progress(job.done)
        result = await searcher.run(Urgency.PATIENT, job.function, *job.args)
    return job


def choices_at(moment: Moment) -> dict[Choice, Moves]:
    """What could have been pressed in the position of a moment, Draw aside."""
    view = moment.view
    return family_of(view.rules).choices(imagined(view), view.unseen, (), None)


class EndedGames:
    def __init__(self, clock: Clock, saves: Saves, searcher: Searcher) -> None:
        self._clock = clock
        self._saves = saves
        self._searcher = searcher
        # An ended game is final, so asking again takes no more of the solver's time.
        self._reviews: LRUCache[tuple[int, int], Review] = LRUCache(_KEPT_REVIEWS)

    async def game(self, player: int, game_id: int) -> Game:
        return (await self._saves.load(player, game_id)).disclosed(self._clock())

    async def review(self, player: int, game_id: int, progress: Progress) -> Review:
        session = await self._saves.load(player, game_id)
        game = session.disclosed(self._clock())
        require_coach(game.rules)
        key = (game_id, session.revision)
        if key not in self._reviews:
            self._reviews[key] = await review_of(game, session.hinted, self._searcher, progress)
        return self._reviews[key]

    async def reviewed(self, player: int, game_id: int) -> Review | None:
        """The review, if it is at hand."""
        session = await self._saves.load(player, game_id)
        return self._reviews.get((game_id, session.revision))

    async def judge(self, player: int, moment: Moment, key: str) -> Answer:
        """Judge the choice with this key, or the draw, as an answer to a mistake."""
        offered = {choice.key: moves for choice, moves in choices_at(moment).items()}
        if imagined(moment.view).allows(DRAW):
            offered[str(DRAW)] = (DRAW,)
        moves = offered.get(key)
        if not moves:
            raise RefusedError("refused.unknown-button")
        if moves == moment.played:
            return Answer(moment.after, is_good=False, is_the_same=True)
        if moment.reason and moves == moment.reason.press.moves:
            return Answer(moment.before, is_good=True, is_the_same=False)
        chance = await self._searcher.run(Urgency.ASKED, chance_after, moment.view, moves, player=player)
        return Answer(chance, is_about_as_good(moment, chance), is_the_same=False)
