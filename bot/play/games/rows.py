"""The one place that turns rows into games and back."""

import json
from collections.abc import Iterable
from dataclasses import astuple, replace
from datetime import date
from typing import NamedTuple, Protocol

from cachetools import LRUCache, cached

from bot.play.games.occasions import CHALLENGE, DAILY, OCCASIONS, PAST_DAILY, Occasion
from bot.play.games.par import AtPar
from bot.play.games.scoring import Ledger
from bot.play.games.session import CoachResult, Goal, Session, Status, Summary
from bot.play.games.tutorial import Lesson
from bot.play.games.winning import TO_WIN, ToWin
from bot.store.games import GameRow
from engine import Game, Position, Record, Rules, get_rules, spelling_of
from engine.hints import Basis, Plan
from engine.notation.records import read_start, write_start
from engine.rules.cards import format_cards, parse_cards
from engine.rules.moves import Moves, format_moves, parse_moves

_GOALS: dict[str, type[Goal]] = {goal.name: goal for goal in (ToWin, AtPar, Lesson)}


class Setup(NamedTuple):
    """What a game begins with."""

    game: Game
    line: Moves = ()
    """The moves that win it, if they are known."""
    goal: Goal = TO_WIN
    number: int | None = None
    coach: CoachResult | None = None

    @classmethod
    def of(cls, goal: AtPar) -> "Setup":
        return cls(goal.puzzle.opening, goal.puzzle.solution, goal)

    @property
    def columns(self) -> dict[str, str]:
        """The setup as the columns of a daily's or a challenge's row."""
        return {
            "deck": format_cards(self.game.deck),
            "line": format_moves(self.line),
            "coach": coach_result_text(self.coach),
            "puzzle": self.goal.puzzle.to_json() if self.goal.puzzle else "",
        }


class ContestRow(Protocol):
    """The row of a daily or of a challenge."""

    @property
    def deck(self) -> str: ...
    @property
    def line(self) -> str: ...
    @property
    def coach(self) -> str: ...
    @property
    def puzzle(self) -> str: ...


def setup_of(rules: Rules, row: ContestRow) -> Setup:
    if row.puzzle:
        return Setup.of(AtPar.parse(row.puzzle))
    return Setup(
        Game.start(rules, parse_cards(row.deck)), parse_moves(row.line), coach=coach_result_of(row.coach)
    )


def ref_of(occasion: Occasion, game_id: int = 0) -> str:
    """What tells games of one occasion apart. Constraints allow one open game, or one attempt, for each."""
    return str(game_id if occasion.shared else occasion.day or occasion.challenge or "")


def occasion_of(row: GameRow) -> Occasion:
    kind = OCCASIONS[row.origin]
    if kind in (DAILY, PAST_DAILY):
        return replace(kind, day=date.fromisoformat(row.ref), deadline=row.closes_at)
    return replace(kind, challenge=int(row.ref), deadline=row.closes_at) if kind is CHALLENGE else kind


def goal_of(row: GameRow) -> Goal:
    return _GOALS[row.goal].of_row(row)


def summary_of(row: GameRow) -> Summary:
    goal = goal_of(row)
    return Summary(
        id=row.id,
        revision=row.revision,
        rules=get_rules(row.game, row.level),
        goal=goal,
        occasion=occasion_of(row),
        moves=goal.counted(_moves(row)),
        number=row.number,
        proved=bool(row.proved),
        coach=coach_result_of(row.coach),
    )


def record_of(row: GameRow) -> Record:
    rules = get_rules(row.game, row.level)
    puzzle = goal_of(row).puzzle
    start = read_start(rules, json.loads(row.start)) if row.start else None
    return Record(rules, parse_cards(row.deck), _moves(row), start, puzzle.par if puzzle else None)


def game_of(row: GameRow) -> Game:
    """The game of a row. This replays every step, so it belongs in a thread."""
    return record_of(row).opening.play_steps(_steps(row.steps))


def session_of(row: GameRow, game: Game) -> Session:
    return Session(
        id=row.id,
        owner=row.player,
        goal=goal_of(row),
        occasion=occasion_of(row),
        game=game,
        unseen=row.unseen,
        started_at=row.started_at,
        number=row.number,
        proved=bool(row.proved),
        private=bool(row.private),
        revision=row.revision,
        status=Status(row.status),
        ended_at=row.ended_at,
        redo=_steps(row.redo),
        lines=_lines(row.line),
        plan=_plan(row.hint),
        hints=row.hints,
        undos=row.undos,
        best=parse_moves(row.best_moves),
        best_home=row.best_home,
        ledger=Ledger(*json.loads(row.ledger)) if row.ledger else None,
        authors=tuple(map(int, row.authors.split())),
        dealt_moves=row.dealt_moves,
        hinted=frozenset(map(int, row.hinted.split())),
        coach=coach_result_of(row.coach),
    )


def row_of(session: Session, now: int) -> GameRow:
    game = session.game
    hint = session.plan
    occasion = session.occasion
    row = GameRow(
        id=session.id,
        player=session.owner,
        game=spelling_of(game.rules),
        level=game.rules.level.value,
        goal=session.goal.name,
        origin=occasion.name,
        ref=ref_of(occasion, session.id),
        closes_at=occasion.deadline,
        deck=format_cards(game.deck),
        start="" if game.deck else start_text(game.opening.position),
        number=session.number,
        proved=int(session.proved),
        private=int(session.private),
        unseen=session.unseen,
        started_at=session.started_at,
        touched_at=now,
        ended_at=session.ended_at,
        line=_text(session.lines),
        status=session.status.value,
        revision=session.revision,
        steps=_text(game.steps),
        redo=_text(session.redo),
        moves=game.move_count,
        hints=session.hints,
        undos=session.undos,
        best_home=session.best_home,
        best_moves=format_moves(session.best),
        hint=f"{hint.basis}:{format_moves(hint.moves)}" if hint else "",
        ledger=json.dumps(astuple(session.ledger)) if session.ledger else "",
        authors=" ".join(map(str, session.authors)),
        coach=coach_result_text(session.coach),
        chain=session.longest_chain,
        dealt_moves=session.dealt_moves,
        hinted=" ".join(map(str, sorted(session.hinted))),
    )
    return session.goal.stored_in(row)


def start_text(position: Position) -> str:
    return json.dumps(write_start(position))


def _moves(row: GameRow) -> Moves:
    return parse_moves(row.steps.replace(",", " "))


def coach_result_of(text: str) -> CoachResult | None:
    return CoachResult(*map(int, text.split())) if text else None


def coach_result_text(result: CoachResult | None) -> str:
    return " ".join(map(str, result)) if result else ""


def _text(steps: Iterable[Moves]) -> str:
    return ",".join(map(format_moves, steps))


@cached(LRUCache(100_000, lambda lines: 50 + sum(map(len, lines))))
def _lines(text: str) -> tuple[Moves, ...]:
    """A game's known wins. They are long and stay the same from press to press, hence the cache."""
    return _steps(text)


def _steps(text: str) -> tuple[Moves, ...]:
    return tuple(parse_moves(step) for step in text.split(",") if step)


def _plan(text: str) -> Plan | None:
    basis, _, moves = text.partition(":")
    return Plan(Basis(basis), parse_moves(moves)) if basis else None
