"""The coach of the games that build: plans from the visible cards are tried on the same guesses."""

import hashlib
import json
import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache, partial
from importlib import resources
from statistics import mean

import numpy as np

from engine import solver
from engine.coach.planner import BLANK, DRAW_ONE, Planner, Steps
from engine.coach.sight import Decision, imagined
from engine.core import fits_core
from engine.core import move as M
from engine.core import packing as L
from engine.game import Game, View
from engine.rules.moves import DRAW, Move, Moves, Pile
from engine.rules.position import Position, automatic_move
from engine.rules.spec import Rules
from engine.solver import Budget, Verdict
from engine.solver.lines import spelled
from engine.solver.score import varied, weights_for

OWN = {"showing": 200, "committing": 20, "drawing": 10, "redealing": 500}
"""Beyond those of the solver, in the order of `engine.solver.core.blind`."""


def habits(rules: Rules) -> dict[str, int]:
    """A game that has not been tuned plans by the solver's weights."""
    file = resources.files("assets") / "coach" / f"{rules.id}.json"
    tuned: dict[str, int] = json.loads(file.read_text(encoding="utf-8")) if file.is_file() else {}
    return {
        name: tuned.get(name, int(weight)) for name, weight in (weights_for(rules)._asdict() | OWN).items()
    }


PLAYOUT_POSITIONS = 120
"""For each plan of a game that is played out on a guess."""


class Belief:
    def __init__(self, view: View) -> None:
        solver.warm_up()
        self.position, rules = imagined(view), view.rules
        # Where the stock is dealt in rows, a row is planned for only once it lies there.
        self.unseen = view.stock - (0 if rules.deal_to_columns else len(view.seen_stock))
        self.unshown = self.position.face_down + self.unseen
        self.blank = L.pack_position(self.position)
        starts, reserve = (
            [L.CARDS + int(start) for start in self.blank[: len(view.columns) + 3]],
            len(view.columns),
        )
        places = [starts[at] + depth for at, (down, _) in enumerate(view.columns) for depth in range(down)]
        places += [
            *range(starts[reserve], starts[reserve + 1] - 1),
            *range(starts[-1] - self.unseen, starts[-1]),
        ]
        self._pool = np.sort(self.blank[places])
        self.blank[places] = BLANK
        self.seed = int.from_bytes(hashlib.shake_256(self.blank.tobytes()).digest(6))
        self.weights = _weights(rules)
        self.player = self.planner(self.weights, PLAYOUT_POSITIONS)

    def planner(self, weights: Sequence[int], positions: int) -> Planner:
        return Planner(self.position.rules, self.position.base, weights, positions)

    def worth(self, first: Steps, guess: int) -> float:
        """Of a game that begins with these steps, on the guess of this number."""
        return self.player.play_out(self.blank, self._pool, self.seed + guess, self.unseen, first)

    def wins(self, first: Steps, guesses: range) -> float:
        return mean(self.worth(first, guess) == 1 for guess in guesses)

    def wins_on(self, position: Position) -> bool:
        return self.player.play_out(L.pack_position(position), self._pool[:0], 0, self.unseen) == 1

    def step_of(self, move: Move) -> int:
        if move == DRAW:
            return DRAW_ONE
        columns, play = len(self.position.columns), self.position.preview(move)
        source, amount = {
            Pile.COLUMN: (move.place, move.size), Pile.RESERVE: (columns, 1), Pile.WASTE: (columns + 1, 0),
            Pile.FOUNDATION: (M.LENDER, play.foundation or 0), Pile.CELL: (columns, move.place),
        }[move.source]  # fmt: skip
        target = M.TO_HOME if move.target is None else M.TO_CELL if move.column is None else move.column
        return M.aimed(M.make(source, amount, 1), target)

    def moves_of(self, steps: Steps) -> Moves:
        """With the automatic moves, as far as the first move that shows a card."""
        position, moves, face_down = self.position, list[Move](), self.position.face_down
        waiting, ahead = list(reversed(steps)), list[Move]()
        while position.face_down == face_down and len(position.stock) >= self.unseen:
            if not ahead:
                automatic = automatic_move(position)
                if not (automatic or waiting):
                    break
                step = None if automatic else waiting.pop()
                ahead = (
                    [automatic or DRAW]
                    if step in (None, DRAW_ONE)
                    else list(reversed(spelled(position, step or 0)))
                )
            moves.append(ahead.pop())
            position = position.play(moves[-1])
        return tuple(moves)


@cache
def _weights(rules: Rules) -> tuple[int, ...]:
    return tuple(habits(rules).values())


BUDGET = 400_000
"""Positions for one decision, in a hint and in a whole game alike."""
_DEEP, _SHALLOW, _VARIED = 10_000, 1000, 3
_MOST_CANDIDATES, _ROUNDS, _MOST_GUESSES = 6, 3, 200
_SURE = 1.0  # standard errors by which a plan must beat the first proposal
# The coach wins more often than the plans alone, the more so in a long game.
# `python -m benchmarks.coach` fits this slope and shift of the log-odds.
_ONE_DECK, _TWO_DECKS = (0.7, 0.6), (0.85, 1.7)


def chance_of(rules: Rules, wins: float, guesses: int = 60) -> float:
    slope, shift = _TWO_DECKS if len(rules.pack) > 52 else _ONE_DECK
    odds = (wins * guesses + 0.5) / ((1 - wins) * guesses + 0.5)
    return 1 / (1 + math.exp(-shift - slope * math.log(odds)))


@lru_cache(maxsize=64)
def decide(view: View) -> Decision:
    if view.won or not fits_core(view.rules):
        return Decision((), lambda: float(view.won))
    belief = Belief(view)
    if not (belief.position.face_down or view.stock - len(view.seen_stock)):
        found = solver.solve(
            belief.position, Budget(positions=BUDGET * (5 if view.cells else 1), megabytes=32)
        )
        if found.verdict is not Verdict.UNKNOWN:
            return Decision(found.moves, lambda: float(bool(found.moves)))
    if opening := belief.moves_of(()):
        after = replace(Game.at(belief.position), unseen=view.stock - len(view.seen_stock)).play(opening)
        if after.position.face_down < belief.position.face_down:
            return Decision(opening, partial(_chance_after, view, ()))
        rest = decide(after.view)
        return rest._replace(moves=opening + rest.moves) if rest.moves or after.position.won else rest
    candidates, spent = propose(belief)
    if not candidates:
        return Decision((), lambda: 0.0)
    steps = _best(belief, candidates, BUDGET - spent)
    return Decision(belief.moves_of(steps), partial(_chance_after, view, steps))


def _chance_after(view: View, steps: Steps) -> float:
    """On other guesses than those that chose the plan, which would flatter it."""
    return chance_of(view.rules, Belief(view).wins(steps, range(_MOST_GUESSES, _MOST_GUESSES + 60)))


def propose(belief: Belief) -> tuple[list[Steps], int]:
    """Plans that end by showing a card, the likeliest first, and the positions that finding them took."""
    position, found = belief.position, dict[bytes, Steps]()
    if belief.unseen and position.redeals_left is None:
        return [(DRAW_ONE,)], 0
    deep, shallow = belief.planner(belief.weights, _DEEP), belief.planner(belief.weights, _SHALLOW)
    others = [belief.planner(varied(belief.weights, attempt), _SHALLOW) for attempt in range(1, _VARIED + 1)]
    firsts = [DRAW_ONE] * bool(belief.unseen and position.allows(DRAW))
    firsts += [
        move
        for move in shallow.first_moves(belief.blank)
        if not (belief.unseen and DRAW in spelled(position, move))
    ]
    tries: list[tuple[Planner, Steps]] = [
        (planner, ()) for planner in (deep, shallow, belief.player, *others)
    ]
    tries += [(shallow, (first,)) for first in firsts]
    for planner, first in tries:
        steps, unshown, state = planner.to_next_card(belief.blank, belief.unseen, first)
        if unshown < belief.unshown and len(steps) < len(found.get(state, (*steps, 0))):
            found[state] = steps
        if len(found) == _MOST_CANDIDATES:
            break
    if not found:  # nothing to lose any more, so the whole budget goes into looking for a way on
        steps, unshown, _ = belief.planner(belief.weights, BUDGET // 8).to_next_card(
            belief.blank, belief.unseen, ()
        )
        return [steps] * (unshown < belief.unshown), BUDGET
    return list(dict.fromkeys(found.values())), sum(planner.spent for planner in (deep, shallow, *others))


def _best(belief: Belief, candidates: list[Steps], budget: int) -> Steps:
    """Each round drops the worse half, but never the first proposal: the others are measured against it."""
    first, *rivals = candidates
    worths: dict[Steps, list[float]] = {steps: [] for steps in candidates}

    def lead(steps: Steps) -> float:
        gains = np.subtract(worths[steps], worths[first])
        return float(gains.mean() - _SURE * (gains.std() + 0.05) / math.sqrt(len(gains)))

    for round_ in range(1, _ROUNDS + 1 if rivals else 0):
        while not worths[first] or (
            belief.player.spent < budget * round_ // _ROUNDS and len(worths[first]) < _MOST_GUESSES
        ):
            for steps in (first, *rivals):
                worths[steps].append(belief.worth(steps, len(worths[steps])))
        rivals = sorted(rivals, key=lead, reverse=True)[: -(-len(rivals) // 2)]
    return rivals[0] if rivals and lead(rivals[0]) > 0 else first


_QUICK_PROOF = 40_000


def chance(view: View, guesses: range, first: Move | None = None) -> float:
    """With `first`, before the player sees what that move shows."""
    if view.won:
        return 1.0
    belief = Belief(view)
    if not belief.unshown:
        # With cells the search is quick enough for the whole budget, and the plans are no stand-in for it.
        budget = Budget(positions=5 * BUDGET if view.cells else _QUICK_PROOF, megabytes=32)
        found = solver.solve(belief.position.play(first) if first else belief.position, budget)
        if found.verdict is not Verdict.UNKNOWN:
            return float(found.verdict is Verdict.WINNABLE)
    wins = belief.wins((belief.step_of(first),) if first else (), guesses)
    return chance_of(view.rules, wins, len(guesses))


def looks_winnable(game: Game) -> bool:
    return Belief(game.view).wins_on(game.position)
