"""Which of a board's choices get a button, and which stand behind another control.

From the top: the table's moves in their fixed order, one menu for the rest, and the stock's next card.
The next one that can be played always leads the row above the last, under the thumb.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from bot.chat.controls import GREEN, GREY, Button, Menu, Option, Row, board_id
from bot.chat.limits import MENU_SIZE
from bot.chat.rows import fitting, rows_of
from bot.play.games.actions import Choose
from bot.play.games.snapshot import Snapshot
from bot.present.labels import choice_labels, stock_card_label
from engine.choices import Choice, Kind
from engine.wording import Phrase, say, speak

GROUP = "group-"
"""Begins the key of a control that opens a group of choices, and is followed by the group's number."""

_FEW_PARTS = 3  # chains that are only parts of others; more than these stand behind one control
_GROUP_ROWS = 3  # that a menu may need: for more moves, for the next pass, and for borrowing
_STOCK_ROWS = 9  # in the menu; cards that come later stand behind one more row


class Offer(NamedTuple):
    """The choices of one position, and how they are put to a player."""

    choices: Sequence[Choice]
    labels: Mapping[str, Phrase]
    text_board: bool
    make_id: Callable[..., str]
    """Gives a control's id from its kind, which is `move` or one of `MENUS`, and a button's key."""
    hinted: str | None = None
    """The key of the choice that is lit."""


def offer_of(board: Snapshot) -> Offer:
    hinted = board.hinted.key if isinstance(board.hinted, Choose) else None
    text_board = board.preferences.text_board
    return Offer(board.choices, choice_labels(board), text_board, partial(board_id, board), hinted)


def move_rows(
    offer: Offer, lead: Sequence[Button], tail: Sequence[Button], rows: int, group: int | None = None
) -> list[Row]:
    """At most so many rows. `lead` always gets a button, and `tail` stands in for the stock's next card.

    With `group`, the rows show that group of choices in place of them all.
    """
    layout = _Layout(offer)
    found = layout.everything(lead, tail, rows)
    if group is not None and group < len(layout.groups):
        return layout.one_group(layout.groups[group], rows)
    return found


class _Layout:
    def __init__(self, offer: Offer) -> None:
        self._offer = offer
        self._narrow = not offer.text_board
        self._voice = speak if offer.text_board else say
        self._buttons = {
            choice.key: self._button(choice, offer.labels[choice.key]) for choice in offer.choices
        }
        self.groups: list[list[Choice]] = []
        """Those that the controls made so far lead to."""

    def everything(self, lead: Sequence[Button], tail: Sequence[Button], rows: int) -> list[Row]:
        choices = self._offer.choices
        stock = [choice for choice in choices if choice.kind is Kind.FETCH]
        borrowings = [choice for choice in choices if choice.borrows and not self._is_hinted(choice)]
        table = _without(choices, stock + borrowings)

        last_row, later = self._next_of_stock(stock)
        if not later and (not last_row or self._fit_one_row([*last_row, *tail])):
            last_row += tail
        borrowing = self._buttons_of(borrowings)
        if len(borrowings) > 1:
            borrowing = [self._opener(say("label.borrowings"), borrowings)]
        if last_row and self._fit_one_row(last_row + borrowing):
            last_row += borrowing
            borrowing = []
        rows -= len(self._rows(last_row))

        # A hinted card from far down the stock joins the table's buttons, so that it can be lit.
        table += filter(self._is_hinted, later)
        later = _without(later, table)
        parts = [one for one in table if one.minor and one.kind is Kind.CHAIN and not self._is_hinted(one)]
        if len(parts) <= _FEW_PARTS:
            parts = []
        near = _without(table, parts)
        opener = [Button(say("label.others", n=len(parts)), "")] if parts else []
        if not later and len(self._fitting(near, lead, opener + borrowing, rows)) == len(near):
            opener = [self._opener(button.label, parts) for button in opener]
            buttons = [*lead, *self._buttons_of(near), *opener, *borrowing]
            return self._rows(buttons) + self._rows(last_row)

        # Where there is a menu, borrowing leaves the buttons to the table's moves.
        shown = self._fitting(near, lead, [], max(rows - 1, 1))
        menu = self._menu_of_the_rest(_without(near, shown), parts, later, borrowings if borrowing else [])
        return [*self._rows([*lead, *self._buttons_of(shown)]), menu, *self._rows(last_row)]

    def one_group(self, choices: list[Choice], rows: int) -> list[Row]:
        menus = 0
        while True:
            shown = self._fitting(choices, [], [], rows - menus)
            rest = _without(choices, shown)
            if len(rest) <= menus * MENU_SIZE or menus == rows:
                break
            menus += 1
        pages = [rest[start : start + MENU_SIZE] for start in range(0, len(rest), MENU_SIZE)]
        return [*self._rows(self._buttons_of(shown)), *map(self._menu, pages, range(len(pages)))]

    def _next_of_stock(self, stock: list[Choice]) -> tuple[list[Button], list[Choice]]:
        """The buttons for the next playable card, which fit one row, and the choices that come later."""
        if not stock:
            return [], []
        if stock[0].minor:
            lit = [choice for choice in stock if self._is_hinted(choice)]
            return [self._opener(say("label.next-pass"), stock), *self._buttons_of(lit)], []
        first = _by_card(stock)[0]
        shown = self._fitting(first, [], [], 1)
        return self._buttons_of(shown), _without(stock, shown)

    def _menu_of_the_rest(
        self, moves: list[Choice], parts: list[Choice], stock: list[Choice], borrowings: list[Choice]
    ) -> Menu:
        """The table's moves that have no button, and then a row for each card of the stock."""
        next_pass = [choice for choice in stock if choice.minor]
        cards = _by_card(_without(stock, next_pass))
        listed_cards = cards[:_STOCK_ROWS]
        listed_moves = moves[: MENU_SIZE - len(listed_cards) - _GROUP_ROWS]
        options = list(map(self._option, listed_moves))
        for ways in listed_cards:
            is_plain = len(ways) == 1
            options.append(
                self._option(ways[0]) if is_plain else self._group_option(self._question(ways), ways)
            )

        farther = [choice for ways in cards[_STOCK_ROWS:] for choice in ways]
        if others := moves[len(listed_moves) :] + parts + farther:
            options.append(self._group_option(say("label.others", n=len(others)), others))
        if next_pass:
            options.append(self._group_option(say("label.next-pass"), next_pass))
        if len(borrowings) > 1:
            options.append(self._group_option(say("label.borrowings"), borrowings))
        else:
            options += map(self._option, borrowings)

        on_the_table = len(moves + parts + borrowings)
        if stock:
            prompt = say("label.menu-and-stock" if on_the_table else "label.stock-farther")
        else:
            prompt = say("label.menu", n=on_the_table)
        return Menu(prompt, self._offer.make_id(MENUS[0]), options)

    def _question(self, ways: list[Choice]) -> str:
        return self._voice(stock_card_label(self._offer.labels[ways[0].key]))

    def _menu(self, choices: list[Choice], number: int) -> Menu:
        options = list(map(self._option, choices))
        return Menu(say("label.menu", n=len(choices)), self._offer.make_id(MENUS[number]), options)

    def _fit_one_row(self, buttons: Sequence[Button]) -> bool:
        return len(self._rows(buttons)) == 1

    def _opener(self, label: str, choices: list[Choice]) -> Button:
        return Button(label, self._offer.make_id("move", self._group_key(choices)))

    def _group_option(self, label: str, choices: list[Choice]) -> Option:
        return Option(label, self._group_key(choices))

    def _group_key(self, choices: list[Choice]) -> str:
        self.groups.append(choices)
        return f"{GROUP}{len(self.groups) - 1}"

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

    def _option(self, choice: Choice) -> Option:
        button = self._buttons[choice.key]
        return Option(button.label, choice.key, short_label=button.short_label)


MENUS = ("pick", "pick-stock", "pick-3", "pick-4")
"""The menus of one message need different ids, though they all do the same."""


def _rank(choice: Choice) -> tuple[bool, bool, bool]:
    """Single moves come before shortcuts, and moves to a cell after both. The seldom wanted are last."""
    return choice.minor, choice.play.cell is not None, choice.kind is not Kind.MOVE


def _by_card(fetches: Sequence[Choice]) -> list[list[Choice]]:
    return [list(ways) for _, ways in groupby(fetches, lambda choice: choice.cost)]


def _without(choices: Sequence[Choice], others: Sequence[Choice]) -> list[Choice]:
    keys = {other.key for other in others}
    return [choice for choice in choices if choice.key not in keys]
