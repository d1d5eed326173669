"""`harp-bot` and `harp-bot play`: the bot, or its games in a terminal."""

import argparse
import asyncio
import os
import sys
from argparse import Namespace

from bot.admin import BAD_SETTINGS, CommandError
from bot.admin.commands import configured
from bot.cli.arguments import parse_arguments
from bot.settings import TOKEN_STEPS, Settings

_DEMO = "To see the bot in a browser first, with no token, run `make demo` or `harp-bot demo`."


def run_terminal(args: Namespace, settings: Settings) -> int:
    from bot.cli.terminal import play  # only this command pays for Pillow and the store

    colour = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    # Not asyncio.run: its handler would swallow the first Ctrl-C at a prompt.
    loop = asyncio.new_event_loop()
    try:
        loop.run_until_complete(play(args, settings, colour))
    finally:
        loop.close()
    return 0


def run_bot(args: argparse.Namespace) -> int:
    with configured() as settings:
        if settings.token:
            from bot.admin.serve import serve

            return serve(settings, settings.token)
        missing = f"DISCORD_TOKEN is not set, so the bot cannot log in.\n{TOKEN_STEPS}\n{_DEMO}"
        if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
            raise CommandError(
                f"{missing}\n`harp-bot play` plays in a terminal, with no token.", BAD_SETTINGS
            )
        print(missing)
        if not _agrees("\nPlay a game in this terminal meanwhile? [Y/n] "):
            return 0
        return run_terminal(parse_arguments(["play"]), settings)


def play_in_terminal(args: argparse.Namespace) -> int:
    with configured() as settings:
        return run_terminal(args, settings)


def _agrees(question: str) -> bool:
    try:
        return input(question).strip().lower() in ("", "y", "yes")
    except EOFError:
        return False
