"""Hints, "Can I still win?" and the review of a lost game."""

import asyncio
from dataclasses import dataclass
from itertools import islice

from bot.play.errors import RefusedError
from bot.play.searcher import Searcher
from bot.play.session import Session, history
from bot.play.sessions import Sessions
from engine import Game, Hint, hint_for
from engine.hints import line_positions, rest_of_line
from engine.moves import Moves, format_moves, parse_moves
from engine.solver import Verdict

HINT_SECONDS = 2.0
_PROBES, _PROBE_SECONDS = 6, 0.5


@dataclass(frozen=True)
class Turning:
    """The latest position of a game that is known to be winnable."""

    game: Game
    line: Moves
    """Wins from there."""
    next_lost: bool
    """The position after the next step was proved lost."""


@dataclass(frozen=True)
class Outlook:
    session: Session
    verdict: Verdict
    steps_back: int | None = None
    """How far it is to a position known to be winnable, if this one is not."""


class Advice:
    def __init__(self, sessions: Sessions, searcher: Searcher) -> None:
        self._sessions, self._searcher = sessions, searcher

    async def _judge(self, session: Session) -> tuple[Verdict | None, Moves]:
        """What is known or quickly found about the position; no verdict if the solver is busy."""
        if known := await asyncio.to_thread(rest_of_line, session.game, parse_moves(session.row.line)):
            return Verdict.WINNABLE, known
        found = await self._searcher.solve(session.row.player, session.game.position, HINT_SECONDS)
        return (found.verdict, found.moves) if found else (None, ())

    async def hint(self, session: Session) -> Session:
        """Put a hint on the board. It stays until the next move, and is counted once."""
        shown = session.hint
        if not session.open:
            raise RefusedError("This game is over. Start another with /play.")
        verdict, line = await self._judge(session)
        hint = await asyncio.to_thread(hint_for, session.game, line, session.row.unseen)
        if hint.move and verdict is None:
            hint = Hint(hint.move, f"The solver is busy. {hint.why}")
        stored = f"{hint.move or ''}|{hint.why}"
        if stored == session.row.hint:
            return session
        known = format_moves(session.game.moves + line) if line else session.row.line
        return await self._sessions.note(
            session, hint=stored, line=known, hints=session.row.hints + (not shown)
        )

    async def outlook(self, session: Session) -> Outlook:
        """Can this game still be won? Asking counts as a hint."""
        verdict, line = await self._judge(session)
        turning = Turning(session.game, line, False) if line else await self._turning(session, verdict)
        known = format_moves(turning.game.moves + turning.line) if turning else session.row.line
        after = await self._sessions.note(session, line=known, hints=session.row.hints + 1)
        back = len(session.game.steps) - len(turning.game.steps) if turning and not line else None
        return Outlook(after, verdict or Verdict.UNKNOWN, back)

    async def review(self, session: Session) -> Turning | None:
        """Where a lost game could last be won, if anywhere that is known."""
        game = session.disclosed()
        verdict, line = await self._judge(session)
        return Turning(game, line, False) if line else await self._turning(session, verdict)

    async def _turning(self, session: Session, verdict: Verdict | None) -> Turning | None:
        """Bisect the steps between the last one on a known line and the present."""
        game = session.game
        low, best = await asyncio.to_thread(_last_on_line, game, parse_moves(session.row.line))
        high, lost = len(game.steps), verdict is Verdict.UNWINNABLE
        for _ in range(_PROBES):
            if high - low <= 1:
                break
            middle = (low + high) // 2
            probe = await asyncio.to_thread(game.undo, len(game.steps) - middle)
            found = await self._searcher.solve(session.row.player, probe.position, _PROBE_SECONDS)
            if not found:
                break
            if found.verdict is Verdict.WINNABLE:
                low, best = middle, (probe, found.moves)
            else:
                high, lost = middle, found.verdict is Verdict.UNWINNABLE
        return Turning(*best, lost and high == low + 1) if best else None


def _last_on_line(game: Game, line: Moves) -> tuple[int, tuple[Game, Moves] | None]:
    """How many steps led to the last earlier position on the line, that game, and the line's rest."""
    on_line = line_positions(game, line)
    found: tuple[int, tuple[Game, Moves] | None] = (-1, None)
    for steps, earlier in enumerate(islice(history(game), len(game.steps))):
        if earlier.position in on_line:
            found = steps, (earlier, line[on_line[earlier.position] :])
    return found
