"""The goal of a puzzle: to win at par. Its stars, its hints, and the move that lost par."""

import json
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache

from bot.play import RefusedError
from bot.play.games import lessons
from bot.play.games.actions import Ask, Control, Do
from bot.play.games.extras import BoardExtras, Outlook
from bot.play.games.ratings import Attempt, Cause
from bot.play.games.session import Goal, Request, Session, Status, Summary
from bot.play.searcher import Searcher, Urgency
from bot.play.worker import WorkerError
from bot.store.games import GameRow
from bot.store.standings import Result
from engine import Game, puzzles
from engine.family import family_of, guide_of
from engine.hints import Basis, Plan
from engine.known_lines import rest_of_line
from engine.puzzles import Fork, Puzzle, cost, idea_of, shelf, slip_label
from engine.reasons import first_press
from engine.rules.moves import Moves
from engine.scene import Marked, Scene
from engine.solver import Verdict
from engine.wording import Phrase

PUZZLE_SERIES = "puzzle"


@dataclass(frozen=True)
class AtPar(Goal):
    puzzle: Puzzle = field()
    teaching: bool = False
    """Its player has never solved one, and is told the rules and what each move cost."""
    unrated: bool = False
    again: bool = False
    """It is offered because its player once failed it."""
    restarts: int = 0
    slip: int | None = None
    """How many steps came before the one that lost par, once the player has been told."""
    fork: Fork | None = None
    """The player's latest slip, or at the end the most tempting one."""

    name = "par"
    retries = True
    rated = True

    @classmethod
    @lru_cache(maxsize=256)
    def parse(cls, stored: str) -> "AtPar":
        flags = json.loads(stored)
        return cls(
            Puzzle.parse(stored), *(flags.get(flag, False) for flag in ("teaching", "unrated", "again"))
        )

    @classmethod
    def of_row(cls, row: GameRow) -> "AtPar":
        fork = Fork.parse(row.fork) if row.fork else None
        return replace(cls.parse(row.puzzle), restarts=row.restarts, slip=row.slip, fork=fork)

    def stored_in(self, row: GameRow) -> GameRow:
        text = self.puzzle.to_json(teaching=self.teaching, unrated=self.unrated, again=self.again)
        fork = self.fork.to_json() if self.fork else ""
        return replace(row, puzzle=text, restarts=self.restarts, slip=self.slip, fork=fork)

    def put_to(self, *, is_a_newcomer: bool, has_tried: bool) -> "AtPar":
        return replace(
            self, teaching=is_a_newcomer or self.puzzle in shelf.lessons(), unrated=self.unrated or has_tried
        )

    def gone_back_to(self, steps: int) -> "AtPar":
        return self if self.slip is None or self.slip < steps else replace(self, slip=None)

    def restarted(self, session: Session) -> Session:
        """Those steps are not among the undos."""
        steps = len(session.game.steps)
        start = session.taken_back(steps) if session.open or steps else session
        goal = replace(self.gone_back_to(0), restarts=self.restarts + 1)
        return replace(start, goal=goal, status=Status.OPEN, ended_at=None, undos=session.undos)

    def counted(self, moves: Moves) -> int:
        return cost(moves)

    def is_free_to_undo(self, session: Session) -> bool:
        """In practice, a free move that kept par."""
        steps = session.game.steps
        is_practice = session.occasion.deadline is None
        return is_practice and bool(steps) and not cost(steps[-1]) and self.slip is None

    def title(self, game: Summary) -> tuple[Phrase, ...]:
        return (Phrase("puzzle.title", game=game.rules),)

    def scene(self, game: Game) -> Scene:
        return Scene.of(game, self.puzzle.par)

    def moves_left(self, session: Session) -> int:
        """Negative once par has been exceeded."""
        return self.puzzle.par - cost(session.game.moves)

    def stars(self, session: Session) -> int:
        if session.status is not Status.WON:
            return 0
        if self.moves_left(session) < 0 or session.hints:
            return 1
        return 2 if session.undos or self.restarts else 3

    def result(self, session: Session) -> Result:
        """It has no time, which would break ties: anyone can type an open position into a solver."""
        position = session.game.position
        return Result(
            player=session.owner,
            series=PUZZLE_SERIES,
            day=str(session.occasion.day or ""),
            won=int(position.won),
            home=position.home,
            hints=session.hints,
            points=self.stars(session),
            undos=session.undos,
            moves=0,
            millis=0,
            cost=cost(session.game.moves),
            restarts=self.restarts,
        )

    def attempt(self, session: Session) -> Attempt | None:
        """A try is decided once three stars are had, or are out of reach."""
        cause = None if self.unrated else self._cause(session)
        return Attempt(self.puzzle, cause) if cause else None

    def _cause(self, session: Session) -> Cause | None:
        if self.slip is not None:
            return Cause.SLIP
        if session.hints:
            return Cause.HINT
        if session.undos:
            return Cause.UNDO
        if self.restarts:
            return Cause.RESTART
        if session.status is Status.WON:
            return Cause.SOLVED if self.moves_left(session) >= 0 else Cause.TOO_MANY
        was_a_real_try = cost(session.game.moves) > 0
        return Cause.GAVE_UP if was_a_real_try and not session.open else None

    def extras(self, session: Session, now: int, *, stuck: bool) -> BoardExtras:
        is_a_lesson = self.puzzle in shelf.lessons()
        if session.open:
            extras = _while_open(self, session, now, stuck=stuck)
            is_fresh = not (session.game.steps or session.plan)
            return lessons.while_open(extras, self.puzzle, is_fresh=is_fresh) if is_a_lesson else extras
        extras = _once_ended(self, session, now)
        is_solved = session.status is Status.WON and self.moves_left(session) >= 0
        return lessons.once_ended(extras, self.puzzle, is_solved=is_solved) if is_a_lesson else extras

    async def after(self, request: Request, old: Session, new: Session, *, auto: bool) -> Session:
        """End a puzzle that is solved but for free moves, and find out where a try has lost par."""
        has_moved = len(new.game.steps) > len(old.game.steps)
        if has_moved and auto and self.moves_left(new) >= 0:
            new = _finished(new)
        goal = new.goal
        assert isinstance(goal, AtPar)
        if new.open and not old.open and not self.attempt(old):
            goal = replace(goal, unrated=True)  # the player gave up without a try, and was shown the idea
        with suppress(WorkerError):  # the next press asks again
            goal = await goal._with_fork(request.searcher, old, new)
        return new if goal is new.goal else replace(new, goal=goal)

    async def _with_fork(self, searcher: Searcher, old: Session, new: Session) -> "AtPar":
        """An unranked puzzle tells of a slip at once. In a contest it is only noted, when the try is over."""
        steps_added = len(new.game.steps) - len(old.game.steps)
        has_ended = old.open and not new.open
        goal = self
        if new.occasion.deadline is None:
            if steps_added > 0 and self.slip is None and (fork := await self._own_fork(searcher, new)):
                goal = replace(self, fork=fork, slip=fork.step)
        elif has_ended or (steps_added < 0 and old.open):
            goal = replace(self, fork=await self._own_fork(searcher, new if has_ended else old) or self.fork)

        if has_ended and new.status is Status.WON and self.moves_left(new) >= 0:
            return replace(
                goal, fork=await searcher.run(Urgency.NEEDED, puzzles.key_fork, self.puzzle, new.game)
            )
        if has_ended and not goal.fork:
            goal = replace(goal, fork=await searcher.run(Urgency.NEEDED, puzzles.tempting_fork, self.puzzle))
        return goal

    async def _own_fork(self, searcher: Searcher, session: Session) -> Fork | None:
        """Where the game as it stands has lost par, if it has."""
        game = session.game
        rest = rest_of_line(game, self.puzzle.solution)
        is_on_course = (rest or game.position.won) and cost(rest) <= self.moves_left(session)
        if is_on_course or not game.steps:
            return None
        return await searcher.run(Urgency.NEEDED, puzzles.own_fork, self.puzzle, game)

    async def hint(self, request: Request, session: Session) -> Session:
        """Follow the cheapest line from here. Hearing that there is none is help too."""
        if session.plan:
            return session
        line = rest_of_line(session.game, self.puzzle.solution)
        if not line:
            found = await request.ask(puzzles.cheapest_line, session.game.position)
            if found.verdict is Verdict.UNKNOWN:
                raise RefusedError("refused.solver-busy")
            line = found.moves
        return replace(session.helped(), plan=Plan(Basis.PROVED if line else Basis.LOST, line))

    async def go_back(self, request: Request, session: Session) -> tuple[Session, Outlook | None]:
        """Go to the move that lost par, which counts as one undo. In a contest, being shown it is a hint."""
        if not session.retries:
            return await super().go_back(request, session)
        fork = await self._own_fork(request.searcher, session)
        if not fork and not (session.open and session.occasion.scored):
            raise RefusedError("refused.no-slip")
        helped = session.helped() if session.occasion.scored else session
        if not fork or fork.step is None:
            return helped, None
        back = helped.taken_back(len(session.game.steps) - fork.step)
        return replace(
            back, undos=session.undos + 1, goal=replace(self.gone_back_to(fork.step), fork=fork)
        ), None

    async def mistake(self, searcher: Searcher, session: Session) -> Phrase | None:
        with suppress(WorkerError):
            if fork := await self._own_fork(searcher, session):
                return _slip_phrase("puzzle.slipped", self.puzzle, fork)
        return None


def _finished(session: Session) -> Session:
    """The session with the rest of the game as a part of its last step, if only free moves remain."""
    game = session.game
    rest = family_of(game.rules).finish(game.position, 0)
    if not rest:
        return session
    return replace(session, game=game.undo()).advanced(game.undo().play(game.steps[-1] + rest))


def _slip_phrase(key: str, puzzle: Puzzle, fork: Fork) -> Phrase:
    return Phrase(key, move=slip_label(puzzle, fork), harm=fork.setback.phrase)


def _while_open(goal: AtPar, session: Session, now: int, *, stuck: bool) -> BoardExtras:
    planned = cost(session.plan.moves) if session.plan else 0
    missed = stuck or goal.slip is not None or goal.moves_left(session) < planned
    is_unranked = session.occasion.deadline is None
    offers: dict[Control, bool] = {
        Ask.STOCK: False,
        Do.DRAW_REST: False,
        Do.GO_BACK: missed and bool(session.game.steps) and (session.may_retry(now) or stuck),
        Ask.SOLUTION: is_unranked,
        Ask.ANOTHER: is_unranked,
        Ask.TODAY: is_unranked,
    }
    told = None if session.plan and session.plan.moves else _slip_to_tell(goal, session)
    news = _slip_phrase("puzzle.slip", goal.puzzle, told) if told else _news(goal, session, missed, stuck)
    return BoardExtras(
        heading=(Phrase("puzzle.goal", n=goal.puzzle.par),),
        news=(news,) if news else (),
        offers=offers,
        labels=_labels(session, now),
        warnings=_warnings(goal, session, tells_of_rating=False),
        warnings_with_rating=_warnings(goal, session, tells_of_rating=True),
        rules=_rules(session),
        names_twins=True,
        missed=missed,
        marked=Marked(told.setback.card, told.setback.column) if told and told.setback.card else None,
    )


def _warnings(goal: AtPar, session: Session, *, tells_of_rating: bool) -> dict[Control, Phrase]:
    """The price of each press that would cost ranked stars, or decide a try that is rated."""
    is_contest = session.occasion.deadline is not None
    is_rated = tells_of_rating and not (goal.unrated or goal.attempt(session))
    has_third_star = not (session.hints or session.undos or goal.restarts)

    prices: dict[Control, str] = {}
    if is_rated:
        prices = dict.fromkeys((Do.HINT, Do.UNDO, Do.RESTART), "price.rating")
        if cost(session.game.moves):
            prices |= dict.fromkeys((Do.GIVE_UP, Ask.SOLUTION, Ask.ANOTHER, Ask.TODAY), "price.rating")
    if is_contest and has_third_star:
        two_stars = "price.two-stars-rated" if is_rated else "price.two-stars"
        prices |= dict.fromkeys((Do.UNDO, Do.RESTART), two_stars)
    if is_contest and not session.hints:
        prices[Do.HINT] = "price.one-star-rated" if is_rated else "price.one-star"

    if goal.is_free_to_undo(session):
        prices.pop(Do.UNDO, None)
    return {control: Phrase(key) for control, key in prices.items()}


def _slip_to_tell(goal: AtPar, session: Session) -> Fork | None:
    """The slip that stands; or in a contest, once help has been taken, the one that was just gone back to."""
    fork = goal.fork
    if not fork or fork.step is None:
        return None
    game = session.game
    is_back_at_it = fork.step == len(game.steps) and fork.before[: game.move_count] == game.moves
    may_be_told = session.occasion.scored and session.hints > 0
    return fork if goal.slip is not None or (is_back_at_it and may_be_told) else None


def _news(goal: AtPar, session: Session, missed: bool, stuck: bool) -> Phrase | None:
    if session.plan and session.plan.moves:
        return None
    if missed:
        return Phrase("puzzle.stuck" if stuck else "puzzle.too-many", n=goal.puzzle.par)
    if not session.game.steps:
        if goal.again:
            return Phrase("puzzle.again")
        return Phrase("puzzle.how") if goal.teaching else None
    if not goal.teaching:
        return None
    return Phrase("puzzle.counted" if cost(session.game.steps[-1]) else "puzzle.free")


def _once_ended(goal: AtPar, session: Session, now: int) -> BoardExtras:
    occasion = session.occasion
    left = goal.moves_left(session)
    won = session.status is Status.WON
    at_par = won and left >= 0
    may_retry = session.may_retry(now)
    is_secret = occasion.running_until(now) is not None  # a solution waits only for the player's own day
    missed = left < 0 or goal.slip is not None
    fork = goal.fork if at_par or not is_secret else None
    offers: dict[Control, bool] = {
        Do.GO_BACK: missed and may_retry,
        Do.RESTART: may_retry and not at_par,
        Ask.SOLUTION: not (is_secret or at_par),
        Ask.ANOTHER: True,
        Ask.TODAY: occasion.deadline is None and goal.teaching,
        Ask.SAME_THEME: not is_secret and not occasion.ranked and goal.puzzle.theme is not None,
        Ask.LEADERBOARD: occasion.ranked,
        Ask.DAILY: occasion.ranked,
    }
    news = [Phrase("puzzle.unsolved")]
    if won:
        stars = Phrase(f"stars.{goal.stars(session)}")
        par = goal.puzzle.par
        news = [Phrase("puzzle.at-par" if at_par else "puzzle.over-par", stars=stars, n=par - left, par=par)]
    scene = None
    if fork and at_par and fork.before + fork.good == session.game.moves:
        stage = session.game.opening.play(fork.before)
        press = first_press(stage.position, fork.good, 0, name_all_twins=True)
        scene = replace(Scene.of(stage, goal.puzzle.par), events=()).hinting(press)
        other = slip_label(goal.puzzle, fork)
        news.append(Phrase("puzzle.key", move=press.label, other=other, harm=fork.setback.phrase))
    elif fork and not at_par:
        news.append(idea_of(goal.puzzle, fork))
    return BoardExtras(
        goal.title(session.summary),
        tuple(news),
        offers,
        labels=_labels(session, now),
        scene=scene,
        rules=_rules(session),
        missed=missed,
    )


def _rules(session: Session) -> Phrase:
    rules = session.game.rules
    return Phrase("puzzle.rules", game=rules, moving=guide_of(rules).legend["guide.moving"], draw=rules.draw)


def _labels(session: Session, now: int) -> dict[Control, Phrase]:
    labels: dict[Control, Phrase] = {Do.RESTART: Phrase("button.retry")}
    if session.may_retry(now):
        is_unranked = session.occasion.deadline is None
        labels[Do.GO_BACK] = Phrase("button.take-back" if is_unranked else "button.find-slip")
    return labels
