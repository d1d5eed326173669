"""What looking ahead costs. Taking back a step pays for each card that it showed, and for each only once."""

from dataclasses import dataclass, replace

from engine import Game
from engine.rules.position import laws_of

HINT_PRICE, _STOCK_PRICE, _PILE_PRICE = 5, 1, 3
# A set of places is a whole number: the stock's from bit 0, then those of the table.
_STOCK_BITS = 128


def earned(home: int, cards: int) -> int:
    return 100 * home // cards + (50 if home == cards else 0)


@dataclass(frozen=True)
class Ledger:
    paid: int = 0
    """The places whose cards have been paid for."""
    charged: int = 0
    floor: int | None = None
    """What had been earned at the first charge. The result never falls below it."""

    def _due(self, later: Game, earlier: Game) -> int:
        return _hidden(earlier) & ~_hidden(later) & ~self.paid

    def price(self, later: Game, earlier: Game) -> int:
        in_piles, in_stock = divmod(self._due(later, earlier), 1 << _STOCK_BITS)
        return _PILE_PRICE * in_piles.bit_count() + _STOCK_PRICE * in_stock.bit_count()

    def taking_back(self, later: Game, earlier: Game, so_far: int) -> "Ledger":
        if not (price := self.price(later, earlier)):
            return self
        return replace(
            self.charging(so_far), paid=self.paid | self._due(later, earlier), charged=self.charged + price
        )

    def charging(self, so_far: int) -> "Ledger":
        return replace(self, floor=so_far) if self.floor is None else self


def _hidden(game: Game) -> int:
    return laws_of(game.rules).hidden(game.position) << _STOCK_BITS | (1 << game.unseen) - 1


def points(home: int, cards: int, hints: int, ledger: Ledger | None = None) -> int:
    charged, floor = (ledger.charged, ledger.floor or 0) if ledger else (0, 0)
    return max(earned(home, cards) - HINT_PRICE * hints - charged, floor)
