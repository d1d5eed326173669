"""What each press is called, and reading that back when it is typed."""

import re
from collections.abc import Iterator

from bot.play import RefusedError
from bot.play.games.actions import Ask, Choose, Control, Do, Typed
from bot.play.games.snapshot import Snapshot
from bot.present.figures import dotted
from engine import DRAW, Pile
from engine.choices import Kind
from engine.family import family_of
from engine.games import SHORT_GAME, get_rules
from engine.notation.local import CLASHES
from engine.wording import Phrase, Voice, as_typed, english, has_words, say, speak, synonyms


def choice_labels(board: Snapshot) -> dict[str, Phrase]:
    """A different label for each choice, by its key."""
    view = board.scene.view
    return family_of(view.rules).labels(view, board.choices, board.extras.names_twins)


def stock_card_label(fetch: Phrase) -> Phrase:
    """The label of a shortcut to a card of the stock, with the card's place left open."""
    blanks = dict(fetch.values)
    move = blanks["move"]
    assert isinstance(move, Phrase)
    blanks["move"] = Phrase("label.where-to", card=dict(move.values)["card"])
    return Phrase(fetch.key, **blanks)


def control_label(board: Snapshot, action: Control) -> Phrase:
    """The label of a button that makes no move of its own, with its price."""
    view = board.scene.view
    if action is Do.DRAW:
        return Phrase("button.empty") if board.no_draw and not view.stock else view.draw.phrase
    if action is Do.DRAW_REST and view.redeals_left == 0:
        return Phrase("button.draw-last")
    if action is Do.FOLLOW:
        return Phrase("button.follow", n=board.hinted_moves)
    if action is Ask.SHORT_GAME:
        return Phrase("button.play", game=get_rules(SHORT_GAME))
    label = Phrase("button.end" if action is Do.GIVE_UP and board.stuck else f"button.{action}")
    return priced(board.extras.labels.get(action, label), board.prices.get(action, 0))


def priced(label: Phrase, price: int) -> Phrase:
    return Phrase("button.priced", label=label, n=price) if price else label


def voice_of(board: Snapshot) -> Voice:
    return speak if board.preferences.text_board else say


def read_command(text: str, board: Snapshot) -> Do | Ask | Choose | Typed:
    """What a typed text asks for: a button by its label or another word for it, or else moves."""
    # A suggestion reads "move · its description", and some clients send that in place of the move.
    text = text.partition(" · ")[0]
    if as_typed(text).strip() in CLASHES:
        return Typed(text)  # a label in another language's letters must not settle that
    known: dict[str, Do | Ask | Choose] = {}
    for action in (*Do, *Ask):
        names = [say(control_label(board, action)), *synonyms(f"command.{action}")]
        if action is not Do.FOLLOW and has_words(plain := f"button.{action}"):
            names += [say(plain), speak(plain), english(plain)]
        known |= dict.fromkeys(filter(None, map(squeezed, names)), action)
    for key, label in choice_labels(board).items():
        known |= dict.fromkeys((squeezed(say(label)), squeezed(speak(label))), Choose(key))
    command = known.get(squeezed(text), Typed(text))
    rules = board.game.rules
    if command in (Do.DRAW_ON, Ask.STOCK) and not rules.has(Pile.STOCK):
        raise RefusedError("rule.no-pile", game=rules, pile=Pile.STOCK)
    return command


def suggestions(board: Snapshot, typed: str) -> Iterator[tuple[str, str]]:
    """The name and value of each press that fits what has been typed so far."""
    wanted = squeezed(typed)
    labels = choice_labels(board)
    offers = [(str(DRAW), say(board.scene.view.draw.phrase))] if Do.DRAW in board.allowed else []
    offers += [
        (str(choice.play.move), say(labels[choice.key]))
        for choice in board.choices
        if choice.kind is Kind.MOVE
    ]
    for value, label in offers:
        if squeezed(value).startswith(wanted) or squeezed(label).startswith(wanted):
            yield dotted(value, label), value
    for action in (Do.UNDO, Do.HINT) if wanted else ():
        if action in board.allowed and squeezed(word := say(f"button.{action}")).startswith(wanted):
            yield word, word


def squeezed(text: str) -> str:
    """The text without all that differs between a label and a keyboard's copy of it."""
    text = as_typed(text).translate(str.maketrans("♠♥♦♣", "shdc"))
    return re.sub(r"10(?=[shdc])", "t", re.sub(r"[\W_]", "", text))
