"""Starting a game or bringing one back, and learning how: /play, /board, /help, /rules and /tutorial."""

from collections.abc import Iterable
from functools import partial

from discord import app_commands

from bot.chat.board import board_page, play_button, puzzle_button
from bot.chat.calls import Call, Commands, Routes, UnpostedError
from bot.chat.controls import BLUE, RED, Button, Menu, Option, Row, button_id, id_number
from bot.chat.delivery import open_board, show_board
from bot.chat.limits import MENU_SIZE
from bot.chat.options import LEVELS, game_named, pace_text, slash
from bot.chat.pages import Page
from bot.chat.portal import link_buttons
from bot.chat.rows import rows_of
from bot.play import RefusedError, StaleError
from bot.play.games.session import Summary
from bot.play.games.snapshot import Snapshot
from bot.play.games.starting import OpenGameError, Wanted
from bot.present.boards import summary_text
from bot.present.figures import dotted
from engine import Level, Rules, get_rules, spelling_of
from engine.games import DEFAULT_GAME, SHORT_GAME, search_games
from engine.rules.shuffles import MAX_DEAL_NUMBER
from engine.wording import say

_PLAIN = "plain"
_LIKE = "like-"
_BEST_KNOWN = ("harp", "klondike-1", "freecell", "spider-1", "pyramid")


@app_commands.choices(level=LEVELS)
@slash("play")
async def play(
    call: Call,
    game: str = DEFAULT_GAME,
    level: str = "normal",
    deal: app_commands.Range[int, 0, MAX_DEAL_NUMBER] | None = None,
    private: bool | None = None,
    shuffle: bool = False,
    together: bool = False,
    paste: bool = False,
) -> None:
    if paste:
        if deal is not None or shuffle or together:
            raise RefusedError("refused.paste-alone")
        texts = say("elsewhere.title"), say("elsewhere.box"), say("elsewhere.example")
        return await call.reply.ask(*texts, button_id("pasted", _privacy_text(private)), lines=True)
    await _start(call, Wanted(game_named(game, level), deal, shuffle, private=private, together=together))


async def _start(
    call: Call, wanted: Wanted, *, instead_of: tuple[int, int] | None = None, in_place: bool = False
) -> None:
    try:
        board = await call.app.start.free(call.player, wanted, instead_of)
    except OpenGameError as error:
        await call.reply.send(_keep_or_replace(error.game, wanted), private=True)
        return
    if wanted.together:
        await _host(call, board)
    elif in_place:
        await show_board(call, board)
    else:
        await open_board(call, board)


async def _host(call: Call, board: Snapshot) -> None:
    try:
        await call.post(await call.draw(board_page, board))
    except UnpostedError:
        await call.app.saves.discard(board.game.id)
        raise


def _keep_or_replace(old: Summary, wanted: Wanted) -> Page:
    privacy = _privacy_text(wanted.private)
    deal = _deal_text(wanted)
    buttons = [
        Button(say("start.continue"), button_id("resume", privacy, old.id), BLUE),
        Button(
            say("start.replace"),
            button_id("replace", old.id, old.revision, wanted.rules.level, deal, privacy),
            RED,
        ),
    ]
    return Page(say("start.already", game=summary_text(old)), [buttons])


def _deal_text(wanted: Wanted) -> str:
    """Which deal is wanted, as a part of a button's id."""
    if wanted.like:
        return f"{_LIKE}{wanted.like}"
    if wanted.number is not None:
        return str(wanted.number)
    return _PLAIN if wanted.plain else ""


def _privacy_text(private: bool | None) -> str:
    return "" if private is None else str(int(private))


def _privacy(text: str) -> bool | None:
    return text == "1" if text else None


async def pasted(call: Call, privacy: str, text: str) -> None:
    await open_board(call, await call.app.pasting.start(call.player, text, _privacy(privacy)))


async def new(call: Call, game: str, level: str = Level.NORMAL) -> None:
    await _start(call, Wanted(get_rules(game, level)))


async def again(call: Call, game_id: int, _revision: int, *, same: bool = False) -> None:
    """Another game like the one that just ended. A contest's board stays, and so does a shared one."""
    old = (await call.app.boards.look(call.player, game_id)).game
    in_place = old.occasion.deadline is None and not old.occasion.shared
    private = not call.reply.on_public_message if in_place else None
    await _start(call, Wanted.after(old, same_deal=same)._replace(private=private), in_place=in_place)


async def replace_game(call: Call, game_id: int, revision: int, level: str, deal: str, privacy: str) -> None:
    like = id_number(deal.removeprefix(_LIKE)) if deal.startswith(_LIKE) else None
    number = None if like or deal in ("", _PLAIN) else id_number(deal)
    try:
        old = (await call.app.boards.look(call.player, game_id, revision)).game
        rules = get_rules(spelling_of(old.rules), level)
        await _start(
            call,
            Wanted(rules, number, deal == _PLAIN, like, _privacy(privacy)),
            instead_of=(game_id, revision),
        )
    except StaleError:
        raise RefusedError("refused.changed") from None


@slash("board")
async def board_command(call: Call, private: bool | None = None, ended: bool = False) -> None:
    saves = call.app.saves
    privacy = _privacy_text(private)
    if ended:
        found = await saves.ended_games(call.player, MENU_SIZE)
    else:
        found = await saves.open_games(call.player) + await saves.joined_games(call.player)
    if len(found) == 1:
        return await resume(call, privacy, found[0].id)
    listed = [Option(summary_text(game), str(game.id)) for game in found[: 5 * MENU_SIZE]]
    menus = [
        Menu(say("start.choose"), button_id("choose", at, privacy), listed[at : at + MENU_SIZE])
        for at in range(0, len(listed), MENU_SIZE)
    ]
    page = Page(say("start.ended" if ended else "start.open", n=len(found)), menus)
    await call.reply.send(
        page if found else Page(say("start.none-ended" if ended else "refused.no-game"), [[play_button()]]),
        private=True,
    )


async def choose(call: Call, _menu: int, privacy: str, game_id: int) -> None:
    await resume(call, privacy, game_id)


async def resume(call: Call, privacy: str, game_id: int) -> None:
    await open_board(call, await call.app.boards.resume(call.player, game_id), _privacy(privacy))


@slash("help")
async def help_command(call: Call) -> None:
    """What a newcomer needs. The rest is one press away."""
    rows: list[Row] = [
        *rows_of([puzzle_button(), play_button(SHORT_GAME)]),
        _menu_of_games(map(get_rules, _BEST_KNOWN)),
        [Button(say("help.more"), button_id("help"))],
    ]
    await call.reply.send(Page(say("help.first"), rows), private=True)


async def whole_help(call: Call) -> None:
    learning = [
        Button(say("task.title"), button_id("tutorial")),
        Button(say("button.coach"), button_id("coach", DEFAULT_GAME, Level.NORMAL)),
    ]
    rows: list[Row] = [learning, _menu_of_games(search_games("")), link_buttons(call.interaction.client)]
    await call.reply.edit(Page(say("help.text"), rows))


def _menu_of_games(games: Iterable[Rules]) -> Menu:
    options = [
        Option(dotted(say(rules.phrase), pace_text(rules)), rules.id, detail=say(rules.summary_phrase))
        for rules in games
    ]
    return Menu(say("start.other-game"), button_id("game"), options)


async def begin(call: Call) -> None:
    await open_board(call, await call.app.start.tutorial(call.player))


COMMANDS: Commands = (play, board_command, help_command, slash("tutorial")(begin))
ROUTES: Routes = {
    "new": new,
    "pasted": pasted,
    "game": new,
    "again": again,
    "same": partial(again, same=True),
    "replace": replace_game,
    "resume": resume,
    "choose": choose,
    "tutorial": begin,
    "help": whole_help,
}
