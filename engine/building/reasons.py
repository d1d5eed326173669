"""What a plan's first move gains, and what the obvious other move would cost. Only seen cards are named."""

from itertools import accumulate, pairwise, takewhile

from engine.building.choices import choices
from engine.building.guesses import completes_run, turns_up
from engine.building.rules import is_safe
from engine.family import Kind, MistakeKind
from engine.notation.captions import brief, caption, destination
from engine.rules.cards import Card
from engine.rules.moves import DRAW, Move, Moves, Pile, Play
from engine.rules.position import Position, automatic_move
from engine.rules.spec import Together
from engine.view import Draw
from engine.wording import Phrase

LOOK_AHEAD = 12  # moves of a plan in which a reason is looked for
Why = tuple[str, dict[str, Card | int]]
"""The key of a sentence about a move, and its other blanks."""


def explain(position: Position, plan: Moves, unseen: int, other: Move | None = None) -> Phrase:
    """`other` is the move to hold the plan against, if not the obvious one."""
    own = position.preview(plan[0])
    if plan[0] == DRAW:
        gain = _why_draw(position, plan, unseen)
    else:
        key, blanks = _effect(position, plan, unseen) or _purpose(position, plan)
        gain = Phrase(f"why.{key}", move=_named(position, own), **blanks)

    is_a_free_look = plan[0] == DRAW and unseen and position.redeals_left is None
    if (
        plan[0] == automatic_move(position)
        or is_a_free_look
        or (_fills_for_a_deal(position, plan) and not other)
    ):
        return gain
    for rival in [other] if other else _tempting(position, plan):
        if drawback := _drawback(position, plan, rival, unseen):
            key, blanks = drawback
            second = Phrase(f"but.{key}", move=_rival_named(position.preview(rival), own), **blanks)
            return Phrase("why.both", first=gain, second=second)
    return gain


def _rival_named(rival: Play, own: Play) -> Phrase | None:
    """In full where it moves the same card as the plan. A draw needs no name."""
    if not rival.cards:
        return None
    return caption(rival) if rival.cards == own.cards else brief(rival)


def _named(position: Position, play: Play) -> Phrase:
    """A move with as much detail as tells it from the others on the table."""
    card = play.cards[0]
    move = play.move
    target = destination(play)
    if move.size > 1:
        return Phrase("why.run", card=card, n=move.size, column=move.place + 1, target=target)
    shown = [*position.waste[-1:], *(card for _, up in position.columns for card in up)]
    if move.source is not Pile.FOUNDATION and shown.count(card) > 1:
        return caption(play)
    return Phrase("why.borrowed" if move.source is Pile.FOUNDATION else "why.card", card=card, target=target)


def _seen(position: Position, unseen: int) -> list[Card]:
    """The cards in play that the player has seen: the columns' first."""
    stock = position.stock[: len(position.stock) - unseen]
    others = *position.reserve[-1:], *filter(None, position.cells), *reversed(position.waste), *stock
    return [*(card for _, up in position.columns for card in up), *others]


def _needy(position: Position, base: Card, unseen: int, but: Card | None = None) -> Card | None:
    """A seen card that could go on this base and has no base yet. One copy of `but` is left out."""
    followers = position.rules.followers
    seen = _seen(position, unseen)
    placed = [card for _, up in position.columns for under, card in pairwise(up) if card in followers[under]]
    wanting = (
        card
        for card in seen
        if card in followers[base]
        and seen.count(card) > [*placed, but].count(card)
        and position.foundation_for(card) is None
    )
    return next(wanting, None)


def _foreseen(position: Position, plan: Moves) -> list[tuple[Position, Move]]:
    """The plan's moves up to its next draw or the first card that it turns up, each with its position."""
    moves = list(takewhile(lambda move: move != DRAW, plan[:LOOK_AHEAD]))
    stages = zip(accumulate(moves, Position.play, initial=position), moves, strict=False)
    return list(takewhile(lambda stage: stage[0].face_down == position.face_down, stages))


def _why_draw(position: Position, plan: Moves, unseen: int) -> Phrase:
    if position.rules.deal_to_columns:
        return Phrase("why.deal")
    verb = Draw.DRAW if position.stock else Draw.REDEAL
    draws = next((at for at, move in enumerate(plan) if move != DRAW), 0)
    if draws and plan[draws].source is Pile.WASTE:
        ahead = position.play_all(plan[:draws])
        if len(ahead.stock) >= unseen and (not unseen or draws <= len(position.stock)):
            play = ahead.preview(plan[draws])
            onto_the_table = "why.coming" if play.onto else "why.coming-gap"
            return Phrase(
                "why.coming-home" if play.move.goes_home else onto_the_table,
                draw=verb,
                card=ahead.waste[-1],
                base=play.onto,
            )
    if unseen and position.redeals_left is None:
        return Phrase("why.free-look")
    return Phrase("why.see-more" if _tempting(position, plan) else "why.nothing-else", draw=verb)


def _effect(position: Position, plan: Moves, unseen: int) -> Why | None:
    """What the first move gains by itself."""
    move = plan[0]
    card = position.cards_moved(plan[0])[0]
    down, up = position.columns[move.place] if move.source is Pile.COLUMN else ((), ())
    if completes_run(position, move):
        return "completes", {}
    if _fills_for_a_deal(position, plan):
        return "fills", {}
    if turns_up(position, move):
        blanks: dict[str, Card | int] = {"column": move.place + 1, "n": len(down)}
        if len(down) == 1:
            return "last-hidden", blanks
        as_deep = [column for column in position.columns if len(column.down) >= len(down)]
        return "deepest" if len(as_deep) == 1 else "turns-up", blanks
    if move.source is Pile.RESERVE or (position.reserve and move.size == len(up)):
        return "reserve", {"n": len(position.reserve)}
    if move.size == len(up):
        filler = _next_on(position, plan, move.place)
        return ("clears-for", {"card": filler}) if filler else ("clears", {})
    if move.goes_home and is_safe(position, card):
        return "safe", {}
    if move.column is not None and (follower := _next_on(position, plan, move.column)):
        return "place", {"card": follower}
    if move.source is Pile.WASTE and move.column is not None and (waiting := _needy(position, card, unseen)):
        return "place", {"card": waiting}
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
    stages = accumulate(before_deal, Position.play, initial=position)
    gaps = [[column.up for column in stage.columns].count(()) for stage in stages]
    return gaps[1] < gaps[0] and gaps == sorted(gaps, reverse=True)


def _next_on(position: Position, plan: Moves, column: int) -> Card | None:
    """The next card that the plan puts on a column, if the player can foresee it."""
    for stage, move in _foreseen(position, plan)[1:]:
        if move.column == column:
            return stage.cards_moved(move)[0]
        if move.source is Pile.COLUMN and move.place == column:
            break
    return None


def _purpose(position: Position, plan: Moves) -> Why:
    """What a move without a gain of its own is for."""
    move = plan[0]
    play = position.preview(plan[0])
    after = position.play(plan[0])
    for stage, later in _foreseen(position, plan):
        if turns_up(stage, later) and (move.source is Pile.COLUMN or later.goes_home):
            return "towards", {"card": stage.cards_moved(later)[0], "column": later.place + 1}
    left = position.columns[move.place].up[: -move.size] if move.source is Pile.COLUMN else ()
    left = position.waste[-2:-1] if move.source is Pile.WASTE else left
    if left and after.foundation_for(left[-1]) is not None:
        return "frees-home", {"card": left[-1]}
    if position.rules.whole_runs_home and play.onto and play.onto.suit == play.cards[0].suit:
        return "suited", {"n": after.run_length(move.column or 0, one_suit=True)}
    if move.goes_home:
        ready = (
            card for card in _seen(position, len(position.stock)) if after.foundation_for(card) is not None
        )
        if follower := next((card for card in ready if position.foundation_for(card) is None), None):
            return "next-home", {"card": follower}
    if move.source is Pile.WASTE:
        return "waste" if position.redeals_left is not None else "thins", {}
    if not left:
        return "cell" if move.source is Pile.CELL else "borrows", {}
    if wanted := [card for card in left if after.foundation_for(card) is not None]:
        return "digs", {"card": wanted[-1]}
    if taker := _next_on(position, plan, move.place) or _needy(
        after, left[-1], len(after.stock), but=play.cards[0]
    ):
        return "frees-base", {"card": left[-1], "other": taker}
    return "frees", {"card": left[-1]}


def _tempting(position: Position, plan: Moves) -> list[Move]:
    """The moves that the plan's first one rules out, the most obvious first. A draw passes them all over."""
    own = position.preview(plan[0])

    def clashes(play: Play) -> bool:
        column = play.move.column
        leaves = own.move.source is Pile.COLUMN and own.move.place == column
        return (
            plan[0] == DRAW
            or play.cards == own.cards
            or leaves
            or (column is not None and column == plan[0].column)
        )

    moves = []
    for choice in choices(position, len(position.stock), None):
        is_obvious = choice.kind is Kind.MOVE and not choice.minor and choice.play.cell is None
        if is_obvious and choice.play.move != plan[0] and clashes(choice.play):
            moves.append(choice.play.move)
    return sorted(moves, key=lambda move: (not turns_up(position, move), not move.goes_home))


def _drawback(position: Position, plan: Moves, rival: Move, unseen: int) -> Why | None:
    """What the other move costs, if that can be seen on the table."""
    own = position.preview(plan[0])
    if rival == DRAW:
        if position.rules.deal_to_columns:
            return "deal", {}
        return ("draw", {"card": position.waste[-1]}) if own.move.source is Pile.WASTE else None
    play = position.preview(rival)
    card = play.cards[0]
    base = play.onto
    if turns_up(position, rival) and turns_up(position, own.move):
        hides = len(position.columns[rival.place].down)
        if hides < len(position.columns[own.move.place].down):
            return "shallower", {"n": hides}
    if rival.goes_home:
        waiting = None if is_safe(position, card) else _needy(position, card, unseen)
        return ("takes-base", {"card": waiting}) if waiting else None
    if rival.column is None:
        return "fills-cell", {}
    if not base:
        return ("takes-gap", {"card": own.cards[0]}) if rival.column == own.move.column else ("fills-gap", {})
    if rival.column == own.move.column and play.cards != own.cards:
        return "same-base" if turns_up(position, rival) else "idle", {"card": base}
    if rival.column == own.move.column:
        return None if turns_up(position, rival) else ("idle", {"card": base})
    own_suited = own.onto is None or own.onto.suit == own.cards[0].suit
    own_hides = 0 if own.move.column is None else len(position.columns[own.move.column].down)
    down, up = position.columns[rival.column]
    if position.rules.whole_runs_home and base.suit != card.suit and own_suited:
        return "mixes", {}
    if wanted := [under for under in up if position.foundation_for(under) is not None]:
        return "buries", {"card": wanted[-1]}
    if len(down) > own_hides and position.rules.together is not Together.RUN:
        return "weighs", {"column": rival.column + 1, "n": len(down)}
    if play.cards != own.cards and (waiting := _needy(position, base, unseen, but=card)):
        return "uses-base", {"card": base, "other": waiting}
    return None if turns_up(position, rival) or own.move != DRAW else ("idle", {"card": base})


def mistake_kind(position: Position, played: Move, plan: Moves) -> MistakeKind:
    better = position.preview(plan[0])
    play = position.preview(played)
    if played == DRAW:
        if position.rules.deal_to_columns:
            return MistakeKind.DEALT_EARLY
        return MistakeKind.DREW_PAST if better.move.source is Pile.WASTE else MistakeKind.DREW_EARLY
    if played.goes_home:
        return MistakeKind.HOME_EARLY
    if play.cell is not None:
        return MistakeKind.SPENT_CELL
    if play.cards == better.cards:
        return MistakeKind.HOME_LATE if better.move.goes_home else MistakeKind.WRONG_BASE
    if not play.onto:
        return MistakeKind.SPENT_GAP
    if played.source is Pile.WASTE:
        return MistakeKind.GRABBED
    return MistakeKind.WRONG_DIG if turns_up(position, played) else MistakeKind.AIMLESS
