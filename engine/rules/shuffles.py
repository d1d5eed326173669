"""Deal numbers and their shuffles, which are the same on every machine for ever. Never change them."""

import hashlib
from typing import NamedTuple

from engine.errors import EngineError
from engine.rules.cards import Cards
from engine.rules.moves import Moves
from engine.rules.spec import Rules
from engine.wording import Phrase

MAX_DEAL_NUMBER = 2**53 - 1  # the largest whole number that Discord and JSON carry exactly


class Deal(NamedTuple):
    deck: Cards
    number: int | None = None
    """Set when the deck is the plain shuffle of that number."""
    line: Moves = ()
    """Moves that win it, when they are known."""


def seeded_shuffle(rules: Rules, seed: bytes) -> Cards:
    """Fisher-Yates from the last card down, on 64-bit big-endian words of SHAKE-256 of the seed."""
    cards = list(rules.pack)
    stream = hashlib.shake_256(seed).digest(8 * len(cards))
    for last in range(len(cards) - 1, 0, -1):
        other = int.from_bytes(stream[8 * last : 8 * last + 8], "big") % (last + 1)
        cards[last], cards[other] = cards[other], cards[last]
    return tuple(cards)


def shuffle(rules: Rules, number: int) -> Cards:
    """The plain shuffle with this deal number. Games with the same pack and numbering share them."""
    if not 0 <= number <= MAX_DEAL_NUMBER:
        raise EngineError(Phrase("notation.deal-number", most=str(MAX_DEAL_NUMBER)))
    return rules.foreign_shuffle(number) or seeded_shuffle(rules, b"harp-deal:%d" % number)
