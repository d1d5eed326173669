"""A review of a game: its chance to win after each decision, and the moments that it turned on."""

from collections import Counter
from collections.abc import Callable, Generator, Iterator
from enum import StrEnum
from typing import Any, NamedTuple

from engine.coach.chart import accuracy_of, chart_of
from engine.coach.decisions import Decision, decisions_of
from engine.coach.judging import Finding, Glance, examine, glances, rival_of
from engine.coach.sight import Sight
from engine.facts import Habit
from engine.game import Game
from engine.reasons import Reason, explain, label_of
from engine.rules.cards import Cards
from engine.rules.moves import Moves
from engine.search.unseen import imagined, unseen_cards
from engine.view import View
from engine.wording import Phrase

NOTABLE = 0.08
"""A decision that loses this much of the chance is a mistake."""
LARGE_FALL = 2 * NOTABLE
"""Every such fall of the chart is named."""

_SLICE = 30  # decisions in one job, so that the worker is soon free for others
_SUSPICIOUS = 0.025  # a rough loss that is worth examining
_SUSPECTS = 12  # the most that are examined for that reason
_PRAISED = 0.12  # what a good decision keeps over its rival
_TRIES_AT_PRAISE = 2


class MomentKind(StrEnum):
    MISTAKE = "mistake"
    LUCK = "luck"
    GOOD = "good"
    STOPPED = "stopped"


class Moment(NamedTuple):
    kind: MomentKind
    first: int
    last: int
    """The numbers of its decision's first and last move."""
    before: float
    after: float
    """Chances to win. A mistake ends, and the luck of the same decision begins, before a card is shown."""
    view: View
    """The position before the decision, or for luck the one after it."""
    played: Moves = ()
    label: Phrase | None = None
    """Of the moves played."""
    reason: Reason | None = None
    """For the coach's press."""
    shown: Cards = ()
    """The cards that were bad luck."""

    @property
    def moves_made(self) -> int:
        """How many moves lead to its decision."""
        return self.last if self.kind is MomentKind.STOPPED else self.first - 1

    @property
    def why(self) -> Phrase:
        if not self.reason:
            return Phrase("why.luck", cards=self.shown, n=len(self.shown))
        return self.reason.worded(proved=self.before == 1)


def is_about_as_good(mistake: Moment, chance: float) -> bool:
    """Whether a move with this chance does about as well as the coach's did in the position of a mistake."""
    return mistake.before - chance <= max(NOTABLE / 2, (mistake.before - mistake.after) / 4)


class Review(NamedTuple):
    chances: dict[int, float]
    """By the number of moves made."""
    moments: list[Moment]
    """In the order of the game."""
    accuracy: float | None
    """None if there was never a decision to make."""
    habit: Habit | None
    """What would have avoided the costliest mistakes, if their reasons say."""


class Job(NamedTuple):
    """A search that a review needs. It is short, and can be run in another process."""

    function: Callable[..., Any]
    args: tuple[object, ...]
    done: float
    """About how much of the review is done, from 0 to 1."""


def review(game: Game) -> Review:
    """The same for the same moves, however they were grouped into steps."""
    jobs = review_jobs(game)
    result = None
    while not isinstance(job := next_job(jobs, result), Review):
        result = job.function(*job.args)
    return job


def next_job(jobs: Generator[Job, Any, Review], result: object) -> Job | Review:
    """Hand over the result of the last job, and get the next one, or at the end the review."""
    try:
        return jobs.send(result)
    except StopIteration as stop:
        finished: Review = stop.value
        return finished


def review_jobs(game: Game) -> Generator[Job, Any, Review]:
    """A review for a caller that runs the searches itself, with `next_job`."""
    reviewer = _Reviewer(game)
    yield from reviewer.glance_at_all()
    suspects = reviewer.suspects()
    for count, index in enumerate(suspects):
        yield from reviewer.examine(index, done=0.4 + 0.4 * count / len(suspects))
    if not game.position.won:
        yield from reviewer.examine_the_end()
    while (fall := reviewer.unexamined_fall()) is not None:
        yield from reviewer.examine(fall, done=0.85)
    praise = yield from reviewer.praise()
    return reviewer.result(praise)


class _Reviewer:
    """Stage number i is the position before decision number i, and the last stage is the end of the game."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._moves = game.moves
        self._decisions = list(decisions_of(game))
        self._glances: list[Glance] = []
        self._findings: dict[int, Finding] = {}
        self._ending: Finding | None = None

    def glance_at_all(self) -> Generator[Job, Any, None]:
        stages = [(one.before, one.moves + one.following if one.shows else ()) for one in self._decisions]
        stages.append((self._game.view, ()))
        # Where every card is known, the player's own win is the proof.
        wanted = [stage for stage in dict.fromkeys(stages) if stage[0].unshown or not self._game.position.won]
        found: dict[tuple[View, Moves], Glance] = {}
        for start in range(0, len(wanted), _SLICE):
            some = wanted[start : start + _SLICE]
            results = yield Job(glances, (some,), 0.4 * start / len(wanted))
            found.update(zip(some, results, strict=True))
        self._glances = [found.get(stage, Glance(1.0, 1.0)) for stage in stages]
        if self._game.position.won:
            self._glances[-1] = Glance(1.0, 1.0)

    def suspects(self) -> list[int]:
        losses = {}
        for index, decision in enumerate(self._decisions):
            glance = self._glances[index]
            played = glance.played if decision.shows else self._glances[index + 1].before
            if decision.had_choice and glance.before - played >= _SUSPICIOUS:
                losses[index] = glance.before - played
        return sorted(losses, key=lambda index: -losses[index])[:_SUSPECTS]

    def examine(self, index: int, done: float) -> Generator[Job, Any, None]:
        decision = self._decisions[index]
        sight = Sight(decision.last_shown, self._moves[decision.last_shown_at : decision.first - 1])
        moves = decision.moves + decision.following
        self._findings[index] = yield Job(examine, (sight, moves, decision.after), done)

    def examine_the_end(self) -> Generator[Job, Any, None]:
        self._ending = yield Job(examine, (Sight.of(self._game), (), self._game.view), 0.8)

    def unexamined_fall(self) -> int | None:
        """The decision with the largest of the falls that have to be named, and are not examined yet."""
        chart = self._chart()
        falls = {
            index: chart[index] - chart[index + 1]
            for index in range(len(self._decisions))
            if index not in self._findings
        }
        index = max(falls, key=falls.__getitem__, default=None)
        return index if index is not None and falls[index] >= LARGE_FALL else None

    def praise(self) -> Generator[Job, Any, list[Moment]]:
        """At most one decision in which the player kept to the coach's plan, and its rival was much worse."""
        chart = self._chart()
        agreed = [index for index, finding in self._findings.items() if finding.agrees]
        open_ones = [
            index for index in agreed if self._decisions[index].had_choice and chart[index] > _PRAISED
        ]
        for index in open_ones[:_TRIES_AT_PRAISE]:
            decision = self._decisions[index]
            finding = self._findings[index]
            rival = yield Job(rival_of, (decision.before, finding.plan), 0.95)
            if rival and finding.best - rival[1] >= _PRAISED:
                moment = self._moment(MomentKind.GOOD, decision, chart[index], chart[index])
                reason = _reason(decision.before, finding.plan, rival[0])
                if reason.gain or reason.harm:
                    return [moment._replace(reason=reason)]
        return []

    def result(self, praise: list[Moment]) -> Review:
        chart = self._chart()
        moments = [moment for index in self._findings for moment in self._moments_of(index, chart)]
        moments = sorted(moments + praise, key=lambda moment: (moment.first, moment.kind is MomentKind.LUCK))
        costs = Counter[Habit]()
        for moment in moments:
            if moment.kind is MomentKind.MISTAKE and moment.reason and moment.reason.habit:
                costs[moment.reason.habit] += round(100 * (moment.before - moment.after))
        if self._ending and self._ending.plan and chart[-1] >= NOTABLE:
            view = self._game.view
            reason = _reason(view, self._ending.plan, None)
            count = len(self._moves)
            moments.append(Moment(MomentKind.STOPPED, count, count, chart[-1], 0.0, view, reason=reason))

        losses = {index: self._loss(index) for index, one in enumerate(self._decisions) if one.had_choice}
        moves_made = [*(decision.first - 1 for decision in self._decisions), len(self._moves)]
        return Review(
            chances=dict(zip(moves_made, chart, strict=True)),
            moments=moments,
            accuracy=accuracy_of(chart, losses),
            habit=costs.most_common(1)[0][0] if costs else None,
        )

    def _loss(self, index: int) -> float:
        """The chance that a decision has been found to lose."""
        finding = self._findings.get(index)
        if not finding or finding.agrees or not finding.plan or not self._decisions[index].had_choice:
            return 0.0
        return max(finding.best - finding.played, 0.0)

    def _chart(self) -> list[float]:
        views = [*(decision.before for decision in self._decisions), self._game.view]
        rough = [glance.before for glance in self._glances]
        exact = {
            index: rough[index]
            for index, view in enumerate(views)
            if not view.unshown and rough[index] in (0, 1)
        }
        if self._ending:
            exact[len(self._decisions)] = self._ending.best
        for index in sorted(self._findings, reverse=True):
            finding = self._findings[index]
            later = exact.setdefault(index + 1, finding.later)
            exact[index] = finding.best
            if not self._decisions[index].shows and self._loss(index) < NOTABLE:
                # Nothing was lost and nothing was learned, so the higher estimate before it was wrong.
                exact[index] = min(finding.best, later + self._loss(index))
        return chart_of(rough, exact)

    def _moments_of(self, index: int, chart: list[float]) -> Iterator[Moment]:
        """A decision's mistake and its bad luck, which together are its fall on the chart."""
        decision = self._decisions[index]
        before = chart[index]
        after = chart[index + 1]
        loss = self._loss(index)
        played = before - loss if loss >= NOTABLE else before
        is_unlucky = decision.shows and before - after >= LARGE_FALL and played - after >= NOTABLE / 2
        if not is_unlucky and (after < played or not decision.shows):
            played = after  # too little is left of the fall to be named by itself
        if loss >= NOTABLE and before - played >= NOTABLE:
            reason = _reason(decision.before, self._findings[index].plan, decision.moves)
            yield self._moment(MomentKind.MISTAKE, decision, before, played)._replace(reason=reason)
        if is_unlucky:
            shown = Counter(unseen_cards(decision.before)) - Counter(unseen_cards(decision.after))
            moment = self._moment(MomentKind.LUCK, decision, played, after)
            yield moment._replace(view=decision.after, shown=tuple(shown.elements()))

    def _moment(self, kind: MomentKind, decision: Decision, before: float, after: float) -> Moment:
        label = label_of(imagined(decision.before), decision.moves, decision.before.unseen)
        return Moment(
            kind, decision.first, decision.last, before, after, decision.before, decision.moves, label
        )


def _reason(view: View, plan: Moves, other: Moves | None) -> Reason:
    return explain(imagined(view), plan, view.unseen, other)
