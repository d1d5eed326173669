"""Model players, by whom deals are graded. They see only face-up cards, never plan and never undo.

A player's number decides its habits: what it does first, which moves it knows, how much it overlooks.
"""

from typing import NamedTuple

from engine.building.compiled import slots
from engine.building.compiled.move import (
    DEALER,
    FILL_GAPS,
    FREE,
    TAKE_FROM,
    TO_CELL,
    TO_HOME,
    amount_of,
    duty_of,
    source_of,
    target_of,
)
from engine.building.compiled.moves import generate, moved_card
from engine.building.compiled.packing import (
    RANK_STEP,
    has,
    height_of,
    pack_game,
    pack_position,
    same_suit,
    work_arrays,
)
from engine.building.compiled.state import free_cells, hidden, play, ready_cards, settle, stock_size, top
from engine.building.rules import BuildingRules
from engine.rules.position import Position
from engine.search.hashing import mix
from engine.search.jit import Array, Pointer, at, copy, entry, inner

_MAX_STEPS = 400
# A player's habits. Each is a number from 0 to 15.
_HOMING = 0  # above 3, sends cards home before all else
_IN_SUIT = 1  # how much it likes to build in suit
_HIGH_FIRST = 2  # how much it likes to move high cards
_WASTE_FIRST = 3  # how much it likes to play the waste's card
_CLEARING = 4  # how much it likes to empty a column
_DEEP_FIRST = 5  # how much it likes the column with the most hidden cards
_SPENDS_GAPS = 6  # above 7, fills an empty column without need
_SHIFTS = 7  # above 9, moves a card between equal bases to get at another
_CARELESS = 8  # how often in 256 it overlooks a useful move

# Marks on the scale of how much a move appeals.
_NEVER = 0
_LAST_RESORT = 100
_DRAWING = 200
_USEFUL = 1000


@inner
def _habit(player: int, which: int) -> int:
    """One of a player's sixteen habits, from 0 to 15."""
    return player >> 4 * which & 15


@inner
def _second_byte(value: int) -> int:
    return value >> 8 & 255


@inner
def _digging_appeal(game: Pointer, state: Pointer, move: int, player: int) -> int:
    """With cells, a player digs where a card for home is near, or where one more card can then be built."""
    source = source_of(move)
    ready = ready_cards(game, state)
    takes = 0
    for column in range(game[slots.COLUMNS]):
        takes |= game[slots.FOLLOWERS + top(state, column)] if column != source else 0
    place = slots.CARDS + state[source + 1] - amount_of(move)
    bottom = slots.CARDS + state[source]
    room = free_cells(game, state)
    if target_of(move) == TO_CELL:
        room -= 1
    if (
        place > bottom
        and has(game[slots.FOLLOWERS + state[place - 1]], state[place])
        and amount_of(move) == 1
    ):
        liking = _DRAWING
    else:
        liking = _DRAWING + 150
    for depth in range(min(place - bottom, room + 2)):
        card = state[place - 1 - depth] + 0
        if has(ready, card):
            return liking + 400 - depth * (70 + 2 * _habit(player, _DEEP_FIRST))
        if has(takes, card) and depth == 0:
            liking += 100 + 8 * _habit(player, _CLEARING)
    return liking - 10 * (place - bottom)


@inner
def _appeal(game: Pointer, state: Pointer, move: int, player: int) -> int:
    """How much a player likes a move, judged by the cards that it can see when it makes it."""
    source = source_of(move)
    target = target_of(move)
    amount = amount_of(move)
    duty = duty_of(move)
    if source == DEALER:
        return _DRAWING
    card = moved_card(game, state, move)
    base = 0 if target >= TO_CELL else top(state, target)
    if game[slots.CELLS] and base == 0 and target != TO_HOME:
        return (
            _digging_appeal(game, state, move, player)
            if source < game[slots.COLUMNS]
            else _LAST_RESORT + height_of(card)
        )
    liking = _USEFUL
    if target == TO_HOME:
        liking += 400 if _habit(player, _HOMING) > 3 else 40
    elif base == 0:
        liking -= 200 if game[slots.GAP_TAKES] != game[slots.KINGS] else 0
    elif game[slots.MOVES_SUIT_RUNS]:
        if same_suit(card, base):
            liking += 200 + 20 * _habit(player, _IN_SUIT)
        liking += height_of(card) * _habit(player, _HIGH_FIRST)
    if source > game[slots.COLUMNS]:
        return _DRAWING + liking // 32 if amount else liking + 12 * _habit(player, _WASTE_FIRST)
    if source == game[slots.COLUMNS]:
        return liking + 200
    place = state[source + 1] - amount
    down = state[slots.DOWN + source]
    if duty == FILL_GAPS:
        return _LAST_RESORT
    if place == state[source] and target != TO_HOME:
        return liking + 10 * _habit(player, _CLEARING)
    if place == state[source] + down:
        return liking + 100 + (_habit(player, _DEEP_FIRST) - 4) * down * 2
    under = state[slots.CARDS + place - 1]
    if target == TO_HOME:
        return liking
    if not has(game[slots.FOLLOWERS + under], card):
        return liking + 60 if base or game[slots.DEALS] or _habit(player, _SPENDS_GAPS) > 7 else _LAST_RESORT
    if game[slots.MOVES_SUIT_RUNS]:
        return liking if base and same_suit(card, base) and duty == FREE else _NEVER
    return (
        _USEFUL - 300
        if duty == TAKE_FROM and state[slots.DUTY] == FREE and _habit(player, _SHIFTS) > 9
        else _NEVER
    )


@inner
def _play_out(
    game: Pointer, state: Pointer, before: Pointer, moves: Pointer, player: int, horizon: int
) -> None:
    """Let one player play the state as far as it gets. It stops before dealing the last `horizon` cards."""
    luck = player
    idle = 0
    for _ in range(_MAX_STEPS):
        best = -1
        best_appeal = _NEVER
        count = generate(game, state, moves)
        if count == 0 and state[slots.DUTY] == TAKE_FROM:
            state[slots.DUTY] = FREE
            continue
        for index in range(count):
            move = moves[index]
            appeal = _appeal(game, state, move, player)
            if appeal == _NEVER or (duty_of(move) == TAKE_FROM and idle > 2):
                continue
            luck = mix(luck + 1)
            if appeal > _DRAWING + 64 and _second_byte(luck) < _habit(player, _CARELESS):
                appeal = _LAST_RESORT + 32  # overlooked, unless there is nothing else
            appeal += luck & 31
            if appeal > best_appeal:
                best = move
                best_appeal = appeal
        if best < 0 or (source_of(best) == DEALER and stock_size(game, state) <= horizon):
            return
        copy(before, 0, state, 0, slots.SIZE)
        play(game, before, best, state)
        source = source_of(best)
        if (
            source >= game[slots.COLUMNS]
            or state[slots.HOME] > before[slots.HOME]
            or state[slots.DOWN + source] < before[slots.DOWN + source]
        ):
            idle = 0
        elif duty_of(best) == TAKE_FROM:
            idle += 1


@inner
def _headway(game: Pointer, state: Pointer) -> int:
    """How far a game got, also when little went home."""
    links = 0
    suited = 0
    gaps = 0
    for column in range(game[slots.COLUMNS]):
        if state[column] == state[column + 1]:
            gaps += 1
        for place in range(
            slots.CARDS + state[column] + state[slots.DOWN + column] + 1, slots.CARDS + state[column + 1]
        ):
            links += has(game[slots.FOLLOWERS + state[place - 1]], state[place])
            if state[place - 1] == state[place] + RANK_STEP:
                suited += 1
    if game[slots.RUNS_HOME]:
        return 14 * state[slots.HOME] + 10 * (suited + gaps) - 5 * hidden(game, state)
    return (
        2 * (state[slots.HOME] - hidden(game, state)) + links - state[slots.WASTE] - stock_size(game, state)
    )


@entry
def play_outs(
    game_array: Array, state_array: Array, first: int, count: int, horizon: int, words: Array, spare: Array
) -> tuple[int, int, int]:
    """Let `count` players, numbered from `first`, play a deal. Sums their wins, cards home and headway.

    They stop rather than deal any of the last `horizon` cards to the columns.
    """
    game = at(game_array, 0)
    state = at(spare, 0)
    wins = 0
    home = 0
    headway = 0
    for player in range(first, first + count):
        copy(state, 0, at(state_array, 0), 0, slots.SIZE)
        settle(game, state)
        _play_out(game, state, at(spare, slots.SIZE), at(words, 0), mix(player + 1), horizon)
        if state[slots.HOME] == game[slots.PACK]:
            wins += 1
        home += state[slots.HOME]
        headway += _headway(game, state)
    return wins, home, headway


class Grade(NamedTuple):
    """Averages over some model players."""

    wins: float
    home: float
    headway: float


class Panel:
    """The model players at one deal.

    `cards` is the deal's deck, without a wrapping game's base card. Changing it changes the deal.
    """

    def __init__(self, position: Position[BuildingRules]) -> None:
        self._game = pack_game(position.rules, position.base, slots.BLIND)
        self._state = pack_position(position)
        self._work = work_arrays()
        self.cards = self._state[slots.CARDS : slots.CARDS + len(position.rules.pack) - position.home]

    def grade(self, first: int, players: int, horizon: int = 0) -> Grade:
        wins, home, headway = play_outs(self._game, self._state, first, players, horizon, *self._work)
        return Grade(wins / players, home / players, headway / players)
