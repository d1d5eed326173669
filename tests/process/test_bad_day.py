"""Answers that cross, are lost or come twice; a stop in the middle; a solver that cannot start."""

import asyncio
import shutil
import socket
import subprocess
import sys
from zoneinfo import ZoneInfo

import aiohttp
import pytest

from bot.play.calendar import system_clock
from bot.play.contests.series import PUZZLES
from bot.store import servers
from bot.store.database import open_database
from engine import Game, Record, coach
from engine.search.cache_folder import cache_folder
from support.loopback.player import Player, buttons, move_count
from support.loopback.process import BotProcess, clean_environment, midday_zone, until
from support.loopback.server import EPHEMERAL
from tests.support.world import scripted_app


async def ended_board(player, board):
    for label in ("Draw", "More…", "Give up", "Yes, give up"):
        board = await player.press(board, label)
    return board


async def test_of_two_edits_that_cross_the_newest_stays(bot, discord, player):
    discord.deadline, guest = 60, Player(discord, 12)
    await bot.start()
    board = await player.command("play", deal=1, together=True)
    held = discord.hold("callback")
    slow = await player.send_press(board, "Draw")
    await held.met.wait()
    newest = await guest.press(await guest.press(board, "Draw"), "Draw")
    held.release.set()
    assert move_count(await slow.reply()) < move_count(newest)
    await slow.nth_reply(2)
    assert buttons(discord.messages[board["id"]]) == buttons(newest)


async def test_after_a_deferral_that_arrived_unconfirmed_the_answer_goes_where_it_was_meant(
    discord, player, board
):
    ended = await ended_board(player, board)
    more = await player.press(ended, "More…")
    for message, label in ((more, "Export"), (ended, "Review")):
        discord.fail("callback", 502, arrives=True)
        exchange = await player.send_press(message, label)
        await until(lambda seen=exchange.replies: seen and seen[-1]["attachments"], 200)
        assert all(reply["flags"] & EPHEMERAL for reply in exchange.replies)
        assert discord.messages[board["id"]] == more


async def test_a_slow_edit_of_progress_holds_up_no_other_job(bot, discord, player, board):
    other = Player(discord, 12)
    theirs = await other.press(await ended_board(other, await other.command("play", deal=2)), "More…")
    ended, held = await ended_board(player, board), discord.hold("POST /api/webhooks")
    review = await player.send_press(ended, "Review")
    await held.met.wait()
    assert (await (await other.send_press(theirs, "Export")).reply(200))["attachments"]
    held.release.set()
    assert (await review.nth_reply(2))["attachments"]


async def test_whoever_waits_for_a_deal_at_a_stop_is_told(bot, discord, player, tmp_path):
    bot.settings["NUMBA_CACHE_DIR"] = str(tmp_path / "empty")
    await bot.start()
    waiting = await player.send_command("daily", game="spider-4")
    await until(lambda: waiting.acknowledged_at)
    assert await bot.stop() == 0
    assert "Try again" in (await waiting.reply(1))["content"]


@pytest.mark.parametrize("arrives", [False, True])
async def test_a_crash_in_the_middle_of_the_days_post_sends_it_once(bot, discord, player, arrives):
    bot.settings["HARP_TIMEZONE"] = zone = midday_zone()
    database = await open_database(str(bot.database))
    await servers.save(database, player.guild_id, channel=player.guild_id + 1)
    await (await scripted_app(database, system_clock, zone=ZoneInfo(zone))).dailies.prepare_ahead([PUZZLES])
    held = discord.hold("POST /api/channels", arrives=arrives)
    await bot.start()
    await held.met.wait()
    await servers.change(database, player.guild_id, posting_until=0)  # as if its claim had run out
    await bot.start()
    async with asyncio.timeout(60):
        while not (await servers.get(database, player.guild_id)).opening:
            await asyncio.sleep(0.05)
    await database.close()
    assert len(discord.posts) == 1


@pytest.mark.parametrize("code", [50007, 50278])
async def test_reminders_stay_off_where_a_dm_does_not_arrive(bot, discord, player, code):
    await bot.start()
    discord.no_dms[player.id], settings = code, await player.command("settings")
    assert "does not let the bot DM you" in (await player.press(settings, "Streak reminder: off"))["content"]
    discord.no_dms.clear()
    assert "Streak reminder: on" in buttons(
        await player.press(await player.command("settings"), "Streak reminder: off")
    )
    assert "Reminders are on" in discord.posts[0]["content"]


async def test_doctor_and_the_health_port_name_a_worker_that_cannot_start(discord, player, tmp_path):
    (tmp_path / "numba.py").write_text("raise ImportError('no wheel for this machine')")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    async with BotProcess(discord, tmp_path, HARP_HEALTH_PORT=str(port)) as bot:
        await bot.start()
        await until(lambda: "could not start" in bot.log)
        async with aiohttp.request("GET", f"http://127.0.0.1:{port}/health") as response:
            assert response.status == 503 and "no wheel" in (await response.json())["solver"]
        assert "try again" in (await player.command("daily"))["content"]
        assert await bot.run("doctor") == 1 and "FAULT The solver cannot start" in bot.log


@pytest.mark.parametrize("damage", ["cut short", "a changed byte", "unwritable"])
def test_a_bad_cache_costs_one_line_and_no_answer(tmp_path, damage):
    coach.counsel(coach.Sight.of(Game.new(number=9003)))
    folder = shutil.copytree(cache_folder(), tmp_path / cache_folder().name)
    for file in list(folder.glob("*.best_plans.*")):
        data = bytearray(file.read_bytes())
        data[len(data) // 2] ^= 1
        file.write_bytes(data if damage == "a changed byte" else data[:100])
        if damage == "unwritable":
            file.unlink()
            file.mkdir()
    record = Record.of(Game.new(number=9003)).to_json()
    for lines in (1, damage == "unwritable"):
        done = subprocess.run(
            [sys.executable, "-m", "bot", "coach", "-"], input=record, text=True,
            env=clean_environment(tmp_path, NUMBA_CACHE_DIR=str(tmp_path)), capture_output=True, timeout=120,
        )  # fmt: skip
        assert ('"move": "' in done.stdout, done.stderr.count("\n")) == (True, lines)
