"""The real process in each kind of install, and where Discord is less kind than it looks."""

import asyncio
import re
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from bot.play.calendar import system_clock
from bot.play.contests.series import PUZZLES, SERIES
from bot.store.database import open_database
from engine import GAMES
from engine.rules.moves import format_moves
from engine.wording import languages
from support.loopback import payloads
from support.loopback.payloads import APPLICATION_ID, COMMANDS_ONLY, DM, GUILDS, USER_INSTALLED, dm_channel
from support.loopback.player import Player, buttons, move_count
from support.loopback.process import midday_zone, until
from support.loopback.server import EPHEMERAL, Fault
from tests.support.world import known_deal, scripted_app

INSTALLS = {
    "bot in a server": GUILDS[0],
    "commands only": COMMANDS_ONLY,
    "user-installed": USER_INSTALLED,
    "DM": DM,
}


def private(message):
    return bool(message["flags"] & EPHEMERAL)


def sql(bot, statement, *args):
    with closing(sqlite3.connect(bot.database, isolation_level=None, timeout=30)) as connection:
        return connection.execute(statement, args).fetchall()


@pytest.fixture
async def dealt_ahead(bot):
    """The coming days' deals and puzzles, so that the worker is free."""
    database = await open_database(str(bot.database))
    app = await scripted_app(database, system_clock)
    await app.dailies.prepare_ahead(SERIES.values())
    await app.dailies.prepare_ahead([PUZZLES])
    await database.close()


async def give_up(player, board):
    for label in ("More…" if "More…" in buttons(board) else "…", "Give up", "Yes, give up"):
        board = await player.press(board, label)
    return board


@pytest.mark.parametrize("place", INSTALLS.values(), ids=INSTALLS)
async def test_a_whole_day(bot, discord, dealt_ahead, place):
    await bot.start()
    player = Player(discord, 11, place, "Ann")
    for command in ("help", "rules", "settings", "tutorial", "stats"):
        assert private(await player.command(command))

    for name in await player.suggested("play", "game"):
        assert move_count(await player.command("play", game=name, private=True)) is not None
    board = await player.command("play", game="harp", deal=1)
    board = await player.press(board, "Give it up and start a new one")
    dealt = move_count(board)
    (draw, *_) = await player.suggested("move", "moves")
    assert move_count(await player.command("move", moves=draw)) > dealt
    await until(lambda: move_count(discord.messages[board["id"]]) > dealt)
    more = await player.press(discord.messages[board["id"]], "More…")
    board = await player.fill_in(more, await player.press(more, "Type moves"), "undo")
    assert move_count(board) == dealt
    ended = await player.press(await give_up(player, await player.press(board, "Draw")), "More…")
    assert (await player.press(ended, "Export"))["attachments"]
    assert not private(await player.press(ended, "Post replay"))

    await player.command("puzzle")
    await player.command("puzzle", date="today")
    ((line,),) = sql(bot, "SELECT line FROM games WHERE goal = 'par' AND origin = 'daily'")
    solved = await player.command("move", moves=line)
    assert "⭐⭐⭐" in (await player.press(solved, "Share"))["content"]
    assert (
        "· Last: drew"
        in (await Player(discord, 12, place).press(await player.command("play", together=True), "Draw"))[
            "content"
        ]
    )

    await player.command("daily", game="harp")
    ((dealt,),) = sql(bot, "SELECT steps FROM games WHERE goal <> 'par' AND origin = 'daily'")
    line = format_moves(known_deal().line).split()
    for automatic in dealt.split():
        line.remove(automatic)
    won = await player.command("move", moves=" ".join(line))
    assert "150 points" in won["content"] and not private(await player.press(won, "Share"))
    if place in (GUILDS[0], COMMANDS_ONLY):
        await player.command("server game", game="harp")
    assert await bot.stop() == 0

    await bot.start()
    await until(lambda: sql(bot, "SELECT id FROM servers WHERE application IS NOT NULL"))
    await replace(player, name="Annie").command("help")
    friend = Player(discord, 12, place)
    shown = (await friend.command("leaderboard", game="harp"))["content"]
    assert "🥇 **150 points**" in shown and ("Annie" in shown) == (place != DM)
    assert not sql(bot, "SELECT id FROM servers WHERE left_at IS NOT NULL")
    assert "deleted" in (await player.press(await player.command("forget"), "Delete everything"))["content"]
    assert "WARNING" not in bot.log and "ERROR" not in bot.log


@pytest.mark.parametrize("place", [GUILDS[0], USER_INSTALLED], ids=["bot in a server", "user-installed"])
async def test_a_challenge_pings_exactly_the_player_concerned(bot, discord, dealt_ahead, place):
    await bot.start()
    ann, bob = Player(discord, 11, place, "Ann"), Player(discord, 12, place, "Bob")
    offer = await ann.command("challenge", player=bob, game="freecell")
    assert offer["pinged"] == [12]
    accepting = await bob.send_press(offer, "Accept")
    bobs, (running, accepted, _) = await accepting.nth_reply(3, 200), accepting.replies
    assert (running["pinged"], accepted["pinged"], "<@" in running["content"]) == ([], [11], False)
    await give_up(bob, bobs)
    await give_up(ann, await ann.press(accepted, "Play"))

    def results():
        return [m for m in discord.messages.values() if "challenge**:" in m["content"]]

    await until(results)
    assert [(result["pinged"], private(result), "Ann" in result["content"]) for result in results()] == [
        ([12], False, True)
    ]


async def test_a_reply_that_is_forced_private_leaves_nothing_half_made(bot, discord, player, dealt_ahead):
    await bot.start()
    ended = await give_up(player, await player.command("daily", game="harp"))
    discord.muted.add(player.guild_id)
    for exchange in (
        await player.send_command("challenge", player=Player(discord, 12)),
        await player.send_press(ended, "Share"),
        await player.send_command("play", together=True),
    ):
        told = await exchange.nth_reply(2)
        assert "Use External Apps" in told["content"] and not buttons(told)
    await until(
        lambda: (
            not sql(
                bot,
                "SELECT 1 FROM challenges UNION SELECT 1 FROM shares UNION SELECT 1 FROM games WHERE "
                "origin = 'together'",
            )
        )
    )
    discord.muted.clear()
    assert not private(await player.press(ended, "Share"))


async def test_typed_moves_reach_a_board_that_came_as_a_follow_up(bot, discord, player):
    bot.launcher = "tests.process.slow_start"
    await bot.start()
    board = await (await player.send_command("play", deal=1)).nth_reply(2)
    assert not private(board)
    await player.command("move", moves="d")
    await until(lambda: move_count(discord.messages[board["id"]]))


async def test_where_uploads_are_limited_the_board_is_text(discord, player, board):
    discord.no_uploads.add(player.guild_id)
    for reply in (await player.press(board, "Draw"), await player.command("board")):
        assert "Column 9:" in reply["content"] and not reply["attachments"] and "Undo" in buttons(reply)


async def test_a_replay_is_deferred_before_its_upload(discord, player, board):
    ended = await player.press(await give_up(player, await player.press(board, "Draw")), "More…")
    slow_uplink = Fault("POST /api/webhooks", release=asyncio.Event())
    discord.faults.append(slow_uplink)
    posting = await player.send_press(ended, "Post replay")
    await slow_uplink.met.wait()
    assert posting.acknowledged_at and not posting.replies
    slow_uplink.release.set()
    assert (await posting.reply())["attachments"][0]["filename"] == "replay.gif"


async def test_a_board_whose_token_has_died_does_not_stop_typed_moves(discord, player, board):
    for earlier in discord.exchanges.values():
        earlier.token_seconds = 0
    assert move_count(await player.command("move", moves="d")) > move_count(board)
    assert move_count(discord.messages[board["id"]]) == move_count(board)


async def test_buttons_of_released_versions_work_or_show_the_board(player, board):
    game, revision = buttons(board)["Hint"].split(":")[2:]
    for custom_id, words in (
        ("h1:lesson:4:1-2", "deal 1,"), (f"h1:keep:{game}:0", "deal 1,"),
        (f"h1:move:{game}:{revision}:d.all", "deal 1,"),
        ("h1:leaderboard:harp", "today"),
        ("h1:page:next:11:harp:week:server:1", "deal 1,"), ("h1:style:deck:four-colour", "Your settings"),
        (f"h1:replace:{game}:{revision}:easy:7:1", "deal 7,"), (f"h1:more:{game}:0", "Game over"),
    ):  # fmt: skip
        assert words in (await player.press(board, custom_id))["content"]


@pytest.mark.parametrize(("status", "code"), [(400, 50035), (503, 0)])
async def test_a_failed_command_sync_does_not_stop_the_bot(bot, discord, player, status, code):
    discord.fail("PUT /api/applications", status, code)
    await bot.start()
    assert move_count(await player.command("play")) == 0
    assert "not updated" in bot.log


async def test_commands_follow_the_portal_and_doctor_names_its_switches(bot, discord):
    discord.enable_activities()
    discord.application["integration_types_config"] = {
        "0": discord.application["integration_types_config"]["0"]
    }
    await bot.start()
    registered = {command["name"]: command for command in discord.commands}
    assert "launch" in registered and registered["play"]["integration_types"] == [0]
    assert 1 not in registered["challenge"]["contexts"], "nobody can be challenged in the bot's own DM"
    assert await bot.stop() == 0 and await bot.run("doctor") == 0
    assert all(
        words in bot.log for words in ("tick User Install", "add the scope bot", "/launch", "SQLite: 3.")
    )
    assert int(re.search(r"permissions=(\d+)", bot.log)[1]) & 1 << 38, "Send Messages in Threads"


async def test_a_lasting_refusal_of_a_post_is_told_once(bot, discord, player):
    bot.settings["HARP_TIMEZONE"] = midday_zone()
    await bot.start()
    await player.command("server announce", channel=player.guild_id)
    assert (
        "has to be in this server"
        in (await replace(player, guild_id=COMMANDS_ONLY).command("server announce", channel=COMMANDS_ONLY))[
            "content"
        ]
    )
    discord.fail(f"POST /api/channels/{player.guild_id + 1}", 400, 200000)
    sql(bot, "UPDATE servers SET posts_from = 0")  # as if the channel had been named before the post's hour
    await bot.start()
    await until(lambda: discord.posts)
    assert [post["channel_id"] for post in discord.posts] == [dm_channel(player.id)["id"]]
    assert (
        "AutoMod" in discord.posts[0]["content"]
        and "AutoMod" in (await player.command("server show"))["content"]
    )


async def test_the_bot_itself_can_be_challenged_and_its_coach_plays(bot, discord, player, dealt_ahead):
    await bot.start()
    board = await player.command("challenge", player=Player(discord, APPLICATION_ID), game="canfield")
    assert "against the coach" in board["content"]
    ((line,),) = sql(bot, "SELECT line FROM games")
    await until(lambda: sql(bot, "SELECT 1 FROM games WHERE coach <> ''"), 200)
    won = await player.command("move", moves=line)
    assert re.search(r"150 points.*\n..(You beat the coach|The coach wins|A draw)", won["content"])


async def test_every_suggestion_is_taken_by_its_name_in_every_language(bot, discord, player):
    await bot.start()
    for language in languages():
        discord.locales[player.id] = language.replace("es", "es-ES").replace("en", "en-US")
        *games, _ = names = await player.suggested("leaderboard", "game")
        assert len(games) == len(GAMES)
        opened = set()
        for name in names:
            (play_todays, *_) = buttons(await player.command("leaderboard", game=name)).values()
            opened.add(play_todays.split(":")[2])
        assert opened == set(SERIES), language


async def test_a_server_without_the_app_lists_a_player_only_by_share_and_can_be_left(
    bot, discord, dealt_ahead
):
    async def seen_by_a_stranger():
        leaderboard = await stranger.command("leaderboard", game="puzzle")
        stats = await stranger.command("stats", player=ann)
        assert ("Ann" in leaderboard["content"]) == ("private" not in stats["content"])
        return "Ann" in leaderboard["content"]

    await bot.start()
    ann, stranger = Player(discord, 11, USER_INSTALLED, "Ann"), Player(discord, 12, USER_INSTALLED)
    await ann.command("puzzle")  # the lesson
    await ann.command("puzzle", date="today")
    ((line,),) = sql(bot, "SELECT line FROM games WHERE origin = 'daily'")
    solved = await ann.command("move", moves=line)
    assert not sql(bot, "SELECT * FROM members") and not await seen_by_a_stranger()

    sharing = await ann.send_press(solved, "Share")
    told = await sharing.nth_reply(2)
    assert private(told) and "see your name" in told["content"] and await seen_by_a_stranger()
    await stranger.press(sharing.replies[0], "Play it too")  # the lesson
    await stranger.press(sharing.replies[0], "Play it too")
    assert sql(bot, "SELECT player FROM games WHERE origin = 'daily' ORDER BY player") == [(11,), (12,)]
    assert sql(bot, "SELECT player FROM members") == [(11,)], "a press on Ann's message lists nobody"

    in_a_dm = replace(ann, guild_id=DM)
    for presser, command, label in ((ann, "leaderboard", "h1:leave"), (in_a_dm, "settings", "h1:leave-all")):
        offered = await presser.command(command)
        assert label in buttons(offered).values()
        await presser.press(offered, label)
        assert not await seen_by_a_stranger()
        await ann.press(await ann.command("settings"), "Put me back on")
        assert await seen_by_a_stranger()

    sql(bot, "DELETE FROM members")
    sql(bot, "INSERT INTO members (player, server, name) VALUES (11, ?, 'Ann')", USER_INSTALLED)
    assert not await seen_by_a_stranger(), "one who was listed there just for playing"
    await ann.press(await ann.command("settings"), "Show my name in other servers: off")
    assert "Statistics of" in (await stranger.command("stats", player=ann))["content"]


async def test_a_clock_that_discord_contradicts_opens_and_closes_no_day(bot, discord, player, dealt_ahead):
    bot.launcher = "tests.process.jumping_clock"
    await bot.start()
    board = await player.command("daily", game="harp")
    days = sql(bot, "SELECT * FROM days")
    (bot.folder / "jump").touch()
    assert move_count(await player.press(board, "Draw")) >= 1
    await player.command("daily", game="harp")
    assert sql(bot, "SELECT status FROM games") == [("open",)] and sql(bot, "SELECT * FROM days") == days
    assert "1440 minutes ahead of Discord's" in bot.log
    await until(lambda: "Backed up to" in bot.log)


async def test_a_post_that_is_due_at_the_start_is_in_the_servers_language(
    bot, discord, dealt_ahead, monkeypatch
):
    english_guild = payloads.guild
    monkeypatch.setattr(payloads, "guild", lambda guild: english_guild(guild) | {"preferred_locale": "de"})
    bot.settings["HARP_TIMEZONE"] = midday_zone()
    sql(bot, "DELETE FROM days")
    sql(bot, "INSERT INTO servers (id, channel) VALUES (?, ?)", GUILDS[0], GUILDS[0] + 1)
    late_gateway = discord.hold("GET /api/gateway/bot")
    starting = asyncio.create_task(bot.start())
    await late_gateway.met.wait()
    await until(lambda: sql(bot, "SELECT 1 FROM installation WHERE name = 'rankings'"))
    late_gateway.release.set()
    await starting
    await until(lambda: discord.posts)
    assert "Rätsel spielen" in buttons(discord.posts[0])
