"""What the levels mean, by how model players fare. They see only face-up cards, never plan and never undo.

A player's number decides its habits: what it does first, which moves it knows, how much it overlooks.
"""

import statistics
from functools import cache
from typing import NamedTuple

from engine.core import move as M
from engine.core import packing as L
from engine.core.jit import Array, Pointer, at, copy, entry, inner
from engine.core.moves import generate, moved_card
from engine.core.packing import RANK_STEP, has, height_of, same_suit, work_arrays
from engine.core.state import free_cells, hidden, play, ready_cards, settle, stock_size, top
from engine.core.tables import mix
from engine.rules.games import shuffle
from engine.rules.position import Position
from engine.rules.spec import Level, Rules

_MAX_STEPS = 400
# A player's habits.
_HOMING, _IN_SUIT, _HIGH_FIRST, _WASTE_FIRST, _CLEARING, _DEEP_FIRST, _SPENDS_GAPS, _SHIFTS, _CARELESS = (
    range(9)
)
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
def _digging_appeal(g: Pointer, s: Pointer, move: int, player: int) -> int:
    """With cells, a player digs where a card for home is near, or where one more card can then be built."""
    source = M.source(move)
    ready = ready_cards(g, s)
    takes = 0
    for column in range(g[L.COLUMNS]):
        takes |= g[L.FOLLOWERS + top(s, column)] if column != source else 0
    place = L.CARDS + s[source + 1] - M.amount(move)
    bottom = L.CARDS + s[source]
    room = free_cells(g, s) - (M.target(move) == M.TO_CELL)
    if place > bottom and has(g[L.FOLLOWERS + s[place - 1]], s[place]) and M.amount(move) == 1:
        liking = _DRAWING
    else:
        liking = _DRAWING + 150
    for depth in range(min(place - bottom, room + 2)):
        card = s[place - 1 - depth] + 0
        if has(ready, card):
            return liking + 400 - depth * (70 + 2 * _habit(player, _DEEP_FIRST))
        if has(takes, card) and depth == 0:
            liking += 100 + 8 * _habit(player, _CLEARING)
    return liking - 10 * (place - bottom)


@inner
def _appeal(g: Pointer, s: Pointer, move: int, player: int) -> int:
    """How much a player likes a move, judged by the cards that it can see when it makes it."""
    source = M.source(move)
    target = M.target(move)
    amount = M.amount(move)
    duty = M.duty(move)
    if source == M.DEALER:
        return _DRAWING
    card = moved_card(g, s, move)
    base = 0 if target >= M.TO_CELL else top(s, target)
    if g[L.CELLS] and base == 0 and target != M.TO_HOME:
        return (
            _digging_appeal(g, s, move, player) if source < g[L.COLUMNS] else _LAST_RESORT + height_of(card)
        )
    liking = _USEFUL
    if target == M.TO_HOME:
        liking += 400 if _habit(player, _HOMING) > 3 else 40
    elif base == 0:
        liking -= 200 if g[L.GAP_TAKES] != g[L.KINGS] else 0
    elif g[L.MOVES_SUIT_RUNS]:
        liking += (same_suit(card, base)) * (200 + 20 * _habit(player, _IN_SUIT)) + height_of(card) * _habit(
            player, 2
        )
    if source > g[L.COLUMNS]:
        return _DRAWING + liking // 32 if amount else liking + 12 * _habit(player, _WASTE_FIRST)
    if source == g[L.COLUMNS]:
        return liking + 200
    place = s[source + 1] - amount
    down = s[L.DOWN + source]
    if duty == M.FILL_GAPS:
        return _LAST_RESORT
    if place == s[source] and target != M.TO_HOME:
        return liking + 10 * _habit(player, _CLEARING)
    if place == s[source] + down:
        return liking + 100 + (_habit(player, _DEEP_FIRST) - 4) * down * 2
    under = s[L.CARDS + place - 1]
    if target == M.TO_HOME:
        return liking
    if not has(g[L.FOLLOWERS + under], card):
        return liking + 60 if base or g[L.DEALS] or _habit(player, _SPENDS_GAPS) > 7 else _LAST_RESORT
    if g[L.MOVES_SUIT_RUNS]:
        return liking if base and same_suit(card, base) and duty == M.FREE else _NEVER
    return (
        _USEFUL - 300
        if duty == M.TAKE_FROM and s[L.DUTY] == M.FREE and _habit(player, _SHIFTS) > 9
        else _NEVER
    )


@inner
def _play_out(g: Pointer, s: Pointer, before: Pointer, moves: Pointer, player: int, horizon: int) -> None:
    luck = player
    idle = 0
    for _ in range(_MAX_STEPS):
        best = -1
        best_appeal = _NEVER
        count = generate(g, s, moves)
        if count == 0 and s[L.DUTY] == M.TAKE_FROM:
            s[L.DUTY] = M.FREE
            continue
        for index in range(count):
            move = moves[index]
            appeal = _appeal(g, s, move, player)
            if appeal == _NEVER or (M.duty(move) == M.TAKE_FROM and idle > 2):
                continue
            luck = mix(luck + 1)
            if appeal > _DRAWING + 64 and _second_byte(luck) < _habit(player, _CARELESS):
                appeal = _LAST_RESORT + 32  # overlooked, unless there is nothing else
            appeal += luck & 31
            if appeal > best_appeal:
                best = move
                best_appeal = appeal
        if best < 0 or (M.source(best) == M.DEALER and stock_size(g, s) <= horizon):
            return
        copy(before, 0, s, 0, L.SIZE)
        play(g, before, best, s)
        source = M.source(best)
        if (
            source >= g[L.COLUMNS]
            or s[L.HOME] > before[L.HOME]
            or s[L.DOWN + source] < before[L.DOWN + source]
        ):
            idle = 0
        elif M.duty(best) == M.TAKE_FROM:
            idle += 1


@inner
def _headway(g: Pointer, s: Pointer) -> int:
    """How far a game got, also when little went home."""
    links = 0
    suited = 0
    gaps = 0
    for column in range(g[L.COLUMNS]):
        gaps += s[column] == s[column + 1]
        for place in range(L.CARDS + s[column] + s[L.DOWN + column] + 1, L.CARDS + s[column + 1]):
            links += has(g[L.FOLLOWERS + s[place - 1]], s[place])
            suited += s[place - 1] == s[place] + RANK_STEP
    if g[L.RUNS_HOME]:
        return 14 * s[L.HOME] + 10 * (suited + gaps) - 5 * hidden(g, s)
    return 2 * (s[L.HOME] - hidden(g, s)) + links - s[L.WASTE] - stock_size(g, s)


@entry
def play_outs(
    game: Array, state: Array, first: int, count: int, horizon: int, words: Array, spare: Array
) -> tuple[int, int, int]:
    """Let `count` players, numbered from `first`, play a deal. Sums their wins, cards home and headway.

    They stop rather than deal any of the last `horizon` cards to the columns.
    """
    g = at(game, 0)
    s = at(spare, 0)
    wins = 0
    home = 0
    headway = 0
    for player in range(first, first + count):
        copy(s, 0, at(state, 0), 0, L.SIZE)
        settle(g, s)
        _play_out(g, s, at(spare, L.SIZE), at(words, 0), mix(player + 1), horizon)
        wins += s[L.HOME] == g[L.PACK]
        home += s[L.HOME]
        headway += _headway(g, s)
    return wins, home, headway


EFFORT = {Level.EASY: 60_000, Level.NORMAL: 150_000, Level.HARD: 200_000}
"""Positions within which the solver must win a deal."""

_EASY_WINS = 0.55
_NORMAL_WINS = 0.2
_HARD_WINS = 0.03
_MOST_EASY_WINS = 0.8
_EASY_WINS_PER_SUIT = 0.09
_GENEROUS_WINS = 0.2  # in a game won this often without a plan, even the narrowest search hardly ever fails
_HARD_SHARE_HOME = 0.2
_NORMAL_LEAD = 14  # cards home


class Grade(NamedTuple):
    """Averages over some model players."""

    wins: float
    home: float
    headway: float


class Band(NamedTuple):
    """The grades of a level: the least and the most of each."""

    wins: tuple[float, float]
    home: tuple[float, float]
    tricky: bool = False
    """The narrowest quick search must fail, although it sees every card."""

    def holds(self, grade: Grade, slack: float = 0) -> bool:
        """`slack` widens the band, for a first look with few players."""
        wins = self.wins[0] - slack <= grade.wins <= self.wins[1] + slack
        return wins and self.home[0] * (1 - slack) <= grade.home <= self.home[1] * (1 + slack)


class Panel:
    """The model players at one deal. `cards` is its deck, less a wrapping game's base card, to change."""

    def __init__(self, position: Position) -> None:
        self._game = L.pack_game(position.rules, position.base, L.BLIND)
        self._state = L.pack_position(position)
        self._work = work_arrays()
        self.cards = self._state[L.CARDS : L.CARDS + len(position.rules.pack) - position.home]

    def grade(self, first: int, players: int, horizon: int = 0) -> Grade:
        wins, home, headway = play_outs(self._game, self._state, first, players, horizon, *self._work)
        return Grade(wins / players, home / players, headway / players)


@cache
def band(rules: Rules) -> Band:
    """A level's band, fitted to how the model players fare on the game's first plain shuffles."""
    pack = len(rules.pack)
    plain = [Panel(Position.deal(rules, shuffle(rules, n))).grade(8 * n, 8) for n in range(64)]
    wins = sorted(grade.wins for grade in plain)
    easy = max(_EASY_WINS, min(wins[len(wins) * 4 // 5], _MOST_EASY_WINS))
    ceiling = _HARD_SHARE_HOME * pack
    lead = min(_NORMAL_LEAD, 0.3 * pack)
    if rules.whole_runs_home:  # cards go home by the run, and every further suit makes that much rarer
        easy -= _EASY_WINS_PER_SUIT * (len(set(rules.suits)) - 1)
        ceiling = min(ceiling, rules.ranks)
    if rules.cells:  # a game that gets far is won, so few are lost with many cards home
        lead /= 4
    homes = [grade.home for grade in plain]
    # Lower where most shuffles stay below it, and a little higher where none does.
    ceiling = max(1, min(*homes, 1.4 * ceiling), min(ceiling, statistics.median(homes)))
    if rules.level is Level.EASY:
        return Band((easy, 1), (easy * pack, pack))
    if rules.level is Level.NORMAL:
        return Band((0, min(_NORMAL_WINS, easy / 3)), (ceiling + lead, pack))
    return Band(
        (0, _HARD_WINS), (0, ceiling), tricky=statistics.mean(wins) < _GENEROUS_WINS or bool(rules.cells)
    )
