"""Discord's limits, and the one place that fits a message to them. Every `Page` is built through it."""

from collections.abc import Sequence
from itertools import groupby
from typing import TypeVar

from bot.chat.controls import Button, Menu, Option, Row, button_id
from engine.wording import speak

TEXT_SIZE = 2000
ALT_SIZE = 1024
ROWS = 5
BUTTONS_IN_ROW = 5
MENU_SIZE = 25
BUTTON_LABEL_SIZE = 80
OPTION_LABEL_SIZE = 100
PROMPT_SIZE = 150
BOX_LABEL_SIZE = 45
BOX_EXAMPLE_SIZE = 100

OVERFLOW = "overflow"
"""The action of a menu that holds controls for which there was no room. Each value is a button's id."""

T = TypeVar("T")
Labelled = TypeVar("Labelled", Button, Option)


def clipped(text: str, size: int) -> str:
    """The text, or if it is longer than `size`, its start and an ellipsis."""
    return text if len(text) <= size else f"{text[: size - 1]}…"


def fitted_rows(rows: Sequence[Row]) -> list[Row]:
    """The same controls in the same order, in rows that Discord takes. The last row stays as it is.

    Short of room, buttons first close up to five in a row. If that is not enough, they go into menus.
    """
    fitted = _tidied(rows)
    if len(fitted) > ROWS:
        fitted = [*_closed_up(fitted[:-1]), fitted[-1]]
    if len(fitted) > ROWS or any(_is_overfull(row) for row in fitted):
        fitted = _with_overflow(fitted)
    return _with_short_labels(fitted)


def _tidied(rows: Sequence[Row]) -> list[Row]:
    """Without empty rows or a button twice, and with at most five buttons in a row."""
    tidy: list[Row] = []
    seen_ids: set[str] = set()
    for row in rows:
        if isinstance(row, Menu):
            if row.options:
                tidy.append(row)
            continue
        new = {button.id: button for button in row if button.id not in seen_ids}
        seen_ids.update(new)
        tidy += _in_batches(list(new.values()), BUTTONS_IN_ROW)
    return tidy


def _closed_up(rows: Sequence[Row]) -> list[Row]:
    closed: list[Row] = []
    for are_menus, neighbours in groupby(rows, lambda row: isinstance(row, Menu)):
        if are_menus:
            closed += neighbours
        else:
            buttons = [button for row in neighbours if not isinstance(row, Menu) for button in row]
            closed += _in_batches(buttons, BUTTONS_IN_ROW)
    return closed


def _is_overfull(row: Row) -> bool:
    return isinstance(row, Menu) and len(row.options) > MENU_SIZE


def _with_overflow(rows: Sequence[Row]) -> list[Row]:
    """Keep as many of the first rows as possible, and list the controls of the others in menus."""
    foot = [] if _is_overfull(rows[-1]) else [rows[-1]]
    body = rows[: len(rows) - len(foot)]
    for kept in reversed(range(len(body))):
        spilled = [option for row in body[kept:] for option in _as_options(row)]
        menus = [
            Menu(speak("button.more"), button_id(OVERFLOW, number), options)
            for number, options in enumerate(_in_batches(spilled, MENU_SIZE))
        ]
        fitted = [*body[:kept], *menus, *foot]
        if len(fitted) <= ROWS and not any(_is_overfull(row) for row in fitted):
            return fitted
    raise ValueError("A message cannot hold so many controls.")


def _as_options(row: Row) -> list[Option]:
    if isinstance(row, Menu):
        return [option._replace(value=f"{row.id}:{option.value}", chosen=False) for option in row.options]
    return [
        Option(button.label, button.id, short_label=button.short_label) for button in row if button.enabled
    ]


def _with_short_labels(rows: Sequence[Row]) -> list[Row]:
    labels = {one.label for row in rows for one in (row.options if isinstance(row, Menu) else row)}
    fitted: list[Row] = []
    for row in rows:
        if isinstance(row, Menu):
            options = [_fitted_option(option, labels) for option in row.options]
            fitted.append(Menu(clipped(row.prompt, PROMPT_SIZE), row.id, options))
        else:
            fitted.append([_shortened(button, BUTTON_LABEL_SIZE, labels) for button in row])
    return fitted


def _fitted_option(option: Option, labels: set[str]) -> Option:
    if option.detail:
        option = option._replace(detail=clipped(option.detail, OPTION_LABEL_SIZE))
    return _shortened(option, OPTION_LABEL_SIZE, labels)


def _shortened(control: Labelled, size: int, labels: set[str]) -> Labelled:
    """The control with a label that fits, and that is none of the other `labels`, to which it is added."""
    if len(control.label) <= size:
        return control
    text = control.short_label or control.label
    label = _without_middle(text, size)
    number = 1
    while label in labels:
        number += 1
        suffix = f" ({number})"
        label = _without_middle(text, size - len(suffix)) + suffix
    labels.add(label)
    return control._replace(label=label)


def _without_middle(text: str, size: int) -> str:
    """A label tells most at its ends: which card moves, and where to."""
    if len(text) <= size:
        return text
    kept = (size - 1) // 2
    return f"{text[:kept]}…{text[-kept:]}"


def _in_batches(items: list[T], size: int) -> list[list[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]
