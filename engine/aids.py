"""Moves that need no decision: safe cards home, and finishing."""

from collections.abc import Collection, Iterator

from engine.cards import Card
from engine.moves import DRAW, Move, Moves, Pile
from engine.position import Position
from engine.rules import Build


def is_safe(position: Position, card: Card) -> bool:
    """Whether sending this card home can never cost a win. `docs/engine.md` gives the argument."""
    rules, height = position.rules, position.height_of(card)
    if position.foundation_for(card) is None or (rules.wrap and height == 1):
        return False
    for suit, reached in zip(rules.foundation_suits, position.foundations, strict=True):
        if suit == card.suit:
            lag = 1  # or the card takes the place that its twin may need first
        elif rules.build is Build.SUIT:
            continue
        elif rules.build is Build.ANY or suit.red != card.red:
            lag = 1 if rules.wrap else 2
        else:
            lag = 3
        if reached < height - lag:
            return False
    return True


def _exposed(position: Position, *, waste: bool) -> Iterator[tuple[Move, Card]]:
    if waste and position.waste:
        yield Move(Pile.WASTE), position.waste[-1]
    if position.reserve:
        yield Move(Pile.RESERVE), position.reserve[-1]
    for index, (_, up) in enumerate(position.columns):
        if up:
            yield Move(Pile.COLUMN, index), up[-1]


def safe_move(position: Position, held: Collection[Card] = ()) -> Move | None:
    """The next automatic move. Never from a draw-three waste, where it would regroup later draws."""
    for move, card in _exposed(position, waste=position.rules.draw == 1):
        if is_safe(position, card) and card not in held:
            return move
    return None


def safe_moves(position: Position, held: Collection[Card] = ()) -> Moves:
    """All the automatic moves that follow from here, leaving the `held` cards alone."""
    moves = []
    while move := safe_move(position, held):
        moves.append(move)
        position = position.play(move)
    return tuple(moves)


def plays_of(position: Position, card: Card) -> list[Move]:
    """The moves that this card would have on top of the waste."""
    home = [] if position.foundation_for(card) is None else [Move(Pile.WASTE)]
    columns = range(len(position.columns))
    return home + [Move(Pile.WASTE, 0, column) for column in columns if position.accepts(column, card)]


def draws_ahead(position: Position) -> Iterator[Position]:
    """The positions after one draw, two draws and so on, until they end or repeat."""
    seen = {len(position.stock)}
    while not position.rules.deal_to_columns and position.refusal(DRAW) is None:
        position = position.play(DRAW)
        if len(position.stock) in seen and position.stock:
            return
        yield position
        if not position.stock and 0 in seen:
            return
        seen.add(len(position.stock))


def finishing_moves(position: Position, unseen: int = 0) -> Moves | None:
    """The rest of the game, if every card is known and only drawing and going home remain."""
    if position.won or position.face_down or min(unseen, len(position.stock)):
        return None
    return _finish(position, waste_first=True) or _finish(position, waste_first=False)


def _finish(position: Position, *, waste_first: bool) -> Moves | None:
    moves: list[Move] = []
    while not position.won:
        step = _next_home(position, waste_first)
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
        move for move, card in _exposed(position, waste=True) if position.foundation_for(card) is not None
    ]
    if ready:
        return (min(ready, key=urgency),)
    for count, ahead in enumerate(draws_ahead(position), 1):
        if ahead.waste and ahead.foundation_for(ahead.waste[-1]) is not None:
            return (DRAW,) * count
    return ()
