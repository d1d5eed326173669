"""What a plan's first move gains, and what the obvious other move would cost. Only seen cards are named."""

from engine.clearing.choices import card_moves
from engine.clearing.guesses import freed_by, places_emptied
from engine.clearing.rules import free_cards
from engine.family import MistakeKind
from engine.notation.captions import caption
from engine.rules.cards import Card
from engine.rules.moves import DRAW, Move, Moves
from engine.rules.position import Position
from engine.wording import Phrase

_LONGEST_CHAIN = 6  # cards that a reason names


def explain(position: Position, plan: Moves, unseen: int, other: Move | None = None) -> Phrase:
    """`other` is the move to hold the plan against, if not the obvious one."""
    move = plan[0]
    others = [other] if other and other in card_moves(position) else card_moves(position)
    others = [one for one in others if one != move]
    if move == DRAW:
        draw = Phrase("draw.draw" if position.stock else "draw.redeal")
        if not others:
            return Phrase("clears.nothing", draw=draw)
        return Phrase("clears.keep", draw=draw, move=caption(position.preview(others[0])))

    gain = _gain(position, plan)
    after = position.play(move)
    ruled_out = [one for one in others if one not in after.legal_moves()]
    drawback = _drawback(position, move, ruled_out[0]) if ruled_out and not after.won else None
    return Phrase("why.both", first=gain, second=drawback) if drawback else gain


def _drawback(position: Position, move: Move, rival: Move) -> Phrase | None:
    label = caption(position.preview(rival))
    freed = freed_by(position, rival)
    if not freed:
        return Phrase("clears.frees-none", move=label)
    if position.rules.all_face_up:
        return Phrase("clears.frees-other", move=label, cards=tuple(freed))
    return Phrase("clears.turns-fewer", move=label) if len(freed) < len(freed_by(position, move)) else None


def _gain(position: Position, plan: Moves) -> Phrase:
    move = plan[0]
    rules = position.rules
    label = caption(position.preview(move))
    if position.play(move).won:
        return Phrase("clears.wins", move=label)
    if rules.pairs and len(move.cards) == 1:
        return Phrase("clears.king", move=label)
    if not rules.pairs and (chain := _chain_after(position, plan)):
        return Phrase("clears.run", move=label, cards=tuple(chain))
    if freed := freed_by(position, move):
        if rules.all_face_up:
            return Phrase("clears.frees", move=label, cards=tuple(freed))
        return Phrase("clears.turns-up", move=label, n=len(freed))
    if emptied := places_emptied(position, move):
        return Phrase("clears.clears", move=label, n=emptied)
    return Phrase("clears.thins", move=label)


def _chain_after(position: Position, plan: Moves) -> list[Card]:
    """The seen cards that follow the plan's first move: the plan's own, and where it ends any that fit."""
    seen = set(position.layout if position.rules.all_face_up else free_cards(position))
    position = position.play(plan[0])
    chain: list[Card] = []
    while len(chain) < _LONGEST_CHAIN:
        planned = plan[len(chain) + 1 : len(chain) + 2]
        following = [move for move in planned or card_moves(position) if move.cards and move.cards[0] in seen]
        if not following:
            break
        chain += following[0].cards
        position = position.play(following[0])
    return chain


def mistake_kind(position: Position, played: Move, plan: Moves) -> MistakeKind:
    if played == DRAW:
        return MistakeKind.DREW_EARLY
    return MistakeKind.GRABBED if plan[0] == DRAW else MistakeKind.WRONG_CARD
