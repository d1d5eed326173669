"""Runs the bot until it is told to stop."""

import asyncio
import ctypes
import gc
import logging
import platform
import signal
import sys
from contextlib import AsyncExitStack

from bot.admin import BAD_SETTINGS, CommandError
from bot.admin.backups import DailyBackups
from bot.admin.commands import version
from bot.admin.health import health_endpoint
from bot.admin.logs import SecretFreeFormatter, start_logging
from bot.admin.opening import opened_database
from bot.chat.clock import CheckedClock
from bot.chat.connection import Connection, DiscordError, SetupError
from bot.play.app import App
from bot.settings import Settings
from bot.store import installation
from bot.store.database import Database, StoreError
from bot.tasks import in_background

log = logging.getLogger(__name__)
# from glibc's malloc.h
_M_TRIM_THRESHOLD = -1
_M_MMAP_THRESHOLD = -3
_M_ARENA_MAX = -8


def serve(settings: Settings, token: str) -> int:
    """Returns the exit status. Every fault leaves through the log, where secrets are blanked."""
    formatter = start_logging(settings.log_level, settings.secrets)
    _tune_interpreter()
    try:
        asyncio.run(_serve(settings, token, formatter))
    except (CommandError, DiscordError, StoreError) as error:
        log.error("%s", error)
        if isinstance(error, CommandError):
            return error.status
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
    stop = stop_on_signals()
    async with AsyncExitStack() as stack:
        database = await stack.enter_async_context(opened_database(settings))
        log.info("Harp Bot %s, with the database %s", version(), database.name)
        clock = CheckedClock()
        app = await App.open(database, clock=clock, zone=settings.zone, erasures_file=settings.erasures_file)
        stack.push_async_callback(app.close)
        formatter.hide([(await installation.secret(database)).hex()])
        bot = Connection(app, clock, shard_ids=settings.shard_ids, shard_count=settings.shard_count)
        if settings.health_port:
            await stack.enter_async_context(
                health_endpoint(
                    settings.health_host, settings.health_port, database, bot.is_connected, app.searcher
                )
            )
            log.info("Health: http://%s:%d/health", settings.health_host, settings.health_port)
        backing_up = in_background(_keep_backups(settings, database, clock))
        stack.callback(backing_up.cancel)
        await bot.run_until(stop, token)


async def _keep_backups(settings: Settings, database: Database, clock: CheckedClock) -> None:
    if settings.sqlite_file and settings.backup_folder:
        await clock.checked.wait()  # backups are named, and dropped, by their times
        await DailyBackups(database, settings.sqlite_file, settings.backup_folder, clock).run()


def stop_on_signals() -> asyncio.Event:
    """An event that Ctrl-C and SIGTERM set."""
    stop = asyncio.Event()
    loop = asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        try:
            loop.add_signal_handler(number, stop.set)
        except NotImplementedError:  # on Windows
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    return stop
