"""The standard FreeCell notation, `3a 32 7b a8 8h 26v4`, as players and Freecell Solver write solutions.

It has two customs. In Microsoft's, cards go home by themselves and a move to a gap takes the longest run
that it can. In Freecell Solver's, every move is spelled out.
"""

import re
from collections.abc import Callable, Sequence

from engine.building.laws import cards_moved, exposed, run_length
from engine.building.rules import BuildingRules
from engine.errors import AmbiguousMoveError, BadRecordError, IllegalMoveError, MalformedMoveError, quoted
from engine.game import Game
from engine.notation.reading import Reading, stopped
from engine.rules.cards import Card
from engine.rules.moves import TO_CELL, Move, Moves, Pile
from engine.rules.position import Position
from engine.wording import Phrase, as_typed

_CELLS = "abcd"
_WORD = re.compile(r"[1-8a-d][1-8a-dh](?:v[1-9a-d])?")
_ALSO_A_CARD = re.compile("[2-8a][hdc]")
_AROUND_MOVES = re.compile(
    r"(?:-=)+-?|this game is solve?able|total number of states checked is \d+|this scan generated \d+ states"
)

LetteredCells = dict[str, Card | None]
"""The card that a solution keeps under each of its cell letters. Those need not be our cells 1 to 4."""


def read_moves(start: Position[BuildingRules], text: str) -> Moves | None:
    """A record's moves, if they are in this notation. Raises BadRecordError if they only begin in it."""
    words = _words(text) if start.cells else []
    if not words or not _WORD.fullmatch(words[0]):
        return None
    for number, word in enumerate(words, 1):
        if not _WORD.fullmatch(word):
            raise BadRecordError(Phrase("elsewhere.move", number=number, text=quoted(word)))
    reading = play_standard(Game.at(start), words)
    if reading.error:
        raise BadRecordError(reading.error.phrase)
    return reading.game.moves


def read_typed(
    game: Game[BuildingRules], text: str, auto: bool, read_our_way: Callable[[], Reading]
) -> Reading:
    """Our own meaning of a typed text, or where it does not play that way, that of this notation."""
    words = _words(text) if game.position.cells else []
    if not words or not all(map(_WORD.fullmatch, words)):
        return read_our_way()
    try:
        ours = read_our_way()
    except (MalformedMoveError, AmbiguousMoveError) as error:
        ours = Reading(game, error)
    if len(words) == 1 and isinstance(ours.error, AmbiguousMoveError):
        return ours

    standard = play_standard(game, words)
    if standard.error:
        gets_further = len(standard.game.steps) > len(ours.game.steps)
        is_clearer = gets_further or isinstance(ours.error, MalformedMoveError)
        return standard if ours.error and is_clearer else ours

    card_word = next(filter(_ALSO_A_CARD.fullmatch, words), None)
    if not ours.error:
        if card_word and _chosen_moves(ours.game) != _chosen_moves(standard.game):
            note = Phrase("typed.as-card", text=quoted(card_word), card=Card.parse(card_word))
            return ours._replace(note=note)
        return ours

    played = standard.game
    if len(played.steps) > len(game.steps):
        played = played.undo().play(played.steps[-1], auto=auto)
    return Reading(played, note=Phrase("typed.as-standard", text=quoted(card_word)) if card_word else None)


def _chosen_moves(game: Game[BuildingRules]) -> list[Move]:
    return [step[0] for step in game.steps]


def _words(text: str) -> list[str]:
    return re.findall(r"[^\s,;.]+", _AROUND_MOVES.sub(" ", as_typed(text)))


def play_standard(game: Game[BuildingRules], words: Sequence[str]) -> Reading:
    """Play the words by the custom under which they win, or else get furthest. A tie goes to Microsoft's."""
    cell_orders = [game.position.cells]
    # Freecell Solver closes up the blanks between the cells of a board that it reads.
    closed_up = tuple(filter(None, game.position.cells))
    if len(words) > 1 and closed_up != game.position.cells:
        cell_orders.append(closed_up)
    readings = [
        _follow(game, words, dict(zip(_CELLS, cells, strict=False)), microsoft=microsoft)
        for cells in cell_orders
        for microsoft in (True, False)
    ]
    return max(readings, key=lambda found: (found.game.position.won, not found.error, len(found.game.steps)))


def _follow(
    game: Game[BuildingRules], words: Sequence[str], cells: LetteredCells, *, microsoft: bool
) -> Reading:
    for number, word in enumerate(words, 1):
        if game.position.won:
            break
        try:
            moves = _moves(game.position, word, cells, microsoft=microsoft)
            if microsoft:
                moves += _sent_home_by_microsoft(game.position.play_all(moves))
            game = game.play(moves)
        except IllegalMoveError as error:
            return stopped(game, error, quoted(word), number, in_list=len(words) > 1)
        cells = {letter: card for letter, card in cells.items() if card in game.position.cells}
    return Reading(game)


def _moves(position: Position[BuildingRules], word: str, cells: LetteredCells, *, microsoft: bool) -> Moves:
    """The move that a word stands for, or none if it only changes a card's letter. It updates `cells`."""
    source = word[0]
    target = word[1]
    if source in _CELLS and not cells.get(source):
        raise IllegalMoveError(Phrase("rule.empty-cell", n=source))
    if target in _CELLS and cells.get(target):
        raise IllegalMoveError(Phrase("typed.cell-taken", letter=target))

    to = _target(target)
    if source in _CELLS:
        card = cells.pop(source)
        cells[target] = card
        return () if to == TO_CELL else (Move(Pile.CELL, position.cells.index(card), to),)

    has_count = len(word) > 2
    move = Move(Pile.COLUMN, int(source) - 1, to, int(word[3:], 16) if has_count else 1)
    if to == TO_CELL:
        cells[target] = next(iter(cards_moved(position, move)), None)
    elif to is not None and not has_count and (microsoft or position.columns[to].up):
        longest_first = (move._replace(size=size) for size in range(run_length(position, move.place), 1, -1))
        move = next(filter(position.allows, longest_first), move)
    return (move,)


def _target(letter: str) -> int | None:
    if letter in _CELLS:
        return TO_CELL
    return None if letter == "h" else int(letter) - 1


def _sent_home_by_microsoft(position: Position[BuildingRules]) -> Moves:
    """Aces, twos, and each card whose two next lower cards of the other colour are home."""
    heights = list(zip(position.rules.foundation_suits, position.foundations, strict=True))
    for move, card in exposed(position, waste=False):
        other_colour = [height for suit, height in heights if suit.red != card.red]
        is_unneeded = card.rank <= 2 or min(other_colour) >= card.rank - 1
        if is_unneeded and position.allows(move):
            return (move, *_sent_home_by_microsoft(position.play(move)))
    return ()
