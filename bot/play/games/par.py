"""The goal of a puzzle: to win at par. Its stars, its hints, and the move that lost par."""

import json
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache

from bot.play import RefusedError
from bot.play.games.actions import Ask, Control, Do
from bot.play.games.goals import Attempt, BoardExtras, Goal, Outlook, Request
from bot.play.games.session import Session, Status, Summary
from bot.play.searcher import Searcher
from bot.play.worker import WorkerError
from bot.store.standings import Result
from engine import Game, puzzles
from engine.family import family_of
from engine.hints import Basis, Plan
from engine.known_lines import rest_of_line
from engine.notation.captions import step_label
from engine.puzzles import Puzzle, cost
from engine.rules.moves import Moves
from engine.scene import Scene
from engine.solver import Verdict
from engine.wording import Phrase

PUZZLE_SERIES = "puzzle"


@dataclass(frozen=True)
class AtPar(Goal):
    puzzle: Puzzle
    teaching: bool = False
    """Its player has never solved one, and is told what each move cost."""

    name = "par"
    retries = True
    rated = True

    @classmethod
    @lru_cache(maxsize=256)
    def parse(cls, stored: str) -> "AtPar":
        return cls(Puzzle.parse(stored), json.loads(stored).get("teaching", False))

    @property
    def stored(self) -> str:
        return self.puzzle.to_json(teaching=self.teaching)

    @property
    def solved(self) -> Puzzle:
        return self.puzzle

    def for_a_newcomer(self) -> "AtPar":
        return replace(self, teaching=True)

    def counted(self, moves: Moves) -> int:
        return cost(moves)

    def title(self, game: Summary) -> tuple[Phrase, ...]:
        return (Phrase("puzzle.title", game=game.rules),)

    def scene(self, game: Game) -> Scene:
        return Scene.of(game, self.puzzle.par)

    def stars(self, session: Session) -> int:
        if session.status is not Status.WON:
            return 0
        return 1 if self._left(session) < 0 or session.hints else 2 if session.undos else 3

    def _left(self, session: Session) -> int:
        return self.puzzle.par - cost(session.game.moves)

    def result(self, session: Session) -> Result:
        """No moves and no time, so that they break no tie: anyone can type an open position into a solver."""
        position = session.game.position
        day = str(session.occasion.day or "")
        return Result(
            session.owner,
            PUZZLE_SERIES,
            day,
            int(position.won),
            position.home,
            session.hints,
            self.stars(session),
            session.undos,
            0,
            0,
            cost=cost(session.game.moves),
        )

    def attempt(self, session: Session) -> Attempt | None:
        """Decided once three stars are had or out of reach. One that closes untouched was never tried."""
        untouched = session.occasion.deadline is not None and not session.game.steps
        if session.hints or session.undos or session.slip is not None or not (session.open or untouched):
            return Attempt(self.puzzle, self.stars(session) == 3)
        return None

    def extras(self, session: Session, now: int, *, stuck: bool) -> BoardExtras:
        occasion = session.occasion
        left = self._left(session)
        won = session.status is Status.WON
        unranked = occasion.deadline is None
        retries = session.may_retry(now)
        secret = occasion.secret_until(now)
        planned = cost(session.hint.moves) if session.hint else 0
        missed = stuck or session.slip is not None or left < planned
        offers: dict[Control, bool] = {
            Ask.STOCK: False,
            Do.DRAW_REST: False,
            Do.GO_BACK: missed and bool(session.game.steps) and (retries or (session.open and stuck)),
            Ask.SOLUTION: unranked or not (session.open or secret),
            Ask.ANOTHER: unranked or not session.open,
            Ask.TODAY: unranked and (session.open or self.teaching),
        }
        labels: dict[Control, Phrase] = {Do.RESTART: Phrase("button.retry")}
        if retries:
            labels[Do.GO_BACK] = Phrase("button.take-back" if unranked else "button.find-slip")
        if session.open:
            heading = (Phrase("puzzle.goal", n=self.puzzle.par),)
            return BoardExtras(heading, self._news(session, missed, stuck), offers, labels, missed)
        at_par = won and left >= 0
        idea = self.puzzle.idea(session.game.moves * at_par) if at_par or not secret else None
        offers |= {
            Do.RESTART: retries and not at_par,
            Ask.SOLUTION: offers[Ask.SOLUTION] and not at_par,
            Ask.LEADERBOARD: occasion.ranked,
            Ask.SHORT_GAME: occasion.ranked and won,
            Ask.SAME_THEME: idea is not None and not occasion.ranked,
        }
        stars = Phrase(f"stars.{self.stars(session)}")
        key = "puzzle.at-par" if at_par else "puzzle.over-par" if won else "puzzle.unsolved"
        news = (
            Phrase(key, stars=stars, n=self.puzzle.par - left, par=self.puzzle.par),
            _slipped(session, "puzzle.slipped"),
            idea and Phrase("puzzle.idea", theme=self.puzzle.theme, idea=idea),
        )
        return BoardExtras(self.title(session.summary), tuple(filter(None, news)), offers, labels, missed)

    def _news(self, session: Session, missed: bool, stuck: bool) -> tuple[Phrase, ...]:
        if session.hint and session.hint.moves:
            return ()
        if missed:
            evident = Phrase("puzzle.stuck" if stuck else "puzzle.too-many", n=self.puzzle.par)
            return (_slipped(session, "puzzle.slip", n=self.puzzle.par) or evident,)
        if not session.game.steps:
            return (Phrase("puzzle.how"),) if self.teaching else ()
        key = "puzzle.counted" if cost(session.game.steps[-1]) else "puzzle.free"
        return (Phrase(key),) if self.teaching else ()

    async def after(self, request: Request, old: Session, new: Session, *, auto: bool) -> Session:
        """Ends a puzzle that is solved but for free moves, and in an unranked one finds a slip at once."""
        game = new.game
        moved = len(new.game.steps) > len(old.game.steps)
        if (
            moved
            and auto
            and self._left(new) >= 0
            and (rest := family_of(game.rules).finish(game.position, 0))
        ):
            new = replace(new, game=game.undo()).advanced(game.undo().play(game.steps[-1] + rest))
        with suppress(WorkerError):  # the next press asks again
            if moved and new.occasion.deadline is None and new.slip is None:
                new = replace(new, slip=await self._slip(request.searcher, new))
        return new

    async def _slip(self, searcher: Searcher, session: Session) -> int | None:
        rest = rest_of_line(session.game, self.puzzle.solution)
        if (rest or session.game.position.won) and cost(rest) <= self._left(session):
            return None
        return await searcher.promptly(puzzles.slip, session.game, self.puzzle.par)

    async def hint(self, request: Request, session: Session) -> Session:
        """It follows the cheapest line from here. Hearing that there is none is help too."""
        if session.hint:
            return session
        if not (line := rest_of_line(session.game, self.puzzle.solution)):
            found = await request.searcher.ask(request.player, puzzles.cheapest_line, session.game.position)
            if not found or found.verdict is Verdict.UNKNOWN:
                raise RefusedError("refused.solver-busy")
            line = found.moves
        return replace(session.helped(), hint=Plan(Basis.PROVED if line else Basis.LOST, line))

    async def go_back(self, request: Request, session: Session) -> tuple[Session, Outlook | None]:
        """To the move that lost par. Where others are playing, being shown it is a hint."""
        if not session.retries:
            return await super().go_back(request, session)
        try:
            slip = await self._slip(request.searcher, session) if session.slip is None else session.slip
        except WorkerError:
            raise RefusedError("refused.solver-busy") from None
        if slip is None and not (session.open and session.occasion.scored):
            raise RefusedError("refused.no-slip")
        helped = session.helped() if session.occasion.scored else session
        return helped if slip is None else helped.taken_back(len(session.game.steps) - slip), None

    async def mistake(self, searcher: Searcher, session: Session) -> Phrase | None:
        with suppress(WorkerError):
            return _slipped(replace(session, slip=await self._slip(searcher, session)), "puzzle.slipped")
        return None


def _slipped(session: Session, key: str, **values: int) -> Phrase | None:
    if session.slip is None:
        return None
    before = session.game.undo(len(session.game.steps) - session.slip)
    return Phrase(key, move=step_label(before.position, session.game.steps[session.slip]), **values)
