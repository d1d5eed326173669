"""Which legal moves a typed text means."""

import re
from operator import ne

from engine.errors import AmbiguousMoveError, MalformedMoveError, quoted
from engine.family import Reading, family_of
from engine.game import Game
from engine.notation.local import in_english
from engine.notation.standard import play_standard, standard_words
from engine.rules.cards import Card
from engine.rules.moves import Moves
from engine.rules.position import Position
from engine.wording import Phrase

MAX_TYPED_CHARS = 4000


def read_moves(position: Position, text: str) -> Moves:
    """The legal moves that a text means. One bad move refuses them all, and the error names it."""
    game, error, _ = _follow(Game.at(position), text, auto=False)
    if error:
        raise error
    return game.moves


def play_typed(game: Game, text: str, *, auto: bool) -> Reading:
    """Our own meaning of a text, or where it does not play that way, that of the standard notation."""
    words = standard_words(game.position, text) if len(text) <= MAX_TYPED_CHARS else []
    try:
        ours = _as_pressed(game, text, auto=auto)
    except (MalformedMoveError, AmbiguousMoveError) as error:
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


def _as_pressed(game: Game, text: str, *, auto: bool) -> Reading:
    """As if each typed move were pressed. A list that spells out the automatic moves means the same."""
    literal = _follow(game, text, auto=False)
    if not auto:
        return literal
    typed = literal.game.moves[game.move_count :]
    if not literal.error and (spelled := _spelled_out(game, typed)):
        return Reading(spelled)
    pressed = _follow(game, text, auto=True)
    if not pressed.error:
        return pressed
    if not literal.error:
        return Reading(literal.game.undo().play(typed[-1:], auto=True))
    return max(pressed, literal, key=lambda reading: len(reading.game.steps))


def _follow(game: Game, text: str, *, auto: bool) -> Reading:
    if len(text) > MAX_TYPED_CHARS:
        raise MalformedMoveError(Phrase("typed.too-long", most=MAX_TYPED_CHARS))
    if not re.search(r"[^\s,;.]", text := in_english(text, cells=bool(game.position.cells))):
        raise MalformedMoveError(Phrase("typed.empty"))
    return family_of(game.rules).follow(game, text, auto)


def _spelled_out(game: Game, moves: Moves) -> Game | None:
    while moves:
        game = game.play(moves[:1], auto=True)
        step = game.steps[-1]
        if moves[: len(step)] != step[: len(moves)]:
            return None
        moves = moves[len(step) :]
    return game
