"""The board message. A chat is anchored at its foot, so the last row stays under the finger."""

from collections.abc import Sequence

from bot import render
from bot.chat.messages.controls import board_id, control, controls
from bot.chat.messages.markup import name_text, small, stacked
from bot.chat.messages.moves import move_rows
from bot.chat.messages.pages import GREEN, TEXT_SIZE, Button, Page, Row, Upload
from bot.chat.messages.rows import rows_of
from bot.play.games.actions import Ask, Do
from bot.play.games.snapshot import Snapshot
from bot.play.people.players import Preferences
from bot.present.boards import heading_text, notes_text, status_text, tagged
from bot.present.labels import priced
from bot.present.scenes import alt_text, piles_text
from engine import Pile
from engine.family import Kind
from engine.game import Scene
from engine.wording import Phrase, say

_LINES, _CREDITS = 5, 20
_ENDING = (
    Ask.NEW_GAME, Ask.EASY_GAME, Do.GO_BACK, Do.RESTART, Ask.SHARE, Ask.SOLUTION, Ask.TODAY, Ask.ANOTHER,
    Ask.SAME_THEME, Ask.LEADERBOARD, Ask.REVIEW,
)  # fmt: skip
_AFTERWARDS = (Ask.SAME_DEAL, Ask.REPLAY, Ask.EXPORT)
_MORE = (
    Do.REDO, Do.RESTART, Do.GIVE_UP, Ask.SOLUTION, Ask.ANOTHER, Ask.TODAY, Ask.TYPE, Do.DRAW_REST, Ask.STOCK,
    Do.OUTLOOK, Ask.RULES,
)  # fmt: skip


def look_of(preferences: Preferences) -> render.Look:
    return render.Look(preferences.theme, preferences.cards)


def scene_page(scene: Scene, preferences: Preferences, text: str, rows: Sequence[Row] = ()) -> Page:
    """A scene as the player likes it: a picture, or text for a screen reader."""

    def as_text() -> Page:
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


def board_page(
    board: Snapshot, *, note: str = "", panel: Sequence[Button] | None = None, group: int | None = None
) -> Page:
    """`panel` takes the place of the move buttons; `group` shows one group of a long list of moves."""
    text = stacked(
        heading_text(board), note or _crew_text(board) or status_text(board), small(notes_text(board))
    )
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
    leaving = (Do.GO_BACK, Do.GIVE_UP) if board.stuck else (Do.GO_BACK,)
    apart = rows_of(controls(board, *leaving, Ask.SHARE) + _retry(board))
    seen = not any(choice.kind is Kind.FETCH for choice in board.choices) and Do.DRAW_ON not in board.allowed
    tail = controls(board, Do.DRAW_REST if seen else Do.DRAW_ON)
    room = _LINES - len(rows_of(foot)) - len(apart)
    return [*apart, *move_rows(board, controls(board, Do.FINISH), tail, room, group), foot]


def _retry(board: Snapshot) -> list[Button]:
    return controls(board, Do.RESTART) if board.telling.missed and not board.stuck else []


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
