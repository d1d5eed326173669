"""A move by its cards and places. Only face-up cards are named."""

from engine.rules.cards import Cards
from engine.rules.moves import DRAW, Move, Play
from engine.rules.position import Position
from engine.wording import Phrase, english


def describe(position: Position, move: Move) -> str:
    """A legal move by its card and destination, short enough for a phone: `7♥ waste → 8♠ col 3`."""
    if move == DRAW:
        return english("caption.draw" if position.stock else "caption.redeal")
    return english(caption(position.preview(move)))


def caption(play: Play) -> Phrase:
    """A move in full, with where its cards come from and go to: `7♥ waste → 8♠ col 3`."""
    move = play.move
    if len(move.cards) == 2:
        return Phrase("caption.pair", card=move.cards[0], other=move.cards[1])
    if move.cards:
        return Phrase("caption.card", card=move.cards[0])
    cards = Phrase("caption.run", card=play.cards[0], n=move.size - 1) if move.size > 1 else play.cards[0]
    source = Phrase(f"source.{move.source.name.lower()}", column=move.place + 1)
    return Phrase("caption.move", cards=cards, source=source, target=destination(play))


def chain_caption(cards: Cards) -> Phrase:
    """Cards that are played one after another: `7♥ 8♠ 9♦`."""
    phrase = cards[0].phrase
    for card in cards[1:]:
        phrase = Phrase("caption.then", first=phrase, card=card)
    return phrase


def destination(play: Play) -> Phrase:
    """Where a move's cards go, with the column's number: `8♠ col 3`."""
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
    """A move as on a button: `7♥→8♠`."""
    if play.move.cards:
        return caption(play)
    return Phrase("label.move", card=play.cards[0], source="", target=target_of(play), place="")


def target_of(play: Play) -> Phrase:
    """What a move's cards go on, without the column's number."""
    if play.move.column is None:
        return Phrase("caption.home" if play.cell is None else "caption.cell")
    return Phrase("label.onto", card=play.onto) if play.onto else Phrase("label.gap")
