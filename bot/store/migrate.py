"""Applies the numbered files in `migrations/`, all in one transaction: an upgrade is whole or not begun."""

import re
import sqlite3
from collections.abc import Iterator
from importlib import resources

from bot.store.driver import Driver, StoreError, Trouble

VERSIONS = "schema_versions"


def migrations() -> dict[int, str]:
    """The SQL of each schema version, oldest first."""
    files = (resources.files("bot.store") / "migrations").iterdir()
    numbered = {int(file.name.partition("_")[0]): file for file in files if file.name.endswith(".sql")}
    return {version: numbered[version].read_text(encoding="utf-8") for version in sorted(numbered)}


def latest_version() -> int:
    return max(migrations(), default=0)


async def schema_version(database: Driver) -> int:
    """The database's version, 0 when it is empty. One that a newer release wrote is refused."""
    if VERSIONS not in await database.tables():
        return 0
    (row,) = await database.fetch(f"SELECT COALESCE(MAX(version), 0) AS version FROM {VERSIONS}")
    version: int = row["version"]
    if version > latest_version():
        raise StoreError(
            f"The database {database.name} is from a newer version of Harp Bot (schema {version}; this "
            f"version knows up to {latest_version()}). Upgrade the bot, or restore a backup from before "
            "the upgrade. Nothing was changed.",
            Trouble.NEWER,
        )
    return version


async def migrate(database: Driver) -> None:
    current = await schema_version(database)
    if current == latest_version():
        return

    async with database.schema_change() as queries:
        await queries.execute(f"CREATE TABLE IF NOT EXISTS {VERSIONS} (version BIGINT PRIMARY KEY)")
        for version, script in migrations().items():
            # No row is added for a version that is applied already, perhaps just now by another process.
            if await queries.execute(f"INSERT INTO {VERSIONS} VALUES (?) ON CONFLICT DO NOTHING", version):
                for statement in _statements(script):
                    await queries.execute(statement)


def _statements(script: str) -> Iterator[str]:
    """Split at each semicolon that is outside strings and comments."""
    statement = ""
    for piece in script.split(";"):
        statement += piece + ";"
        if sqlite3.complete_statement(statement):
            if re.sub(r"--.*|[;\s]", "", statement):
                yield statement
            statement = ""
