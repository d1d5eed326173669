"""The loop of the terminal game."""

import asyncio
import ctypes
import locale
import re
import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from babel import default_locale

from bot import render
from bot.admin.opening import opened_database
from bot.play import RefusedError, StaleError
from bot.play.app import App
from bot.play.games.actions import Ask, Do, TakeBack
from bot.play.games.session import Summary
from bot.play.games.snapshot import Snapshot
from bot.play.games.starting import OpenGameError, Wanted
from bot.present.boards import heading_text, notes_text, status_text, summary_text, tagged
from bot.present.labels import control_label, read_command, suggestions
from bot.present.results import tally_lines
from bot.present.reviews import moment_scene, moment_text, moment_title, review_text
from bot.present.sheets import rules_text, stock_text
from bot.present.solutions import solution_steps
from bot.present.terminal import board_terminal
from bot.settings import Settings
from engine import EngineError, Level, Record, find_game
from engine.games import DEFAULT_GAME
from engine.wording import Language, Phrase, as_typed, in_language, language_for, say, synonyms

_PLAYER = 0  # no Discord account has this id


async def play(args: Namespace, settings: Settings, colour: bool) -> None:
    async with opened_database(settings) as database:
        app = await App.open(database, zone=None, erasures_file=settings.erasures_file)
        language = language_for(args.language, *_system_locales())
        try:
            with suppress(EOFError, KeyboardInterrupt), in_language(Language(language)):
                await Terminal(app, args.png, colour).run(args)
        finally:
            await app.close()


def _system_locales() -> list[str | None]:
    """The languages that this user has chosen, the one that counts most first."""
    locales = [default_locale(("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))]
    if sys.platform == "win32":
        locales.append(locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage()))
    return locales


def _tell(text: str) -> None:
    if text:
        print(re.sub(r"\*\*|^#+ ", "", text, flags=re.MULTILINE))


def _no_progress(done: float) -> None:
    if not done:
        _tell(say("review.working", done=""))


def _agrees(question: str) -> bool:
    return _is(input(f"{question} {say('terminal.yes-no')} ").strip(), "yes")


def _is(text: str, word: str) -> bool:
    return as_typed(text) in synonyms(f"command.{word}")


class Terminal:
    def __init__(self, app: App, png: Path | None, colour: bool) -> None:
        self._app = app
        self._png = png
        self._colour = colour

    async def run(self, args: Namespace) -> None:
        board = await self._start(args)
        self._app.searcher.warm_up()
        await asyncio.sleep(0.01)  # lets the worker start before the prompt blocks the loop
        _tell(say("terminal.help"))
        await self._show(board)
        while not _is(text := " ".join(input("> ").split()), "quit"):
            try:
                after = await self._respond(board, text) if text else None
            except (EngineError, RefusedError) as error:
                after = None
                _tell(say(error.phrase))
            except StaleError:
                after = await self._app.boards.look(_PLAYER, board.game.id)
                _tell(say("terminal.stale"))
            if after:
                await self._show(board := after)

    async def _start(self, args: Namespace) -> Snapshot:
        if args.puzzle:
            game = find_game(args.game).id if args.game else None
            return await self._app.puzzles.another(_PLAYER, game, args.level and Level(args.level))
        wanted = Wanted(
            find_game(args.game or DEFAULT_GAME, args.level or Level.NORMAL), args.deal, args.shuffle
        )
        return await self._free(
            wanted,
            lambda old: (
                args.deal in (None, old.number)
                and not (args.shuffle and old.proved)
                and args.level in (None, old.rules.level)
            ),
        )

    async def _free(self, wanted: Wanted, will_do: Callable[[Summary], bool] = lambda _: False) -> Snapshot:
        try:
            return await self._app.start.free(_PLAYER, wanted)
        except OpenGameError as error:
            old = error.game
        if will_do(old) or not _agrees(say("terminal.replace", game=summary_text(old))):
            return await self._app.boards.resume(_PLAYER, old.id)
        return await self._app.start.free(_PLAYER, wanted, (old.id, old.revision))

    async def _respond(self, board: Snapshot, text: str) -> Snapshot | None:
        """The next board to show, if the input leads to one."""
        app = self._app
        game = board.game
        if _is(text, "auto"):
            auto = (await app.players.change(_PLAYER, auto=not board.preferences.auto)).auto
            _tell(say("setting.on" if auto else "setting.off", name=Phrase("setting.auto")))
            return await app.boards.look(_PLAYER, game.id)
        if _is(text, "stats"):
            _tell("\n".join(tally_lines(await app.standings.stats(_PLAYER))))
            return None
        command = read_command(text, board)
        puzzle = game.goal.puzzle
        if puzzle and command in (Ask.SAME_DEAL, Ask.NEW_GAME):
            command = Do.RESTART if command is Ask.SAME_DEAL else Ask.ANOTHER
        warning = board.extras.warnings.get(command) if isinstance(command, Do | Ask) else None
        if warning and not _agrees(say("terminal.anyway", price=warning)):
            return None
        if command in (Ask.ANOTHER, Ask.TODAY, Ask.SAME_THEME):
            theme = puzzle.theme if puzzle and command is Ask.SAME_THEME else None
            return await (app.puzzles.after(_PLAYER, game, theme) if puzzle else app.puzzles.another(_PLAYER))
        if command is Ask.SOLUTION:
            solved = await app.puzzles.solution_of_game(_PLAYER, game.id)
            steps = [say(step.words) for step in solution_steps(solved.puzzle)]
            _tell("\n".join([say("terminal.solution"), *steps]))
            return await app.boards.look(_PLAYER, game.id)
        if command in (Ask.NEW_GAME, Ask.SAME_DEAL):
            return await self._free(Wanted.after(game, same_deal=command is Ask.SAME_DEAL))
        if isinstance(command, Ask):
            _tell(await self._answer(board, command))
            return None
        if command is Do.GIVE_UP and board.open and not (warning or _agrees(say("confirm.give-up"))):
            return None
        after, note = await app.boards.act(_PLAYER, game.id, game.revision, command)
        _tell(say(note) if note else "")
        if (
            command is Do.GO_BACK
            and after.outlook
            and _agrees(status_text(after) + " " + say("terminal.go-back"))
        ):
            back = TakeBack(after.outlook.steps_back)
            return (await app.boards.act(_PLAYER, game.id, after.game.revision, back)).board
        return after

    async def _answer(self, board: Snapshot, question: Ask) -> str:
        match question:
            case Ask.STOCK:
                return stock_text(board.scene.view)
            case Ask.RULES:
                return say(board.extras.rules) if board.extras.rules else rules_text(board.game.rules)
            case Ask.EXPORT:
                return Record.of(await self._app.ended.game(_PLAYER, board.game.id)).to_json()
            case Ask.REVIEW:
                review = await self._app.ended.review(_PLAYER, board.game.id, _no_progress)
                pages = [review_text(review)]
                for moment in review.moments:
                    table = board_terminal(moment_scene(moment), self._colour)
                    pages.append("\n".join((moment_title(moment), table, moment_text(moment))))
                return "\n\n".join(pages)
        return say("terminal.help")

    async def _show(self, board: Snapshot) -> None:
        scene = tagged(board)
        print(f"\n{board_terminal(scene, self._colour)}")
        _tell(heading_text(board))
        if self._png:
            try:
                self._png.write_bytes(
                    render.board_png(scene, render.Look(board.preferences.theme, board.preferences.cards))
                )
            except OSError as error:
                _tell(say("terminal.no-picture", path=self._png, cause=error.strerror))
        _tell(status_text(board))
        _tell(notes_text(board))
        if not board.open:
            _tell(say("terminal.record", record=await self._answer(board, Ask.EXPORT)))
            return _tell(say(f"terminal.next-{board.game.goal.name}"))
        offered = [name for name, _ in suggestions(board, "")]
        offered += [
            say(control_label(board, action)).lower()
            for action in (Do.FOLLOW, Do.FINISH, Do.PLAY_OUT, Do.GO_BACK)
            if action in board.allowed
        ]
        _tell(say("terminal.moves", moves=" | ".join(offered)))
