"""What a puzzle's board says and offers."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bot.play.games.actions import Ask, Control, Do
from bot.play.games.goals import BoardExtras
from bot.play.games.session import Session, Status
from engine.puzzles import Fork, Puzzle, cost, idea_of, slip_label
from engine.scene import Marked
from engine.wording import Phrase

if TYPE_CHECKING:  # the goal asks this module for its boards
    from bot.play.games.par import AtPar


def slip_phrase(key: str, puzzle: Puzzle, fork: Fork) -> Phrase:
    return Phrase(key, move=slip_label(puzzle, fork), harm=fork.setback.phrase)


def while_open(goal: AtPar, session: Session, now: int, *, stuck: bool) -> BoardExtras:
    planned = cost(session.hint.moves) if session.hint else 0
    missed = stuck or session.slip is not None or goal.moves_left(session) < planned
    is_unranked = session.occasion.deadline is None
    offers: dict[Control, bool] = {
        Ask.STOCK: False,
        Do.DRAW_REST: False,
        Do.GO_BACK: missed and bool(session.game.steps) and (session.may_retry(now) or stuck),
        Ask.SOLUTION: is_unranked,
        Ask.ANOTHER: is_unranked,
        Ask.TODAY: is_unranked,
    }
    told = None if session.hint and session.hint.moves else _slip_to_tell(session)
    news = slip_phrase("puzzle.slip", goal.puzzle, told) if told else _news(goal, session, missed, stuck)
    return BoardExtras(
        heading=(Phrase("puzzle.goal", n=goal.puzzle.par),),
        news=(news,) if news else (),
        offers=offers,
        labels=_labels(session, now),
        warnings=_warnings(goal, session),
        missed=missed,
        marked=Marked(told.setback.card, told.setback.column) if told and told.setback.card else None,
    )


def _warnings(goal: AtPar, session: Session) -> dict[Control, Phrase]:
    """The price of each press that would cost ranked stars, or decide a try that is rated."""
    is_contest = session.occasion.deadline is not None
    is_rated = not (goal.unrated or goal.attempt(session))
    has_third_star = not (session.hints or session.undos or session.restarts)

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


def _slip_to_tell(session: Session) -> Fork | None:
    """The slip that stands; or in a contest, once help has been taken, the one that was just gone back to."""
    fork = session.fork
    if not fork or fork.step is None:
        return None
    game = session.game
    is_back_at_it = fork.step == len(game.steps) and fork.before[: game.move_count] == game.moves
    may_be_told = session.occasion.scored and session.hints > 0
    return fork if session.slip is not None or (is_back_at_it and may_be_told) else None


def _news(goal: AtPar, session: Session, missed: bool, stuck: bool) -> Phrase | None:
    if session.hint and session.hint.moves:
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


def once_ended(goal: AtPar, session: Session, now: int) -> BoardExtras:
    occasion = session.occasion
    left = goal.moves_left(session)
    won = session.status is Status.WON
    at_par = won and left >= 0
    may_retry = session.may_retry(now)
    is_secret = occasion.running_until(now) is not None  # a solution waits only for the player's own day
    missed = left < 0 or session.slip is not None
    fork = session.fork if at_par or not is_secret else None
    offers: dict[Control, bool] = {
        Do.GO_BACK: missed and may_retry,
        Do.RESTART: may_retry and not at_par,
        Ask.SOLUTION: not (is_secret or at_par),
        Ask.ANOTHER: True,
        Ask.TODAY: occasion.deadline is None and goal.teaching,
        Ask.SAME_THEME: not is_secret and not occasion.ranked and goal.puzzle.theme is not None,
        Ask.LEADERBOARD: occasion.ranked,
        Ask.SHORT_GAME: occasion.ranked and won,
    }
    news = [Phrase("puzzle.unsolved")]
    if won:
        stars = Phrase(f"stars.{goal.stars(session)}")
        par = goal.puzzle.par
        news = [Phrase("puzzle.at-par" if at_par else "puzzle.over-par", stars=stars, n=par - left, par=par)]
    if fork:
        news.append(idea_of(goal.puzzle, fork))
    return BoardExtras(goal.title(session.summary), tuple(news), offers, _labels(session, now), missed=missed)


def _labels(session: Session, now: int) -> dict[Control, Phrase]:
    labels: dict[Control, Phrase] = {Do.RESTART: Phrase("button.retry")}
    if session.may_retry(now):
        is_unranked = session.occasion.deadline is None
        labels[Do.GO_BACK] = Phrase("button.take-back" if is_unranked else "button.find-slip")
    return labels
