"""What one press can do, and what it is called."""

from collections.abc import Sequence
from itertools import groupby

from engine.choices import Choice, Held, Kind
from engine.clearing.rules import ClearingRules
from engine.notation.captions import caption, chain_caption
from engine.rules.moves import DRAW, Move, Moves
from engine.rules.position import Position
from engine.view import View
from engine.wording import Phrase


def card_moves(position: Position[ClearingRules]) -> list[Move]:
    """Every legal move but the draw."""
    return [move for move in position.legal_moves() if move != DRAW]


def choices(
    position: Position[ClearingRules], unseen: int, held: Held, wanted: Move | None = None
) -> dict[Choice, Moves]:
    """Each move is a choice, and so is each chain that it begins. A chain that could go on is a minor one."""
    found: dict[Choice, Moves] = {}
    turning_up_first = sorted(card_moves(position), key=lambda move: position.play(move).face_down)
    for move in turning_up_first:
        play = position.preview(move)
        found[Choice(_key((move,)), play)] = (move,)
        chain = _forced_chain(position, move)
        for length in range(2, len(chain) + 1):
            moves = chain[:length]
            cards = tuple(one.cards[0] for one in moves)
            found[Choice(_key(moves), play, Kind.CHAIN, cards, minor=length < len(chain))] = moves
    return found


def _key(moves: Moves) -> str:
    """In the letters that a button id may have: a move's notation, or a chain's first move and length."""
    first = str(moves[0]).lower().replace("+", ".")
    return first if len(moves) == 1 else f"{first}.{len(moves)}"


def _forced_chain(position: Position[ClearingRules], first: Move) -> Moves:
    """The move, and after it each card that is the only one to fit. It ends where a card turns up."""
    chain = [first]
    ahead = position.play(first)
    while not position.rules.pairs and ahead.face_down == position.face_down:
        following = card_moves(ahead)
        if len(following) != 1:
            break
        chain += following
        ahead = ahead.play(following[0])
    return tuple(chain)


def chain_lengths(rules: ClearingRules, moves: Moves) -> list[int]:
    """How many cards were played between each two draws, where any were. Pairs make no chains."""
    if rules.pairs:
        return []
    return [len(list(run)) for are_draws, run in groupby(moves, lambda move: move == DRAW) if not are_draws]


def labels(view: View[ClearingRules], offered: Sequence[Choice], name_all_twins: bool) -> dict[str, Phrase]:
    """One deck has no twins, so a press is told from every other by its cards."""
    return {
        choice.key: chain_caption(choice.cards) if choice.cards else caption(choice.play)
        for choice in offered
    }
