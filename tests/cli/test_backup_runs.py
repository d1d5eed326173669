"""Backups look after themselves, whatever comes: kills, full disks, upgrades, restores and neighbours."""

import asyncio
import logging
import os
import random
import shutil
import sqlite3
import subprocess
import sys
import tarfile
from contextlib import closing
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path
from types import SimpleNamespace

import pytest
from filelock import FileLock

from bot.admin import opening
from bot.admin.backup_folder import BackupFolder
from bot.admin.backups import FAILURE_NOTE, DailyBackups
from bot.play.calendar import HOUR
from bot.settings import Settings
from bot.store import backups, installation, migrate
from bot.store.database import StoreError, open_database
from bot.store.migrate import latest_version
from bot.tasks import in_background
from tests.cli.test_backups import schema_of
from tests.support.tables import DATA
from tests.support.world import Clock, known_game, scripted_app

RELEASED = "f3f9fa7"


class Killed(BaseException):
    pass


class Host:
    """One bot's files, with a clock and a backup disk that a test controls."""

    def __init__(self, folder, disk, clock):
        folder.mkdir()
        self.file, self.disk, self.clock = folder / "harp.db", disk, clock
        self.settings = Settings(None, str(self.file), backups=str(disk))
        self.backups = BackupFolder(disk, self.file)

    async def run(self):
        """Start, back up if that is due, and stop. Gives the failure that `doctor` would show."""
        async with opening.opened_database(self.settings) as database:
            await DailyBackups(database, self.file, self.disk, self.clock).back_up_if_due()
            return await installation.noted(database, FAILURE_NOTE)

    def kill_a_copy(self):
        scratch = self.disk / f".harp-copy-{len(list(self.disk.iterdir()))}-{self.clock.now}"
        scratch.mkdir()
        (scratch / "in-use").touch()
        shutil.copy(self.file, scratch / "harp.db")


@pytest.fixture
def disk(tmp_path, monkeypatch):
    """A folder with room for `disk.room` bytes."""
    state = SimpleNamespace(path=tmp_path / "backups", room=10**9)
    state.path.mkdir()
    real = shutil.disk_usage

    def usage(folder):
        used = sum(file.stat().st_size for file in state.path.rglob("*.db"))
        return real(folder)._replace(free=state.room - used) if folder == state.path else real(folder)

    monkeypatch.setattr(shutil, "disk_usage", usage)
    return state


@pytest.fixture
def clock(monkeypatch):
    moved = Clock("2027-01-01 12:00")

    class Now(datetime):
        @classmethod
        def now(cls, zone):
            return datetime.fromtimestamp(moved.now // 1000, UTC)

    for module in (opening, backups):
        monkeypatch.setattr(module, "datetime", Now)
    return moved


@pytest.mark.parametrize("seed", range(3))
async def test_there_is_always_a_good_backup_and_never_too_many(
    tmp_path, disk, clock, harp_bot, monkeypatch, caplog, seed
):
    rng = random.Random(seed)
    ours, theirs = (Host(tmp_path / name, disk.path, clock) for name in ("ours", "theirs"))
    shutil.copy(DATA / "schema-12.db", ours.file)
    await ours.run()
    await theirs.run()
    neighbours = set(theirs.backups.own())
    monkeypatch.setenv("HARP_DATABASE", str(ours.file))
    monkeypatch.setenv("HARP_BACKUPS", str(disk.path))
    size = ours.file.stat().st_size

    for event in rng.choices(["day", "kill", "disk", "restore", "go back"], [12, 3, 3, 1, 1], k=40):
        clock.now += rng.choice([5, 24, 24, 24, 200]) * HOUR
        if event == "kill":
            ours.kill_a_copy()
        elif event == "disk":
            disk.room = rng.choice([2, 5, 5, 100]) * size
        elif event in ("restore", "go back"):
            source = ours.backups.own()[-1].path if event == "restore" else DATA / "schema-12.db"
            source = shutil.copy(source, tmp_path / "chosen.db")
            assert (await asyncio.to_thread(harp_bot, "restore", source)).status == 0

        caplog.clear()
        try:
            failure = await ours.run()
        except StoreError as refusal:
            assert "no room" in str(refusal) and schema_of(ours.file) == 12
            continue

        newest = ours.backups.dailies()[-1]
        is_fresh = newest.taken_at.timestamp() * 1000 > clock.now - 24 * HOUR
        assert backups.is_whole(newest.path) and set(theirs.backups.own()) == neighbours
        assert is_fresh == (not failure) == ("backup failed" not in caplog.text)
        assert is_fresh or disk.room < 5 * size
        assert len(ours.backups.own()) <= 8 and len(list(ours.file.parent.glob("*replaced*.db"))) <= 5
        assert (
            not is_fresh or newest.taken_at.timestamp() * 1000 < clock.now or not list(disk.path.glob(".*"))
        )

    disk.room = 100 * size
    clock.now += 7 * 24 * HOUR
    await ours.run()
    await ours.run()
    assert {backup.kind for backup in ours.backups.own()} == {"daily"}
    assert not list(ours.file.parent.glob("*replaced*")) and not list(disk.path.glob(".*"))


async def test_the_last_good_backup_never_makes_room(tmp_path, disk, clock):
    host = Host(tmp_path / "bot", disk.path, clock)
    for _ in range(2):
        await host.run()
        clock.now += 24 * HOUR
    good, damaged = host.backups.dailies()
    damaged.path.write_bytes(b"\xab" * damaged.path.stat().st_size)
    disk.room = good.path.stat().st_size + 1
    assert "no room" in await host.run() and host.backups.dailies() == [good]


async def test_a_copy_that_another_process_is_making_is_left_alone(tmp_path, disk, clock):
    host = Host(tmp_path / "bot", disk.path, clock)
    (busy := disk.path / ".harp-copy-busy").mkdir()
    (disk.path / ".harp-copy-of-an-older-version").mkdir()
    with FileLock(busy / "in-use"):
        await host.run()
    assert list(disk.path.glob(".*")) == [busy]


async def test_two_bots_in_one_folder_keep_to_their_own_old_ones_too(
    tmp_path, disk, clock, harp_bot, monkeypatch
):
    one, other = (Host(tmp_path / name, disk.path, clock) for name in ("one", "other"))
    old = {}
    for day, (host, schema) in enumerate(((one, 12), (other, 7)), 1):
        shutil.copy(DATA / f"schema-{schema}.db", host.file)
        old[host] = shutil.copy(host.file, disk.path / f"harp-daily-2026120{day}-000000.db")
    await other.run()
    for _ in range(7):
        await one.run()
        clock.now += 24 * HOUR
    assert (old[one].exists(), old[other].exists()) == (False, True)
    assert (len(one.backups.dailies()), len(other.backups.dailies())) == (7, 2)

    newest = other.backups.own()[-1].path
    other.file.unlink()
    monkeypatch.setenv("HARP_DATABASE", str(other.file))
    monkeypatch.setenv("HARP_BACKUPS", str(disk.path))
    monkeypatch.setattr("builtins.input", lambda question: "n")
    assert str(newest) in (await asyncio.to_thread(harp_bot, "restore")).out


async def test_kills_during_an_upgrade_leave_one_backup_from_before_it(tmp_path, disk, clock, monkeypatch):
    host = Host(tmp_path / "bot", disk.path, clock)
    shutil.copy(DATA / "schema-4.db", host.file)
    statements = migrate._statements
    for fatal in ("erasures", "first_day"):

        def until_killed(script, fatal=fatal):
            if fatal in script:
                raise Killed
            return statements(script)

        with monkeypatch.context() as patch, pytest.raises(Killed):
            patch.setattr(migrate, "_statements", until_killed)
            await host.run()
        clock.now += 60_000

    kept = []
    for _ in range(8):
        await host.run()
        kept.append([backup.path for backup in host.backups.own() if backup.kind == "before-upgrade"])
        assert all(schema_of(path) == 4 and "schema-4" in path.name for path in kept[-1])
        clock.now += 24 * HOUR
    assert list(map(len, kept)) == [1] * 7 + [0]


async def test_no_background_task_dies_unnoticed(tmp_path, disk, clock, caplog, monkeypatch):
    async def buggy():
        raise KeyError("planted")

    await asyncio.wait([in_background(buggy())])
    await asyncio.sleep(0)
    monkeypatch.setattr(BackupFolder, "dailies", lambda folder: {}["planted"])
    assert "planted" in await Host(tmp_path / "bot", disk.path, clock).run()
    assert [record.levelno for record in caplog.records if record.exc_info] == [logging.ERROR] * 2


@pytest.mark.parametrize("schema", [1, 4, 7, 12])
async def test_a_restore_keeps_the_schema_and_forgets_again(tmp_path, disk, clock, harp_bot, schema):
    file = shutil.copy(DATA / f"schema-{schema}.db", tmp_path / "harp.db")
    settings = Settings(None, str(file))
    async with opening.opened_database(settings) as database:
        await (await scripted_app(database, erasures_file=settings.erasures_file)).privacy.forget(1)
    (backup,) = BackupFolder(settings.backup_folder, file).own()

    told = (await asyncio.to_thread(harp_bot, "restore", backup.path)).out
    assert f"It has schema {schema}, and this version has {latest_version()}" in told
    assert "stay forgotten: 1" in told and schema_of(file) == schema
    with closing(sqlite3.connect(file)) as restored:
        assert {row[0] for row in restored.execute("SELECT player FROM games")} & {1, 2} == {2}
        (listed,) = restored.execute("SELECT COUNT(*) FROM standings").fetchone()
        if schema > 1:  # that file has a band for each score, which no release wrote
            assert restored.execute("SELECT SUM(players) FROM bands").fetchone() == (listed,)


@pytest.mark.slow
async def test_the_released_version_runs_on_the_way_back(tmp_path, harp_bot):
    archive = subprocess.run(["git", "archive", RELEASED], cwd=Path(__file__).parents[2], capture_output=True)
    if archive.returncode:
        pytest.skip("needs the project's git history")
    with tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
        files.extractall(tmp_path / "released", filter="data")

    def released_version():
        environment = os.environ | {"PYTHONPATH": str(tmp_path / "released")}
        command = [sys.executable, "-m", "bot", "play"]
        return subprocess.run(command, input="quit\n", env=environment, capture_output=True, text=True)

    assert released_version().returncode == 0
    settings = Settings(None, str(tmp_path / "harp.db"))
    async with opening.opened_database(settings):
        assert "newer version" in released_version().stderr
    (backup,) = (tmp_path / "harp-backups").glob("*before-upgrade*")
    await asyncio.to_thread(harp_bot, "restore", backup)
    assert released_version().returncode == 0


async def test_a_restore_ends_no_streak_and_repeats_no_post(tmp_path, harp_bot, monkeypatch):
    clock = Clock("2027-01-01 15:00")
    monkeypatch.setattr("bot.admin.commands.system_clock", clock)
    await asyncio.to_thread(harp_bot, "restore", shutil.copy(DATA / "schema-12.db", tmp_path / "old.db"))
    database = await open_database(str(tmp_path / "harp.db"))
    app = await scripted_app(database, clock)
    assert await app.posts.due(lambda server: True) == []
    await app.outages.note_running()
    clock.set("2027-01-02 08:00")
    assert ((await app.streaks.of_player(1)).current, await app.streaks.of_server(500)) == (7, 7)
    assert len(await app.posts.due(lambda server: True)) == 1
    await database.close()


async def test_a_forgotten_name_leaves_the_file_with_any_build_of_sqlite(tmp_path, monkeypatch):
    def never_wiping(*args, **kwargs):
        connection = connect(*args, **kwargs)
        connection.execute("PRAGMA secure_delete = OFF")
        return connection

    connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", never_wiping)
    file = shutil.copy(DATA / "schema-12.db", tmp_path / "harp.db")
    with closing(sqlite3.connect(file, isolation_level=None)) as old:
        old.execute("INSERT INTO players (id, name) VALUES (77, ?)", ("Forgotten Earlier" * 500,))
        old.execute("DELETE FROM players WHERE id = 77")
    assert b"Forgotten Earlier" in file.read_bytes()

    async with opening.opened_database(Settings(None, str(file))) as database:
        app = await scripted_app(database)
        await known_game(app, 2)
        await app.privacy.forget(2)
        held = file.read_bytes() + Path(f"{file}-wal").read_bytes()
    assert b"Player 1" in held and b"Player 2" not in held and b"Forgotten Earlier" not in held
