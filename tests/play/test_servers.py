"""Which servers are forgotten, and when."""

import pytest

from bot.play.contests.members import Who
from bot.play.periods import Period
from tests.support.world import enter_daily, leaderboard, play_line

OURS, OTHER = 1, 2


async def listed(app, server):
    return [entry.name for entry in await leaderboard(app, "harp", Period.ALL, server, server)]


@pytest.fixture
async def ranked(app):
    """A player on the leaderboards of servers 7, which has the bot, and 8, which has only its commands."""
    await play_line(app, await enter_daily(app, 1))
    for server in (7, 8):
        await app.members.join(Who(1, "A", server, "A"))
    await app.servers.note_membership(OURS, {7}, lambda server: True)


async def start_without_servers(app, application, moment):
    await app.servers.note_membership(application, set(), lambda server: True)
    app.clock.set(moment)
    await app.servers.forget_departed(application)
    return [await listed(app, server) for server in (7, 8)]


async def test_only_a_server_that_the_bot_has_left_goes_and_only_after_a_week(app, ranked, caplog):
    caplog.set_level("INFO")
    assert await start_without_servers(app, OURS, "2026-03-11 11:59") == [["A"], ["A"]]
    assert await start_without_servers(app, OURS, "2026-03-11 12:00") == [[], ["A"]]
    assert "left server 7" in caplog.text and "Erasing server 7" in caplog.text


async def test_another_applications_token_erases_nothing(app, ranked):
    assert await start_without_servers(app, OTHER, "2026-06-01 12:00") == [["A"], ["A"]]


@pytest.mark.parametrize("with_bot", [True, False])
async def test_a_server_that_comes_back_in_time_keeps_its_data(app, ranked, with_bot):
    await start_without_servers(app, OURS, "2026-03-05 12:00")
    await (
        app.servers.note_membership(OURS, {7}, lambda server: True)
        if with_bot
        else app.servers.still_installed(7)
    )
    app.clock.set("2026-06-01 12:00")
    await app.servers.forget_departed(OURS)
    assert await listed(app, 7) == ["A"]


async def test_a_member_who_has_left_goes_where_the_bot_can_ask(app, ranked):
    asked = []

    async def is_there(server, player):
        asked.append(server)
        return False

    await app.members.check(OURS, is_there)
    app.clock.set("2026-03-05 12:01")
    await app.members.check(OURS, is_there)
    assert (asked, await listed(app, 7), await listed(app, 8)) == ([7], [], ["A"])


async def test_renaming_refreshes_stored_names_and_stores_no_other(app, ranked, any_database):
    for who in (Who(1, "B", 7, "Bee"), Who(1, "B", 9, "Nine"), Who(2, "C", 7, "C")):
        await app.members.rename(who)
    assert (await listed(app, 7), await listed(app, 9)) == (["Bee"], [])
    assert await any_database.fetch("SELECT name FROM players") == [{"name": "B"}]
