"""`harp-bot doctor`: checks the settings, database, token and solver. Safe beside a running bot."""

import asyncio
import os
import shutil
import sqlite3
import textwrap
from argparse import Namespace
from collections.abc import AsyncIterator, Iterator
from enum import StrEnum
from pathlib import Path

from bot.admin.backup_folder import BackupFolder
from bot.admin.backups import FAILURE_NOTE
from bot.admin.opening import lost_database
from bot.chat.connection import RESERVED_LOGINS, DiscordError, check_token
from bot.chat.portal import Portal
from bot.play.worker import check_worker
from bot.settings import TOKEN_STEPS, Settings, SettingsError, load_settings
from bot.store.backups import check_file
from bot.store.database import StoreError, connect
from bot.store.installation import check_writable, count_games, noted
from bot.store.migrate import latest_version, schema_version
from bot.store.sqlite import check_version
from bot.zones import zone_title

_LOW_DISK_BYTES = 100_000_000
# Discord's terms ask these of every application. /help and /forget show them.
_MISSING_LINKS = {
    "privacy": "there is no Privacy Policy URL. Add one",
    "report": "the Description has no https:// link at which players can report a problem. Add one",
}


class Mark(StrEnum):
    OK = "ok"
    NOTE = "note"
    FAULT = "FAULT"


Check = tuple[Mark, str]


def doctor(args: Namespace) -> int:
    return asyncio.run(_report())


async def _report() -> int:
    marks = set()
    async for mark, text in _findings():
        print(f"{mark:6}{textwrap.indent(text, ' ' * 6).lstrip()}", flush=True)
        marks.add(mark)
    return int(Mark.FAULT in marks)


async def _findings() -> AsyncIterator[Check]:
    try:
        settings = load_settings()
    except SettingsError as error:
        yield Mark.FAULT, str(error)
        return
    for finding in _check_settings(settings):
        yield finding
    for check in (_check_database, _check_backups, _check_discord, _check_solver):
        try:
            async for finding in check(settings):
                yield finding
        except (StoreError, DiscordError) as error:
            yield Mark.FAULT, str(error)


def _check_settings(settings: Settings) -> Iterator[Check]:
    env_file = Path(".env").absolute()
    yield Mark.OK, f"Settings: from the environment{f' and {env_file}' if env_file.is_file() else ''}."
    yield Mark.OK, f"Days begin at midnight, {zone_title(settings.zone)}."
    for warning in settings.warnings:
        yield Mark.NOTE, warning


async def _check_database(settings: Settings) -> AsyncIterator[Check]:
    if path := settings.sqlite_file:
        check_version()
        yield Mark.OK, f"SQLite: {sqlite3.sqlite_version}."
        if loss := lost_database(settings):
            yield Mark.FAULT, loss
            return
        folder = next(parent for parent in path.parents if os.path.exists(parent))
        if (free := shutil.disk_usage(folder).free) < _LOW_DISK_BYTES:
            yield Mark.NOTE, f"Only {free // 1_000_000} MB are free in {folder}."
        if not os.path.exists(path):
            if folder.is_dir() and os.access(folder, os.W_OK):
                yield Mark.OK, f"Database: {path} will be created at the first start."
            else:
                yield Mark.FAULT, f"The database {path} cannot be created: {folder} is not a writable folder."
            return
        check_file(path)
    database = await connect(settings.database)
    try:
        # Not migrated here: an older version of the bot may be running on it.
        version = await schema_version(database)
        if version < latest_version():
            yield Mark.OK, f"Database: {database.name} goes to schema {latest_version()} at the next start."
        else:
            await check_writable(database)
            games = await count_games(database)
            yield Mark.OK, f"Database: {database.name} is writable; schema {version}, games: {games:,}."
            if failure := await noted(database, FAILURE_NOTE):
                yield Mark.FAULT, f"The last daily backup failed: {failure}"
    finally:
        await database.close()


async def _check_backups(settings: Settings) -> AsyncIterator[Check]:
    database = settings.sqlite_file
    folder = settings.backup_folder
    if not (database and folder):
        yield Mark.NOTE, "The bot makes no backups of PostgreSQL. They are the server's job: see pg_dump."
        return
    existing = next(path for path in (folder, *folder.parents) if os.path.exists(path))
    if not (existing.is_dir() and os.access(existing, os.W_OK)):
        yield Mark.FAULT, f"Backups cannot be written: {existing} is not a writable folder. See HARP_BACKUPS."
    elif found := BackupFolder(folder, database).own():
        newest = f"{found[-1].taken_at:%Y-%m-%d %H:%M} UTC"
        yield Mark.OK, f"Backups: {len(found)} in {folder}, the newest from {newest}."
    else:
        yield Mark.OK, f"Backups: none yet. The running bot makes one a day in {folder}."


async def _check_discord(settings: Settings) -> AsyncIterator[Check]:
    if not settings.token:
        yield Mark.FAULT, f"DISCORD_TOKEN is not set.\n{TOKEN_STEPS}"
        return
    portal = await check_token(settings.token)
    yield Mark.OK, f"Token: Discord knows it as {portal.name}. Add it to a server: {portal.invite_link}"
    yield (
        Mark.OK if portal.logins_left > RESERVED_LOGINS else Mark.FAULT,
        f"Logins left today: {portal.logins_left:,}. The bot never uses the last {RESERVED_LOGINS}.",
    )
    too_few = settings.shard_count is not None and settings.shard_count < portal.recommended_shards
    yield Mark.NOTE if too_few else Mark.OK, f"Shards that Discord recommends: {portal.recommended_shards}."
    for finding in _check_installs(portal):
        yield finding
    for kind, advice in _MISSING_LINKS.items():
        if kind not in portal.links:
            yield Mark.NOTE, f"On the portal's General Information page, {advice}, and restart the bot."
    if portal.interactions_url:
        yield (
            Mark.FAULT,
            "The application has an Interactions Endpoint URL, so Discord sends commands there and not to "
            "the bot. Clear it on the General Information page of the developer portal.",
        )


async def _check_solver(settings: Settings) -> AsyncIterator[Check]:
    checking = asyncio.create_task(check_worker())
    if not (await asyncio.wait([checking], timeout=10))[0]:
        yield Mark.NOTE, "The solver is being compiled, which takes a minute or two, once."
    if fault := await checking:
        yield Mark.FAULT, f"The solver cannot start, so there are no reviews or new dailies: {fault}"
    else:
        yield Mark.OK, "Solver: it starts."


def _check_installs(portal: Portal) -> Iterator[Check]:
    switch = "On the portal's Installation page, under Installation Contexts, tick"
    if portal.guild_install:
        yield Mark.OK, "Guild Install is on."
    else:
        yield Mark.FAULT, f"No server can add the bot. {switch} Guild Install."
    if portal.user_install:
        yield Mark.OK, "User Install is on."
    else:
        yield Mark.NOTE, f"Players cannot take the bot into other chats. {switch} User Install."
    if portal.default_scopes is not None and "bot" not in portal.default_scopes:
        yield (
            Mark.NOTE,
            (
                "The portal's install link adds the commands but not the bot, so such a server gets no "
                "daily post. On the "
                "Installation page, under Default Install Settings, add the scope bot to Guild Install; "
                "or use the link above."
            ),
        )
    if portal.entry_point:
        yield (
            Mark.NOTE,
            (
                f"Activities added the Entry Point command /{portal.entry_point}. The bot keeps it, but "
                "has no Activity "
                "to launch. To be rid of it, turn off Enable Activities on the portal's Activities, "
                "Settings page."
            ),
        )
