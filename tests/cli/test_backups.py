"""The backups that the bot keeps by itself, and the slips that could cost a database."""

import asyncio
import os
import shutil
import sqlite3
import threading
from contextlib import closing

import pytest

from bot.admin import BAD_SETTINGS
from bot.admin import backup_folder as admin_backups
from bot.admin.backup_folder import BackupFolder
from bot.admin.backups import DailyBackups
from bot.play.calendar import HOUR
from bot.store import backups
from bot.store.database import open_database
from bot.store.migrate import latest_version
from tests.support.tables import DATA
from tests.support.world import Clock, known_game, scripted_app

ANN = 111_222_333_444


def schema_of(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("SELECT MAX(version) FROM schema_versions").fetchone()[0]


def backups_in(folder, database):
    return BackupFolder(folder, database).own()


def names(folder):
    return sorted(path.name for path in folder.iterdir())


@pytest.fixture
def play(harp_bot, monkeypatch):
    """Opens the database as the bot does, through the terminal game."""
    monkeypatch.setattr("builtins.input", lambda prompt: "quit")
    monkeypatch.setattr("bot.play.searcher.Searcher.warm_up", lambda searcher: None)
    return lambda: harp_bot("play")


@pytest.fixture
def daily(database, tmp_path):
    clock = Clock()
    return DailyBackups(database, tmp_path / "harp.db", tmp_path / "harp-backups", clock), clock


async def test_a_week_of_daily_backups_is_kept_for_their_owner_alone(daily, database, tmp_path):
    keeper, clock = daily
    (folder := tmp_path / "harp-backups").mkdir()
    await scripted_app(database)
    for other in ("harp-20200101-000000.db", "harp-before-upgrade-20260304-130000.db"):
        backups.back_up(tmp_path / "harp.db", folder / other, backups.no_progress)
    for stranger in ("harp-20270101-240000.db", "notes.txt"):
        (folder / stranger).touch()
    for _ in range(4 * 9):
        await keeper.back_up_if_due()
        clock.now += 6 * HOUR
    code = backups.origin_of(tmp_path / "harp.db").installation
    dailies = [f"harp-daily-202603{day:02}-120000-{code}.db" for day in range(6, 13)]
    assert names(folder) == ["harp-20200101-000000.db", "harp-20270101-240000.db", *dailies, "notes.txt"]
    assert {(folder / name).stat().st_mode & 0o777 for name in dailies} == {0o600}
    assert schema_of(folder / dailies[-1]) == latest_version()

    clock.now += 60 * 24 * HOUR
    await keeper.back_up_if_due()
    assert len(backups_in(folder, tmp_path / "harp.db")) == 8, "a long pause costs no backup but the oldest"


async def test_moves_are_saved_while_a_backup_is_made_and_a_stop_ends_it(
    daily, database, tmp_path, monkeypatch
):
    keeper, _ = daily
    copying, go_on, take = threading.Event(), threading.Event(), admin_backups.take_backup

    def held(source, out, progress):
        def wait(done, total):
            copying.set()
            assert go_on.wait(30)
            progress(done, total)

        try:
            take(source, out, wait)
        finally:
            copying.clear()

    monkeypatch.setattr(backups, "_PAGES_A_STEP", 2)
    monkeypatch.setattr(admin_backups, "take_backup", held)
    running = asyncio.create_task(keeper.run())
    assert await asyncio.to_thread(copying.wait, 30)
    assert (await known_game(await scripted_app(database))).open
    running.cancel()
    await asyncio.wait([running])
    go_on.set()
    async with asyncio.timeout(30):
        while copying.is_set():
            await asyncio.sleep(0.01)
    assert names(tmp_path / "harp-backups") == []


async def test_a_failure_is_logged_and_shown_by_doctor(daily, harp_bot, tmp_path, caplog, monkeypatch):
    async def starts():
        return None

    monkeypatch.setattr("bot.admin.doctor.check_worker", starts)
    keeper, _ = daily
    (tmp_path / "harp-backups").touch()
    await keeper.back_up_if_due()
    assert "The daily backup failed" in caplog.text
    assert "FAULT The last daily backup failed" in (await asyncio.to_thread(harp_bot, "doctor")).out
    (tmp_path / "harp-backups").unlink()
    await keeper.back_up_if_due()
    report = (await asyncio.to_thread(harp_bot, "doctor")).out
    assert "backup failed" not in report and "the newest from 2026-03-04 12:00 UTC" in report

    monkeypatch.setenv("HARP_DATABASE", "mysql://elsewhere")
    assert "the server's job" in (await asyncio.to_thread(harp_bot, "doctor")).out


def test_an_upgrade_takes_a_backup_first_and_waits_if_that_fails(play, tmp_path, monkeypatch):
    shutil.copy(DATA / "schema-4.db", tmp_path / "harp.db")
    (tmp_path / "disk").touch()
    monkeypatch.setenv("HARP_BACKUPS", str(tmp_path / "disk" / "backups"))
    refused = play()
    assert (refused.status, schema_of(tmp_path / "harp.db")) == (1, 4)
    assert "the backup before it failed" in refused.err

    (tmp_path / "disk").unlink()
    assert play().status == play().status == 0
    (backup,) = backups_in(tmp_path / "disk" / "backups", tmp_path / "harp.db")
    assert (schema_of(backup.path), schema_of(tmp_path / "harp.db")) == (4, latest_version())


@pytest.mark.parametrize("trace", ["harp-backups/harp-daily-20260304-120000.db", "harp.db.erasures"])
@pytest.mark.parametrize("empty", [False, True])
def test_a_database_that_has_gone_is_not_made_anew(play, tmp_path, trace, empty):
    (tmp_path / trace).parent.mkdir(exist_ok=True)
    (tmp_path / trace).touch()
    if empty:
        (tmp_path / "harp.db").touch()
    stopped = play()
    assert stopped.status == BAD_SETTINGS and (tmp_path / "harp.db").exists() == empty
    assert "harp-bot restore" in stopped.err and trace.partition("/")[0] in stopped.err
    (tmp_path / trace).unlink()
    assert play().status == 0


@pytest.mark.parametrize("out", ["new/place/", "new/place", "new.d/"])
def test_a_folder_that_is_missing_is_made(harp_bot, play, tmp_path, out):
    play()
    result = harp_bot("backup", out)
    assert f"Backed up {tmp_path / 'harp.db'} to " in result.out
    assert len(backups_in(tmp_path / out, tmp_path / "harp.db")) == 1


def test_a_default_database_that_no_bot_has_served_is_not_passed_off(harp_bot, play, tmp_path, monkeypatch):
    monkeypatch.delenv("HARP_DATABASE")
    monkeypatch.setattr("bot.settings._data_folder", lambda: tmp_path / "data")
    play()
    refused = harp_bot("backup", "saved")
    assert refused.status == 1 and f"No bot has ever run on {tmp_path / 'data' / 'harp.db'}" in refused.err
    shutil.copy(DATA / "schema-1.db", tmp_path / "data" / "harp.db")
    assert harp_bot("backup", "saved").status == 0


@pytest.mark.parametrize("by_hand", [False, True])
async def test_a_player_stays_forgotten_when_only_the_backups_survive(
    harp_bot, tmp_path, monkeypatch, by_hand
):
    file, folder = tmp_path / "disk" / "harp.db", tmp_path / "other-disk"
    monkeypatch.setenv("HARP_DATABASE", str(file))
    monkeypatch.setenv("HARP_BACKUPS", str(folder))
    database = await open_database(str(file))
    app = await scripted_app(database, erasures_file=file.with_name("harp.db.erasures"))
    await known_game(app, ANN)
    await known_game(app, 7)
    if by_hand:
        await asyncio.to_thread(harp_bot, "backup", folder)
    else:
        await DailyBackups(database, file, folder, app.clock).back_up_if_due()
    (backup,) = backups_in(folder, file)
    written = backup.path.read_bytes()
    await app.privacy.forget(ANN)
    await database.close()
    shutil.rmtree(file.parent)

    monkeypatch.setattr("builtins.input", lambda question: "n")
    declined = await asyncio.to_thread(harp_bot, "restore")
    assert str(backup.path) in declined.out and declined.status == 1 and not os.path.exists(file)
    monkeypatch.setattr("builtins.input", lambda question: "y")
    assert "stay forgotten: 1" in (await asyncio.to_thread(harp_bot, "restore")).out
    with closing(sqlite3.connect(file)) as restored:
        assert restored.execute("SELECT player FROM games").fetchall() == [(7,)]
    assert backup.path.read_bytes() == written


def test_restore_offers_the_newest_or_says_that_there_is_none(harp_bot, tmp_path, monkeypatch):
    assert "There is no backup" in harp_bot("restore").err
    (folder := tmp_path / "harp-backups").mkdir()
    for name in ("daily-20260301-000000", "before-upgrade-20260303-000000", "20260302-000000"):
        shutil.copy(DATA / "schema-7.db", folder / f"harp-{name}.db")
    for useless in ("20270101-240000", "daily-20260304-000000"):
        (folder / f"harp-{useless}.db").touch()
    monkeypatch.setattr("builtins.input", lambda question: "")
    assert "harp-before-upgrade-20260303-000000.db" in harp_bot("restore").out
