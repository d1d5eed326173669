"""What a player typed at a board: whatever a button or a suggestion says, a word for it, or moves."""

import re
from collections.abc import Iterator

from bot.play.errors import RefusedError
from bot.play.games.actions import Ask, Choose, Do, Typed
from bot.play.games.snapshot import Snapshot
from bot.present.amounts import dotted
from bot.present.labels import choice_labels, control_label
from engine import DRAW, Pile
from engine.family import Kind
from engine.wording import as_typed, say, speak, words


def read_command(text: str, board: Snapshot) -> Do | Ask | Choose | Typed:
    # A suggestion reads "move · its description", and some clients send that in place of the move.
    text = text.partition(" · ")[0]
    known: dict[str, Do | Ask | Choose] = {}
    for action in (*Do, *Ask):
        names = (
            say(control_label(board, action)),
            say(f"button.{action}"),
            *words().get(f"command.{action}", "").split(","),
        )
        known |= dict.fromkeys(map(squeezed, filter(None, names)), action)
    for key, label in choice_labels(board).items():
        known |= dict.fromkeys((squeezed(say(label)), squeezed(speak(label))), Choose(key))
    command, rules = known.get(squeezed(text), Typed(text)), board.game.rules
    if command in (Do.DRAW_ON, Ask.STOCK) and not rules.has(Pile.STOCK):
        raise RefusedError("rule.no-pile", game=rules, pile=Pile.STOCK)
    return command


def suggestions(board: Snapshot, typed: str) -> Iterator[tuple[str, str]]:
    """The name and value of each press that fits what has been typed so far."""
    wanted, labels = squeezed(typed), choice_labels(board)
    offers = [(str(DRAW), say(board.scene.view.draw.phrase))] if Do.DRAW in board.allowed else []
    offers += [(choice.key, say(labels[choice.key])) for choice in board.choices if choice.kind is Kind.MOVE]
    for value, label in offers:
        if squeezed(value).startswith(wanted) or squeezed(label).startswith(wanted):
            yield dotted(value, label), value
    for action in (Do.UNDO, Do.HINT) if wanted else ():
        if action in board.allowed and squeezed(word := say(f"button.{action}")).startswith(wanted):
            yield word, word


def squeezed(text: str) -> str:
    """Without all that differs between a label and a keyboard's copy of it."""
    text = as_typed(text).translate(str.maketrans("♠♥♦♣", "shdc"))
    return re.sub(r"10(?=[shdc])", "t", re.sub(r"[\W_]", "", text))
