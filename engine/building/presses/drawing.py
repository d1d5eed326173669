"""Looking ahead through the stock, and the presses that draw more than once."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from engine.building.laws import is_safe, takers
from engine.building.presses.equal_moves import effect
from engine.building.rules import BuildingRules
from engine.choices import Held
from engine.rules.cards import Card
from engine.rules.moves import DRAW, Move, Moves, Pile, Play
from engine.rules.position import Position, automatic_moves


def plays_of(position: Position[BuildingRules], card: Card) -> list[Move]:
    """The moves that this card would have on top of the waste."""
    return [Move(Pile.WASTE, 0, to) for to in takers(position)(card)]


def playable_cards(position: Position[BuildingRules], cards: Iterable[Card]) -> set[Card]:
    """Those that would have a move on top of the waste."""
    return set(filter(takers(position), set(cards)))


def draws_ahead(position: Position[BuildingRules]) -> Iterator[Position[BuildingRules]]:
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


def reachable(position: Position[BuildingRules]) -> dict[Card, int]:
    """Each card that drawing can bring to the top of the waste, with the draws that it takes."""
    cards = {position.waste[-1]: 0} if position.waste else {}
    for draws, ahead in enumerate(draws_ahead(position), 1):
        if ahead.waste:
            cards.setdefault(ahead.waste[-1], draws)
    return cards


class Stop(NamedTuple):
    """A point in the stock at which a player might stop drawing."""

    moves: Moves
    """All the draws and automatic moves that lead to it."""
    position: Position[BuildingRules]
    sent_home: Play | None
    """The drawn card's move, if it went home by itself."""
    draws: int


def stops(position: Position[BuildingRules], held: Held) -> Iterator[Stop]:
    """The first and the last draw of this pass, and each draw that brings up a playable card."""
    if position.rules.deal_to_columns:
        return
    size = position.rules.draw
    moves: Moves = ()
    draws = 0
    playable: set[Card] | None = None  # worked out again whenever the table has changed
    while position.stock:
        count = 1
        if draws:
            if playable is None:
                playable = playable_cards(position, position.stock)
            while count * size < len(position.stock) and position.stock[count * size - 1] not in playable:
                count += 1
        drawn = position.drawn(count)
        # After the first draw the table is settled, and only the new card can unsettle it.
        may_unsettle = not draws or is_safe(drawn, drawn.waste[-1])
        automatic = automatic_moves(drawn, held) if may_unsettle and held is not None else ()
        if automatic:
            playable = None
        position = drawn.play_all(automatic)
        moves += (DRAW,) * count + automatic
        draws += count
        sent_home = drawn.preview(Move(Pile.WASTE)) if len(position.waste) < len(drawn.waste) else None
        yield Stop(moves, position, sent_home, draws)


def has_long_draws(position: Position[BuildingRules]) -> bool:
    """Whether more than one draw to the waste is left in this pass."""
    return position.rules.has(Pile.WASTE) and len(position.stock) > position.rules.draw


def draw_the_rest(position: Position[BuildingRules], held: Held) -> Moves:
    """The draws to the end of this pass."""
    return next((stop.moves for stop in stops(position, held) if not stop.position.stock), ())


def draw_to_next_play(position: Position[BuildingRules], held: Held) -> Moves:
    """The draws until there is something new to decide, or the stock runs out. It never starts a new pass."""
    known = _table_moves(position)
    moves: Moves = ()
    for moves, ahead, _, _ in stops(position, held):
        if ahead.waste and plays_of(ahead, ahead.waste[-1]):
            break
        table_changed = moves[-1] != DRAW
        if table_changed and (ahead.face_down < position.face_down or _table_moves(ahead) - known):
            break
    return moves


def _table_moves(position: Position[BuildingRules]) -> set[Move]:
    table = (move for move in position.legal_moves() if move.source in (Pile.COLUMN, Pile.RESERVE))
    return {move for move in table if effect(position, move)}
