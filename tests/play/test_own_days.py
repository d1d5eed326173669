"""Servers with days of their own. Kiritimati is 25 hours ahead of Pago Pago."""

import asyncio
import itertools
from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

import pytest

from bot.play import RefusedError
from bot.play.calendar import HOUR, ONE_DAY
from bot.play.contests.members import Who
from bot.play.contests.series import PUZZLES, SERIES
from bot.store.database import open_database
from tests.support.world import play_line, scripted_app, stored

EAST, WEST = 7, 8
HARP = SERIES["harp"]
FIFTH = date(2026, 3, 5)


@pytest.fixture
async def apart(app):
    """It is 12:00 UTC on the 4th: 02:00 on the 5th in the east, and 01:00 on the 4th in the west."""
    await app.servers.set_time(EAST, ZoneInfo("Pacific/Kiritimati"), None)
    await app.servers.set_time(WEST, ZoneInfo("Pacific/Pago_Pago"), None)


async def enter(app, server, series=PUZZLES, day=None, player=1):
    return await stored(app, await app.dailies.enter(Who(player, "A", server, "A"), series, day), player)


async def today_in(app, server):
    return await app.calendar.today_in(await app.servers.get(server))


async def send_due_posts(app):
    sent = []
    for server in await app.posts.due(lambda _: True):
        if post := await app.posts.claim(server.id):
            await app.posts.sent(post, 1, "", has_picture=True)
            sent.append((server.id, post.day))
    return sent


async def test_a_date_has_the_same_cards_and_one_attempt_wherever_it_is_played(app, apart):
    eastern = await enter(app, EAST)
    assert (eastern.occasion.day, (await enter(app, WEST)).occasion.day) == (FIFTH, FIFTH - ONE_DAY)
    await play_line(app, eastern)
    app.clock.set("2026-03-05 20:00")
    assert (await enter(app, WEST)).id == eastern.id
    assert (await enter(app, WEST, player=2)).game.opening == eastern.game.opening


async def test_an_attempt_closes_with_the_day_in_which_it_was_begun(app, apart):
    attempt = await enter(app, EAST, HARP)
    app.clock.set("2026-03-05 12:00")
    await app.saves.close_overdue()
    again = await enter(app, WEST, HARP)
    assert (again.id, again.open) == (attempt.id, False)


async def test_elsewhere_a_player_has_the_date_of_the_server_where_they_last_played(app, apart):
    assert (await app.calendar.today_for(1, None)).day == FIFTH - ONE_DAY
    await enter(app, EAST)
    assert (await app.calendar.today_for(1, None)).day == FIFTH


@pytest.mark.parametrize("forgets", [False, True])
@pytest.mark.parametrize("way", ["solution", "unranked", "ranked"])
async def test_nobody_is_ranked_in_the_west_on_a_puzzle_met_in_the_east(app, apart, way, forgets):
    await app.dailies.prepare(PUZZLES, FIFTH)
    if way == "ranked":
        await play_line(app, await enter(app, EAST))
    app.clock.set("2026-03-05 12:30")
    if way == "solution":
        await app.puzzles.solution_of_day(Who(1, "A", EAST, "A"), FIFTH)
    elif way == "unranked":
        assert not (await enter(app, EAST, day=FIFTH)).occasion.ranked
    if forgets:
        await app.privacy.forget(1)
    app.clock.set("2026-03-06 10:00")  # the last hour of the 5th in the west
    await app.privacy.drop_marks()
    if way == "ranked" and forgets:
        with pytest.raises(RefusedError, match="forgotten"):
            await enter(app, WEST)
    else:
        western = await enter(app, WEST)
        assert western.occasion.day == FIFTH and not (western.occasion.ranked and western.open)


async def test_a_solution_waits_for_the_players_own_attempt_in_another_zone(app, apart):
    app.clock.set("2026-03-05 12:30")
    await enter(app, WEST)
    with pytest.raises(RefusedError, match="secret"):
        await app.puzzles.solution_of_day(Who(1, "A", EAST, "A"), FIFTH)
    assert (await enter(app, WEST)).occasion.ranked


async def test_a_deal_stays_secret_until_its_date_has_closed_in_every_zone(app, apart):
    won = await play_line(app, await enter(app, EAST, HARP))
    app.clock.set("2026-03-06 12:59")
    for disclose in (app.ended.game(1, won.id), enter(app, EAST, HARP, FIFTH, player=2)):
        with pytest.raises(RefusedError):
            await disclose
    app.clock.set("2026-03-06 13:00")
    assert (await app.ended.game(1, won.id)).position.won


async def test_a_player_in_tokyo_keeps_the_streak_and_is_reminded_in_their_own_evening(app):
    await app.servers.set_time(EAST, ZoneInfo("Asia/Tokyo"), None)
    await app.players.change(1, remind=True)
    for moment in ("2026-03-04 23:00", "2026-03-06 01:00"):  # 08:00 on the 5th, and 10:00 on the 6th
        app.clock.set(moment)
        await play_line(app, await enter(app, EAST))
    for moment, streaks in (("07 13:00", []), ("08 11:59", []), ("08 12:00", [2]), ("08 15:00", [])):
        app.clock.set(f"2026-03-{moment}")
        assert [reminder.streak async for reminder in app.reminders.due()] == streaks


@pytest.mark.parametrize(
    "zones",
    [
        ["America/New_York"],  # summer time begins on the 8th
        ["Pacific/Kiritimati", "Pacific/Pago_Pago"],
        ["Pacific/Pago_Pago", "Pacific/Kiritimati"],
        ["Europe/Berlin", "Asia/Tokyo", "America/Los_Angeles", "Australia/Lord_Howe"],
    ],
)
async def test_no_date_and_no_post_is_repeated_or_skipped(app, zones):
    """The zone changes every 30 hours, and the bot restarts every 7."""
    await app.servers.set_time(EAST, ZoneInfo(zones[0]), None)
    await app.servers.announce_in(EAST, 1, 1)
    await enter(app, EAST)
    days, posts = [], []
    for hour in range(1, 24 * 9):
        app.clock.now += HOUR
        if hour % 30 == 0 and hour // 30 < len(zones):
            await app.servers.set_time(EAST, ZoneInfo(zones[hour // 30]), None)
        if hour % 7 == 0:
            app = await scripted_app(app.saves._db, app.clock)
        days.append((await today_in(app, EAST)).day)
        posts += [day for _, day in await send_due_posts(app)]
    for dates in (list(dict.fromkeys(days)), posts):
        assert len(dates) >= 7 and all(later - day == ONE_DAY for day, later in itertools.pairwise(dates))
    assert days == sorted(days)
    assert days[-1] == datetime.fromtimestamp(app.clock.now / 1000, ZoneInfo(zones[-1])).date()


async def test_the_post_keeps_its_local_hour_when_summer_time_begins(app):
    await app.servers.set_time(EAST, ZoneInfo("America/New_York"), None)
    await app.servers.announce_in(EAST, 1, 1)
    hours = []
    for _ in range(24 * 5 + 2):
        app.clock.now += HOUR
        if await send_due_posts(app):
            hours.append(datetime.fromtimestamp(app.clock.now / 1000, UTC).hour)
    assert hours == [13, 13, 13, 13, 12, 12]


async def test_two_processes_send_one_post_and_start_one_attempt(app, any_target, apart):
    database = await open_database(any_target)
    other = await scripted_app(database, app.clock)
    for server in (EAST, WEST):
        await app.servers.announce_in(server, 1, 1)
    app.clock.set("2026-03-04 19:00")
    sent = await asyncio.gather(send_due_posts(app), send_due_posts(other))
    assert sorted(itertools.chain(*sent)) == [(EAST, FIFTH), (WEST, FIFTH - ONE_DAY)]
    app.clock.set("2026-03-05 09:00")
    await other.servers.set_time(9, ZoneInfo("Europe/Berlin"), None)
    one, two = await asyncio.gather(enter(app, EAST), enter(other, 9))
    assert one.id == two.id
    await database.close()


async def test_a_post_whose_sender_died_is_sent_by_another(app, apart):
    await app.servers.announce_in(EAST, 1, 1)
    app.clock.set("2026-03-04 18:00")
    assert await app.posts.claim(EAST) and await send_due_posts(app) == []
    app.clock.set("2026-03-04 18:01")
    assert await send_due_posts(app) == [(EAST, FIFTH)]
