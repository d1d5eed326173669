import json
import time
from datetime import UTC, date

import pytest

from bot.play import RefusedError, StaleError
from bot.play.calendar import Calendar
from bot.play.contests.challenges import Rival
from bot.play.contests.members import Who
from bot.play.contests.series import SERIES
from bot.play.games.actions import Do, Typed
from bot.play.games.starting import Wanted
from bot.play.periods import Period, parse_day
from bot.store import installation, standings
from bot.store.database import open_database
from engine import DRAW, IllegalMoveError
from engine.rules.cards import format_cards
from tests.support.tables import SOLVED
from tests.support.world import Clock, do, enter_daily, leaderboard, play_line, scripted_app, step


async def test_everyone_gets_the_stored_deal_and_one_attempt(app, any_database):
    first = await step(app, await enter_daily(app, 1, "spider-1"), (DRAW,))
    other_process = await scripted_app(any_database)
    second = await enter_daily(other_process, 2, "spider-1")
    assert (second.game.deck, second.number, other_process.searcher.seeds) == (first.game.deck, None, [])
    await do(app, first, Do.GIVE_UP)
    again = await enter_daily(other_process, 1, "spider-1")
    assert (again.id, again.open) == (first.id, False)


async def test_the_seed_depends_on_day_game_and_installation(app, tmp_path):
    await app.dailies.prepare_ahead(SERIES.values())
    elsewhere = await open_database(str(tmp_path / "other.db"))
    other = await scripted_app(elsewhere)
    await other.dailies.prepare_ahead(SERIES.values())
    await elsewhere.close()
    seeds = [*app.searcher.seeds, *other.searcher.seeds]
    assert len(set(seeds)) == len(seeds) >= 2 * 3 * len(SOLVED)


async def test_the_week_rises_from_easy_to_hard(app):
    levels = [
        (await app.dailies.prepare(SERIES["harp"], date(2026, 3, day))).game.rules.level
        for day in range(2, 9)
    ]
    assert levels == ["easy", "easy", "normal", "normal", "normal", "hard", "hard"]


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "America/Los_Angeles", "Europe/Berlin"])
async def test_the_day_ignores_the_hosts_time_zone(database, zone, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("TZ", zone)
        time.tzset()
        days = [
            (await Calendar(database, Clock(moment), UTC).today()).day
            for moment in ("2026-03-28 23:59:59", "2026-03-29 00:00")
        ]
    time.tzset()
    assert days == [date(2026, 3, 28), date(2026, 3, 29)]


async def test_a_game_begun_before_new_year_counts_for_the_old_day(app, any_database):
    app.clock.set("2026-12-30 10:00")
    await play_line(app, await enter_daily(app, 1, "harp"))
    app.clock.set("2026-12-31 23:58")
    await enter_daily(app, 1, "harp")
    app.clock.set("2027-01-01 00:05")
    assert (await app.standings.stats(1)).streak.current == 1
    await play_line(app, await enter_daily(app, 1, "harp", date(2026, 12, 31)))
    result = max(await standings.results(any_database, 1), key=lambda result: result.day)
    assert (result.day, result.points, result.millis) == ("2026-12-31", 150, 7 * 60_000)
    assert (await app.standings.stats(1)).streak.current == 2
    for period, points in ((Period.YESTERDAY, [150]), (Period.WEEK, [300]), (Period.MONTH, [])):
        assert [entry.points for entry in await leaderboard(app, "harp", period)] == points
    app.clock.set("2027-01-03 02:00")
    assert (await app.streaks.of_player(1))[:2] == (0, 2)


async def test_at_two_open_attempts_are_ranked_once_as_they_stand(app, any_database):
    session = await play_line(app, await enter_daily(app, 1, "harp"), 150)
    app.clock.set("2026-03-05 01:59:59")
    await app.saves.close_overdue()
    assert not await standings.results(any_database, 1)
    app.clock.set("2026-03-05 02:00")
    with pytest.raises(StaleError):
        await app.saves.commit(session, session.taken_back(1))
    await app.saves.close_overdue()
    await app.saves.close_overdue()
    (result,) = await standings.results(any_database, 1)
    assert (result.won, result.home, result.millis) == (0, session.game.position.home, 14 * 3_600_000)


async def test_restart_resets_nothing_and_the_best_reach_counts(app, any_database):
    session = await play_line(app, await do(app, await enter_daily(app, 1, "harp"), Do.HINT), 200)
    home, moves = session.game.position.home, session.game.move_count
    app.clock.set("2026-03-04 12:10")
    await do(app, await do(app, session, Do.RESTART), Do.GIVE_UP)
    (result,) = await standings.results(any_database, 1)
    assert (result.points, result.undos, result.moves, result.millis) == (
        max(100 * home // 104 - 5 - result.charged, 0),
        1,
        moves,
        600_000,
    )


async def test_a_result_comes_from_its_moves_not_its_counters(app, any_database):
    session = await enter_daily(app, 1, "harp")
    await any_database.execute("UPDATE games SET best_home = 104")
    await do(app, await app.saves.load(1, session.id), Do.GIVE_UP)
    assert [result.points for result in await standings.results(any_database, 1)] == [0]


async def test_a_game_that_does_not_replay_is_not_ranked_and_blocks_no_other(app, any_database):
    for player in (1, 2):
        await enter_daily(app, player, "harp")
    await any_database.execute("UPDATE games SET best_moves = '1-1' WHERE player = 1")
    app.clock.set("2026-03-06 12:00")
    await app.saves.close_overdue()
    assert [len(await standings.results(any_database, player)) for player in (1, 2)] == [0, 1]


async def test_the_deal_is_secret_until_the_day_closes(app):
    session = await do(app, await enter_daily(app, 1, "harp"), Do.GIVE_UP)
    app.clock.set("2026-03-05 01:00")
    session = await app.saves.load(1, session.id)
    for refused in (
        app.ended.game(1, session.id),
        app.ended.review(1, session.id, None),
        app.start.free(1, Wanted(session.game.rules, like=session.id)),
        enter_daily(app, 2, "harp", date(2026, 3, 4)),
    ):
        with pytest.raises(RefusedError, match=r"secret|late"):
            await refused
    with pytest.raises(RefusedError, match="not-yet"):
        await enter_daily(app, 1, "harp", date(2026, 3, 6))
    assert format_cards(session.game.deck) not in await app.privacy.export(1)

    app.clock.set("2026-03-05 02:00")
    assert format_cards(session.game.deck) in await app.privacy.export(1)
    copy = await play_line(app, await enter_daily(app, 2, "harp", date(2026, 3, 4)))
    assert (copy.game.deck, copy.occasion.ranked, (await app.standings.stats(2)).streak.current) == (
        session.game.deck,
        False,
        0,
    )


async def test_a_failing_list_is_no_free_look_at_the_stock(app):
    session = await enter_daily(app, 1, "harp")
    with pytest.raises(IllegalMoveError, match="costs 1 point"):
        await do(app, session, Typed("d 1-1"))
    session = await app.saves.load(1, session.id)
    assert (session.ledger.charged, session.own_steps) == (1, ())


async def test_forgetting_leaves_only_a_mark_that_bars_a_second_attempt(app, any_database):
    player = 987654321
    await app.members.join(Who(player, "Zed", 7, "Zed"))
    await app.servers.announce_in(7, 8, player)
    await app.members.hide(9, player, True)
    async with app.challenges.offer(Rival(player, "Zed"), Rival(2, "B"), SERIES["harp"], 8):
        pass
    await play_line(app, await enter_daily(app, player, "harp"))
    assert json.loads(await app.privacy.export(player))["results"][0]["points"] == 150
    await app.privacy.forget(player)
    for table in await any_database.tables():
        rows = str(await any_database.fetch(f"SELECT * FROM {table}"))
        assert str(player) not in rows and "Zed" not in rows
    assert await leaderboard(app, "harp", Period.ALL, 7) == []
    with pytest.raises(RefusedError, match="forgotten"):
        await enter_daily(app, player, "harp")
    app.clock.set("2026-03-05 02:00")
    await app.privacy.drop_marks()
    assert (await enter_daily(app, player, "harp")).open
    app.clock.set("2026-03-05 14:00")  # when the day has closed in the last zone
    await app.privacy.drop_marks()
    assert not await any_database.fetch("SELECT * FROM marks")


async def test_the_secret_is_long_and_made_once(any_database):
    secret = await installation.secret(any_database)
    assert (len(secret), await installation.secret(any_database)) == (32, secret)


def test_dates_as_people_write_them():
    now = date(2026, 3, 4)
    assert {parse_day(text, now) for text in ("2026-03-03", " Yesterday", "2026/3/3")} == {date(2026, 3, 3)}
    for text in ("03/03/2026", "2026-02-30", "soon", "9" * 30 + "-1-1", "3-3-3"):
        with pytest.raises(RefusedError, match="not-a-date"):
            parse_day(text, now)
