"""`harp-bot demo`: the real bot in a browser. It reads no setting, and keeps nothing."""

import asyncio
import importlib.util
import logging
import tempfile
import webbrowser
from argparse import Namespace
from contextlib import AsyncExitStack
from pathlib import Path

from bot.admin import CommandError
from bot.admin.serve import stop_on_signals
from bot.play.app import App
from bot.store.database import open_database

_EXTRA_MODULES = ("simcord", "markdown_it", "linkify_it", "regex")


def demo(args: Namespace) -> int:
    if not all(map(importlib.util.find_spec, _EXTRA_MODULES)):
        raise CommandError(
            'The demo needs an extra. In the source folder, run `make demo` or `pip install ".[demo]"`.'
        )
    logging.basicConfig(level=logging.ERROR)
    with tempfile.TemporaryDirectory(prefix="harp-demo-") as folder:
        asyncio.run(_serve(Path(folder), opens_browser=not args.no_browser))
    return 0


async def _serve(folder: Path, *, opens_browser: bool) -> None:
    from bot.chat.demo import demo_page

    stop = stop_on_signals()
    async with AsyncExitStack() as stack:
        database = await open_database(str(folder / "harp.db"))
        stack.push_async_callback(database.close)
        app = await App.open(database)
        stack.push_async_callback(app.close)
        address = await stack.enter_async_context(demo_page(app))
        print(f"The demo is at {address}\nCtrl-C stops it, and deletes its games.", flush=True)
        if opens_browser:
            # In a thread, because a text browser does not return until it is closed.
            asyncio.get_running_loop().run_in_executor(None, webbrowser.open, address)
        await stop.wait()
