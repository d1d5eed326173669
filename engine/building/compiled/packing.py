"""Cards, positions and rules as the numbers that compiled code works on.

A card is one byte, from its suit and its height, which is its place in a foundation. 0 is no card. A set of
cards is a 64-bit word with a bit for each.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate, product

import numpy as np

from engine.building.compiled import slots
from engine.building.laws import lag
from engine.building.rules import BuildingRules, Gap, Together
from engine.building.searchable import MAX_CARDS, can_search
from engine.errors import EngineError
from engine.rules.cards import Card, Suit
from engine.rules.position import Position
from engine.search.jit import Array, inlined
from engine.search.traits import unsearchable

NO_CARD_SET = 1
"""The set whose only member is 0, which stands for no card."""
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


def _require_fit(rules: BuildingRules) -> None:
    """Every compiled search is handed its game through this module, so none can prove a thing of another."""
    if not can_search(rules):
        raise unsearchable(rules)


def card_code(rules: BuildingRules, base: int, card: Card) -> int:
    """A card as compiled code has it, where foundations start with the rank `base`."""
    return card_of((card.rank - base) % rules.ranks + 1, card.suit)


@lru_cache(maxsize=64)
def _game(rules: BuildingRules, base: int) -> Array:
    _require_fit(rules)

    def set_of(cards: Iterable[Card]) -> int:
        return sum({1 << card_code(rules, base, card) for card in cards})

    cards = set(rules.pack)
    kings = set_of(card for card in cards if card.rank == rules.highest_rank)
    moves_runs = rules.together is Together.RUN
    bases_differ = rules.wrap or rules.deal_to_columns or rules.whole_runs_home or rules.cells

    game = np.zeros(slots.GAME_SIZE, np.int64)
    game[slots.COLUMNS] = len(rules.columns)
    game[slots.TALON] = len(rules.columns) + 1
    game[slots.RANKS] = rules.ranks
    game[slots.PACK] = len(rules.pack)
    game[slots.DRAW_SIZE] = rules.draw
    game[slots.CELLS] = rules.cells
    game[slots.BORROW] = rules.borrow
    game[slots.WRAP] = rules.wrap
    game[slots.DEALS] = rules.deal_to_columns
    game[slots.RUNS_HOME] = rules.whole_runs_home
    game[slots.MOVES_RUNS] = moves_runs
    game[slots.MOVES_SUIT_RUNS] = rules.together is Together.SUIT_RUN
    game[slots.MOVES_KING_RUNS] = rules.together is Together.KING_RUN
    game[slots.SPARE_SHIFTS] = moves_runs and not bases_differ
    game[slots.GAP_TAKES] = set_of(cards) if rules.gap is Gap.ANY else kings
    game[slots.KINGS] = kings
    game[slots.GUIDE : slots.WEIGHTS] = -1  # every card
    for limit in range(len(Suit) + 1):
        game[slots.FIRST_FOUNDATION + limit] = len([suit for suit in rules.foundation_suits if suit < limit])
    for suit, other in product(Suit, Suit):
        game[slots.LAG + 4 * suit + other] = rules.ranks if suit == other else lag(rules, suit, other)
    for card in cards:
        code = card_code(rules, base, card)
        game[slots.FOLLOWERS + code] = set_of(rules.followers[card])
        game[slots.BASES + code] = set_of(other for other in cards if card in rules.followers[other])
        game[slots.LOWER + code] = sum(1 << lower for lower in _down_from(code - RANK_STEP))
    return game


def _down_from(card: int) -> range:
    """The card, and each lower one of its suit."""
    return range(card, RANK_STEP - 1, -RANK_STEP)


def pack_game(rules: BuildingRules, base: int, mode: int, weights: Iterable[int] = ()) -> Array:
    """The rules as a new array. Raises EngineError if they have a trait that the searches do not know."""
    game = _game(rules, base).copy()
    values = list(weights)
    game[slots.MODE] = mode
    game[slots.WEIGHTS : slots.WEIGHTS + len(values)] = values
    return game


@lru_cache(maxsize=64)
def _codes(rules: BuildingRules, base: int) -> tuple[dict[Card, int], list[int]]:
    """Each card's code, and those of the whole pack in order."""
    _require_fit(rules)
    codes = {card: card_code(rules, base, card) for card in rules.pack}
    return codes, sorted(codes[card] for card in rules.pack)


def pack_position(position: Position[BuildingRules]) -> Array:
    """A position as a state. Raises EngineError for one that compiled code could not safely be given."""
    rules = position.rules
    columns = position.columns
    shape = len(columns), len(position.foundations), len(position.cells)
    if shape != (len(rules.columns), len(rules.suits), rules.cells):
        raise EngineError(f"This position does not have the columns and foundations of {rules.name}.")
    if any(down and not up for down, up in columns):
        raise EngineError("This position has a column whose top card is face down.")

    code_of, whole_pack = _codes(rules, position.base)
    piles = [down + up for down, up in columns] + [position.reserve, position.waste + position.stock]
    in_piles = [code_of.get(card, -1) for pile in piles for card in pile]
    cells = [code_of.get(card, -1) if card else 0 for card in reversed(position.cells)]
    tops = map(card_of, position.foundations, rules.foundation_suits)
    home = [code for top in tops for code in _down_from(top)]
    if sorted([*in_piles, *home, *filter(None, cells)]) != whole_pack:
        raise EngineError(f"The cards of this position are not the pack of {rules.name}.")

    state = bytearray(slots.SIZE)
    state[1 : len(piles) + 1] = accumulate(map(len, piles))
    state[slots.DOWN : slots.DOWN + len(columns)] = [len(down) for down, _ in columns]
    state[slots.FOUNDATIONS : slots.FOUNDATIONS + len(position.foundations)] = position.foundations
    state[slots.WASTE] = len(position.waste)
    state[slots.REDEALS] = (
        255 if position.redeals_left is None else min(position.redeals_left, 127)
    )  # 255 is -1
    state[slots.HOME] = len(home)
    state[slots.CARDS : slots.CARDS + len(in_piles)] = in_piles
    state[slots.SIZE - len(cells) :] = cells
    return np.frombuffer(state, np.int8)


def work_arrays() -> tuple[Array, Array]:
    """Room for the moves of one state and a finish, and for a few states."""
    return np.zeros(slots.MAX_MOVES + MAX_CARDS, np.int64), np.zeros(3 * slots.SIZE, np.int8)
