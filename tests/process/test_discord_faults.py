"""Discord refuses a request, drops the connection or runs out of logins."""

import asyncio

import pytest

from support.loopback.player import buttons, move_count
from support.loopback.process import until
from support.loopback.server import EPHEMERAL


async def assert_one_step_was_kept(player, old_board):
    current = await player.press(old_board, "Draw")
    assert "out of date" in current["content"]
    assert move_count(await player.press(current, "Undo")) == move_count(old_board)


@pytest.mark.parametrize("status", [429, 502])
async def test_a_reply_is_sent_again_with_its_picture(discord, player, board, status):
    fault = discord.fail("callback", status)
    reply = await player.press(board, "Draw")
    assert fault.met.is_set()
    assert (reply["id"], reply["attachments"][0]["size"] > 1000) == (board["id"], True)
    await assert_one_step_was_kept(player, board)


@pytest.mark.parametrize(("status", "code"), [(404, 10062), (401, 50027)])
async def test_a_reply_that_comes_too_late_is_logged(bot, discord, player, board, status, code):
    discord.fail("callback", status, code)
    await player.send_press(board, "Draw")
    await until(lambda: str(code) in bot.log)
    await assert_one_step_was_kept(player, board)


@pytest.mark.parametrize(("status", "code"), [(404, 10008), (403, 50013)])
async def test_a_board_that_cannot_be_edited_comes_privately(discord, player, board, status, code):
    discord.fail("callback", status, code)
    reply = await player.press(board, "Draw")
    assert reply["flags"] & EPHEMERAL
    assert "Undo" in buttons(reply)
    await assert_one_step_was_kept(player, board)


async def test_a_press_that_a_resume_brings_in_time_is_answered(discord, player, board):
    discord.deadline = 60
    await discord.gateway.drop()
    assert move_count(await player.press(board, "Draw")) >= 1
    await until(lambda: discord.gateway.resumes)
    assert discord.gateway.logins == 1
    await assert_one_step_was_kept(player, board)


@pytest.mark.parametrize(("code", "advice"), [(4004, "Reset Token"), (4011, "HARP_SHARD_COUNT")])
async def test_a_gateway_that_refuses_the_settings_ends_the_bot(bot, discord, board, code, advice):
    await discord.gateway.drop(code)
    assert await bot.exit_status() == 78
    assert advice in bot.log


async def test_a_wrong_token_gives_the_steps(bot):
    bot.settings["DISCORD_TOKEN"] = "a-client-secret-of-32-characters"
    assert await bot.run() == 78
    assert all(words in bot.log for words in ("Discord refused", "Client Secret", "Reset Token"))
    assert "a-client-secret" not in bot.log


async def test_an_outage_at_the_start_is_explained(bot, discord, deaf_port):
    discord.port = deaf_port
    assert await bot.run() == 1
    assert "Discord cannot be reached" in bot.log


async def test_the_last_logins_are_never_spent_by_a_restart(bot, discord):
    discord.gateway.logins_left = 50
    bot.spawn()
    await until(lambda: "waits 86400 s" in bot.log)
    assert await bot.stop() == 0
    assert discord.gateway.logins == 0


@pytest.mark.slow
async def test_the_last_logins_are_never_spent_by_a_reconnect(bot, discord, board):
    discord.gateway.logins_left, discord.gateway.reset_seconds = 50, 0.1
    await discord.gateway.end_sessions()
    await until(lambda: "Only 50 of today's Discord logins" in bot.log)
    await asyncio.sleep(2.5)  # through two more looks at the count
    assert (discord.gateway.logins, bot.log.count("Only 50")) == (1, 1)
    discord.gateway.logins_left = 1000
    await until(lambda: discord.gateway.logins == 2)
