import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.store import migrate, sqlite
from bot.store.database import StoreError, connect, open_database
from bot.store.driver import Trouble
from engine.wording import say


@pytest.fixture
async def pairs(any_database):
    await any_database.execute("CREATE TABLE pairs (id BIGINT PRIMARY KEY, word TEXT)")
    return any_database


async def ids(queries):
    return [row["id"] for row in await queries.fetch("SELECT id FROM pairs ORDER BY id")]


async def test_both_drivers_give_the_same_answers(pairs):
    await pairs.execute_many("INSERT INTO pairs VALUES (?, ?)", [(1, "a"), (2**62, "♥?")])
    assert await pairs.execute("INSERT INTO pairs VALUES (?, ?) ON CONFLICT DO NOTHING", 1, "b") == 0
    assert await pairs.execute("UPDATE pairs SET word = word") == 2
    assert await pairs.fetch("SELECT * FROM pairs WHERE word = '♥?' AND id > ?", 1) == [
        {"id": 2**62, "word": "♥?"}
    ]
    assert await pairs.fetch_one("SELECT id FROM pairs WHERE id = ?", 7) is None
    assert await pairs.fetch_one("INSERT INTO pairs VALUES (?, NULL) RETURNING id", 3) == {"id": 3}
    assert await pairs.execute("DELETE FROM pairs WHERE id = ? RETURNING id", 3) == 1
    total = (await pairs.fetch_one("SELECT SUM(id) AS total FROM pairs"))["total"]
    assert (total, type(total)) == (2**62 + 1, int)


async def test_an_exception_rolls_the_transaction_back(pairs):
    with pytest.raises(KeyError):
        async with pairs.transaction() as queries:
            await queries.execute("INSERT INTO pairs VALUES (1, 'a')")
            assert await ids(queries) == [1]
            raise KeyError
    assert await ids(pairs) == []


async def test_a_batch_is_written_whole_or_not_at_all(pairs):
    with pytest.raises(Exception, match=r"(?i)unique"):
        await pairs.execute_many("INSERT INTO pairs VALUES (?, 'a')", [(1,), (2,), (1,)])
    assert await ids(pairs) == []


async def test_other_tasks_neither_see_nor_join_an_open_transaction(pairs):
    written = asyncio.Event()

    async def never_commit():
        async with pairs.transaction() as queries:
            await queries.execute("INSERT INTO pairs VALUES (1, 'a')")
            written.set()
            await asyncio.Event().wait()

    abandoned = asyncio.create_task(never_commit())
    await written.wait()
    assert await ids(pairs) == []
    other = asyncio.create_task(pairs.execute("INSERT INTO pairs VALUES (2, 'b')"))
    await asyncio.sleep(0.01)
    abandoned.cancel()
    await asyncio.gather(abandoned, other, return_exceptions=True)
    assert await ids(pairs) == [2]


@pytest.mark.parametrize("turns", range(1, 6))
async def test_a_transaction_cancelled_as_it_begins_leaves_nothing_open(pairs, turns):
    async def begin():
        async with pairs.transaction():
            await asyncio.Event().wait()

    task = asyncio.create_task(begin())
    for _ in range(turns):
        await asyncio.sleep(0)
    task.cancel()
    await asyncio.gather(task, return_exceptions=True)
    await pairs.execute("INSERT INTO pairs VALUES (1, 'a')")
    assert await ids(pairs) == [1]


async def test_a_lock_held_elsewhere_is_reported_and_reads_go_on(pairs, any_target):
    await pairs.execute("INSERT INTO pairs VALUES (1, 'a')")
    with_lock = await connect(any_target)
    async with with_lock.transaction() as queries:
        await queries.execute("UPDATE pairs SET word = 'b'")
        assert await ids(pairs) == [1]
        with pytest.raises(StoreError, match="locked") as caught:
            await pairs.execute("UPDATE pairs SET word = 'c'")
    await with_lock.close()
    assert "Try again" in say(caught.value.phrase)
    assert await pairs.execute("UPDATE pairs SET word = 'c'") == 1


async def test_a_busy_event_loop_is_not_taken_for_a_lock(database, monkeypatch):
    monkeypatch.setattr(sqlite, "LOCK_SECONDS", 0)
    await database.execute("CREATE TABLE pairs (id BIGINT)")
    insert = "INSERT INTO pairs VALUES (?)"
    await asyncio.gather(
        *(database.execute(insert, n) if n % 5 else database.execute_many(insert, [(n,)]) for n in range(50))
    )
    assert await ids(database) == list(range(50))


async def test_simultaneous_starts_apply_each_migration_once(any_target, monkeypatch):
    scripts = {1: "-- a; comment?\nCREATE TABLE t (w TEXT);", 2: "INSERT INTO t VALUES ('a;b');\n-- end\n"}
    monkeypatch.setattr(migrate, "migrations", lambda: scripts)
    for database in await asyncio.gather(*(open_database(any_target) for _ in range(4))):
        rows = await database.fetch("SELECT w FROM t")
        await database.close()
        assert rows == [{"w": "a;b"}]


async def test_a_failed_upgrade_leaves_the_version_from_before_it_began(any_target, monkeypatch):
    scripts = {1: "CREATE TABLE t (w TEXT);"}
    monkeypatch.setattr(migrate, "migrations", lambda: scripts)
    await (await open_database(any_target)).close()
    scripts |= {2: "CREATE TABLE u (w TEXT);", 3: "CREATE TABLE v (w TEXT); INSERT INTO absent VALUES (1)"}
    with pytest.raises(Exception, match="absent"):
        await open_database(any_target)
    database = await connect(any_target)
    state = await migrate.schema_version(database), await database.tables()
    await database.close()
    assert state == (1, ["schema_versions", "t"])


async def test_a_database_from_a_newer_version_is_refused(any_database, any_target):
    await any_database.execute("CREATE TABLE IF NOT EXISTS schema_versions (version BIGINT)")
    await any_database.execute("INSERT INTO schema_versions VALUES (999)")
    with pytest.raises(StoreError, match=r"newer version.*Upgrade"):
        await open_database(any_target)


async def test_a_new_file_is_private_and_in_wal_mode(tmp_path):
    path = tmp_path / "new" / "folder" / "harp.db"
    await (await open_database(str(path))).close()
    assert path.stat().st_mode & 0o077 == 0
    with closing(sqlite3.connect(path)) as raw:
        assert raw.execute("PRAGMA journal_mode").fetchone() == ("wal",)


async def test_a_file_that_is_no_database_is_left_alone(tmp_path):
    path = tmp_path / "notes.txt"
    path.write_text("shopping list\n" * 100)
    with pytest.raises(StoreError, match="damaged, or is not a database"):
        await open_database(str(path))
    assert path.read_text() == "shopping list\n" * 100


async def test_a_full_database_says_so_and_recovers(database):
    await database.execute("CREATE TABLE t (w TEXT)")
    await database.execute("PRAGMA max_page_count = 1")
    with pytest.raises(StoreError, match="disk is full") as caught:
        await database.execute("INSERT INTO t VALUES (?)", "x" * 100_000)
    assert caught.value.trouble is Trouble.FULL
    await database.execute("PRAGMA max_page_count = 100000")
    assert await database.execute("INSERT INTO t VALUES (?)", "x" * 100_000) == 1


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("postgresql://harp:hunter2@127.0.0.1:{port}/harp", "cannot be reached"),
        ("postgresql://127.0.0.1:{port}/harp?password=hunter2", "cannot be reached"),
        ("postgresql://harp:hunter2/x@127.0.0.1:{port}/harp", "malformed"),
        ("postgresql://harp:x@hunter2@127.0.0.1:{port}/harp", "malformed"),
        ("postgresql://harp:hunter2", "malformed"),
        ("mysql://harp:hunter2@127.0.0.1:{port}/harp", "cannot be a mysql:// URL"),
    ],
)
async def test_a_bad_url_is_explained_without_its_password(url, cause, deaf_port):
    pytest.importorskip("asyncpg")
    with pytest.raises(StoreError, match=cause) as caught:
        await open_database(url.format(port=deaf_port))
    assert "hunter2" not in str(caught.value)


async def test_postgres_recovers_from_a_lost_connection(postgres_url):
    database = await open_database(postgres_url)
    with pytest.raises(StoreError, match="cannot be reached"):
        async with database.transaction() as queries:
            await queries.fetch("SELECT pg_terminate_backend(pg_backend_pid())")
    assert await database.fetch_one("SELECT 1 AS one") == {"one": 1}
    await database.close()


async def test_an_old_sqlite_is_refused_by_name(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    with pytest.raises(StoreError, match=r"needs 3\.35"):
        await open_database(str(tmp_path / "harp.db"))


async def test_a_row_by_its_id_is_the_last_one_committed(pairs):
    assert await pairs.fetch_one("SELECT * FROM pairs WHERE id = ?", 1) is None
    async with pairs.transaction() as transaction:
        await transaction.execute("INSERT INTO pairs VALUES (1, NULL)")
        assert (await transaction.fetch_one("SELECT * FROM pairs WHERE id = ?", 1))["id"] == 1
        assert await pairs.fetch_one("SELECT * FROM pairs WHERE id = ?", 1) is None
    assert (await pairs.fetch_one("SELECT * FROM pairs WHERE id = ?", 1))["id"] == 1
