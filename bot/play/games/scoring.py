"""The points of a scored game: what progress earns, and what hints and taking steps back cost."""

from dataclasses import dataclass, replace

from engine import Game
from engine.rules.position import laws_of

HINT_PRICE = 5
MOST_BONUS = 20  # points, either way, against the count to beat
_FULL_PROGRESS = 100  # points for all the cards
_WIN_BONUS = 50
_STOCK_PRICE = 1  # for each card of the stock that a step showed before it was taken back
_TABLE_PRICE = 3  # the same for a card of the table
_STOCK_BITS = 128  # a set of places is stored as a number: the stock's from bit 0, and then the table's


def earned(home: int, cards: int) -> int:
    """The points for `home` of `cards` cards, before any charge."""
    bonus = _WIN_BONUS if home == cards else 0
    return _FULL_PROGRESS * home // cards + bonus


@dataclass(frozen=True)
class Ledger:
    """What a player has been charged. Taking back a step pays for each card that it showed, but only once."""

    paid: int = 0
    """The places whose cards have been paid for."""
    charged: int = 0
    floor: int | None = None
    """What had been earned at the first charge. The result never falls below it."""

    def price(self, later: Game, earlier: Game) -> int:
        """What it costs to go back from the later stage of a game to the earlier."""
        on_table, in_stock = divmod(self._unpaid(later, earlier), 1 << _STOCK_BITS)
        return _TABLE_PRICE * on_table.bit_count() + _STOCK_PRICE * in_stock.bit_count()

    def taking_back(self, later: Game, earlier: Game, earned_so_far: int) -> "Ledger":
        price = self.price(later, earlier)
        if not price:
            return self
        paid = self.paid | self._unpaid(later, earlier)
        return replace(self.with_floor(earned_so_far), paid=paid, charged=self.charged + price)

    def with_floor(self, earned_so_far: int) -> "Ledger":
        """The ledger at a charge. Only the first charge sets the floor."""
        return replace(self, floor=earned_so_far) if self.floor is None else self

    def _unpaid(self, later: Game, earlier: Game) -> int:
        return _hidden_places(earlier) & ~_hidden_places(later) & ~self.paid


def _hidden_places(game: Game) -> int:
    on_table = laws_of(game.rules).hidden(game.position)
    in_stock = (1 << game.unseen) - 1
    return on_table << _STOCK_BITS | in_stock


def bonus_for(moves: int, count_to_beat: int) -> int:
    """What a win in so many moves gains or loses. Without a count it is nothing."""
    return min(max(count_to_beat - moves, -MOST_BONUS), MOST_BONUS) if count_to_beat else 0


def points(home: int, cards: int, hints: int, ledger: Ledger | None = None, bonus: int = 0) -> int:
    ledger = ledger or Ledger()
    net = earned(home, cards) + bonus - HINT_PRICE * hints - ledger.charged
    return max(net, ledger.floor or 0)
