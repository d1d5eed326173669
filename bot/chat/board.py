"""The board message, its buttons and its menu. A chat is anchored at its foot, so the last row stays put."""

from collections.abc import Sequence
from datetime import date

import discord

from bot import render
from bot.chat.controls import BLUE, GREEN, GREY, Button, Row, Upload, board_id, button_id
from bot.chat.limits import TEXT_SIZE
from bot.chat.markup import escaped, shown_name, small, stacked
from bot.chat.moves import move_rows, offer_of
from bot.chat.pages import Page
from bot.chat.rows import rows_of
from bot.play.contests.series import Series
from bot.play.games.actions import Ask, Control, Do
from bot.play.games.session import Status
from bot.play.games.snapshot import Snapshot
from bot.play.players import Preferences
from bot.present.boards import heading_text, notes_text, status_text, tagged
from bot.present.labels import control_label, priced, voice_of
from bot.present.scenes import alt_text, piles_text
from bot.present.steps import news_text
from engine import DRAW, Level, get_rules
from engine.choices import Kind
from engine.games import DEFAULT_GAME, SHORT_GAME
from engine.scene import Scene
from engine.wording import Phrase, current_language, in_language, say, speak

_STYLES: dict[Control, discord.ButtonStyle] = {
    Do.DRAW: BLUE,
    Do.DRAW_ON: BLUE,
    Do.FINISH: GREEN,
    Do.GO_BACK: BLUE,
    Ask.NEW_GAME: GREEN,
    Ask.SHORT_GAME: GREEN,
    Ask.SHARE: BLUE,
    Ask.TODAY: BLUE,
    Ask.ANOTHER: GREEN,
    Ask.DAILY: GREEN,
}


def control(board: Snapshot, action: Control, *, confirmed: bool = False) -> Button:
    """Until it is `confirmed`, a press that has a price asks first."""
    rules = board.game.rules
    if action in board.extras.warnings and not confirmed:
        target = board_id(board, "warn", action)
    elif action is Do.DRAW:
        target = board_id(board, "move", DRAW)
    elif action is Ask.TODAY:
        target = button_id("puzzle", "")
    elif action is Ask.DAILY:
        target = button_id("daily", "", "")
    elif action is Ask.RULES:
        target = board_id(board, "board-rules")
    elif action is Ask.COACH:
        target = button_id("coach", rules.id, rules.level)
    elif action is Ask.SHORT_GAME:
        target = button_id("new", SHORT_GAME, Level.NORMAL)
    elif action is Ask.EASY_GAME:
        target = button_id("new", rules.id, Level.EASY)
    elif _asks_first(board, action) and not confirmed:
        target = board_id(board, f"ask-{action}")
    else:
        target = board_id(board, action)
    # Beside a press that is marked, no other draws the eye.
    outdone = (board.hinted or board.no_draw) and action in (Do.DRAW, Do.DRAW_ON)
    outdone = outdone or action in board.extras.at_hand
    style = GREEN if action is board.hinted else GREY if outdone else _STYLES.get(action, GREY)
    return Button(voice_of(board)(control_label(board, action)), target, style, action in board.allowed)


def _asks_first(board: Snapshot, action: Control) -> bool:
    """Whether a press would throw away something that is still worth having."""
    if action not in (Do.RESTART, Do.GIVE_UP) or not board.open or board.extras.missed:
        return False
    return action is Do.RESTART or not board.lost


def controls(board: Snapshot, *actions: Control) -> list[Button]:
    """Those of these that are allowed."""
    return [control(board, action) for action in actions if action in board.allowed]


def play_button(game: str = DEFAULT_GAME, level: str = Level.NORMAL, label: str = "button.play") -> Button:
    return Button(say(label, game=get_rules(game)), button_id("new", game, level), GREEN)


def daily_button(label: str, series: Series, day: date | str) -> Button:
    return Button(say(label, series=series), button_id("daily", series.key, day), GREEN)


def take_me_off_button() -> Button:
    return Button(say("listing.leave"), button_id("leave"))


def puzzle_button() -> Button:
    """As /puzzle."""
    return Button(say("button.today"), button_id("puzzle", ""), GREEN)


_LINES = 5
_CREDITS = 20
_ENDING = (
    Ask.DAILY,
    Ask.NEW_GAME,
    Do.GO_BACK,
    Do.RESTART,
    Ask.SHARE,
    Ask.SOLUTION,
    Ask.ANOTHER,
    Ask.TODAY,
    Ask.SAME_THEME,
    Ask.SHORT_GAME,
    Ask.EASY_GAME,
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
    Do.DRAW_ON,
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
    tells_of_listing: bool = False,
) -> Page:
    """`panel` takes the place of the move buttons; `group` shows one group of a long list of moves."""
    status = note_text(board, note) or _team_text(board) or status_text(board)
    notice = say("listing.notice") if tells_of_listing else ""
    lines = [heading_text(board), status]
    if board.preferences.text_board:  # a screen reader starts at the top, so the news stands there
        lines = [news_text(board.scene.events, speak) if board.open else "", status, heading_text(board)]
    text = stacked(*lines, small(notes_text(board)), small(notice))
    rows = board_rows(board, panel, group, rows_taken=int(tells_of_listing))
    if tells_of_listing:
        rows.insert(0, [take_me_off_button()])
    if board.preferences.text_board and board.status is Status.WON:
        return Page(text, rows)  # read aloud, a solved puzzle's key position would pass for the present one
    return scene_page(tagged(board), board.preferences, text, rows)


def board_rows(
    board: Snapshot, panel: Sequence[Button] | None = None, group: int | None = None, rows_taken: int = 0
) -> list[Row]:
    back = [Button(say("button.back"), board_id(board, "show"))]
    if not board.open:
        more = [control(board, Ask.MORE)._replace(enabled=True)] if controls(board, *_AFTERWARDS) else []
        return list(rows_of([*controls(board, *_ENDING), *more] if panel is None else [*panel, *back]))
    if board.outlook and (steps := board.outlook.steps_back):
        label = priced(Phrase("button.back-moves", n=board.outlook.moves_back), board.outlook.price)
        panel = [Button(say(label), board_id(board, "back", steps), GREEN)]
    foot = _foot(board) + (controls(board, Ask.MORE) if panel is None and group is None else back)
    if len(rows_of(foot)) > 1 and back[0] not in foot and not board.preferences.text_board:
        foot[-1] = foot[-1]._replace(label=say("button.more-short"))  # which makes room for prices
    if panel is not None:
        return [*rows_of(button for button in panel if button not in foot), foot]
    # What leaves the position has a row of its own, so that it is not taken for a move.
    still_counts = board.game.occasion.ranked and board.game.goal.retries
    leaving = (Do.GO_BACK, Do.GIVE_UP) if board.stuck and not still_counts else (Do.GO_BACK,)
    apart = rows_of(controls(board, *leaving, Ask.SHARE, *board.extras.at_hand) + _retry(board))
    has_fetches = any(choice.kind is Kind.FETCH for choice in board.choices)
    tail = controls(board, Do.DRAW_ON)
    if not (tail or has_fetches):
        tail = controls(board, Do.DRAW_REST)
    room = max(_LINES - len(rows_of(foot)) - len(apart) - rows_taken, 2)
    return [
        *apart,
        *move_rows(offer_of(board), controls(board, Do.FOLLOW, Do.FINISH, Do.PLAY_OUT), tail, room, group),
        foot,
    ]


def _retry(board: Snapshot) -> list[Button]:
    return controls(board, Do.RESTART) if board.extras.missed and not board.stuck else []


def _foot(board: Snapshot) -> list[Button]:
    """The last row. Each button keeps its place, so that a quick second press never meets another.

    Until there is something to undo, Rules has that place, and not a grey button.
    """
    opening = board.scene.opening
    has_stock = opening.stock > 0 if opening else board.scene.table.stock is not None
    actions: list[Control] = [Do.DRAW] if has_stock else []
    actions += [Do.UNDO if Do.UNDO in board.allowed else Ask.RULES, Do.HINT]
    return [control(board, action) for action in actions]


def _team_text(board: Snapshot) -> str:
    if not (team := board.team):
        return ""
    if board.open and (board.hint or board.stuck or board.outlook):
        return ""
    if board.open and board.preferences.text_board:
        return say("team.by", name=shown_name(team.last)) if board.scene.events else say("team.open")
    if board.open:
        events = board.scene.events
        return (
            say("team.last", name=shown_name(team.last), last=status_text(board))
            if events
            else say("team.open")
        )
    credits = [say("team.credit", name=shown_name(name), n=steps) for name, steps in team.steps[:_CREDITS]]
    more = [say("step.more", n=len(team.steps) - _CREDITS)] if len(team.steps) > _CREDITS else []
    return stacked(status_text(board), say("team.credits", names=(*credits, *more)) if credits else "")


def more_panel(board: Snapshot) -> list[Button]:
    return controls(board, *(_MORE if board.open else _AFTERWARDS))
