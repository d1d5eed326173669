"""What an ended game gives: its record, and a review of the moments that it turned on."""

import asyncio
from collections.abc import Callable, Sequence
from enum import StrEnum
from statistics import mean
from typing import NamedTuple

from cachetools import LRUCache

from bot.play import RefusedError
from bot.play.calendar import Clock
from bot.play.games.saves import Saves
from bot.play.searcher import Searcher, WorkerError
from engine import DRAW, Game, coach
from engine.coach import Finding
from engine.game import Scene
from engine.rules.moves import Event

_MOST_POINTS, _GUESSES_IN_ALL, _SLICE = 160, 1760, 200
_DROPS, _RISES, _MOMENTS = 5, 3, 5
_NOTABLE, _PRAISED, _LUCKY = 0.12, 0.08, 0.2

Progress = Callable[[float], None]


class Turn(StrEnum):
    MISTAKE = "mistake"
    STOPPED = "stopped"
    BAD_LUCK = "bad-luck"
    GOOD_LUCK = "good-luck"
    WELL_DONE = "well-done"


class Moment(NamedTuple):
    turn: Turn
    step: int
    """How many steps came before it."""
    scene: Scene
    """The position, with the better move as its hint, or else the one played."""
    played: tuple[Event, ...]
    finding: Finding
    weight: float


class Review(NamedTuple):
    chances: dict[int, float]
    """By the number of steps."""
    moments: list[Moment]


async def review_of(game: Game, searcher: Searcher, progress: Progress) -> Review:
    """In short slices of the worker's time, so that it delays no hint by more than one."""
    last = len(game.steps)
    steps = sorted({at * last // (_MOST_POINTS - 1) for at in range(_MOST_POINTS)})
    wanted = {at + later for at in steps for later in (0, 1)}
    stages = await asyncio.to_thread(
        lambda: {at: stage for at, stage in enumerate(game.stages()) if at in wanted}
    )
    guesses, found = min(_GUESSES_IN_ALL // len(steps), 60), list[float]()
    while len(found) < len(steps):
        progress(len(found) / len(steps) / 2)
        found += await searcher.in_turn(
            coach.chances, [stages[at].view for at in steps[len(found) :][: _SLICE // guesses]], guesses
        )

    suspects, moments = _suspects(game, steps, found), []
    for done, at in enumerate(suspects):
        progress(0.5 + done / len(suspects) / 2)
        before, after = stages[at], stages[min(at + 1, last)]
        played = game.steps[at][0] if at < last else None
        finding = await searcher.in_turn(
            coach.examine, before.view, played, after.view, after.unshown < before.unshown
        )
        turn, weight = _judged(finding, played is None, after.unshown < before.unshown)
        if turn:
            arrow = (
                finding.other
                if turn in (Turn.MISTAKE, Turn.STOPPED) or not played
                else before.position.preview(played)
            )
            moments.append(
                Moment(
                    turn,
                    at,
                    Scene(before.view, before.move_count, hint=arrow),
                    after.events if played else (),
                    finding,
                    weight,
                )
            )
    # One thing done well is always among them, if there is one.
    praise = max(
        (moment for moment in moments if moment.turn is Turn.WELL_DONE),
        key=lambda moment: moment.weight,
        default=None,
    )
    chosen = sorted(moments, key=lambda moment: (moment is not praise, -moment.weight))[:_MOMENTS]
    smooth = [
        found[at] if at in (0, len(found) - 1) else mean(found[at - 1 : at + 2]) for at in range(len(found))
    ]
    return Review(dict(zip(steps, smooth, strict=True)), sorted(chosen, key=lambda moment: moment.step))


def _suspects(game: Game, steps: Sequence[int], chances: Sequence[float]) -> list[int]:
    """The steps at which the chance fell or rose most, and the end of a game that was given up."""

    def change(at: int) -> float:
        around = mean(chances[at + 1 : at + 4]) - mean(chances[max(at - 2, 0) : at + 1])
        return around + chances[at + 1] - chances[at]

    ranked = sorted(range(len(steps) - 1), key=change)
    rises = [at for at in reversed(ranked) if game.steps[steps[at]][0] != DRAW and chances[at] < 0.95][
        :_RISES
    ]
    ending = [] if game.position.won else [len(steps) - 1]
    return [steps[at] for at in dict.fromkeys([*ranked[:_DROPS], *rises, *ending])]


def _judged(finding: Finding, stopped: bool, shows: bool) -> tuple[Turn | None, float]:
    gap, luck = finding.rival - finding.played, finding.later - finding.played
    if not finding.agrees and finding.other and gap >= _NOTABLE:
        return Turn.STOPPED if stopped else Turn.MISTAKE, 1.5 * gap
    if shows and luck <= -_LUCKY:
        return Turn.BAD_LUCK, -luck
    if finding.agrees and -gap >= _PRAISED:
        return Turn.WELL_DONE, -gap
    return Turn.GOOD_LUCK if shows and luck >= _LUCKY else None, luck / 2


class EndedGames:
    def __init__(self, clock: Clock, saves: Saves, searcher: Searcher) -> None:
        self._clock, self._saves, self._searcher = clock, saves, searcher
        # An ended game is final, so asking again takes no more of the solver's time.
        self._reviews: LRUCache[tuple[int, int], Review] = LRUCache(64)

    async def game(self, player: int, game_id: int) -> Game:
        return (await self._saves.load(player, game_id)).disclosed(self._clock())

    async def review(self, player: int, game_id: int, progress: Progress) -> Review:
        session = await self._saves.load(player, game_id)
        game, key = session.disclosed(self._clock()), (game_id, session.revision)
        if key not in self._reviews:
            try:
                self._reviews[key] = await review_of(game, self._searcher, progress)
            except WorkerError:
                raise RefusedError("refused.solver-busy") from None
        return self._reviews[key]

    async def reviewed(self, player: int, game_id: int) -> Review | None:
        """The review, if it is at hand."""
        return self._reviews.get((game_id, (await self._saves.load(player, game_id)).revision))
