"""The hint of a whole game. The coach chooses the move, and in a free game the solver checks it."""

import asyncio
from contextlib import suppress
from itertools import accumulate

from bot.play.games.session import Request, Session
from bot.play.worker import WorkerError
from engine import Game, IllegalMoveError, Position, coach, solver
from engine.coach import Sight
from engine.family import family_of
from engine.hints import HINT_SECONDS, Basis, Plan, plan_for
from engine.known_lines import known_rest, without_circles
from engine.rules.moves import Moves
from engine.rules.position import automatic_moves
from engine.solver import Budget, Solution, Verdict

_MEGABYTES = 40  # for one search
_CHECK_SECONDS = 0.6  # for the coach's choice; a win that is known can take its place


def keeps_secrets(session: Session) -> bool:
    """Whether help has to do without the cards that the player has not seen, as points are at stake."""
    return session.priced and bool(session.game.position.face_down or session.unseen)


async def solve(request: Request, position: Position, seconds: float) -> Solution | None:
    """None if the solver is busy."""
    with suppress(WorkerError):
        return await request.ask(solver.solve, position, Budget(seconds=seconds, megabytes=_MEGABYTES))
    return None


async def judge(request: Request, session: Session) -> Solution | None:
    """What is known or quickly found about the position; None if the solver is busy."""
    if known := await asyncio.to_thread(known_rest, session.game, session.lines):
        return Solution(Verdict.WINNABLE, known)
    return await solve(request, session.game.position, HINT_SECONDS)


async def next_hint(request: Request, session: Session) -> tuple[Plan, Moves]:
    """The best hint to be had in time, and the whole winning line if it is part of one."""
    game = session.game
    is_blind = keeps_secrets(session)
    advised = await _coachs_plan(request, game) if game.unshown else ()
    solution = None
    if not is_blind:
        solution = await _checked(request, session, advised) or await judge(request, session)
        if solution and solution.moves:
            return await asyncio.to_thread(_along_a_win, session, solution.moves, advised)
        if solution and solution.verdict is Verdict.UNWINNABLE:
            return Plan(Basis.LOST), ()
        if solution and not game.unshown:
            advised = await _coachs_plan(request, game)

    if advised:
        hint, _ = family_of(game.rules).first_hint(game.position, session.unseen, advised)
        circles = await asyncio.to_thread(_has_been_hinted_from, session, hint)
        if not circles:
            return Plan(Basis.COACH, hint), ()

    guess = await asyncio.to_thread(plan_for, game.position, session.unseen)
    circles = await asyncio.to_thread(_has_been_hinted_from, session, guess.moves[:1])
    if guess.moves and circles:
        guess = Plan(Basis.STUCK)
    if guess.basis is Basis.STUCK and is_blind:
        # With no move to suggest, a proof of the loss gives nothing away.
        verdict = await judge(request, session)
        if verdict and verdict.verdict is Verdict.UNWINNABLE:
            return Plan(Basis.LOST), ()
    was_busy = advised is None or not (is_blind or solution)
    return (guess._replace(basis=Basis.HURRIED) if guess.moves and was_busy else guess), ()


async def _coachs_plan(request: Request, game: Game) -> Moves | None:
    """None if the coach is busy. In a game that it cannot play, it has no plan."""
    if not solver.can_deal(game.rules):
        return ()
    with suppress(WorkerError):
        plan = await request.ask(coach.plan_to_next_card, await asyncio.to_thread(Sight.of, game))
        return await asyncio.to_thread(_without_what_can_wait, game, plan)
    return None


def _without_what_can_wait(game: Game, plan: Moves) -> Moves:
    """A plan's hints up to the first new card. What is put off until then is better decided afresh."""
    stage = game
    while plan and stage.unshown == game.unshown:
        hint, plan = family_of(game.rules).first_hint(stage.position, stage.unseen, plan)
        stage = stage.play(hint)
    return stage.moves[game.move_count :]


async def _checked(request: Request, session: Session, advised: Moves | None) -> Solution | None:
    """A win that begins with the coach's plan, if one is found.

    A line that hints have begun is kept to until it shows a card. So every change of line follows a new card,
    and hints cannot lead in a circle.
    """
    game = session.game
    known = await asyncio.to_thread(known_rest, game, session.lines)
    if not advised or (known and (_is_between_hints(session) or known[: len(advised)] == advised)):
        return None
    after = game.position.play_all(advised)
    following = automatic_moves(after, game.held)
    found = await solve(request, after.play_all(following), _CHECK_SECONDS)
    if not found or found.verdict is not Verdict.WINNABLE:
        return None
    return Solution(Verdict.WINNABLE, advised + following + found.moves)


def _is_between_hints(session: Session) -> bool:
    game = session.game
    return game.move_count in session.hinted and game.undo().unshown == game.unshown


def _along_a_win(session: Session, line: Moves, advised: Moves | None) -> tuple[Plan, Moves]:
    position = session.game.position
    is_the_coachs = not advised or line[: len(advised)] == advised
    hint, rest = _first_hint_of(session, without_circles(position, line))
    if advised and not is_the_coachs:
        coachs, _ = family_of(position.rules).first_hint(position, session.unseen, advised)
        is_the_coachs = position.play_all(coachs) == position.play_all(hint)
    return Plan(Basis.CHECKED if is_the_coachs else Basis.PEEKED, hint), hint + rest


def _first_hint_of(session: Session, line: Moves) -> tuple[Moves, Moves]:
    """A line's first hint and its rest, in an order that the automatic moves after the hint do not leave."""
    game = session.game
    hint, rest = family_of(game.rules).first_hint(game.position, session.unseen, line)
    end = next(end for end in range(len(hint), len(line) + 1) if line[end:] == rest[end - len(hint) :])
    put_off = rest[: end - len(hint)]
    following = game.play(hint, auto=True).steps[-1][len(hint) :]
    rejoined = end + len(following)
    with suppress(IllegalMoveError):
        if game.position.play_all(hint + following + put_off) == game.position.play_all(line[:rejoined]):
            return hint, following + put_off + line[rejoined:]
    return line[:end], line[end:]


def _has_been_hinted_from(session: Session, moves: Moves) -> bool:
    """Whether these moves lead to a position from which an earlier hint was followed."""
    game = session.game
    if not session.hinted:
        return False
    stages = accumulate(game.moves, Position.play, initial=game.opening.position)
    left = {position for made, position in enumerate(stages) if made + 1 in session.hinted}
    return game.play(moves, auto=True).position in left
