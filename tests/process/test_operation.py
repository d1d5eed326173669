"""What an admin relies on: the search worker, the log, the health endpoint, doctor and several processes."""

import asyncio
import os
import shutil
import signal
import socket
import sqlite3
import sys
from contextlib import closing
from dataclasses import replace

import aiohttp
import pytest

from bot.store import servers
from bot.store.database import open_database
from engine import solver
from engine.search.cache_folder import cache_folder
from support.loopback.payloads import GUILDS
from support.loopback.player import buttons, move_count
from support.loopback.process import BotProcess, midday_zone, until
from support.loopback.server import TOKEN


async def until_a_search_answers(player):
    async with asyncio.timeout(150):
        while True:
            more = await player.press(await player.command("board"), "More…")
            if "**Yes**" in (await player.press(more, "Can I still win?"))["content"]:
                return
            await asyncio.sleep(0.5)


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
async def test_the_worker_that_compiled_the_solver_makes_way_for_a_smaller_one(discord, player, tmp_path):
    # A cache that lacks one part is filled sooner than an empty one.
    solver.warm_up()
    whole = cache_folder()
    shutil.copytree(whole, tmp_path / "cache" / whole.name, ignore=shutil.ignore_patterns("*.complete.*"))
    async with BotProcess(discord, tmp_path, NUMBA_CACHE_DIR=str(tmp_path / "cache")) as bot:
        await bot.start()
        await until(bot.workers)
        compiler = bot.workers()
        board = await player.press(await player.command("play", deal=1), "Draw")
        assert move_count(board) >= 1
        assert bot.workers() == compiler, "a move does not wait for the compiler"
        await until_a_search_answers(player)
        assert bot.workers() not in ([], compiler)
        assert "Another one" not in bot.log


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
async def test_a_dead_search_worker_is_replaced_and_moves_go_on(bot, player, board):
    await until(bot.workers)
    (worker,) = bot.workers()
    os.kill(worker, signal.SIGKILL)
    board = await player.press(await player.press(board, "Hint"), "Draw")
    assert move_count(board) >= 1
    assert "Another one starts" in bot.log
    await until_a_search_answers(player)
    (successor,) = bot.workers()
    assert successor != worker
    assert os.getsid(successor) == os.getsid(bot.process.pid), "or its low priority counts for nothing"


async def test_no_secret_reaches_the_log_even_in_a_traceback(discord, player, tmp_path):
    async with BotProcess(discord, tmp_path, HARP_LOG_LEVEL="debug") as bot:
        await bot.start()
        board = await player.command("play", deal=1)
        with closing(sqlite3.connect(bot.database, isolation_level=None, timeout=30)) as connection:
            (secret,) = connection.execute("SELECT value FROM installation WHERE name = 'secret'").fetchone()
            # A bug whose message quotes both secrets.
            bug = f"SELECT RAISE(ABORT, '{secret} {TOKEN}')"
            connection.execute(f"CREATE TRIGGER bug BEFORE UPDATE ON games BEGIN {bug}; END")
        assert "went wrong" in (await player.press(board, "Draw"))["content"]
        assert await bot.stop() == 0
    assert "IntegrityError: [hidden] [hidden]" in bot.log
    assert not any(hidden in bot.log for hidden in (secret, TOKEN, "secret-"))


async def test_the_health_endpoint_follows_discord_and_the_database(bot, discord):
    async def health():
        async with aiohttp.request("GET", f"http://127.0.0.1:{port}/health") as response:
            return response.status, await response.json()

    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        bot.settings["HARP_HEALTH_PORT"] = str(port)
        assert await bot.run() == 1
        assert "Choose another HARP_HEALTH_PORT" in bot.log
    discord.gateway.logins_left = 0
    bot.spawn()
    await until(lambda: "waits" in bot.log)
    assert await health() == (503, {"discord": "disconnected", "database": "ok", "solver": "ok"})
    discord.gateway.logins_left = 1000
    await bot.start()
    async with asyncio.timeout(60):
        while await health() != (200, {"discord": "ok", "database": "ok", "solver": "ok"}):
            await asyncio.sleep(0.2)
    with closing(sqlite3.connect(bot.database, isolation_level=None, timeout=30)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        assert await health() == (503, {"discord": "ok", "database": "locked", "solver": "ok"})


async def test_doctor_beside_a_running_bot(bot, discord, board, tmp_path):
    async with BotProcess(discord, tmp_path / "admin", HARP_DATABASE=str(bot.database)) as doctor:
        assert await doctor.run("doctor") == 0
    assert all(words in doctor.log for words in ("games: 1", "knows it as Harp", "Logins left today: 999"))
    assert TOKEN not in doctor.log
    assert discord.gateway.logins == 1


async def test_doctor_reports_every_fault_and_creates_nothing(bot):
    (bot.folder / "file").touch()
    (bot.folder / ".env").write_text("HARP_SHARD=1\n")
    bot.settings |= {"DISCORD_TOKEN": "1234567890", "HARP_DATABASE": "file/harp.db"}
    assert await bot.run("doctor") == 1
    assert all(words in bot.log for words in ("mean HARP_SHARDS?", "cannot be created", "Application ID"))
    assert {path.name for path in bot.folder.iterdir()} == {"file", ".env", "log"}


async def test_two_processes_serve_one_game_in_turn_and_announce_once(
    discord, player, postgres_url, tmp_path
):
    database = await open_database(postgres_url)
    for guild_id in GUILDS:
        await servers.save(database, guild_id, channel=guild_id + 1)
    await database.close()
    shared = {"HARP_DATABASE": postgres_url, "HARP_SHARD_COUNT": "2", "HARP_TIMEZONE": midday_zone()}
    async with (
        BotProcess(discord, tmp_path / "first", HARP_SHARDS="0", **shared) as first,
        BotProcess(discord, tmp_path / "second", HARP_SHARDS="1", **shared) as second,
    ):
        first.spawn()
        second.spawn()
        await until(lambda: discord.gateway.logins == 2)
        # The two servers are on different shards, so each press goes to the other process.
        here, there = (replace(player, guild_id=guild_id) for guild_id in GUILDS)
        board = await here.command("play", level="easy", deal=1)
        for where in (there, here) * 3:
            before, board = board, await where.press(board, "Draw")
            assert move_count(board) > move_count(before)
            assert "earlier position" not in board["content"]

        race = [await where.send_press(board, "Draw") for where in (here, there)]
        one, other = [await press.reply() for press in race]
        assert buttons(one) == buttons(other)
        assert move_count(await there.press(one, "Undo")) == move_count(board)

        await until(lambda: len(discord.posts) >= 2)
        assert (await first.stop(), await second.stop()) == (0, 0)
    posted = [(post["channel_id"], post["content"]) for post in discord.posts]
    assert len(posted) == len(set(posted))
    assert {channel for channel, _ in posted} == {str(guild_id + 1) for guild_id in GUILDS}
    assert "Traceback" not in first.log + second.log
