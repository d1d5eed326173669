"""Model players, by whom deals are graded. Each takes any card that fits, and draws only when none does."""

from engine.clearing.compiled import slots
from engine.clearing.compiled.moves import first_key, generate, in_places, move_at
from engine.search.hashing import mix
from engine.search.jit import Array, Pointer, at, entry, inlined, inner, members

_TRIAL_PLAYERS = 12  # who judge one swap


@inner
def _play_out(deal: Pointer, players: int, luck: int) -> tuple[int, int]:
    """Let so many players play the deal. Returns their wins, and the cards that they leave in the places."""
    start = first_key(deal)
    wins = 0
    left = 0
    for player in range(players):
        key = start
        time = deal[slots.START]
        own_luck = mix(luck + player)
        while in_places(deal, key):
            count = generate(deal, key, time)
            if count == 0:
                break
            soonest = 1  # how many of the moves need the fewest draws
            while soonest < count and move_at(deal, soonest)[slots.DRAWS] == move_at(deal, 0)[slots.DRAWS]:
                soonest += 1
            own_luck = mix(own_luck + 1)
            move = move_at(deal, own_luck % soonest)
            key = move[slots.KEY_AFTER]
            time = move[slots.TIME_AFTER]
        if in_places(deal, key) == 0:
            wins += 1
        left += members(in_places(deal, key))
    return wins, left


@inlined
def _swap(numbers: Pointer, one: int, other: int) -> None:
    numbers[one], numbers[other] = numbers[other], numbers[one]


@entry
def ease_and_grade(deal_array: Array, order: Array, swaps: int, players: int, luck: int) -> int:
    """Try so many swaps of two cards, and then count how many of the players win.

    A swap is kept, in the deal and in `order`, if some other players leave clearly fewer cards with it.
    """
    deal = at(deal_array, 0)
    trial_players = min(_TRIAL_PLAYERS, players)
    fewest_left = _play_out(deal, trial_players, ~luck)[1] if swaps else 0
    for swap in range(swaps):
        one = mix(luck + swap) % deal[slots.CARDS]
        other = mix(luck - swap - 1) % deal[slots.CARDS]
        _swap(deal, slots.RANK + one, slots.RANK + other)
        _, left = _play_out(deal, trial_players, ~luck)
        if left + 2 < fewest_left:
            fewest_left = left
            _swap(at(order, 0), one, other)
        else:
            _swap(deal, slots.RANK + one, slots.RANK + other)
    wins, _ = _play_out(deal, players, luck)
    return wins
