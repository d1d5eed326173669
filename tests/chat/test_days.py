"""The turn of a day, a wrong clock, and names."""

import re
from types import SimpleNamespace

import aiohttp
import discord
import pytest

from bot.chat.features.challenge import conclude_challenges
from bot.chat.features.posts import announce
from bot.play.contests.challenges import Rival
from bot.play.contests.members import Who
from bot.play.contests.series import PUZZLES, SERIES
from bot.zones import zone_named
from engine.family import family_of
from engine.wording import say
from tests.support.world import past_the_lesson, play_line


async def win_daily(phone):
    await phone.slash("daily")
    await play_line(phone.app, await phone.session())
    return await phone.slash("daily")


async def test_the_leaderboard_of_a_late_win_is_that_of_its_day(app, phone, join):
    app.clock.set("2026-03-04 23:50")
    await phone.slash("daily")
    app.clock.set("2026-03-05 00:10")
    await play_line(app, await phone.session())
    await phone.press("Hint")
    assert re.search(r"2026-03-04.*\n🥇", (await phone.press("Leaderboard")).content)

    newcomer = join("newcomer")
    newcomer.message = await phone.press("Share")
    newcomer.message = await newcomer.press("Play it too")
    assert "2026-03-04 is over" in newcomer.message.content
    assert "daily of 2026-03-05" in (await newcomer.press("Play today's")).content


async def test_with_yesterdays_attempt_open_the_daily_asks_which(app, phone):
    await phone.slash("daily")
    app.clock.set("2026-03-05 00:10")
    assert "Which one" in (await phone.slash("daily")).content
    assert len(await app.saves.open_games(phone.actor.id)) == 1
    assert "daily of 2026-03-04" in (await phone.press("Finish yesterday's")).content
    assert "daily of 2026-03-05" in (await phone.press("Play today's")).content


async def test_the_text_and_the_points_describe_the_same_try(app, phone):
    await phone.slash("daily")
    best = (await play_line(app, await phone.session(), 60)).game
    for label in ("More…", "Restart", "Yes, restart", "More…", "Give up", "Yes, give up"):
        await phone.press(label)
    assert f"At one point, {best.position.home} of 104 cards were home" in phone.message.content
    assert f"**{100 * best.position.home // 104} points**" in phone.message.content


async def test_a_result_is_shared_once_in_each_channel(phone, guild, channel):
    await win_daily(phone)
    answers = [(await phone.press("Share")).ephemeral for _ in range(3)]
    assert (answers, len(channel.history())) == ([False, True, True], 1)
    phone.channel = guild.create_text_channel("other")
    await phone.slash("daily")
    assert not (await phone.press("Share")).ephemeral


@pytest.mark.parametrize("wrong", ["2026-02-20 12:00", "2026-04-20 12:00"])
async def test_a_start_with_a_wrong_clock_loses_no_leaderboard_and_no_post(app, env, guild, phone, wrong):
    news = guild.create_text_channel("news")
    await app.servers.announce_in(guild.id, news.id, 1)
    await win_daily(phone)
    for moment in ("2026-03-04 13:00", wrong, "2026-03-04 14:00"):
        app.clock.set(moment)
        await app.standings.keep_up()
        await announce(env.bot, app)
    for period in ("today", "week", "month", "all"):
        assert "**150" in (await phone.slash("leaderboard", period=period)).content
    app.clock.set("2026-03-05 09:00")
    await announce(env.bot, app)
    assert "2026-03-05" in news.last_message.content


async def test_a_hidden_player_stays_hidden_after_forgetting(app, guild, phone):
    await app.members.hide(guild.id, phone.actor.id, True)
    await app.privacy.forget(phone.actor.id)
    await win_daily(phone)
    assert "Be the first" in (await phone.slash("leaderboard")).content
    await app.members.hide(guild.id, phone.actor.id, False)
    assert "🥇" in (await phone.slash("leaderboard")).content


async def test_one_failed_post_of_an_overdue_challenge_costs_no_other(app, env, channel, monkeypatch):
    for number in range(1, 11):
        async with app.challenges.offer(
            Rival(number, "A"), Rival(99, "B"), SERIES["harp"], channel.id
        ) as offer:
            await app.challenges.accept(offer.id, 99)
    app.clock.set("2026-03-09 12:00")
    send, failures = env.bot.http.send_message, [aiohttp.ServerDisconnectedError()]

    def flaky(*args, **kwargs):
        if failures:
            raise failures.pop()
        return send(*args, **kwargs)

    monkeypatch.setattr(env.bot.http, "send_message", flaky)
    await conclude_challenges(env.bot, app)
    assert len(channel.history()) == 9


async def test_a_days_leaderboard_says_when_it_is_no_longer_kept(app, phone):
    await win_daily(phone)
    app.clock.set("2026-03-10 12:00")
    await app.standings.keep_up()
    assert "no longer kept" in (await phone.press("Leaderboard")).content


async def test_a_game_that_ends_with_no_decision_left_is_won(app, phone):
    await app.players.change(phone.actor.id, auto=False)

    async def play_until_finish():
        session = await phone.session()
        for move in session.lines[0]:
            if family_of(session.game.rules).finish(session.game.position, session.unseen):
                return session.id
            session = await app.saves.commit(session, session.advanced(session.game.play([move])))

    ids = []
    for command, options in (("daily", {}), ("play", {"together": True}), ("play", {})):
        await phone.slash(command, game="klondike-1", **options)
        ids.append(await play_until_finish())
    await phone.slash("play", game="klondike-1")
    await phone.press("Give it up and start a new one")
    app.clock.set("2026-03-12 12:00")
    await app.saves.close_overdue()
    assert [(await app.saves.load(phone.actor.id, one)).status for one in ids] == ["won"] * 3
    assert (await app.standings.result(phone.actor.id, "klondike-1", "2026-03-04")).points >= 130


async def test_a_solution_asks_before_it_costs_a_ranked_try_in_another_server(
    app, env, guild, phone, channel
):
    await past_the_lesson(app, phone.actor.id)
    await app.servers.set_time(guild.id, zone_named("Asia/Tokyo"), None)
    await app.servers.set_time(7, zone_named("America/Los_Angeles"), None)
    await app.servers.announce_in(guild.id, channel.id, 1)
    await app.dailies.prepare_ahead([PUZZLES])
    in_the_west = Who(phone.actor.id, "A", 7, "A")
    await app.members.note_play(in_the_west)
    app.clock.set("2026-03-04 23:30")
    await announce(env.bot, app)

    assert "will not count there" in (await phone.slash("puzzle", date="yesterday")).content
    phone.message = channel.last_message
    phone.message = await phone.press("Yesterday's solution")
    assert "will not count there" in phone.message.content
    assert "**Solution** 1/" in (await phone.press("Show the solution anyway")).content
    board, why = await app.puzzles.enter(in_the_west)
    assert not board.game.occasion.ranked and "because you have seen" in say(why)


async def test_an_offer_that_has_expired_says_so(app, env, phone, join):
    other = join("other")
    offers = [await phone.slash("challenge", player=other.actor) for _ in range(2)]
    app.clock.set("2026-03-06 12:00")
    other.message = offers[0]
    await other.press("Accept")
    assert ["has expired" in offer.content for offer in offers] == [True, False]
    await conclude_challenges(env.bot, app)
    assert all("has expired" in offer.content and not offer.components for offer in offers)


@pytest.mark.parametrize(("status", "code"), [(503, 0), (403, 40333)])
async def test_a_result_or_a_post_that_discord_does_not_take_comes_later(
    app, env, guild, phone, join, channel, monkeypatch, status, code
):
    async def down(*_, **__):
        raise discord.HTTPException(SimpleNamespace(status=status, reason=""), {"code": code})

    other = join("other")
    other.message = await phone.slash("challenge", player=other.actor)
    await other.press("Accept")
    await app.servers.announce_in(guild.id, channel.id, 1)
    app.clock.set("2026-03-06 12:00")
    before = len(channel.history())
    for is_down, posted in ((True, 0), (False, 2), (False, 2)):
        with monkeypatch.context() as patch:
            if is_down:
                patch.setattr(env.bot.http, "send_message", lambda *args, **kwargs: down())
            await conclude_challenges(env.bot, app)
            await announce(env.bot, app)
        assert len(channel.history()) - before == posted
        app.clock.now += 120_000
