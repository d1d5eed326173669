"""Cards, positions and rules as the numbers that compiled code works on. `docs/core.md` draws them.

A card is one byte, from its suit and its height: its place in a foundation. A set of cards is a 64-bit mask.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate

import numpy as np

from engine.building.rules import lag
from engine.core import MAX_CARDS, MAX_COLUMNS, MAX_FOUNDATIONS, fits_core, unsearchable
from engine.core.jit import Array, inlined
from engine.errors import EngineError
from engine.rules.cards import Card, Suit
from engine.rules.position import Position
from engine.rules.spec import Gap, Rules, Together

RANK_STEP = 4
"""What is added to a card for the next higher one of its suit."""


@inlined
def card_of(height: int, suit: int) -> int:
    return RANK_STEP * height + suit


@inlined
def height_of(card: int) -> int:
    return card >> 2


@inlined
def suit_of(card: int) -> int:
    return card & 3


@inlined
def same_suit(one: int, other: int) -> bool:
    return suit_of(one ^ other) == 0


@inlined
def has(members: int, member: int) -> int:
    """1 if a set of cards, or of columns, holds this one, and else 0."""
    return members >> member & 1


@inlined
def higher(cards: int, ranks: int) -> int:
    """The set of the cards that are so many ranks above these."""
    return cards << RANK_STEP * ranks


# A state is SIZE bytes. Its piles lie end to end from CARDS on: the columns, the reserve, then the
# talon, which is the waste followed by the stock. The first bytes say where each pile starts.
DOWN = MAX_COLUMNS + 3  # face-down cards in each column
FOUNDATIONS = DOWN + MAX_COLUMNS
WASTE = FOUNDATIONS + MAX_FOUNDATIONS  # how many talon cards are in the waste
REDEALS = WASTE + 1  # negative when unlimited
HOME = REDEALS + 1
DUTY = HOME + 1  # what the last move obliges the next one to do
DUTY_COLUMN = DUTY + 1
CARDS = DUTY_COLUMN + 1
SIZE = CARDS + MAX_CARDS
FIRST_CELL = SIZE - 1  # the others come before it, in bytes that the pack leaves free

MAX_MOVES = 2048  # 104 talon cards with 13 targets each, and the table's moves

# Which moves are generated: all that a proof needs, the promising ones, or those a player can see.
COMPLETE, QUICK, BLIND = range(3)

# A game is an array of 64-bit words.
COLUMNS, RANKS, PACK, DRAW_SIZE, BORROW, WRAP, DEALS, RUNS_HOME = range(8)
MOVES_RUNS, MOVES_SUIT_RUNS, MOVES_KING_RUNS, GAP_TAKES, KINGS, MODE, SPARE_SHIFTS, CELLS = range(8, 16)
FIRST = 16  # by suit, and one more: its first foundation
LAG = FIRST + 5  # by two suits: how far the second may trail a safe card of the first
FOLLOWERS = LAG + 16  # by card: the cards that go on it
BASES = FOLLOWERS + 56  # by card: the cards it goes on
LOWER = BASES + 56  # by card: the cards of its suit that go home before it
GUIDE = LOWER + 56  # by the size of the talon: the cards that may leave it
WEIGHTS = GUIDE + MAX_CARDS + 1
GAME_SIZE = WEIGHTS + 64


def _require_fit(rules: Rules) -> None:
    """Every compiled search is handed its game through this module, so none can prove a thing of another."""
    if not fits_core(rules):
        raise unsearchable(rules)


def card_code(rules: Rules, base: int, card: Card) -> int:
    return card_of((card.rank - base) % rules.ranks + 1, card.suit)


@lru_cache(maxsize=64)
def _game(rules: Rules, base: int) -> Array:
    _require_fit(rules)

    def mask(cards: Iterable[Card]) -> int:
        return sum({1 << card_code(rules, base, card) for card in cards})

    game = np.zeros(GAME_SIZE, np.int64)
    cards = set(rules.pack)
    game[[COLUMNS, RANKS, PACK, DRAW_SIZE]] = len(rules.columns), rules.ranks, len(rules.pack), rules.draw
    game[GUIDE:WEIGHTS] = -1
    game[[BORROW, WRAP, CELLS]] = rules.borrow, rules.wrap, rules.cells
    game[[DEALS, RUNS_HOME]] = rules.deal_to_columns, rules.whole_runs_home
    game[MOVES_RUNS] = rules.together is Together.RUN
    game[MOVES_SUIT_RUNS] = rules.together is Together.SUIT_RUN
    game[MOVES_KING_RUNS] = rules.together is Together.KING_RUN
    game[KINGS] = mask(card for card in cards if card.rank == rules.ranks)
    game[GAP_TAKES] = mask(cards) if rules.gap is Gap.ANY else game[KINGS]
    game[SPARE_SHIFTS] = game[MOVES_RUNS] and not (
        rules.wrap or rules.deal_to_columns or rules.whole_runs_home or rules.cells
    )
    game[FIRST : FIRST + 5] = [sum(suit < limit for suit in rules.foundation_suits) for limit in range(5)]
    game[LAG : LAG + 16] = [
        lag(rules, suit, other) if suit != other else rules.ranks for suit in Suit for other in Suit
    ]
    for card in cards:
        code = card_code(rules, base, card)
        game[FOLLOWERS + code] = mask(rules.followers[card])
        game[BASES + code] = mask(other for other in cards if card in rules.followers[other])
        game[LOWER + code] = sum(1 << lower for lower in range(code - RANK_STEP, RANK_STEP - 1, -RANK_STEP))
    return game


def pack_game(rules: Rules, base: int, mode: int, weights: Iterable[int] = ()) -> Array:
    game = _game(rules, base).copy()
    values = list(weights)
    game[MODE] = mode
    game[WEIGHTS : WEIGHTS + len(values)] = values
    return game


@lru_cache(maxsize=64)
def _codes(rules: Rules, base: int) -> tuple[dict[Card, int], list[int]]:
    """Each card's code, and those of the whole pack in order."""
    _require_fit(rules)
    codes = {card: card_code(rules, base, card) for card in rules.pack}
    return codes, sorted(codes[card] for card in rules.pack)


def pack_position(position: Position) -> Array:
    rules = position.rules
    columns = position.columns
    if (len(columns), len(position.foundations), len(position.cells)) != (
        len(rules.columns),
        len(rules.suits),
        rules.cells,
    ):
        raise EngineError(f"This position does not have the columns and foundations of {rules.name}.")
    if any(down and not up for down, up in columns):
        raise EngineError("This position has a column whose top card is face down.")
    known, pack = _codes(rules, position.base)
    piles = [down + up for down, up in columns] + [position.reserve, position.waste + position.stock]
    codes = [known.get(card, -1) for pile in piles for card in pile]
    cells = [known.get(card, -1) if card else 0 for card in reversed(position.cells)]
    tops = map(card_of, position.foundations, rules.foundation_suits)
    home = [code for top in tops for code in range(top, RANK_STEP - 1, -RANK_STEP)]
    if sorted([*codes, *home, *filter(None, cells)]) != pack:
        raise EngineError(f"The cards of this position are not the pack of {rules.name}.")
    redeals = -1 if position.redeals_left is None else min(position.redeals_left, 127)
    state = bytearray(SIZE)
    state[1 : len(piles) + 1] = accumulate(map(len, piles))
    state[DOWN : DOWN + len(columns)] = [len(down) for down, _ in columns]
    state[FOUNDATIONS : FOUNDATIONS + len(position.foundations)] = position.foundations
    state[WASTE] = len(position.waste)
    state[REDEALS] = redeals & 255
    state[HOME] = len(home)
    state[CARDS : CARDS + len(codes)] = codes
    state[SIZE - len(cells) :] = cells
    return np.frombuffer(state, np.int8)


def work_arrays() -> tuple[Array, Array]:
    """Room for the moves of one state and a finish, and for a few states."""
    return np.zeros(MAX_MOVES + MAX_CARDS, np.int64), np.zeros(3 * SIZE, np.int8)
