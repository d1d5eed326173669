"""What one press can do: every different move, and shortcuts made of moves that the player can foresee."""

from collections.abc import Hashable, Iterable, Iterator
from typing import NamedTuple

from engine.building.rules import exposed, is_safe, takers
from engine.family import Choice, Held, Kind
from engine.rules.cards import Card
from engine.rules.moves import DRAW, Move, Moves, Pile, Play
from engine.rules.position import Position, automatic_moves
from engine.rules.spec import Together


def effect(position: Position, move: Move) -> Hashable:
    """Equal for moves that lead to the same position, but for the order of its columns and cells.

    None if that is the position itself. It rests on no hidden card.
    """
    if position.rules.deal_to_columns and position.stock:
        return move  # each column is still to get its own cards

    def column(index: int) -> Hashable:
        down, up = position.columns[index]
        return index if down else up

    source: Hashable = move.source, move.place
    target = move.target if move.column is None else ("on", column(move.column))
    if move.source is Pile.CELL:
        source = position.cells[move.place]
    elif move.source is Pile.COLUMN:
        down, up = position.columns[move.place]
        source = "from", column(move.place)
        if not (down or position.reserve) and target == ("on", up[: -move.size]):
            return None
    return source, target, move.size


def different(position: Position, moves: Iterable[Move]) -> list[Move]:
    """The first of each kind, without those that change nothing."""
    firsts: dict[Hashable, Move] = {}
    for move in moves:
        firsts.setdefault(effect(position, move), move)
    return [move for kind, move in firsts.items() if kind is not None]


def plays_of(position: Position, card: Card) -> list[Move]:
    """The moves that this card would have on top of the waste."""
    return [Move(Pile.WASTE, 0, to) for to in takers(position)(card)]


def playable_cards(position: Position, cards: Iterable[Card]) -> set[Card]:
    """Those that would have a move on top of the waste."""
    return set(filter(takers(position), set(cards)))


def draws_ahead(position: Position) -> Iterator[Position]:
    """The positions after one draw, two draws and so on, until they end or repeat."""
    seen = {len(position.stock)}
    while not position.rules.deal_to_columns and position.allows(DRAW):
        position = position.play(DRAW)
        if len(position.stock) in seen and position.stock:
            return
        yield position
        if not position.stock and 0 in seen:
            return
        seen.add(len(position.stock))


def reachable(position: Position) -> dict[Card, int]:
    """Each card that drawing can bring to the top of the waste, with the draws that it takes."""
    cards = {position.waste[-1]: 0} if position.waste else {}
    for draws, ahead in enumerate(draws_ahead(position), 1):
        if ahead.waste:
            cards.setdefault(ahead.waste[-1], draws)
    return cards


def distinct_moves(position: Position) -> list[Move]:
    return different(position, (move for move in position.legal_moves() if move != DRAW))


def choices(position: Position, unseen: int, held: Held, wanted: Move | None = None) -> dict[Choice, Moves]:
    """A `wanted` move, such as a hint's, stands in for the one that is like it."""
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
    times = 0
    step = position.rules.draw
    playable = None
    while position.stock and not position.rules.deal_to_columns:
        count = 1
        if times:
            playable = playable_cards(position, position.stock) if playable is None else playable
            while count * step < len(position.stock) and position.stock[count * step - 1] not in playable:
                count += 1
        drawn = position.drawn(count)
        # After the first draw the table is settled, and only the new card can unsettle it.
        unsettled = not times or is_safe(drawn, drawn.waste[-1])
        automatic = automatic_moves(drawn, held) if unsettled and held is not None else ()
        moves = (*moves, *[DRAW] * count, *automatic)
        position = drawn.play_all(automatic)
        times = times + count
        playable = None if automatic else playable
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


def finishing_moves(position: Position, unseen: int = 0) -> Moves | None:
    """The rest of the game, if every card is known and no decision remains."""
    if position.won or position.face_down or min(unseen, len(position.stock)):
        return None
    return _finish(position, waste_first=True) or _finish(position, waste_first=False)


def _finish(position: Position, *, waste_first: bool) -> Moves | None:
    moves: list[Move] = []
    while not position.won:
        step = _next_join(position) if position.rules.whole_runs_home else _next_home(position, waste_first)
        if not step:
            return None
        moves += step
        position = position.play_all(step)
    return tuple(moves)


def _next_home(position: Position, waste_first: bool) -> Moves:
    """Of two twins that want one foundation, the one that covers the lowest card goes first."""

    def urgency(move: Move) -> int:
        if move.source is not Pile.COLUMN:
            return 0 if waste_first else position.rules.ranks
        return min(
            map(position.height_of, position.columns[move.place].up[:-1]), default=position.rules.ranks
        )

    ready = [
        move for move, card in exposed(position, waste=True) if position.foundation_for(card) is not None
    ]
    if ready:
        return (min(ready, key=urgency),)
    for count, ahead in enumerate(draws_ahead(position), 1):
        if ahead.waste and ahead.foundation_for(ahead.waste[-1]) is not None:
            return (DRAW,) * count
    return ()


def _next_join(position: Position) -> Moves:
    """Where only whole runs go home: put a run on its own suit, or else in a gap to uncover another."""
    if position.stock:
        return ()
    whole = [
        position.preview(move)
        for move in position.legal_moves()
        if move.size == position.run_length(move.place, one_suit=True)
    ]
    joins = [play for play in whole if play.onto and play.onto.suit == play.cards[0].suit]
    parks = [
        play for play in whole if not play.onto and play.move.size < len(position.columns[play.move.place].up)
    ]
    return (max(joins or parks, key=lambda play: play.cards[0].rank).move,) if joins or parks else ()
