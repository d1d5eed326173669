import asyncio
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.store import backups, transfer
from bot.store.database import StoreError, open_database
from bot.store.installation import check_writable
from tests.support.tables import DATA


def rows(path, sql):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(sql).fetchall()


def dump(path):
    """Every row of every table."""
    with closing(sqlite3.connect(path)) as connection:
        connection.row_factory = lambda cursor, values: dict(sqlite3.Row(cursor, values))
        tables = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {t["name"]: connection.execute(f"SELECT * FROM {t['name']}").fetchall() for t in tables}


def played(path):
    """All but what a restore notes, and its mark against a second post."""
    tables = dump(path)
    notes = [row for row in tables["installation"] if not row["name"].startswith(("lost", "copy", "backups"))]
    return tables | {"installation": notes, "servers": [row | {"posts_from": 0} for row in tables["servers"]]}


def damage(path):
    data = bytearray(Path(path).read_bytes())
    data[8192:] = b"\xab" * (len(data) - 8192)
    Path(path).write_bytes(data)


@pytest.fixture
async def live(tmp_path):
    """The database of `harp_bot`, with games, dailies and settings in it."""
    path = Path(shutil.copy(DATA / "schema-1.db", tmp_path / "harp.db"))
    await (await open_database(str(path))).close()
    return path


def test_a_restore_brings_everything_back(harp_bot, live, tmp_path):
    assert harp_bot("backup", "saved.db").status == 0
    before = played(live)
    assert (tmp_path / "saved.db").stat().st_mode & 0o077 == 0
    for _ in range(2):
        rows(live, "UPDATE games SET revision = revision + 3, steps = ''")
        replaced = dump(live)
        result = harp_bot("restore", "saved.db")
        assert played(live) == before
        assert dump(result.out.split("a week as ")[1].strip()) == replaced


def test_a_backup_is_one_moment_of_a_database_in_use(live, tmp_path, monkeypatch):
    def write_meanwhile(done, total):
        writer.execute("UPDATE games SET hints = hints + 1")
        steps.append(done)
        assert len(steps) <= total, "the copy keeps starting again"

    monkeypatch.setattr(backups, "_PAGES_A_STEP", 2)
    steps = []
    with closing(sqlite3.connect(live, isolation_level=None)) as writer:
        writer.execute("UPDATE games SET hints = 100")
        backups.back_up(live, tmp_path / "saved.db", write_meanwhile)
    assert len(steps) > 1
    assert rows(tmp_path / "saved.db", "SELECT DISTINCT hints FROM games") == [(100,)]


def test_backup_refusals(harp_bot, live, tmp_path, monkeypatch):
    assert "never overwrites" in harp_bot("backup", live).err
    assert "is a file, and not a folder" in harp_bot("backup", "harp.db/saved.db").err
    damage(live)
    assert "damaged" in harp_bot("backup").err
    live.unlink()
    assert "There is no database" in harp_bot("backup").err
    assert list(tmp_path.iterdir()) == []
    monkeypatch.setenv("HARP_DATABASE", "postgresql://localhost/harp")
    assert "pg_dump" in harp_bot("backup").err


def test_a_damaged_database_is_replaced_and_kept(harp_bot, live, tmp_path):
    harp_bot("backup")
    before = played(live)
    (saved,) = tmp_path.glob("harp-2*.db")
    live.write_bytes(b"rubbish" * 1000)
    assert harp_bot("restore", saved).status == 0
    assert played(live) == before
    assert [path.read_bytes() for path in tmp_path.glob("harp-replaced-*.db")] == [b"rubbish" * 1000]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (damage, "is damaged"),
        (lambda path: rows(path, "INSERT INTO schema_versions VALUES (999)"), "newer version"),
        (lambda path: rows(path, "DROP TABLE schema_versions"), "not a Harp Bot database"),
        (lambda path: Path(path).write_bytes(b""), "not a Harp Bot database"),
        (lambda path: Path(path).unlink(), "There is no database"),
    ],
)
def test_a_bad_backup_changes_nothing(harp_bot, live, spoil, cause):
    harp_bot("backup", "saved.db")
    spoil("saved.db")
    before = live.read_bytes()
    result = harp_bot("restore", "saved.db")
    assert (result.status, cause in result.err, live.read_bytes()) == (1, True, before)


async def test_a_database_in_use_is_not_replaced(live, tmp_path):
    backups.back_up(live, tmp_path / "saved.db", lambda done, total: None)
    running = await open_database(str(live))
    with pytest.raises(StoreError, match="Stop the bot"):
        await backups.restore(tmp_path / "saved.db", live, lambda done, total: None, check_writable)
    await running.close()


async def test_the_copy_to_postgres_is_whole_and_happens_once(harp_bot, live, postgres_url, monkeypatch):
    monkeypatch.setenv("HARP_DATABASE", postgres_url)
    monkeypatch.setattr(transfer, "_BATCH", 2)
    assert (await asyncio.to_thread(harp_bot, "copy-to-postgres", live)).status == 0
    assert "not empty" in (await asyncio.to_thread(harp_bot, "copy-to-postgres", live)).err
    database = await open_database(postgres_url)
    copied = {table: await database.fetch(f"SELECT * FROM {table}") for table in dump(live)}
    await database.close()
    assert {table: copied[table] for table in copied} == dump(live)


async def test_a_copy_that_differs_is_rolled_back(live, postgres_url):
    database = await open_database(postgres_url)
    await database.execute(
        "CREATE FUNCTION spoil() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN NEW.hints = 99; RETURN NEW; END'"
    )
    await database.execute(
        "CREATE TRIGGER spoil BEFORE INSERT ON games FOR EACH ROW EXECUTE FUNCTION spoil()"
    )
    with pytest.raises(StoreError, match="copy of games differs"):
        await transfer.copy_to_postgres(live, postgres_url, lambda done, total: None)
    left = await database.fetch("SELECT * FROM players")
    await database.close()
    assert left == []


def test_the_copy_needs_a_postgres_url(harp_bot, live):
    assert "postgresql:// URL" in harp_bot("copy-to-postgres", live).err
