"""Which legal moves a typed text means: `7h+6d`, `7h 6d`, `d d 8s`, or `7h` alone if it has one partner."""

import re
from collections import deque

from engine.clearing.rules import ClearingRules
from engine.errors import AmbiguousMoveError, IllegalMoveError, MalformedMoveError
from engine.game import Game
from engine.notation.local import TypedText
from engine.notation.reading import Reading, stopped
from engine.rules.cards import TYPED_CARD, Card, parse_cards
from engine.rules.moves import DRAW, Move
from engine.rules.position import Position
from engine.wording import Phrase

_DRAWS = ("d", "draw", "redeal")


def play_typed(game: Game[ClearingRules], text: TypedText, auto: bool) -> Reading:
    waiting = deque(_moves_in(text, game.rules))
    unshown_at_start = game.unshown
    automatic: deque[str] = deque()  # what followed the last typed move by itself
    number = 0
    while waiting:
        word = waiting.popleft()
        number += 1
        # A list may spell out what followed automatically. Those moves are not made twice.
        if automatic and automatic.popleft() == word:
            continue
        try:
            move = _meant(game.position, word, waiting, is_blind=game.unshown < unshown_at_start)
            game = game.play([move], auto=auto)
        except (IllegalMoveError, AmbiguousMoveError) as error:
            quote = text.quote(word, _words_of)
            return stopped(game, error, quote, number, in_list=number > 1 or bool(waiting))
        automatic = deque(str(move).lower() for move in game.steps[-1][1:])
    return Reading(game)


def _words_of(english: str) -> list[str]:
    english = re.sub(r"\((?:redeal|draw)\)", " ", english)
    english = re.sub(rf"(?<=[^\s,;.])\s*(?:[+&]|\band\b|\bwith\b)\s*(?={TYPED_CARD})", "+", english)
    english = re.sub(r"\bd{2,}\b", lambda draws: " ".join(draws[0]), english)
    return re.findall(r"[^\s,;.]+", english)


def _moves_in(text: TypedText, rules: ClearingRules) -> list[str]:
    """One word for each move. Raises MalformedMoveError for one that is no move."""
    words = _words_of(text.english)
    if not words:
        raise MalformedMoveError(Phrase("typed.empty"))
    for number, word in enumerate(words, 1):
        if word not in _DRAWS and not re.fullmatch(rf"{TYPED_CARD}(?:\+{TYPED_CARD})?", word):
            key = "typed.not-a-pair" if rules.pairs else "typed.not-a-card"
            raise text.not_understood(key, word, number, _words_of)
    return words


def _meant(position: Position[ClearingRules], word: str, waiting: deque[str], *, is_blind: bool) -> Move:
    """The move that a word begins. Its partner may be the next of the `waiting` words, which is then taken.

    Where the player is blind to this position, an error must name no card.
    """
    if word in _DRAWS:
        return DRAW
    rules = position.rules
    cards = parse_cards(word.replace("+", " "))
    needs_partner = rules.pairs and len(cards) == 1 and cards[0].rank != rules.ranks
    if not needs_partner:
        return Move.clearing(*cards)

    next_card = Card.parse(waiting[0]) if waiting and re.fullmatch(TYPED_CARD, waiting[0]) else None
    if next_card and next_card.rank + cards[0].rank == rules.ranks:
        waiting.popleft()
        return Move.clearing(*cards, next_card)

    pairs = [move for move in position.legal_moves() if cards[0] in move.cards]
    if not pairs:
        raise IllegalMoveError(Phrase("typed.no-move"))
    if len(pairs) > 1:
        key = "typed.ambiguous-unseen" if is_blind else "typed.ambiguous"
        raise AmbiguousMoveError(Phrase(key, moves=tuple(map(str, pairs))))
    return pairs[0]
