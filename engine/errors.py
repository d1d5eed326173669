"""What the engine refuses."""

from engine.wording import Phrase, english, verbatim


class EngineError(ValueError):
    """Input that the engine refuses. `phrase` is the cause as a value, and the message is its wording."""

    def __init__(self, *args: object) -> None:
        super().__init__(*(english(arg) if isinstance(arg, Phrase) else arg for arg in args))
        cause = args[0] if args else None
        self.phrase = cause if isinstance(cause, Phrase) else verbatim(str(self))


class MalformedMoveError(EngineError):
    """Text that is not a move at all."""


class IllegalMoveError(EngineError):
    """A move that the rules refuse; the message names the rule."""


class AmbiguousMoveError(EngineError):
    """A typed move that fits more than one legal move."""


class UnknownGameError(EngineError):
    """A game or level that does not exist."""


class BadRecordError(EngineError):
    """A game record or a deck that cannot be used."""


def quoted(value: object, limit: int = 30) -> str:
    """Somebody's input, made short and printable enough to repeat in a message."""
    text = str(value)
    shown = "".join(char if char.isprintable() else "?" for char in text[:limit])
    return f'"{shown}{"…" if len(text) > limit else ""}"'
