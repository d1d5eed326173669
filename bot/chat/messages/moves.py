"""Which of a board's moves get a button, which go into the menu, and which into groups behind it."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from bot.chat.messages.controls import board_id
from bot.chat.messages.pages import GREEN, GREY, MENU_SIZE, Button, Menu, Option, Row
from bot.chat.messages.rows import fitting, rows_of
from bot.play.games.actions import Choose
from bot.play.games.snapshot import Snapshot
from bot.present.labels import choice_labels, voice_of
from engine import DRAW, Card, Pile
from engine.family import Choice, Kind
from engine.rules.cards import Cards
from engine.wording import Phrase, say

_CARDS_IN_LABEL = 14
GROUP = "group-"


class _Group(NamedTuple):
    start: Phrase
    cards: list[Card]
    choices: list[Choice]


def move_rows(
    board: Snapshot,
    lead: Sequence[Button],
    tail: Sequence[Button],
    rows: int,
    group: int | None = None,
) -> list[Row]:
    """`lead` and `tail` always get a button. Rank decides what else is near at hand, but not its order."""
    voice, labels, narrow = voice_of(board), choice_labels(board), not board.preferences.text_board
    buttons = {
        choice: Button(
            voice(labels[choice.key]),
            board_id(board, "move", choice.key),
            GREEN if Choose(choice.key) == board.hinted else GREY,
        )
        for choice in board.choices
    }

    def split(offered: Sequence[Choice]) -> tuple[list[Row], list[Choice]]:
        shown = [*lead, *map(buttons.__getitem__, offered), *tail]
        if len(shown) > rows * 5 or len(rows_of(shown, narrow=narrow)) > rows:
            ranked = sorted(offered, key=lambda choice: (Choose(choice.key) != board.hinted, _rank(choice)))
            shown = fitting([*lead, *tail, *map(buttons.__getitem__, ranked)], shown, rows - 1, narrow=narrow)
        return list(rows_of(shown, narrow=narrow)), [
            choice for choice in offered if buttons[choice] not in shown
        ]

    found, rest = split(board.choices)
    listed, groups = _menu(rest)
    if group is not None and group < len(groups):
        found, rest = split(groups[group].choices)
        listed, groups = rest, []
    options = [Option(buttons[choice].label, choice.key) for choice in listed]
    options += [
        Option(say("label.group", start=start, cards=tuple(cards)), f"{GROUP}{at}")
        for at, (start, cards, _) in enumerate(groups)
    ]
    return (
        [*found, Menu(say("label.menu", n=len(rest)), board_id(board, "pick"), options)] if options else found
    )


def _rank(choice: Choice) -> tuple[bool, bool, bool]:
    """Real moves come before shortcuts, and those to a cell, which any card has, after the others.

    Last come the moves that are seldom wanted, such as borrowing.
    """
    return choice.minor, choice.kind is not Kind.MOVE, choice.play.cell is not None


def _menu(rest: Sequence[Choice]) -> tuple[list[Choice], list[_Group]]:
    ranked, listed = sorted(rest, key=_rank), MENU_SIZE
    while listed and listed + len(_groups(ranked[listed:])) > MENU_SIZE:
        listed -= 1
    return [choice for choice in rest if choice in ranked[:listed]], _groups(ranked[listed:])


def _groups(offered: Sequence[Choice]) -> list[_Group]:
    """By where the moves start, split between cards."""

    def source(choice: Choice) -> tuple[str, int, Cards]:
        move = DRAW if choice.kind is Kind.FETCH else choice.play.move
        return move.source.name.lower(), 0 if move.source is Pile.CELL else move.place, choice.play.cards[:1]

    groups: list[_Group] = []
    for (pile, place, card), same in groupby(sorted(offered, key=source), source):
        start, alike = Phrase(f"label.from-{pile}", column=place + 1 if pile == "column" else 0), list(same)
        last = groups[-1] if groups else None
        if not (
            last
            and last.start == start
            and len(last.cards) < _CARDS_IN_LABEL
            and len(last.choices) + len(alike) <= MENU_SIZE
        ):
            groups.append(_Group(start, [], []))
        groups[-1].cards.extend(card)
        groups[-1].choices.extend(alike)
    return groups
