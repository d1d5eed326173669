"""The database fails under a running bot, or before its start."""

import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from bot.store.backups import back_up
from support.loopback.player import move_count
from support.loopback.server import EPHEMERAL


def sql(bot, statement):
    with closing(sqlite3.connect(bot.database, isolation_level=None, timeout=30)) as connection:
        return connection.execute(statement).fetchall()


def overwrite(bot, offset, data):
    """Change bytes of the database file, after moving into it all that the write-ahead log holds."""
    assert sql(bot, "PRAGMA wal_checkpoint(TRUNCATE)") == [(0, 0, 0)]
    with bot.database.open("r+b") as file:
        file.seek(offset)
        file.write(data)


async def assert_refused(player, board, words):
    reply = await player.press(board, "Draw")
    assert words in reply["content"]
    assert reply["flags"] & EPHEMERAL


async def assert_the_same_button_now_works(player, board):
    reply = await player.press(board, "Draw")
    assert "earlier position" not in reply["content"]
    assert move_count(reply) > move_count(board)


async def test_a_full_disk(bot, player, board):
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("needs Linux")
    usual = resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE)
    # No file of the bot's may grow past this: room for its log, and none for the write-ahead log.
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (20_000, usual[1]))
    await assert_refused(player, board, "disk is full")
    assert "Free some space" in bot.log
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, usual)
    await assert_the_same_button_now_works(player, board)


async def test_a_locked_database(bot, player, board):
    with closing(sqlite3.connect(bot.database, isolation_level=None, timeout=30)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        await assert_refused(player, board, "Try again")
    assert "locked by another program" in bot.log
    await assert_the_same_button_now_works(player, board)


async def test_a_database_that_turns_read_only(bot, player, board):
    # SQLite does not write to a file whose header asks for a later writer. Permissions bind no open file.
    overwrite(bot, 18, b"\3")
    await assert_refused(player, board, "cannot write")
    assert "is read-only" in bot.log
    bot.kill()
    with bot.database.open("r+b") as file:
        file.seek(18)
        file.write(b"\2")
    await bot.start()
    await assert_the_same_button_now_works(player, board)


async def test_a_read_only_file_stops_the_start(bot):
    bot.database.touch(0o444)
    prefix = ()
    if os.geteuid() == 0:
        if not shutil.which("setpriv"):
            pytest.skip("root may write to any file")
        prefix = ("setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override")
    assert await bot.run(prefix=prefix) == 1
    assert "is read-only. Let the bot's user write" in bot.log


async def test_damage_is_reported_and_a_restore_mends_it(bot, player, board):
    drawn = await player.press(board, "Draw")
    back_up(bot.database, bot.folder / "saved.db", lambda done, total: None)
    later = await player.press(drawn, "Draw")
    ((page, size),) = sql(
        bot, "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = 'games'"
    )
    overwrite(bot, (page - 1) * size, b"\xab" * size)
    await assert_refused(player, later, "damaged")
    assert "harp-bot restore" in bot.log
    assert await bot.run("doctor") == 1
    assert await bot.run("restore", "saved.db") == 0
    await bot.start()
    reply = await player.press(later, "Draw")
    assert ("out of date" in reply["content"], move_count(reply)) == (True, move_count(drawn))
    await assert_the_same_button_now_works(player, reply)


async def test_a_file_that_is_no_database_stops_the_start(bot):
    bot.database.write_bytes(b"rubbish" * 1000)
    assert await bot.run() == 1
    assert "is damaged, or is not a database" in bot.log
    assert bot.database.read_bytes() == b"rubbish" * 1000


async def test_a_newer_database_stops_the_start(bot, discord, board):
    await bot.stop()
    sql(bot, "INSERT INTO schema_versions VALUES (999)")
    before = bot.database.read_bytes()
    assert await bot.run() == 1
    assert "from a newer version of Harp Bot" in bot.log
    assert (bot.database.read_bytes(), discord.gateway.logins) == (before, 1)
