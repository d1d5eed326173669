"""What a player can foresee of a decision: the table after it, without any card that it would show."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from engine.building.laws import takers
from engine.building.presses.equal_moves import effect
from engine.building.rules import BuildingRules
from engine.rules.cards import Card, Cards
from engine.rules.moves import DRAW, Move, Moves, Pile, Play
from engine.rules.position import Position

_LOOK_AHEAD = 8  # moves of a plan, draws aside, in which a reason is looked for


class Opening(NamedTuple):
    """A card that can be played, and whether to its foundation or to a column."""

    card: Card
    home: bool

    @classmethod
    def of(cls, play: Play) -> "Opening":
        return cls(play.cards[0], play.move.goes_home)


class Outcome:
    """One move with the draws that lead to it, or draws alone. With no moves it is the position as it is."""

    def __init__(self, start: Position[BuildingRules], unseen: int, moves: Moves) -> None:
        self.start = start
        self.unseen = unseen
        self.moves = moves
        self.before = start.play_all(moves[:-1])
        """The position before its last move."""
        self.after = self.before.play_all(moves[-1:])
        self.play = self.before.preview(moves[-1]) if moves and moves[-1] != DRAW else None

    @property
    def shows(self) -> bool:
        """Whether it shows a card that the player has not seen."""
        return self.after.face_down < self.start.face_down or self._draws_unseen

    @cached_property
    def _draws_unseen(self) -> bool:
        stock_sizes = [len(stage.stock) for stage in self.stages]
        return min(stock_sizes) < self.unseen

    @cached_property
    def stages(self) -> list[Position[BuildingRules]]:
        stages = [self.start]
        for move in self.moves:
            stages.append(stages[-1].play(move))
        return stages

    @cached_property
    def openings(self) -> set[Opening]:
        """What can be played afterwards, from the table and from the seen part of the stock."""
        after = self.after
        found = set()
        for move in after.legal_moves():
            if self._is_foreseeable(move) and effect(after, move):
                found.add(Opening.of(after.preview(move)))
        targets = takers(after)
        for card in self._seen_to_come():
            found |= {Opening(card, to is None) for to in targets(card) if to not in self._blind_columns}
        return found

    @cached_property
    def _blind_columns(self) -> set[int]:
        """Those whose last card the player cannot know yet."""
        if self._draws_unseen and self.start.rules.deal_to_columns:
            return set(range(len(self.start.columns)))
        pairs = enumerate(zip(self.start.columns, self.after.columns, strict=True))
        return {index for index, (was, now) in pairs if len(now.down) < len(was.down)}

    def _is_foreseeable(self, move: Move) -> bool:
        if move == DRAW or move.source is Pile.FOUNDATION or move.target in self._blind_columns:
            return False
        if move.source is Pile.COLUMN:
            return move.place not in self._blind_columns
        if move.source is Pile.RESERVE:
            return len(self.after.reserve) == len(self.start.reserve)
        return move.source is not Pile.WASTE or not self._draws_unseen

    def _seen_to_come(self) -> Cards:
        if self._draws_unseen or self.start.rules.deal_to_columns:
            return ()
        in_stock = self.after.stock[: len(self.after.stock) - self.unseen]
        return in_stock if self.after.redeals_left == 0 else in_stock + self.after.waste

    def drawn_past(self) -> Iterator[tuple[Card, bool]]:
        """Each seen card that a draw covers or leaves in the waste, and whether that is in the last pass."""
        for stage, move in zip(self.stages, self.moves, strict=False):
            if move != DRAW or not stage.stock or stage.rules.deal_to_columns:
                continue
            is_last_pass = stage.redeals_left == 0
            seen = stage.stock[: max(len(stage.stock) - self.unseen, 0)]
            under_the_new_top = seen[: min(stage.rules.draw, len(stage.stock)) - 1]
            for card in (*stage.waste[-1:], *under_the_new_top):
                yield card, is_last_pass

    def foreseen(self, rest: Moves) -> Iterator[tuple[Position[BuildingRules], Play]]:
        """The next moves of a plan, each with its position, for as long as no new card has been shown."""
        position = self.after
        count = 0
        for move in () if self.shows else rest:
            if move != DRAW:
                yield position, position.preview(move)
                count += 1
            position = position.play(move)
            has_shown = position.face_down < self.start.face_down or len(position.stock) < self.unseen
            if has_shown or count == _LOOK_AHEAD:
                return
