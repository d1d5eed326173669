"""Several moves that are one hint: a chain of cards, or the draws to a card that has been seen."""

from engine.clearing.rules import ClearingRules
from engine.notation.captions import caption, chain_caption
from engine.rules.moves import DRAW, Moves
from engine.rules.position import Position
from engine.wording import Phrase


def first_hint(position: Position[ClearingRules], unseen: int, plan: Moves) -> tuple[Moves, Moves]:
    ahead = position
    for count, move in enumerate(plan, 1):
        ahead = ahead.play(move)
        shows_a_card = ahead.face_down < position.face_down or ahead.covered_stock < unseen
        ends_a_chain = move != DRAW and (position.rules.pairs or plan[count : count + 1] == (DRAW,))
        if shows_a_card or ends_a_chain:
            return plan[:count], plan[count:]
    return plan, ()


def aim(position: Position[ClearingRules], moves: Moves) -> Phrase | None:
    cards = tuple(card for move in moves for card in move.cards)
    if not cards:
        return None
    if position.rules.pairs:
        return Phrase("aim.pair", cards=caption(position.play_all(moves[:-1]).preview(moves[-1])))
    after = position.play_all(moves)
    if moves[0] == DRAW:
        return Phrase("aim.draw-chain", cards=chain_caption(cards))
    goes_on = after.won or after.face_down < position.face_down
    return Phrase("aim.chain" if goes_on else "aim.chain-stop", cards=chain_caption(cards))
