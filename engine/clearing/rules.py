"""The rules that a game which clears has, besides those of every game."""

from dataclasses import KW_ONLY, dataclass
from functools import cached_property

from engine.rules.moves import Pile
from engine.rules.spec import Rules


@dataclass(frozen=True)
class ClearingRules(Rules):
    """A game in which cards lie on one another in places, and all of them have to be taken away."""

    places: tuple[tuple[int, int], ...]
    """Where each card lies: across in halves of a card, and down in rows."""
    _: KW_ONLY
    pairs: bool = False
    """Cards leave in pairs that add up to a King. Without this, single cards are played to the waste."""
    round_the_corner: bool = False
    """King and Ace are neighbours."""

    __hash__ = Rules.__hash__

    def __post_init__(self) -> None:
        super().__post_init__()
        self.require(0 < len(set(self.places)) == len(self.places), "it needs places, and none twice")
        self.require(len(set(self.pack)) == len(self.pack), "a move names a card, so there is one deck")
        self.require(self.pairs or self.opening_draw, "it needs an opening draw, to have a card to play on")
        self.require(not (self.pairs and self.round_the_corner), "pairs have no neighbours")

    @cached_property
    def dealt(self) -> int:
        return len(self.places)

    @cached_property
    def goal(self) -> int:
        return len(self.places)

    @cached_property
    def piles(self) -> frozenset[Pile]:
        return frozenset((Pile.PLACE, Pile.STOCK, Pile.WASTE))

    @property
    def shows_stock_top(self) -> bool:
        return self.pairs

    @cached_property
    def covers(self) -> tuple[tuple[int, ...], ...]:
        """For each place, the places whose cards lie on its card."""
        return tuple(self._places_on(across, down) for across, down in self.places)

    def _places_on(self, across: int, down: int) -> tuple[int, ...]:
        return tuple(
            index for index, (x, y) in enumerate(self.places) if y == down + 1 and abs(x - across) < 2
        )
