"""The coach's search: a narrow beam, on one guess at the unseen cards after another."""

from engine.clearing.compiled import slots
from engine.clearing.compiled.beam import BEST, begin, cards_left, go_on, length_of
from engine.search.budget import POSITIONS
from engine.search.hashing import mix
from engine.search.jit import Array, at, entry

_POSITIONS_PER_GUESS = 100_000
_COST_OF_A_LOSS = 100  # more than any win's moves


@entry
def try_guesses(
    deal_array: Array,
    progress_array: Array,
    keys: Array,
    notes: Array,
    seen: Array,
    blanks: Array,
    pool: Array,
    luck: int,
    guesses: int,
) -> tuple[int, int]:
    """For each guess, deal the ranks of the `pool` at random to the cards in `blanks`, and search.

    Returns the wins, and the cost of all guesses: a win costs its moves, and a loss more for each card left.
    """
    deal = at(deal_array, 0)
    progress = at(progress_array, 0)
    wins = 0
    cost = 0
    for guess in range(guesses):
        for index in range(len(blanks)):
            other = index + mix(luck + 64 * guess + index) % (len(pool) - index)
            pool[index], pool[other] = pool[other], pool[index]
            deal[slots.RANK + blanks[index]] = pool[index]
        begin(deal, progress, at(keys, 0), at(notes, 0))
        until = progress[POSITIONS] + _POSITIONS_PER_GUESS
        go_on(deal, progress, at(keys, 0), at(notes, 0), len(keys), at(seen, 0), len(seen), until)
        left = cards_left(deal, keys[progress[BEST]])
        if left:
            cost += _COST_OF_A_LOSS + 2 * left
        else:
            wins += 1
            cost += length_of(notes[progress[BEST]])
    return wins, cost
