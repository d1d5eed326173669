"""Why the first move of a plan is made. Only cards that the player has seen are named."""

from itertools import accumulate, takewhile

from engine.building.choices import choices
from engine.building.guesses import completes_run, turns_up
from engine.building.rules import is_safe
from engine.family import Kind
from engine.game import Draw
from engine.notation.captions import caption, destination
from engine.rules.cards import Card
from engine.rules.moves import DRAW, Moves, Pile, Play
from engine.rules.position import Position, automatic_move
from engine.wording import Phrase

LOOK_AHEAD = 12


def explain(position: Position, plan: Moves, unseen: int) -> Phrase:
    move = plan[0]
    if move == DRAW:
        return _why_draw(position, plan, unseen)
    visible = {card for _, up in position.columns for card in up} | {*position.waste, *position.reserve[-1:]}
    visible.update(filter(None, position.cells))
    why = _effect(position, plan, visible) or _purpose(position, plan, visible)
    return Phrase("why.move", move=_named(position, position.preview(move)), why=why)


def _named(position: Position, play: Play) -> Phrase:
    card, move, target = play.cards[0], play.move, destination(play)
    if move.size > 1:
        return Phrase("why.run", card=card, n=move.size, column=move.place + 1, target=target)
    shown = [*position.waste[-1:], *(card for _, up in position.columns for card in up)]
    if move.source is not Pile.FOUNDATION and shown.count(card) > 1:
        return caption(play)
    return Phrase("why.borrowed" if move.source is Pile.FOUNDATION else "why.card", card=card, target=target)


def _why_draw(position: Position, plan: Moves, unseen: int) -> Phrase:
    if position.rules.deal_to_columns:
        return Phrase("why.deal")
    verb = Draw.DRAW if position.stock else Draw.REDEAL
    draws = next((at for at, move in enumerate(plan) if move != DRAW), 0)
    if draws and plan[draws].source is Pile.WASTE:
        ahead = position.play_all(plan[:draws])
        if len(ahead.stock) >= unseen and (not unseen or draws <= len(position.stock)):
            return Phrase("why.coming", draw=verb, card=ahead.waste[-1])
    return Phrase("why.in-stock" if draws else "why.see-more", draw=verb)


def _effect(position: Position, plan: Moves, visible: set[Card]) -> Phrase | None:
    """What the first move gains by itself."""
    move = plan[0]
    if completes_run(position, move):
        return Phrase("why.completes")
    if _fills_for_a_deal(position, plan):
        return Phrase("why.fills")
    if turns_up(position, move):
        return Phrase("why.turns-up", column=move.place + 1)
    if move.source is Pile.RESERVE:
        return Phrase("why.reserve")
    if move.source is Pile.COLUMN and move.size == len(position.columns[move.place].up):
        if position.reserve:
            return Phrase("why.refills")
        card = _next_card(position, plan, move.place, visible)
        return Phrase("why.clears-for", card=card) if card else Phrase("why.clears")
    if move.goes_home:
        safe = is_safe(position, position.cards_moved(move)[0])
        return Phrase("why.safe" if safe else "why.builds")
    return None


def _fills_for_a_deal(position: Position, plan: Moves) -> bool:
    """Whether the plan fills a gap, and no gap opens again before its next deal."""
    target = plan[0].column
    if (
        not (position.rules.deal_to_columns and position.stock)
        or target is None
        or position.columns[target].up
    ):
        return False
    before_deal = list(takewhile(lambda move: move != DRAW, plan[:LOOK_AHEAD]))
    gaps = [
        sum(not up for _, up in step.columns)
        for step in accumulate(before_deal, Position.play, initial=position)
    ]
    return gaps[1] < gaps[0] and gaps == sorted(gaps, reverse=True)


def _next_card(position: Position, plan: Moves, column: int, visible: set[Card]) -> Card | None:
    """The next card that the plan puts on a column, if the player can see it now."""
    for at, move in enumerate(plan[:LOOK_AHEAD]):
        if at and move.target == column:
            card = position.cards_moved(move)[0]
            return card if card in visible else None
        if at and move.source is Pile.COLUMN and move.place == column:
            break
        position = position.play(move)
    return None


def _purpose(position: Position, plan: Moves, visible: set[Card]) -> Phrase:
    """What a move without a gain of its own is for."""
    move = plan[0]
    if move.column is not None and (card := _next_card(position, plan, move.column, visible)):
        return Phrase("why.place", card=card)
    if move.source is Pile.WASTE:
        return Phrase("why.waste")
    if move.source is Pile.FOUNDATION:
        return Phrase("why.borrows")
    if move.source is Pile.CELL:
        return Phrase("why.cell")
    ahead = position
    for later in plan[:LOOK_AHEAD]:
        if turns_up(ahead, later):
            return Phrase("why.towards", column=later.place + 1)
        if later == DRAW:
            break
        ahead = ahead.play(later)
    *deeper, freed = position.columns[move.place].up[: -move.size]
    wanted = [card for card in deeper if position.foundation_for(card) is not None]
    if wanted and position.foundation_for(freed) is None:
        return Phrase("why.digs", card=wanted[-1])
    return Phrase("why.frees", card=freed)


def _lesson(position: Position, plan: Moves, unseen: int) -> Phrase:
    if not (position.face_down or unseen):
        return Phrase("coach.all-known", why=explain(position, plan, unseen))
    stages = list(accumulate(plan, Position.play, initial=position))
    last, before_last = plan[-1], stages[-2]
    if plan[0] == DRAW and (len(plan) == 1 or position.rules.deal_to_columns):
        return _why_the_coach_draws(position)
    why = explain(position, plan, unseen)
    if stages[-1].face_down == position.face_down or (plan[0] == automatic_move(position) and len(plan) > 1):
        covered = plan[0].source is Pile.WASTE and position.redeals_left is not None
        dealing = position.rules.deal_to_columns and last == DRAW
        return Phrase(
            "coach.before-deal" if dealing else "coach.before-draw" if covered else "list.text", text=why
        )
    decisions = sum(
        move not in (DRAW, automatic_move(stage)) for move, stage in zip(plan, stages, strict=False)
    )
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


def _why_the_coach_draws(position: Position) -> Phrase:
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


def reason_for(position: Position, plan: Moves, unseen: int, by_coach: bool) -> Phrase:
    return (_lesson if by_coach else explain)(position, plan, unseen)
