"""Microsoft's deal numbers, which give the same cards on every machine for ever. Never change them."""

from engine.rules.cards import Card, Cards
from engine.wording import Phrase

MICROSOFT_NUMBERS = 2**31
"""FreeCell's deal numbers below this are Microsoft's."""
DECIDED = range(1, 32_001)
"""Microsoft's numbers that `python -m benchmarks.peers freecell` has won, all but IMPOSSIBLE."""
IMPOSSIBLE = 11_982


def microsoft_shuffle(cards: Cards, width: int, state: int) -> Cards:
    """Its cards are dealt in rows, while a deck lists one column after the other."""
    # The suits' names are in the order that it starts from.
    pack = sorted(cards, key=lambda card: (card.rank, card.suit.name))
    dealt = list[Card]()
    while pack:
        state = (214013 * state + 2531011) % MICROSOFT_NUMBERS
        index = (state >> 16) % len(pack)
        pack[index], pack[-1] = pack[-1], pack[index]
        dealt.append(pack.pop())
    return tuple(card for column in range(width) for card in dealt[column::width])


def deal_phrase(number: int, *, proved: bool) -> Phrase:
    """The name of a numbered deal, with what is known of it."""
    if number >= MICROSOFT_NUMBERS:
        key = "deal.own"
    elif number == IMPOSSIBLE:
        key = "deal.microsoft-lost"
    elif number in DECIDED:
        key = "deal.microsoft"
    else:
        key = "deal.microsoft-proved" if proved else "deal.microsoft-unproved"
    return Phrase(key, number=str(number))
