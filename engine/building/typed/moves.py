"""Which legal moves a typed text means."""

from collections import deque
from collections.abc import Iterator

from engine.building.laws import accepts, cards_moved, run_length
from engine.building.presses.equal_moves import different
from engine.building.rules import BuildingRules
from engine.building.typed.words import Wish, read_wishes, words_of
from engine.errors import AmbiguousMoveError, IllegalMoveError
from engine.game import Game
from engine.notation.captions import caption
from engine.notation.local import TypedText
from engine.notation.reading import Reading, stopped
from engine.rules.cards import SUIT_LETTERS, Card
from engine.rules.moves import DRAW, TO_CELL, Move, Pile
from engine.rules.position import Position
from engine.wording import Either, Phrase


def play_typed(game: Game[BuildingRules], text: TypedText, auto: bool) -> Reading:
    waiting = deque(read_wishes(text, len(game.position.columns)))
    face_down_at_start = game.position.face_down
    is_blind = False
    number = 0
    while waiting:
        wish = waiting.popleft()
        number += 1
        joined = wish.aimed_at(waiting[0]) if waiting else None
        if joined and (_legal(game.position, joined) or not _legal(game.position, wish)):
            wish = joined
            waiting.popleft()
        try:
            move = _resolve(game.position, wish, is_blind)
            game = game.play((move,), auto=auto)
        except (IllegalMoveError, AmbiguousMoveError) as error:
            quote = text.quote(wish.text, words_of)
            return stopped(game, error, quote, number, in_list=number > 1 or bool(waiting))
        if move == DRAW or game.position.face_down < face_down_at_start:
            is_blind = True
    return Reading(game)


def _resolve(position: Position[BuildingRules], wish: Wish, blind: bool) -> Move:
    """The one legal move that a wish means.

    Where the player is blind to this position, an error names no card.
    """
    if wish.pile == "d":
        return DRAW
    legal = _legal(position, wish)
    if position.cells and (other := wish.as_cell_move):
        legal = list(dict.fromkeys(legal + _legal(position, other)))
    if not legal:
        raise IllegalMoveError(_why_not(position, wish))
    # `5-3` is one card when that is legal, as in a record.
    if wish.target and not wish.card and (wish.pile or "").isdigit():
        return legal[0]
    # As on the buttons, a card comes back from home only where that is said, or nothing else fits.
    legal = [move for move in legal if move.source is not Pile.FOUNDATION] or legal
    legal = different(position, legal) or legal[:1]
    if len(legal) == 1:
        return legal[0]
    if blind:
        raise AmbiguousMoveError(Phrase("typed.ambiguous-unseen"))
    listed = (
        Phrase("typed.reading", move=str(move), caption=caption(position.preview(move)))
        for move in legal[:12]
    )
    raise AmbiguousMoveError(Phrase("typed.ambiguous", moves=Either(tuple(listed))))


def _why_not(position: Position[BuildingRules], wish: Wish) -> Phrase | None:
    if not _targets(position, wish):
        return Phrase("typed.no-base", card=wish.onto) if wish.onto else Phrase("typed.no-gap")
    tried = next(_readings(position, wish), None)
    if tried is None:
        return Phrase("typed.no-card", card=wish.card)
    return Phrase("typed.no-move") if wish.aimless else position.objection(tried)


def _legal(position: Position[BuildingRules], wish: Wish) -> list[Move]:
    """The legal moves that fit a wish.

    With no place named, a card goes to a cell only if it can go nowhere else.
    """
    legal = [move for move in _readings(position, wish) if position.allows(move)]
    if legal or not (wish.aimless and position.cells):
        return legal
    return _legal(position, wish._replace(target="c"))


def _targets(position: Position[BuildingRules], wish: Wish) -> list[int | None]:
    """Each target that fits the wish, as `Move.target` has it."""
    columns = range(len(position.columns))
    targets: list[int | None] = [None, *columns]
    if wish.target and wish.target.isdigit():
        targets = [int(wish.target) - 1]
    elif wish.target:
        targets = [TO_CELL if wish.target == "c" else None]
    if wish.onto or wish.gap:
        ending = (wish.onto,) if wish.onto else ()
        return [index for index in columns if index in targets and position.columns[index].up[-1:] == ending]
    return targets


def _readings(position: Position[BuildingRules], wish: Wish) -> Iterator[Move]:
    """Every move that the words could mean, the likeliest first."""
    for source in _places_of(position, wish.card, wish.pile) if wish.card else _piles(position, wish):
        for target in _targets(position, wish):
            move = source._replace(target=target, size=wish.size or source.size)
            # Twin foundations share one notation: make sure that it picks up the card named.
            lends = wish.card and source.source is Pile.FOUNDATION and position.allows(move)
            if not lends or cards_moved(position, move) == (wish.card,):
                yield move


def _piles(position: Position[BuildingRules], wish: Wish) -> list[Move]:
    """Each number of cards that could be picked up from the pile that a wish names, with no target."""
    source = wish.pile or ""
    if source[0] == "f":
        return [Move(Pile.FOUNDATION, SUIT_LETTERS.index(source[1].upper()))]
    if source[0] == "c":
        return [Move(Pile.CELL, int(source[1]) - 1)]
    if not source.isdigit():
        return [Move(Pile(source))]
    column = int(source) - 1
    if wish.size or not 0 <= column < len(position.columns):
        return [Move(Pile.COLUMN, column)]

    # Any number of the face-up cards, since it is for the laws to say which of them move together.
    up = position.columns[column].up
    sizes = list(range(1, max(len(up), 1) + 1))
    if (
        len(up) > 1
        and wish.target
        and wish.target.isdigit()
        and 1 <= int(wish.target) <= len(position.columns)
    ):
        # Put first the run that would fit, so that a refusal speaks of the one that was meant.
        target = int(wish.target) - 1
        run = run_length(position, column)
        sizes.sort(key=lambda size: not (size <= run and accepts(position, target, up[-size])))
    return [Move(Pile.COLUMN, column, None, size) for size in sizes]


def _places_of(position: Position[BuildingRules], card: Card, pile: str | None) -> list[Move]:
    """For a wish that names a card: each place where it could be picked up, with no target yet."""
    piles = ((Pile.WASTE, position.waste), (Pile.RESERVE, position.reserve))
    places = [Move(source) for source, cards in piles if cards[-1:] == (card,)]
    places += [Move(Pile.CELL, index) for index, held in enumerate(position.cells) if held == card]
    for column, (_, up) in enumerate(position.columns):
        places += [
            Move(Pile.COLUMN, column, None, len(up) - at) for at, other in enumerate(up) if other == card
        ]
    places.sort(key=lambda move: move.size)
    if card in map(position.foundation_top, range(len(position.foundations))):
        places.append(Move(Pile.FOUNDATION, card.suit))
    return [move for move in places if pile in (None, _name_of(move))]


def _name_of(move: Move) -> str:
    return str(move.place + 1) if move.source is Pile.COLUMN else move.source.value[0]
