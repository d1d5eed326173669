"""Can a position still get anywhere? Judged from the cards that the player has seen, and no others."""

from collections import deque
from collections.abc import Callable, Hashable
from functools import lru_cache
from itertools import pairwise

from engine.aids import draws_ahead, plays_of, safe_move
from engine.cards import Card
from engine.moves import DRAW, Move, Moves, Pile
from engine.position import Position

_QUICK, _THOROUGH = 40, 600  # positions; a board waits for these searches
_REMEMBERED = 512
_alive: set[Position] = set()
"""Recent positions that a search could not call dead."""

_Goal = Callable[[Position, Moves], Moves]
"""Given a position and its legal table moves, the moves that reach the goal from it, if any."""


def _key(position: Position) -> Hashable:
    return position.foundations, tuple(sorted(position.columns))


def _search(
    start: Position, goal: _Goal, limit: int, allow: Callable[[Move, Position], bool]
) -> Moves | None:
    """The shortest way to a goal by table moves: empty if there is none, None if the search gave up."""
    queue: deque[tuple[Position, Moves]] = deque([(start, ())])
    seen, complete = {_key(start)}, True
    while queue:
        position, path = queue.popleft()
        moves = tuple(move for move in position.legal_moves() if move.source not in (Pile.STOCK, Pile.WASTE))
        if found := goal(position, moves):
            return path + found
        for move in moves if complete else ():
            after = position.play(move)
            if (key := _key(after)) not in seen and allow(move, after):
                seen.add(key)
                queue.append((after, (*path, move)))
        complete = complete and len(seen) <= limit
    return () if complete else None


def turns_up(position: Position, move: Move) -> bool:
    """Whether a move uncovers a face-down card of its column."""
    if move.source is not Pile.COLUMN:
        return False
    down, up = position.columns[move.place]
    return bool(down) and move.size == len(up)


def completes_run(position: Position, move: Move) -> bool:
    rules = position.rules
    if not rules.whole_runs_home or move.target is None:
        return False
    long_enough = move.size + len(position.columns[move.target].up) >= rules.ranks
    return long_enough and position.play(move).home > position.home


def _lasting(position: Position, move: Move) -> bool:
    """Whether a table move gains something that no later move can give back."""
    if move.source is Pile.COLUMN and position.reserve and move.size == len(position.columns[move.place].up):
        return True
    final = move.goes_home and not position.rules.borrow
    return final or move.source is Pile.RESERVE or turns_up(position, move) or completes_run(position, move)


def _gain(talon: dict[Card, int], *, deal: bool = False) -> _Goal:
    """A lasting table move, or playing one of the `talon` cards after its number of draws."""

    def goal(position: Position, moves: Moves) -> Moves:
        if lasting := [move for move in moves if _lasting(position, move)]:
            return (max(lasting, key=lambda move: _promise(position, move)),)
        for card, draws in talon.items():
            if plays := plays_of(position, card):
                return (*[DRAW] * draws, plays[0])
        return (DRAW,) if deal and position.refusal(DRAW) is None else ()

    return goal


def _promise(position: Position, move: Move) -> tuple[bool, bool, int]:
    base = position.columns[move.target].up[-1:] if move.target is not None else ()
    in_suit = bool(base) and base[0].suit == position.cards_moved(move)[0].suit
    down = len(position.columns[move.place].down) if move.source is Pile.COLUMN else 0
    return in_suit, move.goes_home or bool(base), down


def _talon(position: Position) -> dict[Card, int]:
    """Each card that drawing can bring to the top of the waste, with the draws that it takes."""
    cards = {position.waste[-1]: 0} if position.waste else {}
    for draws, ahead in enumerate(draws_ahead(position), 1):
        if ahead.waste:
            cards.setdefault(ahead.waste[-1], draws)
    return cards


def _any_home(position: Position, moves: Moves) -> Moves:
    return tuple(move for move in moves if move.goes_home)[:1]


def _worth_suggesting(move: Move, after: Position) -> bool:
    return move.source is not Pile.FOUNDATION or safe_move(after) is None


def _links(position: Position) -> int:
    """How tidy the columns are: pairs in sequence, twice if they also share a suit."""
    followers = position.rules.followers
    return sum(
        1 + (card.suit == base.suit)
        for _, up in position.columns
        for base, card in pairwise(up)
        if card in followers[base]
    )


def _tidy(position: Position) -> Moves:
    """A move worth making before new cards come, and that still lets them come."""
    moves = position.legal_moves()
    links = _links(position)
    return (
        _any_home(position, moves)
        or tuple(
            move
            for move in moves
            if move.source is Pile.COLUMN
            and not completes_run(position, move)
            and _links(after := position.play(move)) > links
            and after.refusal(DRAW) is None
        )[:1]
    )


def best_guess(position: Position, unseen: int) -> Moves:
    """A short plan from the visible cards; empty if none helps.

    Each plan is a shortest way to a gain that cannot be undone, so following them never circles.
    """
    if position.won:
        return ()
    if move := safe_move(position):
        return (move,)
    on_top = {position.waste[-1]: 0} if position.waste else {}
    if plan := _search(position, _gain(on_top), _QUICK, _worth_suggesting):
        return plan
    deals = position.rules.deal_to_columns
    fresh = bool(position.stock) and (deals or unseen > 0)
    if fresh and position.refusal(DRAW) is None:
        return _tidy(position) or (DRAW,)
    return (
        _search(position, _gain(_talon(position), deal=fresh), _THOROUGH, _worth_suggesting)
        or _search(position, _any_home, _THOROUGH, lambda move, _: move.source is not Pile.FOUNDATION)
        or ()
    )


@lru_cache(maxsize=256)
def is_dead_end(position: Position, unseen: int) -> bool:
    """True only if no moves at all can turn up a card, play one from the stock or bring more home."""
    deals = position.rules.deal_to_columns
    if position.won or (position.stock and unseen > 0 and not deals):
        return False
    moves = position.legal_moves()
    if any(_lasting(position, move) or move.source is Pile.WASTE for move in moves):
        return False  # the usual case, settled without walking through the stock
    # A shift that can be taken back keeps all that was in reach, so the search would end as it did then.
    shifts = (move for move in moves if move.source is Pile.COLUMN and not move.goes_home)
    if not any(position.play(move) in _alive for move in shifts) and _proved_dead(position):
        return True
    if len(_alive) >= _REMEMBERED:
        _alive.clear()
    _alive.add(position)
    return False


def _proved_dead(position: Position) -> bool:
    gain = _gain(_talon(position), deal=position.rules.deal_to_columns)

    def goal(reached: Position, moves: Moves) -> Moves:
        return gain(reached, moves) or (_any_home(reached, moves) if reached.home >= position.home else ())

    return _search(position, goal, _THOROUGH, lambda *_: True) == ()
