"""The goal of a puzzle: to win at par. Its stars, its hints, and the move that lost par."""

import json
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache

from bot.play import RefusedError
from bot.play.games import puzzle_board
from bot.play.games.goals import Attempt, BoardExtras, Cause, Goal, Outlook, Request
from bot.play.games.session import Session, Status, Summary
from bot.play.searcher import Searcher
from bot.play.worker import WorkerError
from bot.store.standings import Result
from engine import Game, puzzles
from engine.family import family_of
from engine.hints import Basis, Plan
from engine.known_lines import rest_of_line
from engine.puzzles import Fork, Puzzle, cost
from engine.rules.moves import Moves
from engine.scene import Scene
from engine.solver import Verdict
from engine.wording import Phrase

PUZZLE_SERIES = "puzzle"


@dataclass(frozen=True)
class AtPar(Goal):
    puzzle: Puzzle
    teaching: bool = False
    """Its player has never solved one, and is told the rules and what each move cost."""
    unrated: bool = False
    again: bool = False
    """It is offered because its player once failed it."""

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

    @property
    def stored(self) -> str:
        return self.puzzle.to_json(teaching=self.teaching, unrated=self.unrated, again=self.again)

    @property
    def solved(self) -> Puzzle:
        return self.puzzle

    def for_a_newcomer(self) -> "AtPar":
        return replace(self, teaching=True)

    def counted(self, moves: Moves) -> int:
        return cost(moves)

    def is_free_to_undo(self, session: Session) -> bool:
        """In practice, a free move that kept par."""
        steps = session.game.steps
        is_practice = session.occasion.deadline is None
        return is_practice and bool(steps) and not cost(steps[-1]) and session.slip is None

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
        return 2 if session.undos or session.restarts else 3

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
            restarts=session.restarts,
        )

    def attempt(self, session: Session) -> Attempt | None:
        """A try is decided once three stars are had, or are out of reach."""
        cause = None if self.unrated else self._cause(session)
        return Attempt(self.puzzle, cause) if cause else None

    def _cause(self, session: Session) -> Cause | None:
        if session.slip is not None:
            return Cause.SLIP
        if session.hints:
            return Cause.HINT
        if session.undos:
            return Cause.UNDO
        if session.restarts:
            return Cause.RESTART
        if session.status is Status.WON:
            return Cause.SOLVED if self.moves_left(session) >= 0 else Cause.TOO_MANY
        was_a_real_try = cost(session.game.moves) > 0
        return Cause.GAVE_UP if was_a_real_try and not session.open else None

    def extras(self, session: Session, now: int, *, stuck: bool) -> BoardExtras:
        if session.open:
            return puzzle_board.while_open(self, session, now, stuck=stuck)
        return puzzle_board.once_ended(self, session, now)

    async def after(self, request: Request, old: Session, new: Session, *, auto: bool) -> Session:
        """End a puzzle that is solved but for free moves, and find out where a try has lost par."""
        has_moved = len(new.game.steps) > len(old.game.steps)
        if has_moved and auto and self.moves_left(new) >= 0:
            new = _finished(new)
        if new.open and not old.open and not self.attempt(old):
            # The player gave up without a try, and has been shown the idea.
            new = replace(new, goal=replace(self, unrated=True))
        with suppress(WorkerError):  # the next press asks again
            new = await self._with_fork(request.searcher, old, new)
        return new

    async def _with_fork(self, searcher: Searcher, old: Session, new: Session) -> Session:
        """An unranked puzzle tells of a slip at once. In a contest it is only noted, when the try is over."""
        steps_added = len(new.game.steps) - len(old.game.steps)
        has_ended = old.open and not new.open
        if new.occasion.deadline is None:
            if steps_added > 0 and new.slip is None and (fork := await self._own_fork(searcher, new)):
                new = replace(new, fork=fork, slip=fork.step)
        elif has_ended or (steps_added < 0 and old.open):
            new = replace(new, fork=await self._own_fork(searcher, new if has_ended else old) or new.fork)
        if has_ended and not new.fork:
            new = replace(new, fork=await searcher.promptly(puzzles.tempting_fork, self.puzzle))
        return new

    async def _own_fork(self, searcher: Searcher, session: Session) -> Fork | None:
        """Where the game as it stands has lost par, if it has."""
        game = session.game
        rest = rest_of_line(game, self.puzzle.solution)
        is_on_course = (rest or game.position.won) and cost(rest) <= self.moves_left(session)
        if is_on_course or not game.steps:
            return None
        return await searcher.promptly(puzzles.own_fork, self.puzzle, game)

    async def hint(self, request: Request, session: Session) -> Session:
        """Follow the cheapest line from here. Hearing that there is none is help too."""
        if session.hint:
            return session
        line = rest_of_line(session.game, self.puzzle.solution)
        if not line:
            found = await request.searcher.ask(request.player, puzzles.cheapest_line, session.game.position)
            if not found or found.verdict is Verdict.UNKNOWN:
                raise RefusedError("refused.solver-busy")
            line = found.moves
        return replace(session.helped(), hint=Plan(Basis.PROVED if line else Basis.LOST, line))

    async def go_back(self, request: Request, session: Session) -> tuple[Session, Outlook | None]:
        """Go to the move that lost par, which counts as one undo. In a contest, being shown it is a hint."""
        if not session.retries:
            return await super().go_back(request, session)
        try:
            fork = await self._own_fork(request.searcher, session)
        except WorkerError:
            raise RefusedError("refused.solver-busy") from None
        if not fork and not (session.open and session.occasion.scored):
            raise RefusedError("refused.no-slip")
        helped = session.helped() if session.occasion.scored else session
        if not fork or fork.step is None:
            return helped, None
        back = helped.taken_back(len(session.game.steps) - fork.step)
        return replace(back, undos=session.undos + 1, fork=fork), None

    async def mistake(self, searcher: Searcher, session: Session) -> Phrase | None:
        with suppress(WorkerError):
            if fork := await self._own_fork(searcher, session):
                return puzzle_board.slip_phrase("puzzle.slipped", self.puzzle, fork)
        return None


def _finished(session: Session) -> Session:
    """The session with the rest of the game as a part of its last step, if only free moves remain."""
    game = session.game
    rest = family_of(game.rules).finish(game.position, 0)
    if not rest:
        return session
    return replace(session, game=game.undo()).advanced(game.undo().play(game.steps[-1] + rest))
