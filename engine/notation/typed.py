"""Which legal moves a typed text means, in any family and language."""

import re
from functools import partial

from engine.errors import MalformedMoveError
from engine.family import family_of
from engine.game import Game
from engine.notation.local import TypedText
from engine.notation.reading import Reading
from engine.rules.moves import Moves
from engine.rules.position import Position
from engine.wording import Phrase

MAX_TYPED_CHARS = 4000


def read_moves(position: Position, text: str) -> Moves:
    """The legal moves that a text means. One bad move refuses them all, and the error names it."""
    _check_length(text)
    reading = _play(Game.at(position), _translated(text, position), auto=False)
    if reading.error:
        raise reading.error
    return reading.game.moves


def play_typed(game: Game, text: str, *, auto: bool) -> Reading:
    """Play a text as far as it goes. Where it does not play our way, it may be another program's notation."""
    _check_length(text)
    read_our_way = partial(_as_if_pressed, game, text, auto=auto)
    return family_of(game.rules).read_foreign_typed(game, text, auto, read_our_way)


def _check_length(text: str) -> None:
    if len(text) > MAX_TYPED_CHARS:
        raise MalformedMoveError(Phrase("typed.too-long", most=MAX_TYPED_CHARS))


def _as_if_pressed(game: Game, text: str, *, auto: bool) -> Reading:
    """Play each typed move with the automatic moves after it. A list that spells those out means the same."""
    translated = _translated(text, game.position)
    literal = _play(game, translated, auto=False)
    if not auto:
        return literal
    typed = literal.game.moves[game.move_count :]
    if not literal.error and (spelled_out := _with_automatic_moves_spelled_out(game, typed)):
        return Reading(spelled_out)
    pressed = _play(game, translated, auto=True)
    if not pressed.error:
        return pressed
    if not literal.error:
        # The list counts on a card that would have gone home, so automatic moves wait until its end.
        return Reading(literal.game.undo().play(typed[-1:], auto=True))
    return max(pressed, literal, key=lambda reading: len(reading.game.steps))


def _translated(text: str, position: Position) -> TypedText:
    """Raises MalformedMoveError for a text that has nothing in it."""
    translated = TypedText(text, cells=bool(position.cells))
    if not re.search(r"[^\s,;.]", translated.english):
        raise MalformedMoveError(Phrase("typed.empty"))
    return translated


def _play(game: Game, text: TypedText, *, auto: bool) -> Reading:
    return family_of(game.rules).play_typed(game, text, auto)


def _with_automatic_moves_spelled_out(game: Game, moves: Moves) -> Game | None:
    """The game after these moves, if they have each automatic move exactly where it is due."""
    while moves:
        game = game.play(moves[:1], auto=True)
        step = game.steps[-1]
        if moves[: len(step)] != step[: len(moves)]:
            return None
        moves = moves[len(step) :]
    return game
