import re
from types import SimpleNamespace

import discord
import pytest

from bot.chat.features import account
from bot.chat.features.account import remind
from bot.chat.features.champions import crown
from bot.chat.features.posts import announce
from bot.chat.post_page import post_page
from bot.play.contests.leaderboards import Listed
from bot.play.contests.members import Who
from bot.play.contests.rounds import Round
from bot.play.contests.series import PUZZLES
from bot.play.contests.standings import Result, Score
from bot.play.games.actions import Do
from bot.play.worker import WorkerError
from bot.present.zones import suggestions
from engine.puzzles import try_puzzle
from support.phone import Phone
from tests.support.world import Clock, do, past_the_lesson, play_line, stored


async def solve_today(app, phone, guild):
    await app.dailies.prepare_ahead([PUZZLES])
    who = Who(phone.actor.id, "player", guild.id, "player")
    await play_line(app, await stored(app, await app.dailies.enter(who, PUZZLES), who.id))


async def test_one_post_a_day_carries_the_streak_the_best_and_on_monday_the_champions(
    app, env, guild, phone, admin
):
    news, role = guild.create_text_channel("news"), guild.create_role("solitaire", mentionable=True)
    await admin.slash("server announce", channel=news, role=role)
    for day in range(6, 10):
        for hour in ("00:30", "07:59", "08:00", "12:00"):
            app.clock.set(f"2026-03-0{day} {hour}")
            await crown(env.bot, app)
            await announce(env.bot, app)
            assert len(news.history()) == day - 6 + (hour >= "08:00")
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
            "Yesterday's best: \u2068player\u2069, **180 points**",
            "Champion of last week: \u2068player\u2069, **210 points**",
        )
    )
    sent = [r for r in env.http_requests if r.method == "POST" and r.path.endswith("/messages")]
    assert sent[-1].json["allowed_mentions"] == {"parse": [], "roles": [role.id], "users": []}
    phone.message = news.last_message
    assert list(phone.buttons) == ["Play the puzzle", "Harp daily", "Yesterday's solution"]
    assert "**Solution** 1/" in (await phone.press("Yesterday's solution")).content
    assert (await app.standings.stats(phone.actor.id)).streak.current == 3


async def test_a_reminder_comes_once_only_when_asked_for_and_stops_with_one_press(
    app, env, guild, phone, join
):
    unasked, safe = join("unasked"), join("safe")
    for player in (phone, safe):
        await player.slash("settings")
        await player.press("Streak reminder: off")
    for player in (phone, unasked, safe):
        await solve_today(app, player, guild)
    app.clock.set("2026-03-05 22:00")
    await remind(env.bot, app)  # the first missed day is a rest day
    app.clock.set("2026-03-06 12:00")
    await solve_today(app, safe, guild)
    for moment in ("20:59", "21:00", "23:00"):
        app.clock.set(f"2026-03-06 {moment}")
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
    app.clock.set("2026-03-06 22:00")


async def test_a_reminder_has_the_language_last_seen_and_the_post_the_servers(
    app, env, guild, phone, admin, due
):
    await app.players.seen(phone.actor.id, "fr")
    await remind(env.bot, app)
    assert "ta série de 1 jour" in phone.actor.user.dm_channel.history()[0].content
    news = guild.create_text_channel("news")
    await admin.slash("server announce", channel=news)
    assert "Deutsch" in (await admin.slash("server language", language="de")).content
    app.clock.set("2026-03-07 08:00")
    await announce(env.bot, app)
    assert "Tagesrätsel" in news.history()[0].content and "07.03.2026" in news.history()[0].content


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


async def test_server_show_tells_of_a_role_that_pings_nobody(app, env, guild, admin):
    barred = {guild.default_role: discord.PermissionOverwrite(mention_everyone=False)}
    plain, loud, mute = (
        guild.create_text_channel("plain", overwrites=barred),
        guild.create_role("loud", mentionable=True),
        guild.create_role("mute"),
    )
    await env.settle()
    for role, words in ((loud.id, "post pings"), (mute.id, "cannot ping"), (12345, "was deleted")):
        await app.servers.announce_in(guild.id, plain.id, 1)
        await app.servers.ping(guild.id, role)
        assert words in (await admin.slash("server show")).content


@pytest.fixture
async def news(app, guild, join):
    """A channel that is due the post of 2026-03-05."""
    channel = guild.create_text_channel("news")
    await app.servers.announce_in(guild.id, channel.id, 1)
    await app.dailies.prepare_ahead([PUZZLES])
    return channel


async def test_the_post_shows_the_puzzle_that_play_opens_and_crowns_no_quitter(app, env, news, phone):
    await past_the_lesson(app, phone.actor.id)
    await phone.slash("daily")
    await do(app, await play_line(app, await phone.session(), 30), Do.GIVE_UP)
    app.clock.set("2026-03-05 08:00")
    await announce(env.bot, app)
    phone.message = post = news.last_message
    assert "player" not in post.content
    board = await phone.press("Play the puzzle")
    shown, opened = (m.attachments[0].description.partition(". ")[2] for m in (post, board))
    assert shown == opened and "daily of 2026-03-05" in board.content


async def test_without_the_right_to_attach_files_the_post_is_text(app, env, guild, news):
    barred = {guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    plain = guild.create_text_channel("plain", overwrites=barred)
    await app.servers.announce_in(guild.id, plain.id, 1)
    await env.settle()
    app.clock.set("2026-03-05 08:00")
    await announce(env.bot, app)
    assert "Column 1:" in plain.last_message.content and not plain.last_message.attachments


@pytest.mark.parametrize("picture", [True, False])
async def test_the_post_of_a_huge_server_fits_and_counts_everybody(app, guild, news, picture):
    post = await app.posts.preview(await app.servers.get(guild.id))
    best = (
        Listed(1, "*_" * 16, Score(-180, 0, 0, 0)),
        Round(deal=Result(1, "harp", "", 1, 104, 0, 150, 0, 0, 0)),
    )
    text = post_page(post._replace(players=[best] * 12, played=60_000), picture=picture).text
    others = int(re.search(r"and ([\d,]+) more", text)[1].replace(",", ""))
    assert len(text) <= 2000 and others + text.count("\u2068") == 60_000


async def test_naming_a_channel_shows_a_preview_and_says_when(admin, news):
    answer = await admin.actor.slash(admin.channel, "server announce", channel=news)
    (preview,) = answer.followups
    assert (
        re.search(r"at 08:00. The next one comes <t:1772697600:R>", answer.response.content)
        and news.history() == []
    )
    assert preview.ephemeral and preview.attachments and "Today's puzzle" in preview.content


async def test_naming_a_channel_is_confirmed_while_the_first_puzzle_is_still_being_made(app, admin, news):
    def never(*_, **__):
        raise WorkerError

    app.searcher.stand_ins[try_puzzle] = never
    answer = await admin.actor.slash(admin.channel, "server announce", channel=news)
    assert "The daily post goes to" in answer.response.content


async def test_the_posts_button_leads_a_newcomer_through_the_lesson(app, env, news, phone):
    app.clock.set("2026-03-05 08:00")
    await announce(env.bot, app)
    phone.message = news.last_message
    phone.message = await phone.press("Play the puzzle")
    assert "Lesson 1 of 4" in phone.message.content
    await phone.follow((await phone.session()).lines[0])
    assert "daily of 2026-03-05" in (await phone.press("Today's puzzle")).content


async def test_todays_post_can_be_sent_at_once_and_only_once(app, env, admin, news):
    await admin.slash("server show")
    assert "Today's post is in" in (await admin.press("Send today's post now")).content
    assert "no post left" in (await admin.press("Send today's post now")).content
    await announce(env.bot, app)
    await admin.slash("server show")
    assert len(news.history()) == 1 and not admin.buttons


async def test_the_first_post_of_a_month_names_last_months_best(app, env, guild, news, phone):
    app.clock.set("2026-03-30 12:00")
    await solve_today(app, phone, guild)
    for day in ("03-31", "04-02", "04-03"):
        app.clock.set(f"2026-{day} 09:00")
        await announce(env.bot, app)
    assert ["Last month's best" in post.content for post in news.history()] == [False, True, False]


async def test_a_zone_is_chosen_by_city_and_moves_the_post(app, env, guild, admin, news):
    answer = (await admin.slash("server time", zone="tokyo", hour=19)).content
    assert "**Asia/Tokyo**, where it is now 21:00" in answer and "at 19:00" in answer
    for moment, posts in (("09:59", 0), ("10:00", 1)):
        app.clock.set(f"2026-03-05 {moment}")
        await announce(env.bot, app)
        assert len(news.history()) == posts
    assert "not a time zone" in (await admin.slash("server time", zone="Xyzzy")).content
    assert "Which time zone" in (await admin.slash("server time", zone="MST")).content
    assert (await app.servers.get(guild.id)).zone == "Asia/Tokyo"
    assert "**America/Denver**" in (await admin.pick(admin.options[0]["value"])).content
    assert "**UTC+7**, where it is now 17:00" in (await admin.slash("server time", zone="GMT+7")).content


@pytest.mark.parametrize(
    ("typed", "label"),
    [
        ("sao pa", "São Paulo, Brazil · 09:00 (America/Sao_Paulo)"),
        ("Japan", "Tokyo, Japan · 21:00 (Asia/Tokyo)"),
        ("+5:45", "Kathmandu, Nepal · 17:45 (Asia/Kat"),
    ],
)
def test_zones_are_suggested_with_their_time(typed, label):
    assert suggestions(typed, Clock()(), 25)[0][0].startswith(label)


async def test_server_show_counts_the_players_and_lists_the_hidden(app, guild, admin, phone, join):
    other = join("other")
    app.clock.set("2026-02-27 12:00")
    await solve_today(app, other, guild)
    app.clock.set("2026-03-03 12:00")
    await solve_today(app, admin, guild)
    app.clock.set("2026-03-04 12:00")
    await solve_today(app, phone, guild)
    await admin.slash("server hide", player=other.actor)
    text = (await admin.slash("server show")).content
    assert "**1** today, **2** this week, and **1** the week before" in text
    assert text.endswith(f"Hidden from the leaderboards: <@{other.actor.id}>")


async def test_announce_keeps_what_is_left_out_and_takes_nothing_away_unasked(app, guild, admin, channel):
    role = guild.create_role("players", mentionable=True)
    other = guild.create_text_channel("other")
    await admin.slash("server announce", channel=channel, role=role)
    await admin.slash("server announce", channel=other)
    await admin.slash("server announce")
    server = await app.servers.get(guild.id)
    assert (server.channel, server.role) == (other.id, role.id)

    await admin.press("Stop pinging the role")
    server = await app.servers.get(guild.id)
    assert (server.channel, server.role) == (other.id, None)
    await admin.press("Turn the post off")
    assert (await app.servers.get(guild.id)).channel is None


async def test_the_post_can_go_to_a_thread(app, env, guild, admin, channel):
    thread = await env.bot.get_channel(channel.id).create_thread(
        name="daily", type=discord.ChannelType.public_thread
    )
    await env.settle()
    await admin.slash("server announce", channel=channel.threads[0])
    app.clock.set("2026-03-05 08:00")
    await announce(env.bot, app)
    assert ["Today's puzzle" in message.content async for message in thread.history()] == [True]


async def test_the_weeks_first_post_names_its_winners_on_any_day(app, env, guild, phone, news):
    await solve_today(app, phone, guild)
    for day in ("06", "10", "11"):  # the bot is off on Monday the 9th
        app.clock.set(f"2026-03-{day} 09:00")
        await crown(env.bot, app)
        await announce(env.bot, app)
    assert ["Champion of last week" in post.content for post in news.history()] == [False, True, False]
