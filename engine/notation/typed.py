"""Which legal moves a typed text means."""

import re
from collections.abc import Iterator
from operator import ne

from engine.errors import AmbiguousMoveError, IllegalMoveError, MalformedMoveError, quoted
from engine.game.steps import Game
from engine.notation.captions import caption
from engine.notation.standard import Reading, play_standard, standard_words
from engine.notation.wishes import MAX_TYPED_CHARS, Wish, read_wishes
from engine.rules.alike import different
from engine.rules.cards import SUIT_LETTERS, Card
from engine.rules.moves import DRAW, TO_CELL, Move, Moves, Pile
from engine.rules.objections import objection
from engine.rules.position import Position
from engine.wording import Phrase


def read_moves(position: Position, text: str) -> Moves:
    """The legal moves that a text means. One bad move refuses them all, and the error names it."""
    game, error, _ = _follow(Game.at(position), read_wishes(text, len(position.columns)), auto=False)
    if error:
        raise error
    return game.moves


def play_typed(game: Game, text: str, *, auto: bool) -> Reading:
    """Our own meaning of a text, or where it does not play that way, that of the standard notation."""
    words = standard_words(game.position, text) if len(text) <= MAX_TYPED_CHARS else []
    try:
        ours = _play_wishes(game, text, auto=auto)
    except MalformedMoveError as error:
        if not words:
            raise
        ours = Reading(game, error)
    if not words or (len(words) == 1 and isinstance(ours.error, AmbiguousMoveError)):
        return ours
    theirs = play_standard(game, words)
    if theirs.error:
        further = len(theirs.game.steps) > len(ours.game.steps)
        return theirs if ours.error and (further or isinstance(ours.error, MalformedMoveError)) else ours
    either = next((word for word in words if re.fullmatch("[2-8a][hdc]", word)), None)
    if not ours.error:
        firsts = ([step[0] for step in reading.game.steps] for reading in (ours, theirs))
        if either and ne(*firsts):
            return ours._replace(note=Phrase("typed.as-card", text=quoted(either), card=Card.parse(either)))
        return ours
    played = theirs.game
    if len(played.steps) > len(game.steps):
        played = played.undo().play(played.steps[-1], auto=auto)
    return Reading(played, None, Phrase("typed.as-standard", text=quoted(either)) if either else None)


def _play_wishes(game: Game, text: str, *, auto: bool) -> Reading:
    """As if each typed move were pressed. A list that spells out the automatic moves means the same."""
    wishes = read_wishes(text, len(game.position.columns))
    literal = _follow(game, wishes, auto=False)
    if not auto:
        return literal
    typed = literal.game.moves[game.move_count :]
    if not literal.error and (spelled := _spelled_out(game, typed)):
        return Reading(spelled)
    pressed = _follow(game, wishes, auto=True)
    if not pressed.error:
        return pressed
    if not literal.error:
        return Reading(literal.game.undo().play(typed[-1:], auto=True))
    return max(pressed, literal, key=lambda reading: len(reading.game.steps))


def _spelled_out(game: Game, moves: Moves) -> Game | None:
    while moves:
        game = game.play(moves[:1], auto=True)
        step = game.steps[-1]
        if moves[: len(step)] != step[: len(moves)]:
            return None
        moves = moves[len(step) :]
    return game


def _follow(game: Game, wishes: list[Wish], *, auto: bool) -> Reading:
    waiting, face_down, blind, number = wishes[::-1], game.position.face_down, False, 0
    while waiting:
        wish, number = waiting.pop(), number + 1
        joined = wish.aimed_at(waiting[-1]) if waiting else None
        if joined and (_legal(game.position, joined) or not _legal(game.position, wish)):
            wish = joined
            waiting.pop()
        try:
            move = _resolve(game.position, wish, blind)
            game = game.play((move,), auto=auto)
        except (IllegalMoveError, AmbiguousMoveError) as error:
            key = "typed.in-list" if number > 1 or waiting else "typed.alone"
            return Reading(
                game, type(error)(Phrase(key, number=number, text=quoted(wish.text), cause=error.phrase))
            )
        # From here on an error must name no card: the player has not been shown this position.
        blind = blind or move == DRAW or game.position.face_down < face_down
    return Reading(game)


def _resolve(position: Position, wish: Wish, blind: bool) -> Move:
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
    if len(legal := different(position, legal) or legal[:1]) == 1:
        return legal[0]
    if blind:
        raise AmbiguousMoveError(Phrase("typed.ambiguous-unseen"))
    listed = (
        Phrase("typed.reading", move=str(move), caption=caption(position.preview(move)))
        for move in legal[:12]
    )
    raise AmbiguousMoveError(Phrase("typed.ambiguous", moves=tuple(listed)))


def _why_not(position: Position, wish: Wish) -> Phrase | None:
    if not _targets(position, wish):
        return Phrase("typed.no-base", card=wish.onto) if wish.onto else Phrase("typed.no-gap")
    tried = next(_readings(position, wish), None)
    if tried is None:
        return Phrase("typed.no-card", card=wish.card)
    return Phrase("typed.no-move") if wish.aimless else objection(position, tried)


def _legal(position: Position, wish: Wish) -> list[Move]:
    """With no place named, a card goes to a cell only if it can go nowhere else."""
    legal = [move for move in _readings(position, wish) if position.allows(move)]
    if legal or not (wish.aimless and position.cells):
        return legal
    return _legal(position, wish._replace(target="c"))


def _targets(position: Position, wish: Wish) -> list[int | None]:
    columns: list[int | None] = list(range(len(position.columns)))
    if wish.target:
        columns = [int(wish.target) - 1 if wish.target.isdigit() else TO_CELL if wish.target == "c" else None]
    if wish.onto or wish.gap:
        wanted = (wish.onto,) if wish.onto else ()
        return [at for at, (_, up) in enumerate(position.columns) if at in columns and up[-1:] == wanted]
    return columns if wish.target else [None, *columns]


def _readings(position: Position, wish: Wish) -> Iterator[Move]:
    """Every move that the words could mean, the likeliest first."""
    for source in _places_of(position, wish.card, wish.pile) if wish.card else _piles(position, wish):
        for target in _targets(position, wish):
            move = source._replace(target=target, size=wish.size or source.size)
            # Twin foundations share one notation: make sure that it picks up the card named.
            lends = wish.card and source.source is Pile.FOUNDATION and position.allows(move)
            if not lends or position.cards_moved(move) == (wish.card,):
                yield move


def _piles(position: Position, wish: Wish) -> list[Move]:
    source = wish.pile or ""
    if source[0] == "f":
        return [Move(Pile.FOUNDATION, SUIT_LETTERS.index(source[1].upper()))]
    if source[0] == "c":
        return [Move(Pile.CELL, int(source[1]) - 1)]
    if not source.isdigit():
        return [Move(Pile(source))]
    column = int(source) - 1
    run = position.run_length(column) if 0 <= column < len(position.columns) and not wish.size else 1
    sizes = list(range(1, max(run, 1) + 1))
    if wish.target and wish.target.isdigit() and 1 <= int(wish.target) <= len(position.columns) and run > 1:
        # Put first the size that would fit, so that a refusal speaks of the run that was meant.
        up, target = position.columns[column].up, int(wish.target) - 1
        sizes.sort(key=lambda size: not position.accepts(target, up[-size]))
    return [Move(Pile.COLUMN, column, None, size) for size in sizes]


def _places_of(position: Position, card: Card, pile: str | None) -> list[Move]:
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
