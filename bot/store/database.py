"""Opens the database that a setting names: a SQLite file or a PostgreSQL URL."""

from pathlib import Path

from bot.store.driver import Database, DatabaseRow, Driver, Queries, StoreError
from bot.store.migrate import migrate
from bot.store.sqlite import Sqlite

__all__ = ["Database", "DatabaseRow", "Queries", "StoreError", "connect", "is_postgres", "open_database"]


def is_postgres(target: str) -> bool:
    return target.lower().startswith(("postgres://", "postgresql://"))


async def connect(target: str) -> Driver:
    """Connect, and leave the schema as it is."""
    if is_postgres(target):
        try:
            from bot.store.postgres import Postgres
        except ModuleNotFoundError as error:
            raise StoreError(
                "PostgreSQL needs the asyncpg package. In the project's folder, run: "
                'pip install ".[postgres]"'
            ) from error
        return await Postgres.connect(target)
    if "://" in target:
        # The rest of the URL may hold a password.
        raise StoreError(
            f"The database cannot be a {target.partition('://')[0]}:// URL. "
            "Give the path of a SQLite file, or a postgresql:// URL."
        )
    return await Sqlite.connect(Path(target).expanduser())


async def open_database(target: str) -> Database:
    """Connect, and bring the schema up to date. A missing SQLite file is created, with its folders."""
    database = await connect(target)
    try:
        await migrate(database)
    except BaseException:
        await database.close()
        raise
    return database
