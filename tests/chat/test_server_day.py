"""A server's day together: the welcome, the round, the living post, the champion and open challenges."""

import asyncio
from datetime import date
from itertools import product

import discord
import pytest

from bot.chat.client import HarpBot
from bot.chat.features.champions import crown, move_roles
from bot.chat.features.open_challenge import keep_challenges_alive
from bot.chat.features.posts import announce, keep_posts_alive
from bot.chat.features.welcome import say_hello
from bot.play.contests.members import Who
from bot.play.contests.series import PUZZLES, SERIES
from bot.play.contests.standings import Result, rank
from bot.play.games.actions import Do
from bot.play.games.scoring import Ledger, bonus_for, points
from support.phone import word_count
from tests.support.world import do, past_the_lesson, play_line, scripted_app


async def chores(env, app, moment=None):
    """Twice, since none may do anything a second time."""
    if moment:
        app.clock.set(moment)
    for _, chore in product("12", (crown, announce, keep_posts_alive, keep_challenges_alive, move_roles)):
        await chore(env.bot, app)
    await env.settle()


def edits(env):
    return len([one for one in env.http_requests if one.method == "PATCH" and "/channels/" in one.path])


@pytest.fixture
async def news(app, env, guild, join):
    channel = guild.create_text_channel("news")
    await app.servers.announce_in(guild.id, channel.id, 1)
    await app.dailies.prepare_ahead([PUZZLES])
    await chores(env, app)
    return channel


@pytest.fixture
def score(app, database, guild):
    async def scored(player, name, series, earned, day=None):
        await app.members.note_play(Who(player, name, guild.id, name))
        today = (await app.calendar.today()).day
        async with database.transaction() as transaction:
            await rank(
                transaction, Result(player, series, day or str(today), 1, 104, 0, earned, 0, 90, 0), today
            )

    return scored


async def solve(app, phone):
    await past_the_lesson(app, phone.actor.id)
    await phone.slash("puzzle")
    await phone.follow((await phone.session()).lines[0])


async def test_a_server_is_welcomed_once_and_set_up_with_one_form(app, env, guild, channel, admin, phone):
    await env.settle()
    await env.bot.get_guild(guild.id).edit(system_channel=env.bot.get_channel(channel.id))
    await env.settle()
    for _ in range(2):
        await env.bot.on_guild_join(env.bot.get_guild(guild.id))
    await env.restart_bot(HarpBot(app, shard_count=1, background=False))
    (admin.message,) = (phone.message,) = channel.history()
    assert "Manage Server" in (await phone.press("Set up")).content

    form = await admin.press("Set up")
    answer = await admin.actor.submit_modal(
        form, {"zone": "CST", "channel": [channel], "game": ["short-harp"]}
    )
    server = await app.servers.get(guild.id)
    assert (server.zone, server.channel, server.game) == ("", channel.id, "short-harp")
    assert "the puzzle and **Short Harp**" in answer.response.content
    assert "Which time zone" in answer.followups[0].content


async def test_the_right_to_manage_is_checked_again_when_the_form_is_sent(app, env, guild, channel, admin):
    await env.settle()
    known = env.bot.get_guild(guild.id)
    await say_hello(app, known, known.get_channel(channel.id))
    (admin.message,) = channel.history()
    form = await admin.press("Set up")
    await discord.utils.get(known.roles, name="admins").edit(permissions=discord.Permissions.none())
    answer = await admin.actor.submit_modal(form, {"zone": "Tokyo", "game": ["golf"]})
    assert "Manage Server" in answer.response.content and not (await app.servers.get(guild.id)).zone


async def test_each_part_leads_to_the_other_and_they_are_shared_as_one_result(app, news, phone):
    await solve(app, phone)
    phone.message = await phone.press("Today's game")
    count = (await phone.session()).coach.count_to_beat
    assert f"Win in under {count} moves" in phone.message.content
    assert f"{count} moves to beat" in (await phone.press("Hint")).content
    result = (await play_line(app, await phone.session())).result
    assert result.points == 145 + count - result.moves

    await phone.slash("daily")
    assert "Today's puzzle" not in phone.buttons and word_count(phone.message.content) <= 40
    card = await phone.press("Share")
    assert f"Round of 2026-03-04: {result.points + 30} points" in card.content and "⭐⭐⭐" in card.content
    page = await phone.slash("leaderboard")
    assert "Daily round" in page.content and f"**{result.points + 30} points**" in page.content
    assert [option["value"] for option in phone.parts(3)[0]["options"]] == ["round", "puzzle", "harp"]


def test_a_win_gains_or_loses_at_most_twenty_and_never_what_was_had_before_a_charge():
    assert [bonus_for(moves, 100) for moves in (50, 93, 100, 104, 200)] == [20, 7, 0, -4, -20]
    assert bonus_for(50, 0) == 0 and points(104, 104, 20, Ledger(floor=60), -20) == 60


async def test_a_change_of_game_waits_for_tomorrow_once_somebody_has_played(app, news, admin, phone):
    assert "tomorrow" not in (await admin.slash("server game", game="klondike-1")).content
    assert "Klondike" in (await phone.slash("daily")).content
    assert "begins tomorrow" in (await admin.slash("server game", game="big harp")).content
    await play_line(app, await phone.session())
    app.clock.set("2026-03-05 12:00")
    assert "Big Harp" in (await phone.slash("daily")).content
    assert "player" in (await phone.slash("leaderboard", period="yesterday")).content


async def test_the_post_is_edited_once_a_minute_at_most_and_a_last_time(app, env, news, score):
    await chores(env, app, "2026-03-05 08:00")
    await chores(env, app, "2026-03-05 08:05")
    assert edits(env) == 0 and not news.threads

    await score(1, "Sam", "puzzle", 3)
    await chores(env, app, "2026-03-05 08:07")
    await score(2, "Noor", "harp", 150)
    await chores(env, app, "2026-03-05 08:07:30")
    assert edits(env) == 1 and "**30** \u2068Sam\u2069 · ⭐⭐⭐" in news.history()[0].content

    await env.restart_bot(HarpBot(app, shard_count=1, background=False))
    await chores(env, app, "2026-03-05 08:08")
    post = news.history()[0]
    assert "🥇 **150** \u2068Noor\u2069 · won in 90 moves\n🥈" in post.content and post.attachments
    await chores(env, app, "2026-03-06 02:00")
    await chores(env, app, "2026-03-06 03:00")
    assert (edits(env), len(news.threads)) == (3, 1) and "final points" in news.history()[0].content


@pytest.mark.parametrize("way", ["forget", "hide", "stay off", "leave"])
async def test_a_name_comes_off_the_living_post(app, env, guild, news, score, way):
    await chores(env, app, "2026-03-05 08:00")
    await score(1, "Sam", "puzzle", 3)
    await chores(env, app, "2026-03-05 08:05")
    assert "Sam" in news.history()[0].content
    await {
        "forget": lambda: app.privacy.forget(1),
        "hide": lambda: app.members.hide(guild.id, 1, True),
        "stay off": lambda: app.members.stay_off(guild.id, 1, guest=False),
        "leave": lambda: app.members.leave(guild.id, 1),
    }[way]()
    await chores(env, app, "2026-03-05 08:10")
    assert "Sam" not in news.history()[0].content


async def test_a_deleted_post_or_a_barred_thread_stops_nothing(app, env, guild, news, score):
    barred = {guild.default_role: discord.PermissionOverwrite(create_public_threads=False)}
    quiet = guild.create_text_channel("quiet", overwrites=barred)
    await app.servers.announce_in(guild.id, quiet.id, 1)
    await env.settle()
    await chores(env, app, "2026-03-05 08:00")
    await score(1, "Sam", "puzzle", 3)
    await chores(env, app, "2026-03-05 08:05")
    assert "Sam" in quiet.last_message.content and not quiet.threads
    await env.bot.http.delete_message(quiet.id, quiet.last_message.id)
    await score(2, "Noor", "puzzle", 3)
    await chores(env, app, "2026-03-05 08:10")
    await chores(env, app, "2026-03-06 08:00")
    assert "Yesterday's best" in quiet.last_message.content


async def test_it_stops_pinging_and_then_posting_until_somebody_plays(app, env, guild, news, score):
    await app.servers.ping(guild.id, guild.create_role("cards", mentionable=True).id)
    for day in range(5, 22):
        await chores(env, app, f"2026-03-{day:02} 08:00")
    assert ["<@&" in post.content for post in news.history()] == [True] * 3 + [False] * 11
    await score(1, "Sam", "puzzle", 3)
    await chores(env, app)
    assert len(news.history()) == 15


async def test_a_few_players_get_names_by_days_and_any_of_them_can_post_it(app, news, phone, score):
    await score(1, "Sam", "harp", 150, "2026-03-02")
    await solve(app, phone)
    phone.message = await phone.press("Leaderboard")
    table = "` Mo  Tu  We`\n`150   ·   ·` **150** \u2068Sam\u2069\n`  ·   ·  30` **30** \u2068player\u2069 ◀"
    assert phone.message.content.endswith(table) and not phone.message.attachments
    posted = await phone.press("Post for everybody")
    assert not posted.ephemeral and posted.content.endswith(table)


async def test_every_name_of_a_tie_can_be_seen(phone, score):
    for player in range(1, 41):
        await score(player, f"P{player}", "puzzle", 3)
    await phone.slash("leaderboard")
    await phone.press("All places")
    phone.message = await phone.pick("1")
    seen = phone.message.content + (await phone.press("Next")).content
    assert [seen.count(f"P{player}\u2069") for player in range(1, 41)] == [1] * 40


@pytest.fixture
async def prize(app, env, guild, join, news):
    """A role that an admin has chosen for the champion, and that admin."""
    role = guild.create_role("champion", permissions=discord.Permissions.none())
    bosses = guild.create_role(
        "bosses", permissions=discord.Permissions(manage_guild=True, manage_roles=True)
    )
    boss = join("boss", roles=[bosses])
    await env.settle()
    known = env.bot.get_guild(guild.id)
    await known.get_role(role.id).edit(position=1)
    await env.settle()
    assert "champion holds" in (await boss.slash("server champion", role=role)).content
    return known.get_role(role.id), boss


async def holders(role, *phones):
    members = [await role.guild.fetch_member(phone.actor.id) for phone in phones]
    return [member.name for member in members if member.get_role(role.id)]


async def test_the_champion_is_fixed_named_listed_and_holds_the_role_for_a_week(
    app, env, news, prize, join, score
):
    role, _ = prize
    sam, noor, late = join("Sam"), join("Noor"), join("Late")
    await score(sam.actor.id, "Sam", "harp", 150)
    await score(99, "Gone", "harp", 170)
    await chores(env, app, "2026-03-09 01:59")
    assert await holders(role, sam) == []
    await chores(env, app, "2026-03-09 02:00")
    await score(late.actor.id, "Late", "harp", 165, "2026-03-04")
    await score(noor.actor.id, "Noor", "harp", 170)
    await chores(env, app, "2026-03-09 08:00")
    assert "👑 Champion of last week: \u2068Sam\u2069, **150 points**" in news.last_message.content
    assert await holders(role, sam, noor, late) == ["Sam"]
    assert await app.champions.role_changes(lambda server: True) == []

    await chores(env, app, "2026-03-16 08:00")
    assert await holders(role, sam, noor, late) == ["Noor"]
    await sam.slash("leaderboard")
    assert (await sam.press("Champions")).content.count("Week of") == 2
    assert '"week": "2026-03-09"' in await app.privacy.export(noor.actor.id)
    await noor.slash("forget")
    await noor.press("Delete everything")
    assert await holders(role, noor) == [] and "Noor" not in (await sam.press("Champions")).content


async def test_a_role_that_grants_anything_is_refused_and_checked_again(
    app, env, guild, prize, admin, join, score
):
    role, boss = prize
    vip = guild.create_role("vip", permissions=discord.Permissions.none())
    secret = {guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    guild.create_text_channel(
        "vip", overwrites=secret | {vip: discord.PermissionOverwrite(view_channel=True)}
    )
    plain = guild.create_role("plain", permissions=discord.Permissions.none())
    await env.settle()
    assert "@everyone lacks" in (await boss.slash("server champion", role=vip)).content
    assert "needs Manage Roles" in (await admin.slash("server champion", role=plain)).content

    sam = join("Sam")
    await score(sam.actor.id, "Sam", "harp", 150)
    await role.edit(permissions=discord.Permissions(kick_members=True))
    await env.settle()
    await chores(env, app, "2026-03-09 08:00")
    assert await holders(role, sam) == [] and "@everyone lacks" in (await boss.slash("server show")).content
    assert await app.champions.of_weeks(guild.id)


async def test_above_five_champions_nobody_gets_the_role(app, env, news, prize, join, score):
    role, boss = prize
    tied = [join(f"P{number}") for number in range(6)]
    for phone in tied:
        await score(phone.actor.id, phone.actor.name, "puzzle", 3)
    await chores(env, app, "2026-03-09 08:00")
    assert await holders(role, *tied) == [] and "and 1 more" in news.last_message.content
    assert "More than 5 players tied" in (await boss.slash("server show")).content


async def test_an_open_challenge_shows_its_standings_and_keeps_its_cards_for_a_day(
    app, env, channel, phone, join
):
    offer = await phone.slash("challenge")
    assert "your name and result appear here" in offer.content
    assert "already have a challenge open" in (await phone.slash("challenge")).content
    sam, noor = join("Sam"), join("Noor")
    for guest in (sam, noor):
        guest.message = offer
        guest.message = await guest.press("Play")
    assert sam.message.ephemeral and "2 are still playing" in offer.content
    won = await play_line(app, await sam.session())
    assert won.game.deck == (await noor.session()).game.deck
    await chores(env, app, "2026-03-04 12:01")
    assert "🥇" in offer.content and "Sam" in offer.content and "1 is still playing" in offer.content
    await sam.slash("board", ended=True)
    assert "Review" not in sam.buttons and "withheld" in await app.privacy.export(phone.actor.id)

    for forgotten in (sam, phone):
        await app.privacy.forget(forgotten.actor.id)
    await chores(env, app, "2026-03-04 12:02")
    assert "Sam" not in offer.content and "\u2068player" not in offer.content
    await chores(env, app, "2026-03-05 12:00")
    assert "final result" in offer.content and "Noor" in offer.content and not offer.components


async def test_a_press_brings_an_open_challenge_up_to_date(app, phone):
    offer = await phone.slash("challenge", game="klondike-1")
    await app.open_challenges.note_shown(await anext(app.open_challenges.alive()), None, "")
    board = await phone.press("Play")
    phone.message = board
    await do(app, await phone.session(), Do.DRAW, Do.GIVE_UP)
    app.clock.set("2026-03-06 12:00")
    phone.message = offer
    await phone.press("Play")
    assert "final result" in offer.content and "cards home" in offer.content


async def test_a_participant_finds_a_shared_board_again(phone, join):
    guest = join("guest")
    guest.message = await phone.slash("play", together=True)
    await guest.press("Draw")
    assert "together" in (await guest.slash("board")).content


async def test_two_processes_welcome_edit_and_crown_once(any_database):
    first = await scripted_app(any_database)
    apps = first, await scripted_app(any_database, first.clock)

    async def yes(*_):
        return True

    async def by_both(work):
        return await asyncio.gather(*map(work, apps))

    assert sorted(await by_both(lambda app: app.servers.claim_welcome(5))) == [False, True]
    await first.servers.announce_in(5, 6, 1)
    await by_both(lambda app: app.champions.crown(bool, yes))
    await first.posts.sent(await first.posts.claim(5), 7, "", has_picture=True)
    board = await first.dailies.enter(Who(1, "Sam", 5, "Sam"), SERIES["harp"])
    await play_line(first, await first.saves.load(1, board.game.id))

    first.clock.set("2026-03-09 02:00")
    (row,) = await first.posts.outdated(bool)
    assert len(list(filter(None, await by_both(lambda app: app.posts.claim_edit(row))))) == 1
    await by_both(lambda app: app.champions.crown(bool, yes))
    assert [(one.week, one.name) for one in await first.champions.of_weeks(5)] == [
        (str(date(2026, 3, 2)), "Sam")
    ]
