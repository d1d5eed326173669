"""Deal numbers and their shuffles, which are the same on every machine for ever. Never change them."""

import hashlib
from typing import NamedTuple

from engine.errors import EngineError
from engine.rules.cards import Card, Cards
from engine.rules.moves import Moves
from engine.rules.spec import Rules
from engine.wording import Phrase

MAX_DEAL_NUMBER = 2**53 - 1  # the largest whole number that Discord and JSON carry exactly
MICROSOFT_NUMBERS = 2**31
"""FreeCell's deal numbers below this are Microsoft's."""
DECIDED = range(1, 32_001)
"""Microsoft's numbers that `python -m benchmarks.peers freecell` has won, all but IMPOSSIBLE."""
IMPOSSIBLE = 11_982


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


def _microsoft_shuffle(rules: Rules, state: int) -> Cards:
    """Its cards are dealt in rows, while a deck lists one column after the other."""
    # The suits' names are in the order that it starts from.
    pack = sorted(rules.pack, key=lambda card: (card.rank, card.suit.name))
    dealt = list[Card]()
    while pack:
        state = (214013 * state + 2531011) % MICROSOFT_NUMBERS
        index = (state >> 16) % len(pack)
        pack[index], pack[-1] = pack[-1], pack[index]
        dealt.append(pack.pop())
    width = len(rules.columns)
    return tuple(card for column in range(width) for card in dealt[column::width])


def shuffle(rules: Rules, number: int) -> Cards:
    """The plain shuffle with this deal number. Games with the same pack and numbering share them."""
    if not 0 <= number <= MAX_DEAL_NUMBER:
        raise EngineError(Phrase("notation.deal-number", most=str(MAX_DEAL_NUMBER)))
    if rules.microsoft_numbers and number < MICROSOFT_NUMBERS:
        return _microsoft_shuffle(rules, number)
    return seeded_shuffle(rules, b"harp-deal:%d" % number)
