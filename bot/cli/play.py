"""`harp-bot play`: the bot's own sessions, in a terminal."""

import asyncio
import os
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from engine import Level


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", nargs="?", help="such as harp, big-harp or solitaire")
    parser.add_argument(
        "--level", choices=[level.value for level in Level], type=str.lower, help="default: normal"
    )
    parser.add_argument("--deal", type=int, metavar="N", help="play the plain shuffle with this number")
    parser.add_argument("--shuffle", action="store_true", help="play a random plain shuffle")
    parser.add_argument("--puzzle", action="store_true", help="solve puzzles in place of a whole game")
    parser.add_argument("--png", type=Path, metavar="FILE", help="keep the board's picture in this file")


def run(args: Namespace, database: str) -> int:
    from bot.cli.terminal import play  # only this command pays for Pillow and the store

    colour = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    # Not asyncio.run: its handler would swallow the first Ctrl-C at a prompt.
    loop = asyncio.new_event_loop()
    try:
        loop.run_until_complete(play(args, database, colour))
    finally:
        loop.close()
    return 0
