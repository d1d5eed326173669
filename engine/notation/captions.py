"""A move by its cards and places. Only face-up cards are named."""

from engine.rules.cards import Card
from engine.rules.moves import DRAW, Move, Moves, Play
from engine.rules.position import Position, automatic_move
from engine.wording import Phrase, english


def describe(position: Position, move: Move) -> str:
    """A legal move by its card and destination, short enough for a phone: `7♥ waste → 8♠ col 3`."""
    if move == DRAW:
        return english("caption.draw" if position.stock else "caption.redeal")
    return english(caption(position.preview(move)))


def caption(play: Play) -> Phrase:
    if (move := play.move).cards:
        return Phrase(
            "caption.pair" if len(move.cards) > 1 else "caption.card",
            card=move.cards[0],
            other=move.cards[-1],
        )
    cards = Phrase("caption.run", card=play.cards[0], n=move.size - 1) if move.size > 1 else play.cards[0]
    source = Phrase(f"source.{move.source.name.lower()}", column=move.place + 1)
    return Phrase("caption.move", cards=cards, source=source, target=destination(play))


def destination(play: Play) -> Phrase:
    if play.move.target is None:
        return Phrase("caption.home")
    if play.cell is not None:
        return Phrase("caption.cell")
    column = play.move.target + 1
    return (
        Phrase("caption.onto", card=play.onto, column=column)
        if play.onto
        else Phrase("caption.gap", column=column)
    )


def brief(play: Play) -> Phrase:
    """As on a button: `7♥→8♠`."""
    if play.move.cards:
        return caption(play)
    return Phrase("label.move", card=play.cards[0], source="", target=target_of(play), place="")


def target_of(play: Play) -> Card | Phrase:
    if play.move.column is None:
        return Phrase("caption.home" if play.cell is None else "caption.cell")
    return play.onto or Phrase("label.gap")


def step_label(position: Position, step: Moves) -> Phrase:
    """A step by what the player chose in it."""
    drawn = False
    automatic = None
    for move in step:
        if move != DRAW:
            label = brief(position.preview(move))
            label = Phrase("label.fetch", draw=Phrase("draw.draw"), move=label) if drawn else label
            if not (drawn and move == automatic_move(position)):
                return label
            automatic = automatic or label
        drawn = True
        position = position.play(move)
    return automatic or Phrase("draw.draw")
