"""Reviewing a game: first what can be proved of how it ended, then the estimates, held to those proofs."""

from collections import Counter
from collections.abc import Callable, Collection, Generator
from itertools import accumulate
from typing import Any, NamedTuple, TypeVar

from engine.coach.advice import play
from engine.coach.chart import chart_of
from engine.coach.decisions import Decision, decisions_of
from engine.coach.findings import NOTABLE, Ending, Moment, MomentKind, Review
from engine.coach.gloom import GLOOMY
from engine.coach.judging import Finding, Glance, examine, glances, lead_over_rival, second_opinions
from engine.coach.proofs import QUICK, THOROUGH, can_be_taken_back, drawn_past
from engine.coach.sight import Sight
from engine.facts import Comparison, Habit
from engine.family import family_of
from engine.game import Game
from engine.reasons import Reason, explain, label_of
from engine.rules.moves import Moves
from engine.rules.position import Position
from engine.search.budget import Solution, Verdict
from engine.search.unseen import imagined
from engine.solver import solve
from engine.view import View

T = TypeVar("T")

_SLICE = 30  # decisions in one job, so that the worker is soon free for others
_COACH_SLICE = 10  # the same for plans of the coach's own game
_SUSPICIOUS = 0.025  # a rough loss that is worth examining
_SUSPECTS = 12  # the most that are examined for that reason
_MOST_MISTAKES = 3  # that are named on an estimate alone
_THOROUGH_SEARCHES = 2
_SECOND_OPINIONS = 8  # gloomy points of the chart that the solver is asked about
_TRIES_AT_PRAISE = 8
_PRAISED = 0.12  # what a good decision keeps over its rival
_SOUND_SHARE = 0.7  # of the coach's chance, which a sound move keeps however small that is
_LEAST, _MOST = 0.01, 0.99  # the ends of an estimate


class Job(NamedTuple):
    """A search that a review needs. It is short, and can be run in another process."""

    function: Callable[..., Any]
    args: tuple[object, ...]
    done: float
    """About how much of the review is done, from 0 to 1."""


Jobs = Generator[Job, Any, T]


def review(game: Game, hinted: Collection[int] = ()) -> Review:
    """The same for the same moves, however they were grouped into steps.

    `hinted` are the numbers of the moves that followed a hint, which are never blamed.
    """
    jobs = review_jobs(game, hinted)
    result = None
    while not isinstance(job := next_job(jobs, result), Review):
        result = job.function(*job.args)
    return job


def next_job(jobs: Jobs[Review], result: object) -> Job | Review:
    """Hand over the result of the last job, and get the next one, or at the end the review."""
    try:
        return jobs.send(result)
    except StopIteration as stop:
        finished: Review = stop.value
        return finished


def review_jobs(game: Game, hinted: Collection[int] = ()) -> Jobs[Review]:
    """A review for a caller that runs the searches itself, with `next_job`."""
    return _Reviewer(game, hinted).review()


class _Reviewer:
    """Stage number i is the position before decision number i, and the last stage is the end of the game."""

    def __init__(self, game: Game, hinted: Collection[int]) -> None:
        self._game = game
        self._hinted = hinted
        self._moves = game.moves
        self._decisions = list(decisions_of(game))
        self._end = len(self._decisions)
        self._views = [*(decision.before for decision in self._decisions), game.view]
        self._moves_made = [*(decision.first - 1 for decision in self._decisions), len(self._moves)]
        positions = list(accumulate(self._moves, Position.play, initial=game.opening.position))
        self._positions = [positions[made] for made in self._moves_made]

        self._last_winnable = self._end if game.position.won else -1
        self._line: Moves = ()
        """A win from that stage."""
        self._first_lost = self._end + 1
        self._glances: list[Glance] = []
        self._findings: dict[int, Finding] = {}

    def review(self) -> Jobs[Review]:
        is_won = self._game.position.won
        if not is_won:
            yield from self._find_where_it_was_lost()
        yield from self._glance_at_all()
        suspects = self._suspects()
        for count, index in enumerate(suspects):
            yield from self._examine(index, done=0.5 + 0.3 * count / len(suspects))

        ending, last_moment = yield from self._ending()
        moments = self._likely_mistakes(but=last_moment) + ([last_moment] if last_moment else [])
        if is_won:
            moments += yield from self._praise()
        moments.sort(key=lambda moment: moment.moves_made)
        is_partly_known = ending is Ending.UNDECIDED and self._last_winnable >= 0
        return Review(
            chances=dict(zip(self._moves_made, (yield from self._chart()), strict=True)),
            moments=moments,
            ending=ending,
            habit=_costliest_habit(moments),
            drawn_past=drawn_past(self._game, self._hinted),
            winnable_at=self._moves_made[self._last_winnable] if is_partly_known else None,
            coach_moves=(yield from self._coachs_moves()) if is_won else None,
        )

    # Proofs.

    def _find_where_it_was_lost(self) -> Jobs[None]:
        """Bisect the stages. Where a quick search cannot tell, the one that matters gets a thorough one."""
        unclear: set[int] = set()
        thorough_left = _THOROUGH_SEARCHES
        index, budget = self._end, QUICK
        while True:
            found: Solution = yield Job(solve, (self._positions[index], budget), 0.1)
            if found.verdict is Verdict.WINNABLE:
                self._last_winnable, self._line = index, found.moves
            elif found.verdict is Verdict.UNWINNABLE:
                self._first_lost = index
            else:
                unclear.add(index)

            following = self._last_winnable + 1
            limit = min([self._first_lost, *(stage for stage in unclear if stage >= following)])
            if following < limit:
                index, budget = (following + limit - 1) // 2 if following else 0, QUICK
            elif following == self._first_lost or not thorough_left or (budget, index) == (THOROUGH, limit):
                return
            else:
                index, budget = following, THOROUGH
                thorough_left -= 1

    def _ending(self) -> Jobs[tuple[Ending, Moment | None]]:
        if self._game.position.won:
            return Ending.WON, None
        if self._first_lost == 0:
            return Ending.UNWINNABLE, None
        if self._last_winnable == self._end:
            count = len(self._moves)
            chance = self._estimate(self._end, self._glances[-1].before)
            game = self._game
            hint, rest = family_of(game.rules).first_hint(game.position, game.unseen, self._line)
            stop = Moment(MomentKind.STOPPED, count, count, chance, 0.0, game.view, line=hint + rest)
            return Ending.STILL_WINNABLE, stop._replace(reason=_reason(stop.view, hint, ()))
        if self._first_lost != self._last_winnable + 1:
            return Ending.UNDECIDED, None
        moment = yield from self._losing_moment(self._last_winnable)
        return Ending.MISTAKE if moment.kind is MomentKind.MISTAKE else Ending.UNLUCKY, moment

    def _losing_moment(self, index: int) -> Jobs[Moment]:
        """It is a mistake only if it also looked worse than another move, by what could be seen."""
        decision = self._decisions[index]
        view = decision.before
        if not view.unshown and self._is_own(decision):
            moment = self._moment(MomentKind.MISTAKE, index, 1.0, 0.0)
            return moment._replace(reason=_reason(view, self._line, decision.moves), line=self._line)

        if index not in self._findings:
            yield from self._examine(index, done=0.8)
        finding = self._findings[index]
        looked_worse = (
            finding.best - finding.played >= NOTABLE or finding.played < _SOUND_SHARE * finding.best
        )
        if looked_worse and finding.plan and not finding.agrees and self._is_own(decision):
            better = (yield from self._win_along(index, finding.plan)) or self._line
            moment = self._moment(MomentKind.MISTAKE, index, finding.best, finding.played)
            return moment._replace(reason=_reason(view, better, decision.moves), line=better)
        moment = self._moment(MomentKind.LUCK, index, finding.best, finding.played)
        return moment._replace(reason=_reason(view, self._line, ()), line=self._line)

    def _win_along(self, index: int, plan: Moves) -> Jobs[Moves]:
        """A win that begins with the plan's first press, if one is found."""
        press = _reason(self._views[index], plan, ()).press.moves
        found: Solution = yield Job(solve, (self._positions[index].play_all(press), QUICK), 0.8)
        return press + found.moves if found.verdict is Verdict.WINNABLE else ()

    # Estimates.

    def _glance_at_all(self) -> Jobs[None]:
        stages = [(one.before, one.moves + one.following if one.shows else ()) for one in self._decisions]
        stages.append((self._game.view, ()))
        proved = [self._proved_chance(index) for index in range(len(stages))]
        wanted = list(
            dict.fromkeys(one for one, chance in zip(stages, proved, strict=True) if chance is None)
        )
        found: dict[tuple[View, Moves], Glance] = {}
        for start in range(0, len(wanted), _SLICE):
            some = wanted[start : start + _SLICE]
            results = yield Job(glances, (some,), 0.2 + 0.3 * start / len(wanted))
            found.update(zip(some, results, strict=True))
        self._glances = [
            found[stage] if chance is None else Glance(chance, chance)
            for stage, chance in zip(stages, proved, strict=True)
        ]

    def _proved_chance(self, index: int) -> float | None:
        """Only where every card is known is the proof also what the player could see."""
        if self._views[index].won:
            return 1.0
        if self._views[index].unshown or self._last_winnable < index < self._first_lost:
            return None
        return 1.0 if index <= self._last_winnable else 0.0

    def _estimate(self, index: int, chance: float) -> float:
        proved = self._proved_chance(index)
        return min(max(chance, _LEAST), _MOST) if proved is None else proved

    def _is_own(self, decision: Decision) -> bool:
        """Whether the player chose it, with no hint."""
        return decision.had_choice and not any(
            decision.first <= move <= decision.last for move in self._hinted
        )

    def _suspects(self) -> list[int]:
        losses = {}
        for index, decision in enumerate(self._decisions):
            glance = self._glances[index]
            played = glance.played if decision.shows else self._glances[index + 1].before
            if self._is_own(decision) and decision.before.unshown and glance.before - played >= _SUSPICIOUS:
                losses[index] = glance.before - played
        return sorted(losses, key=lambda index: -losses[index])[:_SUSPECTS]

    def _examine(self, index: int, done: float) -> Jobs[None]:
        decision = self._decisions[index]
        sight = Sight(decision.last_shown, self._moves[decision.last_shown_at : decision.first - 1])
        moves = decision.moves + decision.following
        self._findings[index] = yield Job(examine, (sight, moves, decision.after), done)

    def _is_a_likely_mistake(self, index: int) -> bool:
        finding = self._findings[index]
        decision = self._decisions[index]
        if finding.agrees or not finding.plan or finding.best - finding.played < NOTABLE:
            return False
        return self._is_own(decision) and not can_be_taken_back(self._positions[index], decision.moves)

    def _likely_mistakes(self, but: Moment | None) -> list[Moment]:
        moments = []
        for index, finding in self._findings.items():
            decision = self._decisions[index]
            if (not but or but.moves_made != decision.first - 1) and self._is_a_likely_mistake(index):
                moment = self._moment(MomentKind.MISTAKE, index, finding.best, finding.played)
                moments.append(moment._replace(reason=_reason(decision.before, finding.plan, decision.moves)))
        return sorted(moments, key=lambda moment: moment.after - moment.before)[:_MOST_MISTAKES]

    def _chart(self) -> Jobs[list[float]]:
        rough = [glance.before for glance in self._glances]
        exact = {}
        for index in filter(self._is_a_likely_mistake, sorted(self._findings)):
            exact[index] = self._findings[index].best
            exact[index + 1] = self._findings[index].later
        chart = chart_of(rough, exact)

        gloomy = [index for index, view in enumerate(self._views) if view.unshown and chart[index] < GLOOMY]
        asked = gloomy[:: len(gloomy) // _SECOND_OPINIONS + 1]
        floors = yield Job(second_opinions, ([self._views[index] for index in asked],), 0.85)
        for index in gloomy:
            _, floor = min(zip(asked, floors, strict=True), key=lambda one: abs(one[0] - index))
            chart[index] = max(chart[index], floor)
        return [self._estimate(index, chance) for index, chance in enumerate(chart)]

    def _praise(self) -> Jobs[list[Moment]]:
        """The player's decision that kept most over a tempting other move, if that is much."""
        contested = [index for index, decision in enumerate(self._decisions) if self._had_a_rival(decision)]
        leads: dict[int, tuple[float, Moves]] = {}
        for index in contested[:: len(contested) // _TRIES_AT_PRAISE + 1]:
            leads[index] = yield Job(
                lead_over_rival, (self._views[index], self._decisions[index].moves), 0.85
            )
        for index in sorted(leads, key=lambda index: -leads[index][0]):
            lead, rival = leads[index]
            decision = self._decisions[index]
            if lead >= _PRAISED and not can_be_taken_back(self._positions[index], rival):
                chance = self._glances[index].before
                moment = self._moment(MomentKind.GOOD, index, chance, chance)
                return [moment._replace(reason=_reason(decision.before, decision.moves, rival))]
        return []

    def _had_a_rival(self, decision: Decision) -> bool:
        view = decision.before
        comparison = Comparison(imagined(view), view.unseen, decision.moves, ())
        is_one_press = self._is_own(decision) and len(decision.moves) == 1
        return is_one_press and family_of(view.rules).rival(comparison) is not None

    def _coachs_moves(self) -> Jobs[int | None]:
        game = self._game.opening
        while (after := (yield Job(play, (game, _COACH_SLICE), 0.95))).move_count > game.move_count:
            game = after
        return game.move_count if game.position.won else None

    def _moment(self, kind: MomentKind, index: int, before: float, after: float) -> Moment:
        decision = self._decisions[index]
        view = decision.before
        if view.unshown:
            before, after = (min(max(chance, _LEAST), _MOST) for chance in (before, after))
        label = label_of(imagined(view), decision.moves, view.unseen)
        return Moment(kind, decision.first, decision.last, before, after, view, decision.moves, label)


def _costliest_habit(moments: list[Moment]) -> Habit | None:
    costs = Counter[Habit]()
    for moment in moments:
        if moment.kind is MomentKind.MISTAKE and moment.reason and moment.reason.habit:
            costs[moment.reason.habit] += round(100 * (moment.before - moment.after))
    return costs.most_common(1)[0][0] if costs else None


def _reason(view: View, plan: Moves, other: Moves) -> Reason:
    return explain(imagined(view), plan, view.unseen, other)
