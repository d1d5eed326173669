import re
from types import SimpleNamespace

import discord
import pytest

from bot.chat.features import account
from bot.chat.features.account import remind
from bot.chat.features.posts import announce, post_page
from bot.play.contests.members import Who
from bot.play.contests.series import PUZZLES
from bot.play.contests.standings import Solvers
from bot.play.games.actions import Do
from bot.play.worker import WorkerError
from support.phone import Phone
from tests.support.world import do, play_line, stored


async def solve_today(app, phone, guild):
    await app.dailies.prepare_ahead([PUZZLES])
    who = Who(phone.actor.id, "player", guild.id, "player")
    await play_line(app, await stored(app, await app.dailies.enter(who, PUZZLES), who.id))


async def test_one_post_a_day_carries_the_streak_the_best_and_on_monday_the_champions(
    app, env, guild, phone, join
):
    news, role = guild.create_text_channel("news"), guild.create_role("solitaire", mentionable=True)
    admin = join(
        "admin", roles=[guild.create_role("admins", permissions=discord.Permissions(manage_guild=True))]
    )
    await admin.slash("server announce", channel=news, role=role)
    for day in range(6, 10):
        for hour in ("00:30", "01:59", "02:00", "12:00"):
            app.clock.set(f"2026-03-0{day} {hour}")
            await announce(env.bot, app)
            assert len(news.history()) == day - 6 + (hour >= "02:00")
        await solve_today(app, admin if day == 7 else phone, guild)
        if day == 8:
            await phone.slash("daily")
            await play_line(app, await phone.session())
    first, *_, sunday, monday = (message.content for message in news.history())
    assert "streak" not in first and "**2 days**" in sunday and "👑" not in sunday
    assert all(
        words in monday
        for words in (
            "**3 days**",
            "Yesterday's solvers:\n⭐⭐⭐ \u2068player",
            "best at Harp",
            "150 points",
            "week's best at Harp puzzle",
            "**6** ⭐",
        )
    )
    sent = [r for r in env.http_requests if r.method == "POST" and r.path.endswith("/messages")]
    assert sent[-1].json["allowed_mentions"] == {"parse": [], "roles": [role.id], "users": []}
    phone.message = news.last_message
    assert list(phone.buttons) == ["Play", "Harp daily", "Yesterday's solution"]
    assert "**Solution** 1/" in (await phone.press("Yesterday's solution")).content
    assert (await app.standings.stats(phone.actor.id)).streak == 2


async def test_a_reminder_comes_once_only_when_asked_for_and_stops_with_one_press(
    app, env, guild, phone, join
):
    unasked, safe = join("unasked"), join("safe")
    for player in (phone, safe):
        await player.slash("settings")
        await player.press("Streak reminder: off")
    for player in (phone, unasked, safe):
        await solve_today(app, player, guild)
    app.clock.set("2026-03-05 12:00")
    await solve_today(app, safe, guild)
    for moment in ("20:59", "21:00", "23:00"):
        app.clock.set(f"2026-03-05 {moment}")
        await remind(env.bot, app)
        sent = [r for r in env.http_requests if r.method == "POST" and r.path.endswith("/messages")]
        assert len(sent) == 2 + (moment != "20:59")
    dm = Phone(app, phone.actor.user, None)
    _, dm.message = phone.actor.user.dm_channel.history()
    assert "streak of 1 day" in dm.message.content
    await dm.press("Stop reminders")
    assert not (await app.players.get(phone.actor.id)).remind


@pytest.fixture
async def due(app, guild, phone, monkeypatch):
    monkeypatch.setattr(account, "PACE_SECONDS", 0)
    await app.players.change(phone.actor.id, remind=True)
    await solve_today(app, phone, guild)
    app.clock.set("2026-03-05 22:00")


async def test_a_reminder_has_the_language_last_seen_and_the_post_the_servers(
    app, env, guild, phone, join, due
):
    await app.players.seen(phone.actor.id, "fr")
    await remind(env.bot, app)
    assert "Ta série de 1 jour" in phone.actor.user.dm_channel.history()[0].content
    admins = guild.create_role("admins", permissions=discord.Permissions(manage_guild=True))
    news, admin = guild.create_text_channel("news"), join("admin", roles=[admins])
    await admin.slash("server announce", channel=news)
    assert "Deutsch" in (await admin.slash("server language", language="de")).content
    app.clock.set("2026-03-06 02:00")
    await announce(env.bot, app)
    assert "Tagesrätsel" in news.history()[0].content and "06.03.2026" in news.history()[0].content


async def remind_against(error, env, app):
    async def failing(*_):
        raise error

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(env.bot, "create_dm", failing)
        await remind(env.bot, app)


def refusal(status, code):
    return discord.HTTPException(SimpleNamespace(status=status, reason=""), {"code": code})


@pytest.mark.parametrize("error", [refusal(503, 0), refusal(400, 40003), ConnectionResetError()])
async def test_a_reminder_that_failed_is_logged_and_sent_once_later(app, env, phone, due, error, caplog):
    await remind_against(error, env, app)
    assert "reminder" in caplog.text
    for _ in range(2):
        await remind(env.bot, app)
    assert len(phone.actor.user.dm_channel.history()) == 1


@pytest.mark.parametrize("code", [50007, 50278])
async def test_closed_dms_are_told_once_at_the_next_use(app, env, phone, due, code):
    await remind_against(refusal(403, code), env, app)
    assert ["reminders are off" in (await phone.slash("help")).content for _ in range(2)] == [True, False]
    assert not (await app.players.get(phone.actor.id)).remind


async def test_server_show_tells_of_a_role_that_pings_nobody(app, env, guild, channel, join):
    admin = join(
        "admin", roles=[guild.create_role("admins", permissions=discord.Permissions(manage_guild=True))]
    )
    barred = {guild.default_role: discord.PermissionOverwrite(mention_everyone=False)}
    plain, loud, mute = (
        guild.create_text_channel("plain", overwrites=barred),
        guild.create_role("loud", mentionable=True),
        guild.create_role("mute"),
    )
    await env.settle()
    for role, words in ((loud.id, "It pings"), (mute.id, "cannot ping"), (12345, "was deleted")):
        await app.servers.announce_in(guild.id, plain.id, 1, role)
        assert words in (await admin.slash("server show")).content


@pytest.fixture
async def news(app, guild, join):
    """A channel that is due the post of 2026-03-05."""
    channel = guild.create_text_channel("news")
    await app.servers.announce_in(guild.id, channel.id, 1, None)
    await app.dailies.prepare_ahead([PUZZLES])
    return channel


async def test_the_post_shows_the_puzzle_that_play_opens_and_crowns_no_quitter(app, env, news, phone):
    await phone.slash("daily")
    await do(app, await play_line(app, await phone.session(), 30), Do.GIVE_UP)
    app.clock.set("2026-03-05 02:00")
    await announce(env.bot, app)
    phone.message = post = news.last_message
    assert "player" not in post.content
    board = await phone.press("Play")
    shown, opened = (m.attachments[0].description.partition(". ")[2] for m in (post, board))
    assert shown == opened and "daily of 2026-03-05" in board.content


async def test_without_the_right_to_attach_files_the_post_is_text(app, env, guild, news):
    barred = {guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    plain = guild.create_text_channel("plain", overwrites=barred)
    await app.servers.announce_in(guild.id, plain.id, 1, None)
    await env.settle()
    app.clock.set("2026-03-05 02:00")
    await announce(env.bot, app)
    assert "Column 1:" in plain.last_message.content and not plain.last_message.attachments


@pytest.mark.parametrize("picture", [True, False])
async def test_the_post_of_a_huge_server_fits_and_counts_everybody(app, guild, news, picture):
    post = await app.announcements.preview(await app.servers.get(guild.id))
    crowd = [Solvers(stars, 20_000, ["*_" * 16] * 40) for stars in (3, 2, 1)]
    text = post_page(post._replace(solvers=crowd), picture=picture).text
    others = [int(number.replace(",", "")) for number in re.findall(r"and ([\d,]+) more", text)]
    assert len(text) <= 2000 and len(others) == 3 and sum(others) + text.count("\u2068") == 60_000


async def test_naming_a_channel_shows_a_preview_and_says_when(guild, join, news):
    admins = guild.create_role("admins", permissions=discord.Permissions(manage_guild=True))
    admin = join("admin", roles=[admins])
    answer = await admin.actor.slash(admin.channel, "server announce", channel=news)
    (preview,) = answer.followups
    assert re.search(r"first <t:\d+:R>", answer.response.content) and news.history() == []
    assert preview.ephemeral and preview.attachments and "Today's puzzle" in preview.content


async def test_naming_a_channel_is_confirmed_while_the_first_puzzle_is_still_being_made(
    app, guild, join, news
):
    async def never(*_):
        raise WorkerError

    app.searcher.try_puzzle = never
    admin = join(
        "admin", roles=[guild.create_role("admins", permissions=discord.Permissions(manage_guild=True))]
    )
    answer = await admin.actor.slash(admin.channel, "server announce", channel=news)
    assert "The day's post goes to" in answer.response.content


async def test_mondays_post_counts_all_who_tie_for_the_week(app, guild):
    app.clock.set("2026-03-08 12:00")
    await app.dailies.prepare_ahead([PUZZLES])
    for player in range(1, 26):
        entered = await app.dailies.enter(Who(player, "P", guild.id, "P"), PUZZLES)
        await play_line(app, await stored(app, entered, player))
    app.clock.set("2026-03-09 12:00")
    text = post_page(await app.announcements.preview(await app.servers.get(guild.id))).text
    assert "and 22 more" in next(line for line in text.splitlines() if "week's best" in line)
