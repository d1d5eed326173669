"""The standard FreeCell notation: `3a 32 7b a8 8h 26v4`, as players and Freecell Solver write solutions."""

import re
from collections.abc import Sequence

from engine.building.rules import exposed
from engine.errors import IllegalMoveError, quoted
from engine.family import Reading, stopped
from engine.game import Game
from engine.rules.cards import Card
from engine.rules.moves import TO_CELL, Move, Moves, Pile
from engine.rules.position import Position
from engine.wording import Phrase, as_typed

_CELLS = "abcd"
_WORD = re.compile(r"[1-8a-d][1-8a-dh](?:v[1-9a-d])?")
_AROUND_MOVES = re.compile(
    r"(?:-=)+-?|this game is solve?able|total number of states checked is \d+|this scan generated \d+ states"
)


def standard_words(position: Position, text: str) -> list[str]:
    """None, unless the whole text is in this notation and the game has cells."""
    words = _split(text) if position.cells else []
    return words if all(map(_WORD.fullmatch, words)) else []


def stray_word(text: str) -> Phrase | None:
    """In a list that begins in this notation, the first word that is not."""
    words = _split(text)
    at = next((at for at, word in enumerate(words) if not _WORD.fullmatch(word)), 0)
    return Phrase("elsewhere.move", number=at + 1, text=quoted(words[at])) if at else None


def _split(text: str) -> list[str]:
    return re.findall(r"[^\s,;.]+", _AROUND_MOVES.sub(" ", as_typed(text)))


def play_standard(game: Game, words: Sequence[str]) -> Reading:
    """By the custom under which it wins, or else gets furthest. Microsoft's comes first."""
    ours = game.position.cells
    # Freecell Solver closes up the blanks between the cells of a board that it reads.
    readings = [
        _follow(game, words, dict(zip(_CELLS, cells, strict=False)), microsoft=microsoft)
        for cells in dict.fromkeys([ours, tuple(filter(None, ours))])
        for microsoft in (True, False)
        if cells is ours or len(words) > 1
    ]
    return max(readings, key=lambda found: (found.game.position.won, not found.error, len(found.game.steps)))


def _follow(game: Game, words: Sequence[str], cells: dict[str, Card | None], *, microsoft: bool) -> Reading:
    for number, word in enumerate(words, 1):
        if game.position.won:
            break
        try:
            moves = _moves(game.position, word, cells, microsoft=microsoft)
            game = game.play(moves + (_automatic(game.position.play_all(moves)) if microsoft else ()))
        except IllegalMoveError as error:
            return stopped(game, error, word, number if len(words) > 1 else 0)
        cells = {letter: card for letter, card in cells.items() if card in game.position.cells}
    return Reading(game)


def _moves(position: Position, word: str, cells: dict[str, Card | None], *, microsoft: bool) -> Moves:
    """Notes in `cells` which card the solution keeps under which letter."""
    source = word[0]
    target = word[1]
    if source in _CELLS and not cells.get(source):
        raise IllegalMoveError(Phrase("rule.empty-cell", n=source))
    if target in _CELLS and cells.get(target):
        raise IllegalMoveError(Phrase("typed.cell-taken", letter=target))
    to = TO_CELL if target in _CELLS else None if target == "h" else int(target) - 1
    if source in _CELLS:
        cells[target] = card = cells.pop(source)
        return () if to == TO_CELL else (Move(Pile.CELL, position.cells.index(card), to),)
    move = Move(Pile.COLUMN, int(source) - 1, to, int(word[3:] or "1", 16))
    if to == TO_CELL:
        cells[target] = next(iter(position.cards_moved(move)), None)
    elif len(word) == 2 and to is not None and (microsoft or position.columns[to].up):
        runs = (move._replace(size=size) for size in range(position.run_length(move.place), 1, -1))
        move = next(filter(position.allows, runs), move)
    return (move,)


def _automatic(position: Position) -> Moves:
    """What Microsoft's game sends home by itself."""
    for move, card in exposed(position, waste=False):
        heights = zip(position.rules.foundation_suits, position.foundations, strict=True)
        unneeded = card.rank <= 2 or all(
            height >= card.rank - 1 for suit, height in heights if suit.red != card.red
        )
        if unneeded and position.allows(move):
            return (move, *_automatic(position.play(move)))
    return ()
