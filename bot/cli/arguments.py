"""The command line. A command's module is imported only when it runs, so that each starts quickly."""

import argparse
import importlib
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from engine import GAMES, Level
from engine.games import DEFAULT_GAME
from engine.puzzles import Theme
from engine.rules.shuffles import MAX_DEAL_NUMBER
from engine.wording import languages

MAX_DEALS = 1_000_000
MAX_SECONDS = 86_400
DEFAULT_SECONDS = 10.0


def parse_arguments(argv: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="harp-bot",
        description="Harp and its solitaire relatives in Discord. With no command, runs the bot.",
        epilog="Settings (DISCORD_TOKEN, HARP_DATABASE) come from the environment, or .env in this folder.",
    )
    parser.add_argument("--version", action=_ShowVersion, nargs=0, help="show the version and exit")
    parser.set_defaults(run=_lazy("cli.start", "run_bot"))
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, module: str, function: str, summary: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        added.set_defaults(run=_lazy(module, function))
        return added

    def record_command(name: str, summary: str, function: str = "") -> argparse.ArgumentParser:
        added = command(name, "cli.records", function or name, summary)
        added.add_argument("file", metavar="FILE", help="game records, or - for standard input")
        return added

    command("run", "cli.start", "run_bot", "run the Discord bot")
    command("demo", "admin.demo", "demo", "try the bot in a browser, with no token").add_argument(
        "--no-browser", action="store_true", help="only print the address"
    )
    play = command("play", "cli.start", "play_in_terminal", "play in this terminal, with no token")
    play.add_argument("game", nargs="?", help="such as harp, big-harp or solitaire")
    play.add_argument(
        "--level", choices=[level.value for level in Level], type=str.lower, help="default: normal"
    )
    play.add_argument("--deal", type=int, metavar="N", help="play the plain shuffle with this number")
    play.add_argument("--shuffle", action="store_true", help="play a random plain shuffle")
    play.add_argument("--puzzle", action="store_true", help="solve puzzles in place of a whole game")
    play.add_argument("--language", choices=languages(), help="default: the system's")
    play.add_argument("--png", type=Path, metavar="FILE", help="keep the board's picture in this file")

    deal = command("deal", "cli.records", "deal", "print new deals as game records")
    deal.add_argument("game", metavar="GAME", help=", ".join(GAMES))
    deal.add_argument(
        "--number",
        type=_between(int, 0, MAX_DEAL_NUMBER),
        metavar="N",
        help="the plain shuffles numbered from N on, in place of the deals that /play hands out",
    )

    puzzle = command("puzzle", "cli.records", "puzzle", "print new puzzles, each with its par and a solution")
    puzzle.add_argument(
        "game", metavar="GAME", nargs="?", default=DEFAULT_GAME, help="such as harp, big-harp or klondike"
    )
    puzzle.add_argument(
        "--theme", type=str.lower, choices=[theme.value for theme in Theme], help="the idea that must lead"
    )
    for dealer in (deal, puzzle):
        dealer.add_argument(
            "--level", type=str.lower, choices=[level.value for level in Level], default=Level.NORMAL.value
        )
        dealer.add_argument(
            "--count", type=_between(int, 1, MAX_DEALS), default=1, metavar="K", help="how many"
        )

    replay = record_command("replay", "check records and print the position that each ends in")
    replay.add_argument("--png", type=Path, metavar="OUT", help="draw the last position (OUT-2… for more)")
    replay.add_argument("--gif", type=Path, metavar="OUT", help="animate the whole game (OUT-2… for more)")
    record_command("hint", "print the next move for each record, and why")
    record_command(
        "coach", "print what a player would do who sees only the face-up cards", "advise_blind"
    ).add_argument("--play", action="store_true", help="let it play each record to the end")
    record_command("review", "print how each game ended, and the moves that it turned on")
    record_command("solve", "print whether each record can still be won, and how").add_argument(
        "--seconds",
        type=_between(float, 0, MAX_SECONDS),
        default=DEFAULT_SECONDS,
        metavar="S",
        help="time for each record (default: %(default)g)",
    )

    command("doctor", "admin.doctor", "doctor", "check the settings, the database, the token and the solver")
    backup = command(
        "backup", "admin.commands", "backup", "copy the SQLite database, also while the bot runs"
    )
    backup.add_argument(
        "out",
        nargs="?",
        default=".",
        metavar="OUT",
        help="a folder, or a new file with an ending such as .db (default: .)",
    )
    restore = command("restore", "admin.commands", "restore", "put a backup in place of the SQLite database")
    restore.add_argument(
        "backup", type=Path, nargs="?", metavar="BACKUP", help="default: it offers the newest"
    )
    copy = command(
        "copy-to-postgres",
        "admin.commands",
        "copy",
        "copy a SQLite file into the empty PostgreSQL of HARP_DATABASE",
    )
    copy.add_argument("source", type=Path, metavar="SQLITE_FILE")
    return parser.parse_args(argv)


def _lazy(module: str, function: str) -> Callable[[argparse.Namespace], Any]:
    return lambda args: getattr(importlib.import_module(f"bot.{module}"), function)(args)


def _between(kind: type[int] | type[float], least: int, most: int) -> Callable[[str], float]:
    def parse(text: str) -> float:
        try:
            if least <= (value := kind(text)) <= most:
                return value
        except ValueError:
            pass
        noun = "whole number" if kind is int else "number"
        raise argparse.ArgumentTypeError(f"must be a {noun} from {least} to {most}")

    return parse


class _ShowVersion(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: Any, **__: Any) -> None:
        from bot.admin.commands import version

        print(f"harp-bot {version()}")
        parser.exit()
