"""A puzzle, its cost and its record."""

import json
from collections import Counter
from itertools import takewhile
from typing import Any, NamedTuple

from engine.building.puzzles.themes import Theme
from engine.building.rules import BuildingRules
from engine.building.searchable import can_search
from engine.game import Game
from engine.games import house_rules_of
from engine.notation.fields import count_of, text_of
from engine.notation.records import Record
from engine.rules.moves import DRAW, Moves, cost, format_moves, parse_moves
from engine.rules.position import Position
from engine.rules.spec import Rules


def has_puzzles(rules: Rules) -> bool:
    """Whether a game has puzzles. Klondike's kin do, with up to two decks."""
    return (
        isinstance(rules, BuildingRules)
        and can_search(rules)
        and not house_rules_of(rules)
        and rules.borrow
        and not (rules.wrap or rules.whole_runs_home or rules.reserve or rules.cells)
        and max(Counter(rules.suits).values()) <= 2
    )


class Puzzle(NamedTuple):
    start: Position[BuildingRules]
    solution: Moves
    """A win of the lowest cost, automatic moves included."""
    themes: tuple[Theme, ...] = ()
    """The leading one first."""
    rating: int | None = None
    """Its measured difficulty. None until the puzzle has been studied."""

    @property
    def par(self) -> int:
        return cost(self.solution)

    @property
    def opening(self) -> Game[BuildingRules]:
        return Game.at(self.start, stock_seen=True)

    @property
    def theme(self) -> Theme | None:
        return self.themes[0] if self.themes else None

    def to_json(self, **extra: object) -> str:
        study = {} if self.rating is None else {"themes": self.themes, "rating": self.rating}
        record = Record(self.start.rules, (), (), self.start, self.par)
        return record.to_json(solution=format_moves(self.solution), **study, **extra)

    @classmethod
    def parse(cls, text: str) -> "Puzzle":
        """Read what `to_json` wrote."""
        data = json.loads(text)
        start: Position[Any] = Record.parse(text).opening.position
        themes = tuple(map(Theme, data.get("themes", ())))
        return cls(start, parse_moves(text_of(data, "solution")), themes, count_of(data, "rating"))


def in_presses(puzzle: Puzzle) -> Game[BuildingRules]:
    """The solution with a step for each decision, and one for all that follows the last move that counts."""
    game = puzzle.opening
    rest = puzzle.solution
    while rest:
        draws = len(list(takewhile(lambda move: move == DRAW, rest)))
        game = game.play(rest[: draws + 1] if cost(rest) else rest, auto=True)
        rest = () if game.position.won else puzzle.solution[game.move_count :]
    return game
