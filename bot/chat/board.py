"""The board message, its buttons and its menu. A chat is anchored at its foot, so the last row stays put."""

from collections.abc import Sequence
from datetime import date
from itertools import groupby
from typing import NamedTuple

import discord

from bot import render
from bot.chat.controls import BLUE, GREEN, GREY, Button, Menu, Option, Row, Upload, button_id
from bot.chat.limits import MENU_SIZE, TEXT_SIZE
from bot.chat.markup import escaped, name_text, small, stacked
from bot.chat.pages import Page
from bot.chat.rows import fitting, rows_of
from bot.play.contests.series import Series
from bot.play.games.actions import Ask, Choose, Control, Do
from bot.play.games.snapshot import Snapshot
from bot.play.players import Preferences
from bot.present.boards import heading_text, notes_text, status_text, tagged
from bot.present.labels import choice_labels, control_label, priced, voice_of
from bot.present.scenes import alt_text, piles_text
from engine import DRAW, GAMES, Card, Level, Pile
from engine.family import Choice, Kind
from engine.rules.cards import Cards
from engine.rules.games import DEFAULT_GAME
from engine.scene import Scene
from engine.wording import Phrase, current_language, in_language, say


def board_id(board: Snapshot, action: str, *args: object) -> str:
    return button_id(action, board.game.id, board.game.revision, *args)


_STYLES: dict[Control, discord.ButtonStyle] = {
    Do.DRAW: BLUE,
    Do.DRAW_ON: BLUE,
    Do.FINISH: GREEN,
    Do.GO_BACK: BLUE,
    Ask.NEW_GAME: GREEN,
    Ask.EASY_GAME: GREEN,
    Ask.SHARE: BLUE,
    Ask.TODAY: BLUE,
    Ask.ANOTHER: GREEN,
}


def control(board: Snapshot, action: Control) -> Button:
    rules = board.game.rules
    if action is Do.DRAW:
        target = board_id(board, "move", DRAW)
    elif action is Ask.TODAY:
        target = button_id("puzzle", "")
    elif action is Ask.RULES:
        target = button_id("rules", rules.id, rules.level)
    elif action is Ask.COACH:
        target = button_id("coach", rules.id, rules.level)
    elif action is Ask.EASY_GAME:
        target = button_id("new", rules.id, Level.EASY)
    elif action in (Do.RESTART, Do.GIVE_UP) and board.open and not board.extras.missed:
        target = board_id(board, f"ask-{action}")
    else:
        target = board_id(board, action)
    # Beside a press that is marked, no other draws the eye.
    outdone = (board.hinted or board.no_draw) and action in (Do.DRAW, Do.DRAW_ON)
    style = GREEN if action is board.hinted else GREY if outdone else _STYLES.get(action, GREY)
    return Button(voice_of(board)(control_label(board, action)), target, style, action in board.allowed)


def controls(board: Snapshot, *actions: Control) -> list[Button]:
    """Those of these that are allowed."""
    return [control(board, action) for action in actions if action in board.allowed]


def play_button(game: str = DEFAULT_GAME, level: str = Level.NORMAL, label: str = "button.play") -> Button:
    return Button(say(label, game=GAMES[game]), button_id("new", game, level), GREEN)


def daily_button(label: str, series: Series, day: date | str) -> Button:
    return Button(say(label, series=series), button_id("daily", series.key, day), GREEN)


def puzzle_button() -> Button:
    """As /puzzle."""
    return Button(say("button.today"), button_id("puzzle", ""), GREEN)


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
    voice = voice_of(board)
    labels = choice_labels(board)
    narrow = not board.preferences.text_board
    buttons = {
        choice: Button(
            voice(labels[choice.key]),
            board_id(board, "move", choice.key),
            GREEN if Choose(choice.key) == board.hinted else GREY,
            short_label=say(labels[choice.key]),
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
        listed = rest
        groups = []
    options = [Option(buttons[one].label, one.key, short_label=buttons[one].short_label) for one in listed]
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
    ranked = sorted(rest, key=_rank)
    listed = MENU_SIZE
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
        start = Phrase(f"label.from-{pile}", column=place + 1 if pile == "column" else 0)
        alike = list(same)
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


_LINES = 5
_CREDITS = 20
_ENDING = (
    Ask.NEW_GAME,
    Ask.EASY_GAME,
    Do.GO_BACK,
    Do.RESTART,
    Ask.SHARE,
    Ask.SOLUTION,
    Ask.TODAY,
    Ask.ANOTHER,
    Ask.SAME_THEME,
    Ask.LEADERBOARD,
    Ask.REVIEW,
    Ask.COACH,
)
_AFTERWARDS = (Ask.SAME_DEAL, Ask.REPLAY, Ask.EXPORT)
_MORE = (
    Do.REDO,
    Do.RESTART,
    Do.GIVE_UP,
    Ask.SOLUTION,
    Ask.ANOTHER,
    Ask.TODAY,
    Ask.TYPE,
    Do.DRAW_REST,
    Ask.STOCK,
    Do.OUTLOOK,
    Ask.RULES,
)


def look_of(preferences: Preferences) -> render.Look:
    return render.Look(preferences.theme, preferences.cards)


def scene_page(scene: Scene, preferences: Preferences, text: str, rows: Sequence[Row] = ()) -> Page:
    """A scene as the player likes it: a picture, or text for a screen reader."""

    own = current_language()

    def as_text() -> Page:
        with in_language(own):
            piles = piles_text(scene)
        return Page(stacked(text[: TEXT_SIZE - len(piles) - 1], piles), rows)

    if preferences.text_board:
        return as_text()
    return Page(
        text,
        rows,
        Upload("board.png", render.board_png(scene, look_of(preferences)), alt_text(scene)),
        as_text=as_text,
    )


def note_text(board: Snapshot, note: Phrase | None) -> str:
    return voice_of(board)(escaped(note)) if note else ""


def board_page(
    board: Snapshot,
    *,
    note: Phrase | None = None,
    panel: Sequence[Button] | None = None,
    group: int | None = None,
) -> Page:
    """`panel` takes the place of the move buttons; `group` shows one group of a long list of moves."""
    status = note_text(board, note) or _crew_text(board) or status_text(board)
    text = stacked(heading_text(board), status, small(notes_text(board)))
    return scene_page(tagged(board), board.preferences, text, board_rows(board, panel, group))


def board_rows(board: Snapshot, panel: Sequence[Button] | None = None, group: int | None = None) -> list[Row]:
    back = [Button(say("button.back"), board_id(board, "show"))]
    if not board.open:
        more = [control(board, Ask.MORE)._replace(enabled=True)] if controls(board, *_AFTERWARDS) else []
        return list(rows_of([*controls(board, *_ENDING), *more] if panel is None else [*panel, *back]))
    if board.outlook and (steps := board.outlook.steps_back):
        label = priced(Phrase("button.back-moves", n=board.outlook.moves_back), board.outlook.price)
        panel = [Button(say(label), board_id(board, "back", steps), GREEN)]
    foot = _foot(board) + (controls(board, Ask.MORE) if panel is None and group is None else back)
    if panel is not None:
        return [*rows_of(button for button in panel if button not in foot), foot]
    # What leaves the position has a row of its own, so that it is not taken for a move.
    still_counts = board.game.occasion.ranked and board.game.goal.retries
    leaving = (Do.GO_BACK, Do.GIVE_UP) if board.stuck and not still_counts else (Do.GO_BACK,)
    apart = rows_of(controls(board, *leaving, Ask.SHARE) + _retry(board))
    seen = not any(choice.kind is Kind.FETCH for choice in board.choices) and Do.DRAW_ON not in board.allowed
    tail = controls(board, Do.DRAW_REST if seen else Do.DRAW_ON)
    room = _LINES - len(rows_of(foot)) - len(apart)
    return [*apart, *move_rows(board, controls(board, Do.FINISH), tail, room, group), foot]


def _retry(board: Snapshot) -> list[Button]:
    return controls(board, Do.RESTART) if board.extras.missed and not board.stuck else []


def _foot(board: Snapshot) -> list[Button]:
    """Each keeps its place, so that a quick second press never meets another button. None is grey in vain."""
    table = board.scene.opening
    draws = table.stock if table else board.game.rules.has(Pile.STOCK)
    second = Do.UNDO if Do.UNDO in board.allowed else Ask.RULES
    return [control(board, action) for action in (*[Do.DRAW] * bool(draws), second, Do.HINT)]


def _crew_text(board: Snapshot) -> str:
    def named(name: str | None) -> str:
        return name_text(name) if name else say("leaderboard.somebody")

    if not (crew := board.crew):
        return ""
    if board.open and (board.hint or board.stuck or board.outlook):
        return ""
    if board.open:
        events = board.scene.events
        return (
            say("crew.last", name=named(crew.last), last=status_text(board)) if events else say("crew.open")
        )
    credits = [say("crew.credit", name=named(name), n=steps) for name, steps in crew.steps[:_CREDITS]]
    more = [say("step.more", n=len(crew.steps) - _CREDITS)] if len(crew.steps) > _CREDITS else []
    return stacked(status_text(board), say("crew.credits", names=(*credits, *more)) if credits else "")


def more_panel(board: Snapshot) -> list[Button]:
    return controls(board, *(_MORE if board.open else _AFTERWARDS))
