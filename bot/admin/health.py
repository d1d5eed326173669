"""The optional HTTP endpoint that tells a monitor whether the bot is well."""

import asyncio
import os
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from aiohttp import web

from bot.admin import CommandError
from bot.play.searcher import Searcher
from bot.store.database import Database, StoreError
from bot.store.installation import check_writable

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
