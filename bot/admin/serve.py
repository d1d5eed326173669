"""Runs the bot, and its optional health endpoint, until it is told to stop."""

import asyncio
import ctypes
import gc
import logging
import os
import platform
import signal
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from aiohttp import web

from bot.admin import BAD_SETTINGS, CommandError
from bot.admin.commands import version
from bot.admin.logs import SecretFreeFormatter, start_logging
from bot.chat.connection import Connection, DiscordError, SetupError
from bot.play.app import App
from bot.play.searcher import Searcher
from bot.settings import Settings
from bot.store import installation
from bot.store.database import Database, StoreError, connect
from bot.store.installation import check_writable
from bot.store.migrate import migrate

_DATABASE_SECONDS = 3


@asynccontextmanager
async def health_endpoint(
    host: str, port: int, database: Database, connected: Callable[[], bool], searcher: Searcher
) -> AsyncIterator[None]:
    async def report(request: web.Request) -> web.Response:
        parts = {"discord": "ok" if connected() else "disconnected", "database": await _state_of(database)}
        parts["solver"] = f"cannot start: {searcher.fault}" if searcher.fault else "ok"
        return web.json_response(parts, status=200 if set(parts.values()) == {"ok"} else 503)

    site = web.Application()
    site.router.add_get("/health", report)
    runner = web.AppRunner(site, access_log=None)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            raise CommandError(
                f"The health endpoint cannot listen on {host}:{port}: {os.strerror(error.errno or 0)}. "
                "Choose another HARP_HEALTH_PORT."
            ) from None
        yield
    finally:
        await runner.cleanup()


async def _state_of(database: Database) -> str:
    try:
        async with asyncio.timeout(_DATABASE_SECONDS):
            await check_writable(database)
    except StoreError as error:
        return error.trouble.name.lower()
    except TimeoutError:
        return "unreachable"
    return "ok"


log = logging.getLogger(__name__)
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8  # from glibc's malloc.h


def serve(settings: Settings, token: str) -> int:
    """Returns the exit status. Every fault leaves through the log, where secrets are blanked."""
    formatter = start_logging(settings.log_level, settings.secrets)
    _tune_interpreter()
    try:
        asyncio.run(_serve(settings, token, formatter))
    except (CommandError, DiscordError, StoreError) as error:
        log.error("%s", error)
        return BAD_SETTINGS if isinstance(error, SetupError) else 1
    except Exception:
        log.exception("The bot stopped because of a bug. Every move that was shown is saved.")
        return 1
    log.info("Stopped.")
    return 0


def _tune_interpreter() -> None:
    # The event loop waits this long for the GIL after every system call while a thread draws or replays.
    sys.setswitchinterval(0.001)
    # Full collections then skip all that was imported, and pause the presses for less time.
    gc.freeze()
    gc.set_threshold(20_000)  # a press makes thousands of objects that are gone when it ends
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        # By default each thread has a heap of its own, and together they hold on to 45 MB of freed memory.
        mallopt(_M_ARENA_MAX, 1)
        # The next picture reuses the memory of the last, where it would get fresh pages from the system.
        mallopt(_M_MMAP_THRESHOLD, 2**21)
        mallopt(_M_TRIM_THRESHOLD, 2**23)


async def _serve(settings: Settings, token: str, formatter: SecretFreeFormatter) -> None:
    stop = _stop_on_signals()
    async with AsyncExitStack() as stack:
        database = await connect(settings.database)
        stack.push_async_callback(database.close)
        log.info("Harp Bot %s, with the database %s", version(), database.name)
        await migrate(database)
        app = await App.open(database, zone=settings.zone, erasures_file=settings.erasures_file)
        stack.push_async_callback(app.close)
        formatter.hide([(await installation.secret(database)).hex()])
        bot = Connection(app, shard_ids=settings.shard_ids, shard_count=settings.shard_count)
        if settings.health_port:
            await stack.enter_async_context(
                health_endpoint(
                    settings.health_host, settings.health_port, database, bot.is_connected, app.searcher
                )
            )
            log.info("Health: http://%s:%d/health", settings.health_host, settings.health_port)
        await bot.run_until(stop, token)


def _stop_on_signals() -> asyncio.Event:
    stop = asyncio.Event()
    # Windows has no such handlers; there Ctrl-C cancels the main task, which also closes everything.
    with suppress(NotImplementedError):
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    return stop
