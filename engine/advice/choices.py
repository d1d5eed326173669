"""What one press can do: every different move, and shortcuts made of moves that the player can foresee."""

from collections.abc import Collection, Iterator
from enum import Enum, auto
from typing import NamedTuple

from engine.advice.stock import playable_cards, plays_of
from engine.game.safe import exposed, is_safe, safe_moves
from engine.rules.alike import different, effect
from engine.rules.cards import Card
from engine.rules.events import Play
from engine.rules.moves import DRAW, Move, Moves, Pile
from engine.rules.position import Position
from engine.rules.spec import Together

Held = Collection[Card] | None
"""The cards that automatic moves leave alone, or None if automatic moves are off."""


class Kind(Enum):
    MOVE = auto()
    CHAIN = auto()
    """`times` cards of one pile go home, one after another."""
    FETCH = auto()
    """`times` draws bring up a card that the player has seen before, and it is played."""
    ALL_HOME = auto()
    """`times` face-up cards of several piles go home."""


class Choice(NamedTuple):
    """Holds nothing that the player has not seen."""

    key: str
    """Names it within its position. For a single move, its notation."""
    play: Play
    kind: Kind = Kind.MOVE
    times: int = 1
    minor: bool = False
    """Seldom wanted, so the first to go into a menu: a borrowing, say."""


def distinct_moves(position: Position) -> list[Move]:
    return different(position, (move for move in position.legal_moves() if move != DRAW))


def choices(position: Position, unseen: int, held: Held, wanted: Move | None = None) -> dict[Choice, Moves]:
    """All but the draw, each with its moves, in a fixed order that gives no advice.

    A `wanted` move, such as a hint's, stands in for the one that is like it.
    """
    singles = distinct_moves(position)
    if wanted and wanted != DRAW and wanted not in singles:
        like = effect(position, wanted)
        singles = [move for move in singles if effect(position, move) != like] + [wanted]
    found: dict[Choice, Moves] = {
        Choice(str(move), position.preview(move), minor=_minor(position, move)): (move,) for move in singles
    }
    for move in singles:
        if move.goes_home and len(chain := _chain(position, move)) > 1 and _harmless(position, chain):
            found[Choice(f"{move}.{len(chain)}", position.preview(move), Kind.CHAIN, len(chain))] = chain
    if len(set(homing := _all_home(position))) > 1 and _harmless(position, homing):
        found[Choice("f.all", position.preview(homing[0]), Kind.ALL_HOME, len(homing))] = homing
    found.update(_fetches(position, list(_draws(position, held)), unseen))
    if not position.stock and position.allows(DRAW):
        redealt = position.play(DRAW)
        next_pass = [drawn._replace(moves=(DRAW, *drawn.moves)) for drawn in _draws(redealt, held)]
        found.update(_fetches(redealt, next_pass, 0))
    return found


def _harmless(position: Position, moves: Moves) -> bool:
    """A shortcut decides nothing for the player: it wins, or its cards are safe."""
    safe = True
    for move in moves:
        safe = safe and is_safe(position, position.cards_moved(move)[0])
        position = position.play(move)
    return safe or position.won


def _minor(position: Position, move: Move) -> bool:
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
    count, ahead = 0, position
    while ahead.face_down == position.face_down and ahead.allows(move):
        count, ahead = count + 1, ahead.play(move)
        if len(ahead.reserve) != len(position.reserve):
            break
    return (move,) * count


def _all_home(position: Position) -> Moves:
    """Each card that can go home, the lowest first, until one of these moves turns up a card."""
    moves, ahead = list[Move](), position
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


class _Drawn(NamedTuple):
    moves: Moves
    """All moves so far."""
    position: Position
    gone: Play | None
    """The drawn card's move, if it went home by itself."""
    times: int


def _draws(position: Position, held: Held) -> Iterator[_Drawn]:
    """The first and the last draw of this pass and those of a playable card, with their automatic moves."""
    moves: Moves = ()
    times, step, playable = 0, position.rules.draw, None
    while position.stock and not position.rules.deal_to_columns:
        count = 1
        if times:
            playable = playable or playable_cards(position)
            while count * step < len(position.stock) and position.stock[count * step - 1] not in playable:
                count += 1
        drawn = position.drawn(count)
        # After the first draw the table is settled, and only the new card can unsettle it.
        unsettled = not times or is_safe(drawn, drawn.waste[-1])
        automatic = safe_moves(drawn, held) if unsettled and held is not None else ()
        moves, position = (*moves, *[DRAW] * count, *automatic), drawn.play_all(automatic)
        times, playable = times + count, None if automatic else playable
        gone = drawn.preview(Move(Pile.WASTE)) if len(position.waste) < len(drawn.waste) else None
        yield _Drawn(moves, position, gone, times)


def _table_moves(position: Position) -> set[Move]:
    table = (move for move in position.legal_moves() if move.source in (Pile.COLUMN, Pile.RESERVE))
    return {move for move in table if effect(position, move)}


def draw_the_rest(position: Position, held: Held) -> Moves:
    """To the end of the pass."""
    return next((drawn.moves for drawn in _draws(position, held) if not drawn.position.stock), ())


def draw_to_next_play(position: Position, held: Held) -> Moves:
    """Draws until there is something new to decide, or the stock runs out. Never starts a new pass."""
    known = _table_moves(position)
    moves: Moves = ()
    for moves, ahead, _, _ in _draws(position, held):
        if ahead.waste and plays_of(ahead, ahead.waste[-1]):
            break
        if moves[-1] != DRAW and (ahead.face_down < position.face_down or _table_moves(ahead) - known):
            break
    return moves


def _fetches(position: Position, draws: list[_Drawn], unseen: int) -> Iterator[tuple[Choice, Moves]]:
    for moves, ahead, gone, times in draws:
        if len(ahead.stock) < unseen or (moves[-1] != DRAW and ahead.face_down < position.face_down):
            return
        if gone and times > 1:
            yield Choice(f"d{times}.{gone.move}", gone, Kind.FETCH, times), moves
        for move in () if gone else different(ahead, plays_of(ahead, ahead.waste[-1])):
            choice = Choice(f"d{times}.{move}", ahead.preview(move), Kind.FETCH, times, _minor(ahead, move))
            yield choice, (*moves, move)
