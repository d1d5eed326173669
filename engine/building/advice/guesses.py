"""Short searches for a gain that lasts: a best guess, and dead ends. They look only at seen cards."""

import math
from collections import deque
from collections.abc import Callable, Hashable
from functools import lru_cache
from itertools import pairwise

from engine.building.laws import cards_moved
from engine.building.presses.drawing import playable_cards, plays_of, reachable
from engine.building.rules import BuildingRules
from engine.rules.cards import Card
from engine.rules.moves import DRAW, Move, Moves, Pile
from engine.rules.position import Position, automatic_move

QUICK = 40  # positions, in the search for a gain without drawing
THOROUGH = 600  # positions, in the search before a game is called stuck
_LISTING = 4  # listing a position's moves takes about as long as playing so many

Target = Callable[[Position[BuildingRules], Moves], Moves]
"""Given a position and its legal table moves, the moves that reach the target from it, if any."""


def _key(position: Position[BuildingRules]) -> Hashable:
    return position.foundations, tuple(sorted(position.columns))


def shortest_way(
    start: Position[BuildingRules],
    target: Target,
    limit: int,
    allow: Callable[[Move, Position[BuildingRules]], bool],
    effort: float = math.inf,
) -> Moves | None:
    """The shortest way to a target by table moves: empty if there is none, None if the search gave up.

    It keeps `limit` positions, and looks at `effort` moves.
    """
    queue: deque[tuple[Position[BuildingRules], Moves]] = deque([(start, ())])
    seen = {_key(start)}
    complete = True
    while queue:
        position, path = queue.popleft()
        moves = tuple(move for move in position.legal_moves() if move.source not in (Pile.STOCK, Pile.WASTE))
        if found := target(position, moves):
            return path + found
        effort -= _LISTING + len(moves)
        if effort < 0:
            return None
        if not complete:
            continue
        for move in moves:
            after = position.play(move)
            if (key := _key(after)) not in seen and allow(move, after):
                seen.add(key)
                queue.append((after, (*path, move)))
        complete = complete and len(seen) <= limit
    return () if complete else None


def turns_up(position: Position[BuildingRules], move: Move) -> bool:
    """Whether a move uncovers a face-down card of its column."""
    if move.source is not Pile.COLUMN:
        return False
    down, up = position.columns[move.place]
    return bool(down) and move.size == len(up)


def completes_run(position: Position[BuildingRules], move: Move) -> bool:
    rules = position.rules
    if not rules.whole_runs_home or move.column is None:
        return False
    long_enough = move.size + len(position.columns[move.column].up) >= rules.ranks
    return long_enough and position.play(move).home > position.home


def is_lasting(position: Position[BuildingRules], move: Move) -> bool:
    """Whether a table move gains something that no later move can give back."""
    if move.source is Pile.COLUMN and position.reserve and move.size == len(position.columns[move.place].up):
        return True
    final = move.goes_home and not position.rules.borrow
    return final or move.source is Pile.RESERVE or turns_up(position, move) or completes_run(position, move)


def gain(talon: dict[Card, int], *, deal: bool = False) -> Target:
    """The target of making a lasting table move, or of playing one of the `talon` cards after its draws.

    With `deal`, being able to deal a row reaches it too.
    """

    def target(position: Position[BuildingRules], moves: Moves) -> Moves:
        if lasting := [move for move in moves if is_lasting(position, move)]:
            return (max(lasting, key=lambda move: _promise(position, move)),)
        playable = playable_cards(position, talon) if talon else set()
        for card, draws in talon.items():
            if card in playable:
                return (*[DRAW] * draws, plays_of(position, card)[0])
        return (DRAW,) if deal and position.allows(DRAW) else ()

    return target


def _promise(position: Position[BuildingRules], move: Move) -> tuple[bool, bool, int]:
    """Sorts lasting moves: in suit first, then those that use no gap, then those over most hidden cards."""
    base = position.columns[move.column].up[-1:] if move.column is not None else ()
    in_suit = bool(base) and base[0].suit == cards_moved(position, move)[0].suit
    down = len(position.columns[move.place].down) if move.source is Pile.COLUMN else 0
    return in_suit, move.goes_home or bool(base), down


def any_home(position: Position[BuildingRules], moves: Moves) -> Moves:
    """The first of the moves that goes home, if one does."""
    return tuple(move for move in moves if move.goes_home)[:1]


def _worth_suggesting(move: Move, after: Position[BuildingRules]) -> bool:
    """False for a borrowed card that would go straight back."""
    return move.source is not Pile.FOUNDATION or automatic_move(after) is None


def links(position: Position[BuildingRules]) -> int:
    """How tidy the columns are: pairs in sequence, twice if they also share a suit."""
    count = 0
    for column in position.columns:
        for base, card in pairwise(column.up):
            if card in position.rules.followers[base]:
                count += 2 if card.suit == base.suit else 1
    return count


def _tidy(position: Position[BuildingRules]) -> Moves:
    """A move worth making before new cards come, and that still lets them come."""
    moves = position.legal_moves()
    if home := any_home(position, moves):
        return home
    before = links(position)
    for move in moves:
        if move.source is Pile.COLUMN and not completes_run(position, move):
            after = position.play(move)
            if links(after) > before and after.allows(DRAW):
                return (move,)
    return ()


def best_guess(position: Position[BuildingRules], unseen: int) -> Moves:
    """A short plan from the visible cards; empty if none helps.

    Each plan is a shortest way to a gain that cannot be undone, so following them never circles.
    """
    if position.won:
        return ()
    if move := automatic_move(position):
        return (move,)
    on_top = {position.waste[-1]: 0} if position.waste else {}
    if plan := shortest_way(position, gain(on_top), QUICK, _worth_suggesting):
        return plan
    deals = position.rules.deal_to_columns
    fresh = bool(position.stock) and (deals or unseen > 0)
    if fresh and position.allows(DRAW):
        return _tidy(position) or (DRAW,)
    return (
        shortest_way(position, gain(reachable(position), deal=fresh), THOROUGH, _worth_suggesting)
        or shortest_way(position, any_home, THOROUGH, lambda move, _: move.source is not Pile.FOUNDATION)
        or ()
    )


@lru_cache(maxsize=256)
def is_dead_end(position: Position[BuildingRules], unseen: int, effort: float = math.inf) -> bool | None:
    """Whether no moves at all can turn up a card, play one from the stock or bring more home.

    None if the search gave up.
    """
    deals = position.rules.deal_to_columns
    if position.won or (position.stock and unseen > 0 and not deals):
        return False
    if any(is_lasting(position, move) or move.source is Pile.WASTE for move in position.legal_moves()):
        return False  # the usual case, settled without walking through the stock
    lasting = gain(reachable(position), deal=deals)

    def target(reached: Position[BuildingRules], moves: Moves) -> Moves:
        return lasting(reached, moves) or (any_home(reached, moves) if reached.home >= position.home else ())

    way = shortest_way(position, target, THOROUGH, lambda *_: True, effort)
    return None if way is None else not way
