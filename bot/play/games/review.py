"""What an ended game gives: its record, and a review of the moments that it turned on."""

import asyncio
from collections import Counter
from collections.abc import Callable
from enum import StrEnum
from statistics import median
from typing import NamedTuple

from cachetools import LRUCache

from bot.play import RefusedError
from bot.play.calendar import Clock
from bot.play.games.saves import Saves
from bot.play.searcher import Searcher, require_searches
from bot.play.worker import WorkerError
from engine import Game, coach
from engine.coach import Finding
from engine.family import MistakeKind
from engine.notation.captions import step_label
from engine.scene import Scene
from engine.wording import Phrase

_MOST_POINTS = 400
_SLICE = 40
_SUSPECTS = 8
_MOMENTS = 4
_SLIP = 0.05
_NOTABLE = 0.08
_PRAISED = 0.1
_UNLUCKY = 0.2
_ALIVE = 0.05

Progress = Callable[[float], None]


class Turn(StrEnum):
    MISTAKE = "mistake"
    STOPPED = "stopped"
    BAD_LUCK = "bad-luck"
    WELL_DONE = "well-done"


_FAULTS = (Turn.MISTAKE, Turn.STOPPED)


class Moment(NamedTuple):
    turn: Turn
    step: int
    """How many steps came before it."""
    scene: Scene
    """The position, with the better move as its hint, or else the one played."""
    played: Phrase | None
    finding: Finding


class Review(NamedTuple):
    chances: dict[int, float]
    """By the number of moves."""
    moments: list[Moment]
    accuracy: float | None
    """The share of the chance that the moves kept, luck aside. None if there never was one to keep."""
    habit: MistakeKind | None
    """The kind of mistake that cost most."""


async def review_of(game: Game, searcher: Searcher, progress: Progress) -> Review:
    """A glance at each step picks those to examine. It goes in slices, and a hint waits for one at most."""
    last = len(game.steps)
    steps = sorted({at * last // (_MOST_POINTS - 1) for at in range(_MOST_POINTS)})
    wanted = {at + later for at in steps for later in (0, 1)}
    made = [*game.steps, ()]
    stages = await asyncio.to_thread(
        lambda: {at: stage for at, stage in enumerate(game.stages()) if at in wanted}
    )
    found = list[tuple[float, float]]()
    while len(found) < len(steps):
        progress(len(found) / len(steps) / 3)
        some = [(stages[at].view, made[at]) for at in steps[len(found) :][:_SLICE]]
        found += await searcher.in_turn(coach.glances, some)
    chances = {at: before for at, (before, _) in zip(steps, found, strict=True)}
    losses = {at: before - after for at, (before, after) in zip(steps, found, strict=True)}
    choosing = [at for at in steps if len(stages[at].position.legal_moves()) > (at < last)]
    luck = {at: chances.get(at + 1, 0) - chances[at] + losses[at] for at in steps if at + 1 in chances}

    suspects = sorted(choosing, key=lambda at: -losses[at])[:_SUSPECTS]
    suspects = [at for at in suspects if losses[at] > 0.01] + sorted(luck, key=luck.__getitem__)[:1]
    moments = []
    kept = 1.0
    for done, at in enumerate(dict.fromkeys(suspects)):
        progress((1 + 2 * done / len(suspects)) / 3)
        before = stages[at]
        after = stages[min(at + 1, last)]
        shows = after.unshown < before.unshown
        played = next(iter(made[at]), None)
        finding = await searcher.in_turn(coach.examine, before.view, played, after.view, shows)
        losses[at] = finding.rival - finding.played if finding.lapse else 0
        if played and losses[at] >= _SLIP:
            kept *= finding.played / finding.rival
        if turn := _judged(finding, played is None):
            arrow = finding.other if turn in _FAULTS or not played else before.position.preview(played)
            label = step_label(before.position, made[at]) if played else None
            moments.append(
                Moment(turn, at, Scene(before.view, before.move_count, hint=arrow), label, finding)
            )

    costs = Counter[MistakeKind | None]()
    for moment in moments:
        costs[moment.finding.lapse] += round(100 * losses[moment.step]) * (moment.turn in _FAULTS)
    alive = any(max(chances[at], losses[at]) >= _ALIVE for at in choosing if at < last)
    chosen = sorted(moments, key=lambda moment: (moment.turn not in _FAULTS, -losses[moment.step]))[:_MOMENTS]
    return Review(
        _steadied({stages[at].move_count: chances[at] for at in steps}),
        sorted(chosen, key=lambda moment: moment.step),
        kept if alive else None,
        max(+costs, key=costs.__getitem__, default=None),
    )


def _steadied(chances: dict[int, float]) -> dict[int, float]:
    """A median of five takes out the jitter, and leaves a real fall as steep as it was."""
    values = list(chances.values())
    end = len(chances) - 1
    reaches = (min(at, end - at, 2) for at in range(len(values)))
    return dict(
        zip(chances, (median(values[at - far : at + far + 1]) for at, far in enumerate(reaches)), strict=True)
    )


def _judged(finding: Finding, stopped: bool) -> Turn | None:
    gap = finding.rival - finding.played
    if finding.lapse and gap >= _NOTABLE:
        return Turn.STOPPED if stopped else Turn.MISTAKE
    if finding.played - finding.later >= _UNLUCKY and not stopped:
        return Turn.BAD_LUCK
    return Turn.WELL_DONE if finding.agrees and -gap >= _PRAISED else None


class EndedGames:
    def __init__(self, clock: Clock, saves: Saves, searcher: Searcher) -> None:
        self._clock = clock
        self._saves = saves
        self._searcher = searcher
        # An ended game is final, so asking again takes no more of the solver's time.
        self._reviews: LRUCache[tuple[int, int], Review] = LRUCache(64)

    async def game(self, player: int, game_id: int) -> Game:
        return (await self._saves.load(player, game_id)).disclosed(self._clock())

    async def review(self, player: int, game_id: int, progress: Progress) -> Review:
        session = await self._saves.load(player, game_id)
        game = session.disclosed(self._clock())
        require_searches(game.rules)
        key = (game_id, session.revision)
        if key not in self._reviews:
            try:
                self._reviews[key] = await review_of(game, self._searcher, progress)
            except WorkerError:
                raise RefusedError("refused.solver-busy") from None
        return self._reviews[key]

    async def reviewed(self, player: int, game_id: int) -> Review | None:
        """The review, if it is at hand."""
        return self._reviews.get((game_id, (await self._saves.load(player, game_id)).revision))
