"""What one press can do: every different move, and shortcuts made of moves that the player can foresee."""

from collections import Counter
from collections.abc import Iterator
from itertools import accumulate

from engine.building.laws import cards_moved, exposed, foundation_for, is_safe, run_length
from engine.building.presses.equal_moves import distinct_moves, effect
from engine.building.presses.order import Deed, deed_of
from engine.building.presses.several_home import ways_home
from engine.building.presses.stock_shortcuts import fetches
from engine.building.rules import BuildingRules, Together
from engine.choices import Choice, Held, Kind
from engine.rules.moves import DRAW, Move, Moves, Pile, Play
from engine.rules.position import Position, automatic_move, is_automatic

_CHAINS_AT_HAND = 2


def choices(
    position: Position[BuildingRules], unseen: int, held: Held, wanted: Move | None = None
) -> dict[Choice, Moves]:
    """Every press but the draw, with its moves. A `wanted` move, such as a hint's, stands in for its like."""
    singles = distinct_moves(position)
    if wanted and wanted != DRAW and wanted not in singles:
        singles = [move for move in singles if effect(position, move) != effect(position, wanted)]
        singles.append(wanted)
    singles.sort(key=lambda move: deed_of(position, move))
    leading = [move for move in singles if deed_of(position, move) <= Deed.GOES_HOME]

    def single(move: Move) -> tuple[Choice, Moves]:
        return Choice(str(move), position.preview(move), minor=is_minor(position, move)), (move,)

    found = dict(map(single, leading))
    found.update(_home_shortcuts(position, held))
    found.update(map(single, singles[len(leading) :]))
    found.update(fetches(position, unseen, held))
    return found


def _home_shortcuts(position: Position[BuildingRules], held: Held) -> Iterator[tuple[Choice, Moves]]:
    """Several cards home in one press. All are minor but the few that a player is likeliest to mean."""
    ways = list(ways_home(position))
    at_hand = 0
    for moves, cards in sorted(ways, key=lambda way: _appeal(position, way[0])):
        before_last = position.play_all(moves[:-1])
        last = moves[-1]
        if held is not None and automatic_move(before_last, held) == last:
            continue  # it follows by itself
        is_a_part = any(other != moves and not Counter(moves) - Counter(other) for other, _ in ways)
        minor = is_a_part or at_hand == _CHAINS_AT_HAND
        at_hand += not minor
        key = f"{last}.{moves.count(last)}"
        yield Choice(key, before_last.preview(last), Kind.CHAIN, cards, minor=minor), moves
    all_home = _all_home(position)
    is_new = all(Counter(moves) != Counter(all_home) for moves, _ in ways)
    is_needed = is_new and not _follow_by_themselves(position, all_home, held)
    if len(set(all_home)) > 1 and is_needed and _harmless(position, all_home):
        plays = [event for event in position.events(all_home) if isinstance(event, Play)]
        yield Choice("f.all", plays[0], Kind.ALL_HOME, tuple(play.cards[0] for play in plays)), all_home


def _appeal(position: Position[BuildingRules], moves: Moves) -> tuple[Deed, int]:
    """Sorts chains: those that turn up a card or empty a column first, and the longest before others."""
    return deed_of(position.play_all(moves[:-1]), moves[-1]), -len(moves)


def _follow_by_themselves(position: Position[BuildingRules], moves: Moves, held: Held) -> bool:
    """Whether the bot would make all these moves after any press. That happens on a game's first board."""
    stages = accumulate(moves, Position.play, initial=position)
    return held is not None and not held and all(map(is_automatic, stages, moves))


def _harmless(position: Position[BuildingRules], moves: Moves) -> bool:
    """Whether a shortcut decides nothing for the player: it wins, or all its cards are safe."""
    safe = True
    for move in moves:
        safe = safe and is_safe(position, cards_moved(position, move)[0])
        position = position.play(move)
    return safe or position.won


def is_minor(position: Position[BuildingRules], move: Move) -> bool:
    """Whether a move is seldom wanted."""
    if move.source is Pile.FOUNDATION:
        return True
    if move.target is None:
        return False
    down, up = position.columns[move.place] if move.source is Pile.COLUMN else ((), ())
    if up and _splits_run(position, move):
        # Where cards move one at a time, taking a run apart is how the game is played.
        return position.rules.together in (Together.RUN, Together.SUIT_RUN)
    if move.column is None:
        return is_safe(position, up[-1])  # it can go home instead of into a cell
    if position.columns[move.column].up:
        return False
    hop = not down and move.size == len(up)  # offered only where a deal tells the columns apart
    wasteful = bool(up) and move.size == 1 and None in position.cells  # a cell would do
    return hop or wasteful or not all(column.up for column in position.columns[: move.column])


def _splits_run(position: Position[BuildingRules], move: Move) -> bool:
    """Whether cards leave a base that suits them, and that base cannot then go home."""
    rules = position.rules
    if move.size >= run_length(position, move.place, one_suit=rules.together is Together.SUIT_RUN):
        return False
    return foundation_for(position, position.columns[move.place].up[-move.size - 1]) is None


def _all_home(position: Position[BuildingRules]) -> Moves:
    """Each card that can go home, the lowest first, until one of these moves turns up a card."""
    moves = list[Move]()
    ahead = position
    while ahead.face_down == position.face_down:
        ready = [
            (ahead.height_of(card), move)
            for move, card in exposed(ahead, waste=True)
            if foundation_for(ahead, card) is not None
        ]
        if not ready:
            break
        moves.append(min(ready, key=lambda found: found[0])[1])
        ahead = ahead.play(moves[-1])
    return tuple(moves)
