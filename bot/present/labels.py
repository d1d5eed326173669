"""What each press is called, and reading that back when it is typed.

A label names the cards, and their places only where twins need it.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence

from bot.play import RefusedError
from bot.play.games.actions import Ask, Choose, Control, Do, Typed
from bot.play.games.snapshot import Snapshot
from bot.present.scenes import dotted
from engine import DRAW, Card, Pile, View
from engine.family import Choice, Kind
from engine.notation.captions import caption, target_of
from engine.notation.local import CLASHES
from engine.wording import Phrase, Voice, as_typed, english, say, speak, synonyms


def choice_labels(board: Snapshot) -> dict[str, Phrase]:
    """By key. No two are the same."""
    alikes: dict[Hashable, list[Choice]] = defaultdict(list)
    for choice in board.choices:
        alikes[choice.kind, choice.play.cards[:1], target_of(choice.play)].append(choice)
    view = board.scene.view
    twins = _twins(board.scene.opening, board.scene.view)
    return {choice.key: _label(view, choice, alike, twins) for alike in alikes.values() for choice in alike}


def _twins(opening: View | None, view: View) -> set[Card]:
    """In a puzzle, where every card is planned for, those that lie on the table twice."""
    shown = Counter([*view.waste[-1:], *(card for _, up in view.columns for card in up)] if opening else ())
    return {card for card, count in shown.items() if count > 1}


def _label(view: View, choice: Choice, alike: Sequence[Choice], twins: set[Card]) -> Phrase:
    if choice.play.move.cards:
        return caption(choice.play)
    if choice.kind is Kind.ALL_HOME:
        return Phrase("label.all-home", n=choice.times)
    play = choice.play
    move = choice.play.move
    fetch = choice.kind is Kind.FETCH
    rivals = [other.play.move for other in alike if other.play.move.source is not Pile.FOUNDATION]
    sources = {(other.source, other.place) for other in rivals}
    source = (
        Phrase(f"label.at-{move.source.name.lower()}", column=move.place + 1)
        if len(sources) > 1 or move.source is Pile.FOUNDATION or (play.cards[0] in twins and not fetch)
        else ""
    )
    place = (
        Phrase("label.at-column", column=(move.target or 0) + 1)
        if len({other.play.move.target for other in alike}) > 1 or play.onto in twins
        else ""
    )
    label = Phrase("label.move", card=play.cards[0], source=source, target=target_of(play), place=place)
    if fetch:
        key = "label.fetch-at" if len({other.times for other in alike}) > 1 else "label.fetch"
        return Phrase(key, move=label, draw=view.draw, n=choice.times)
    return Phrase("label.chain", move=label, n=choice.times) if choice.kind is Kind.CHAIN else label


def control_label(board: Snapshot, action: Control) -> Phrase:
    """Undo and Hint have their prices in the small print, or the last row would wrap."""
    view = board.scene.view
    if action is Do.DRAW:
        return Phrase("button.empty") if board.no_draw and not view.stock else view.draw.phrase
    if action is Do.DRAW_REST and view.redeals_left == 0:
        return Phrase("button.draw-last")
    label = Phrase("button.end" if action is Do.GIVE_UP and board.stuck else f"button.{action}")
    price = 0 if action in (Do.UNDO, Do.HINT) else board.prices.get(action, 0)
    return priced(board.telling.labels.get(action, label), price)


def priced(label: Phrase, price: int) -> Phrase:
    return Phrase("button.priced", label=label, n=price) if price else label


def voice_of(board: Snapshot) -> Voice:
    return speak if board.preferences.text_board else say


def read_command(text: str, board: Snapshot) -> Do | Ask | Choose | Typed:
    # A suggestion reads "move · its description", and some clients send that in place of the move.
    text = text.partition(" · ")[0]
    if as_typed(text).strip() in CLASHES:
        return Typed(text)  # a label in another language's letters must not settle that
    known: dict[str, Do | Ask | Choose] = {}
    for action in (*Do, *Ask):
        names = (
            say(control_label(board, action)),
            say(f"button.{action}"),
            english(f"button.{action}"),
            *synonyms(f"command.{action}"),
        )
        known |= dict.fromkeys(map(squeezed, filter(None, names)), action)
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
    """Without all that differs between a label and a keyboard's copy of it."""
    text = as_typed(text).translate(str.maketrans("♠♥♦♣", "shdc"))
    return re.sub(r"10(?=[shdc])", "t", re.sub(r"[\W_]", "", text))
