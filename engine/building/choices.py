"""What one press can do: every different move, and shortcuts made of moves that the player can foresee."""

from collections.abc import Iterable, Iterator

from engine.building.alike import different, distinct_moves, effect
from engine.building.drawing import Stop, plays_of, stops
from engine.building.rules import exposed, is_safe
from engine.family import Choice, Held, Kind
from engine.rules.moves import DRAW, Move, Moves, Pile
from engine.rules.position import Position
from engine.rules.spec import Together


def choices(position: Position, unseen: int, held: Held, wanted: Move | None = None) -> dict[Choice, Moves]:
    """Every press but the draw, with its moves. A `wanted` move, such as a hint's, stands in for its like."""
    singles = distinct_moves(position)
    if wanted and wanted != DRAW and wanted not in singles:
        singles = [move for move in singles if effect(position, move) != effect(position, wanted)]
        singles.append(wanted)
    found: dict[Choice, Moves] = {}
    for move in singles:
        found[Choice(str(move), position.preview(move), minor=_minor(position, move))] = (move,)
    found.update(_home_shortcuts(position, singles))
    found.update(_fetches(position, stops(position, held), unseen))
    if not position.stock and position.allows(DRAW):
        redealt = position.play(DRAW)
        next_pass = (stop._replace(moves=(DRAW, *stop.moves)) for stop in stops(redealt, held))
        found.update(_fetches(redealt, next_pass, 0))
    return found


def _home_shortcuts(position: Position, singles: list[Move]) -> Iterator[tuple[Choice, Moves]]:
    """Several cards home in one press: from one pile, and from all."""
    for move in singles:
        chain = _chain(position, move) if move.goes_home else ()
        if len(chain) > 1 and _harmless(position, chain):
            yield Choice(f"{move}.{len(chain)}", position.preview(move), Kind.CHAIN, len(chain)), chain
    all_home = _all_home(position)
    if len(set(all_home)) > 1 and _harmless(position, all_home):
        yield Choice("f.all", position.preview(all_home[0]), Kind.ALL_HOME, len(all_home)), all_home


def _harmless(position: Position, moves: Moves) -> bool:
    """Whether a shortcut decides nothing for the player: it wins, or all its cards are safe."""
    safe = True
    for move in moves:
        safe = safe and is_safe(position, position.cards_moved(move)[0])
        position = position.play(move)
    return safe or position.won


def _minor(position: Position, move: Move) -> bool:
    """Whether a move is seldom wanted."""
    if move.source is Pile.FOUNDATION:
        return True
    if move.target is None:
        return False
    down, up = position.columns[move.place] if move.source is Pile.COLUMN else ((), ())
    if up and _splits_run(position, move):
        return True
    if move.column is None:
        return is_safe(position, up[-1])  # it can go home instead of into a cell
    if position.columns[move.column].up:
        return False
    hop = not down and move.size == len(up)  # offered only where a deal tells the columns apart
    wasteful = bool(up) and move.size == 1 and None in position.cells  # a cell would do
    return hop or wasteful or not all(column.up for column in position.columns[: move.column])


def _splits_run(position: Position, move: Move) -> bool:
    """Whether cards leave a base that suits them, and that base cannot then go home."""
    rules = position.rules
    if move.size >= position.run_length(move.place, one_suit=rules.together is Together.SUIT_RUN):
        return False
    return position.foundation_for(position.columns[move.place].up[-move.size - 1]) is None


def _chain(position: Position, move: Move) -> Moves:
    """The same move home, again and again, until it turns up a card."""
    count = 0
    ahead = position
    while ahead.face_down == position.face_down and ahead.allows(move):
        count = count + 1
        ahead = ahead.play(move)
        if len(ahead.reserve) != len(position.reserve):
            break
    return (move,) * count


def _all_home(position: Position) -> Moves:
    """Each card that can go home, the lowest first, until one of these moves turns up a card."""
    moves = list[Move]()
    ahead = position
    while ahead.face_down == position.face_down:
        ready = [
            (ahead.height_of(card), move)
            for move, card in exposed(ahead, waste=True)
            if ahead.foundation_for(card) is not None
        ]
        if not ready:
            break
        moves.append(min(ready, key=lambda found: found[0])[1])
        ahead = ahead.play(moves[-1])
    return tuple(moves)


def _fetches(position: Position, ahead: Iterable[Stop], unseen: int) -> Iterator[tuple[Choice, Moves]]:
    """The shortcuts that draw to a seen card and play it. They end where a new card would be shown."""
    for stop in ahead:
        turns_up_a_card = stop.moves[-1] != DRAW and stop.position.face_down < position.face_down
        if len(stop.position.stock) < unseen or turns_up_a_card:
            return
        if stop.sent_home:
            if stop.draws > 1:  # or Draw does the same
                yield (
                    Choice(f"d{stop.draws}.{stop.sent_home.move}", stop.sent_home, Kind.FETCH, stop.draws),
                    stop.moves,
                )
            continue
        there = stop.position
        for move in different(there, plays_of(there, there.waste[-1])):
            choice = Choice(
                f"d{stop.draws}.{move}", there.preview(move), Kind.FETCH, stop.draws, _minor(there, move)
            )
            yield choice, (*stop.moves, move)
