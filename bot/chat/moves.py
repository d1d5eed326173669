"""Which of a board's choices get a button, and which wait in a menu. The table comes first, then the stock.

Rank decides what is near at hand, but never the order: that stays fixed, so that it gives no advice.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import groupby
from math import ceil
from typing import NamedTuple

from bot.chat.controls import GREEN, GREY, Button, Menu, Option, Row, board_id
from bot.chat.limits import MENU_SIZE
from bot.chat.rows import fitting, rows_of
from bot.play.games.actions import Choose
from bot.play.games.snapshot import Snapshot
from bot.present.labels import choice_labels
from engine import Card, Pile
from engine.choices import Choice, Kind
from engine.wording import Phrase, say, speak

GROUP = "group-"
"""Begins the key of a control that opens a group of choices, and is followed by the group's number."""

_STOCK_CARDS = 3  # the nearest playable cards of the stock, which may get buttons
_LOOSE_BORROWINGS = 2  # more ways to take a card from home stand behind one control
_CARDS_IN_LABEL = 14


class _Group(NamedTuple):
    label: str
    choices: list[Choice]


class Offer(NamedTuple):
    """The choices of one position, and how they are put to a player."""

    choices: Sequence[Choice]
    labels: Mapping[str, Phrase]
    text_board: bool
    make_id: Callable[..., str]
    """Gives a control's id from its kind, which is `move`, `pick` or `pick-stock`, and a button's key."""
    hinted: str | None = None
    """The key of the choice that is lit."""


def offer_of(board: Snapshot) -> Offer:
    hinted = board.hinted.key if isinstance(board.hinted, Choose) else None
    text_board = board.preferences.text_board
    return Offer(board.choices, choice_labels(board), text_board, partial(board_id, board), hinted)


def move_rows(
    offer: Offer, lead: Sequence[Button], tail: Sequence[Button], rows: int, group: int | None = None
) -> list[Row]:
    """At most so many rows. `lead` always gets a button, and `tail` does unless a table move needs the room.

    With `group`, the rows show that group of choices in place of them all.
    """
    layout = _Layout(offer)
    found = layout.everything(lead, tail, rows)
    if group is not None and group < len(layout.groups):
        return layout.one_group(layout.groups[group].choices, rows)
    return found


class _Layout:
    def __init__(self, offer: Offer) -> None:
        self._offer = offer
        self._narrow = not offer.text_board
        self._voice = speak if offer.text_board else say
        self._buttons = {
            choice.key: self._button(choice, offer.labels[choice.key]) for choice in offer.choices
        }
        self.groups: list[_Group] = []
        """Those that the controls made so far lead to."""

    def everything(self, lead: Sequence[Button], tail: Sequence[Button], rows: int) -> list[Row]:
        choices = self._offer.choices
        stock = [choice for choice in choices if choice.kind is Kind.FETCH and not self._is_hinted(choice)]
        table = [choice for choice in choices if choice.kind is not Kind.FETCH or self._is_hinted(choice)]
        found = self._table_rows(table, lead, tail, rows - 1 if stock else rows)
        return found + self._stock_rows(stock, rows - len(found))

    def one_group(self, choices: list[Choice], rows: int) -> list[Row]:
        shown = self._fitting(choices, [], [], rows)
        if len(shown) < len(choices):
            shown = self._fitting(choices, [], [], rows - 1)
        rest = _without(choices, shown)
        menu = Menu(say("label.menu", n=len(rest)), self._offer.make_id("pick"), self._options(rest))
        return [*self._rows(self._buttons_of(shown)), menu]

    def _table_rows(
        self, table: list[Choice], lead: Sequence[Button], tail: Sequence[Button], rows: int
    ) -> list[Row]:
        borrowings = [choice for choice in table if choice.borrows and not self._is_hinted(choice)]
        near = _without(table, borrowings) if len(borrowings) > _LOOSE_BORROWINGS else table
        if near is table and len(self._fitting(table, lead, tail, rows)) == len(table):
            return self._rows([*lead, *self._buttons_of(table), *tail])

        near = [choice for choice in near if not (choice.minor and choice.kind is Kind.CHAIN)]
        shown = self._fitting(near, lead, tail, rows - 1)
        # A button that opens the rest costs a press, but leaves the menu's row to the moves.
        leaves_a_move_out = any(map(_is_a_table_move, _without(near, shown)))
        if leaves_a_move_out and (without_menu := self._rows_with_opener(table, near, lead, tail, rows)):
            return without_menu
        if leaves_a_move_out and tail and all(button.style != GREEN for button in tail):
            return self._table_rows(table, lead, [], rows)
        rest = _without(table, shown)
        menu = Menu(self._name_of(rest), self._offer.make_id("pick"), self._table_options(rest))
        return [*self._rows([*lead, *self._buttons_of(shown), *tail]), menu]

    def _rows_with_opener(
        self,
        table: list[Choice],
        near: list[Choice],
        lead: Sequence[Button],
        tail: Sequence[Button],
        rows: int,
    ) -> list[Row]:
        """Every table move on a button, and one more for the other choices. Nothing if they do not fit."""
        shown = [choice for choice in near if _is_a_table_move(choice) or self._is_hinted(choice)]
        rest = _without(table, shown)
        label = say(
            "label.borrowings" if all(choice.borrows for choice in rest) else "label.others", n=len(rest)
        )
        opener = Button(label, self._offer.make_id("move", f"{GROUP}{len(self.groups)}"))
        found = self._rows([*lead, *self._buttons_of(shown), opener, *tail])
        if len(found) > rows:
            opener = opener._replace(label=say("label.others-short", n=len(rest)))
            found = self._rows([*lead, *self._buttons_of(shown), opener, *tail])
        if len(found) > rows or not 0 < len(rest) <= MENU_SIZE:
            return []
        self.groups.append(_Group(label, rest))
        return found

    def _stock_rows(self, stock: list[Choice], rows: int) -> list[Row]:
        """Buttons for as many of the nearest cards as there is room for, and a menu for the farther ones."""
        if not stock:
            return []
        by_card = [list(same) for _, same in groupby(stock, lambda choice: choice.cost)]
        for cards in range(min(len(by_card), _STOCK_CARDS), 0, -1):
            shown = [choice for same in by_card[:cards] for choice in same]
            found = self._rows(self._buttons_of(shown))
            if cards == len(by_card) and len(found) <= rows:
                return found
            if cards < len(by_card) and len(found) < rows:
                return [*found, self._stock_menu(stock[len(shown) :], "label.stock-farther")]
        return [self._stock_menu(stock, "label.stock")]

    def _stock_menu(self, choices: list[Choice], prompt: str) -> Menu:
        listed = MENU_SIZE
        while listed + _pages(len(choices) - listed) > MENU_SIZE:
            listed -= 1
        options = self._options(choices[:listed])
        for start in range(listed, len(choices), MENU_SIZE):
            page = choices[start : start + MENU_SIZE]
            options.append(self._group_option(_group(Phrase("label.from-stock"), page)))
        return Menu(say(prompt, n=len(choices)), self._offer.make_id("pick-stock"), options)

    def _table_options(self, rest: list[Choice]) -> list[Option]:
        """The choices, but with the least wanted in groups if a menu cannot hold them all."""
        ranked = sorted(rest, key=_rank)
        listed = MENU_SIZE
        while listed and listed + len(_by_source(ranked[listed:])) > MENU_SIZE:
            listed -= 1
        options = self._options(_without(rest, ranked[listed:]))
        return options + [self._group_option(group) for group in _by_source(ranked[listed:])]

    def _group_option(self, group: _Group) -> Option:
        self.groups.append(group)
        return Option(group.label, f"{GROUP}{len(self.groups) - 1}")

    def _name_of(self, rest: list[Choice]) -> str:
        only_borrowings = all(choice.borrows for choice in rest)
        return say("label.borrowings" if only_borrowings else "label.menu", n=len(rest))

    def _fitting(
        self, choices: list[Choice], lead: Sequence[Button], tail: Sequence[Button], rows: int
    ) -> list[Choice]:
        """As many of the best ranked choices as have room in so many rows, in their own order."""
        ranked = sorted(choices, key=lambda choice: (not self._is_hinted(choice), _rank(choice)))
        best_first = [*lead, *tail, *self._buttons_of(ranked)]
        in_order = [*lead, *self._buttons_of(choices), *tail]
        kept = {button.id for button in fitting(best_first, in_order, rows, narrow=self._narrow)}
        return [choice for choice in choices if self._buttons[choice.key].id in kept]

    def _is_hinted(self, choice: Choice) -> bool:
        return choice.key == self._offer.hinted

    def _button(self, choice: Choice, label: Phrase) -> Button:
        style = GREEN if self._is_hinted(choice) else GREY
        target = self._offer.make_id("move", choice.key)
        return Button(self._voice(label), target, style, short_label=say(label))

    def _buttons_of(self, choices: Sequence[Choice]) -> list[Button]:
        return [self._buttons[choice.key] for choice in choices]

    def _rows(self, buttons: Sequence[Button]) -> list[Row]:
        return list(rows_of(buttons, narrow=self._narrow))

    def _options(self, choices: Sequence[Choice]) -> list[Option]:
        options = []
        for choice, button in zip(choices, self._buttons_of(choices), strict=True):
            buried = choice.cost.buried if choice.cost and choice.cost.draws > 1 else 0
            warning = say("label.buried", n=buried) if buried else None
            options.append(Option(button.label, choice.key, detail=warning, short_label=button.short_label))
        return options


def _is_a_table_move(choice: Choice) -> bool:
    """Whether it is a single move that a player may well want. Any card can go to a cell."""
    return choice.kind is Kind.MOVE and not choice.minor and choice.play.cell is None


def _rank(choice: Choice) -> tuple[bool, bool, bool, int]:
    """Single moves come before shortcuts, and moves to a cell after both. The seldom wanted are last."""
    return choice.minor, choice.play.cell is not None, choice.kind is not Kind.MOVE, -len(choice.cards)


def _without(choices: Sequence[Choice], others: Sequence[Choice]) -> list[Choice]:
    keys = {other.key for other in others}
    return [choice for choice in choices if choice.key not in keys]


def _pages(choices: int) -> int:
    return max(ceil(choices / MENU_SIZE), 0)


def _group(start: Phrase, choices: list[Choice]) -> _Group:
    cards = tuple(dict.fromkeys(choice.play.cards[0] for choice in choices))
    return _Group(say("label.group", start=start, cards=cards[:_CARDS_IN_LABEL]), choices)


def _by_source(choices: Sequence[Choice]) -> list[_Group]:
    """Groups by the pile in which the moves start. All the moves of one card stay together."""

    def source(choice: Choice) -> tuple[str, int, Card]:
        move = choice.play.move
        return (
            move.source.name.lower(),
            move.place + 1 if move.source is Pile.COLUMN else 0,
            choice.play.cards[0],
        )

    groups = []
    for (pile, column), of_pile in groupby(sorted(choices, key=source), lambda choice: source(choice)[:2]):
        start = Phrase(f"label.from-{pile}", column=column)
        gathered: list[Choice] = []
        for number, (_, of_card) in enumerate(groupby(of_pile, source)):
            moves = list(of_card)
            is_full = len(gathered) + len(moves) > MENU_SIZE or number == _CARDS_IN_LABEL
            if gathered and is_full:
                groups.append(_group(start, gathered))
                gathered = []
            gathered += moves
        groups.append(_group(start, gathered))
    return groups
