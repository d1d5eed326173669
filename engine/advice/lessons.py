"""Why the coach does what it does, in terms that carry over to the next game.

Only visible cards are named.
"""

from itertools import accumulate

from engine.advice.choices import Kind, choices
from engine.advice.progress import turns_up
from engine.advice.reasons import explain
from engine.game.safe import is_safe, safe_move
from engine.game.view import Draw
from engine.notation.captions import caption
from engine.rules.events import Play
from engine.rules.moves import DRAW, Moves, Pile
from engine.rules.position import Position
from engine.wording import Phrase


def reason_for(position: Position, plan: Moves, unseen: int) -> Phrase:
    if not plan:
        return Phrase("hint.won" if position.won else "coach.gives-up")
    if not (position.face_down or unseen):
        return Phrase("coach.all-known", why=explain(position, plan, unseen))
    stages = list(accumulate(plan, Position.play, initial=position))
    last, before_last = plan[-1], stages[-2]
    if plan[0] == DRAW and (len(plan) == 1 or position.rules.deal_to_columns):
        return _why_draw(position)
    why = explain(position, plan, unseen)
    if stages[-1].face_down == position.face_down or (plan[0] == safe_move(position) and len(plan) > 1):
        covered = plan[0].source is Pile.WASTE and position.redeals_left is not None
        dealing = position.rules.deal_to_columns and last == DRAW
        return Phrase(
            "coach.before-deal" if dealing else "coach.before-draw" if covered else "list.text", text=why
        )
    decisions = sum(move not in (DRAW, safe_move(stage)) for move, stage in zip(plan, stages, strict=False))
    if not turns_up(before_last, last):
        return Phrase("coach.to-reserve", why=why) if decisions > 1 and position.reserve else why
    hides = len(position.columns[last.place].down)
    deepest = hides > 1 and hides == max(len(down) for down, _ in position.columns)
    if len(plan) == 1:
        return Phrase(
            "coach.deepest" if deepest else "coach.last-one" if hides == 1 else "coach.digs",
            text=why,
            n=hides,
        )
    if not decisions:
        return why
    lead = before_last.cards_moved(last)[0]
    return Phrase("coach.towards", why=why, card=lead, column=last.place + 1)


def _why_draw(position: Position) -> Phrase:
    if position.redeals_left is None:
        return Phrase("coach.free-look")
    draw = Draw.DEAL if position.rules.deal_to_columns else Draw.DRAW
    tempting = [
        choice.play
        for choice in choices(position, len(position.stock), None)
        if choice.kind is Kind.MOVE and not choice.minor
    ]
    if not tempting:
        return Phrase("coach.nothing-else", draw=draw)
    play = max(tempting, key=lambda play: (turns_up(position, play.move), play.move.source is Pile.WASTE))
    return Phrase("coach.hold-back", draw=draw, move=caption(play), why=_drawback(position, play))


def _drawback(position: Position, play: Play) -> Phrase:
    if play.move.goes_home:
        card = play.cards[0]
        # Only an ace builds on a two, and it can go home instead.
        needed = not is_safe(position, card) and position.height_of(card) > 2
        return Phrase("coach.still-a-base" if needed else "coach.gains-nothing", card=card)
    if play.cell is not None:
        return Phrase("coach.gains-nothing")
    if not play.onto:
        return Phrase("coach.keeps-gap")
    if position.foundation_for(play.onto) is not None:
        return Phrase("coach.would-bury", card=play.onto)
    if turns_up(position, play.move) or play.move.source is Pile.WASTE:
        return Phrase("coach.keeps-base", card=play.onto)
    return Phrase("coach.gains-nothing")
