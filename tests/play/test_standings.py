import asyncio
import random
from collections import Counter
from datetime import date

import pytest

from bot.play.calendar import ONE_DAY
from bot.play.contests.leaderboards import Reader
from bot.play.contests.members import Who
from bot.play.contests.standings import Ranking, rank
from bot.play.games.scoring import points
from bot.play.periods import Period
from bot.store import standings
from bot.store.standings import Result
from tests.support.world import leaderboard


async def add(app, db, player, score, day="2026-03-04", undos=0, moves=100, millis=1000):
    today = await app.calendar.today()
    async with db.transaction() as transaction:
        await rank(transaction, Result(player, "harp", day, 0, 0, 0, score, undos, moves, millis), today.day)


async def table(app, period=Period.TODAY, scope=0, server=0):
    return await leaderboard(app, "harp", period, scope, server)


@pytest.mark.parametrize(
    ("home", "hints", "expected"), [(104, 0, 150), (104, 2, 140), (103, 0, 99), (52, 0, 50), (104, 200, 0)]
)
def test_points(home, hints, expected):
    assert points(home, 104, hints) == expected


async def test_ties_go_to_undos_then_moves_then_time_and_equals_share(app, any_database):
    for player, (undos, moves, millis) in enumerate(
        [(1, 1, 1), (0, 9, 1), (0, 8, 9), (0, 8, 9), (0, 8, 2)], 1
    ):
        await add(app, any_database, player, 150, undos=undos, moves=moves, millis=millis)
    assert [(e.place, e.player) for e in await table(app)] == [
        (1, 5),
        (2, 3),
        (2, 4),
        (4, 2),
        (5, 1),
    ]


async def test_a_week_adds_its_best_five_days(app, any_database):
    app.clock.set("2026-03-08 23:00")
    for day in range(1, 9):
        await add(app, any_database, 1, 10 * day, f"2026-03-0{day}")
    await add(app, any_database, 1, 79, "2026-03-08")
    found = {period.value: [one.points for one in await table(app, period)] for period in Period}
    assert found == {
        "today": [80], "yesterday": [70], "week": [300], "last-week": [10],
        "month": [360], "last-month": [], "all": [360],
    }  # fmt: skip


async def test_every_page_agrees_with_a_plain_sort(app, any_database):
    rng, totals = random.Random(1), {}
    for player in range(1, 48):
        scores = [rng.choice([0, 149, 150, 150]) for _ in range(4)]
        totals[player] = sum(scores)
        await asyncio.gather(
            *(add(app, any_database, player, s, f"2026-03-0{d}") for d, s in enumerate(scores, 1))
        )
    await app.privacy.forget(5)
    del totals[5]
    place = {player: 1 + sum(other > total for other in totals.values()) for player, total in totals.items()}
    assert [(e.place, e.player) for e in await table(app, Period.ALL)] == sorted(
        (v, k) for k, v in place.items()
    )
    ranking, reader = Ranking(0, "harp", "all"), Reader(9, 0, date(2026, 3, 4))
    sizes = Counter(place.values())
    for start in range(1, 47):
        groups = await app.leaderboards.groups(ranking, reader, start, 2, 2)
        assert groups[0].place <= start < groups[0].place + groups[0].size
        assert all(group.size == sizes[group.place] for group in groups)
        assert all(place[player] == group.place for group in groups for player in group.named)
    overview = await app.leaderboards.overview(ranking, reader)
    assert (overview.played, overview.own.place) == (46, place[9])
    assert overview.beaten == sum(total < totals[9] for total in totals.values()) / 45
    assert [bar.players for bar in overview.bars] == [
        sum(bar.least <= total <= bar.most for total in totals.values()) for bar in overview.bars
    ]
    assert sum(bar.players for bar in overview.bars) == 46


async def test_the_names_of_a_large_group_change_by_the_day_and_favour_nobody(app, any_database):
    for player in range(1, 21):
        await add(app, any_database, player, 150)
    named = Counter()
    for day in range(200):
        reader = Reader(0, 0, date(2026, 3, 4) + day * ONE_DAY)
        (group,) = await app.leaderboards.groups(Ranking(0, "harp", "all"), reader, 1, 3, 4)
        assert (group.size, len(group.named)) == (20, 4)
        named.update(list(group.named))
    assert len(named) == 20 and min(named.values()) > 22 and max(named.values()) < 60


async def test_a_servers_board_lists_its_players_until_hidden(app, any_database):
    for player in (1, 2):
        await add(app, any_database, player, 100)
    await app.members.join(Who(1, "Global", 7, "Nick"))
    assert [(e.player, e.name) for e in await table(app, scope=7, server=7)] == [(1, "Nick")]
    for player in (1, 2):
        await app.members.hide(7, player, True)
    await app.members.join(Who(1, "Global", 7, "Renamed"))
    assert not await table(app, scope=7)
    for player in (1, 2):
        await app.members.hide(7, player, False)
    assert [e.player for e in await table(app, scope=7)] == [1]


async def test_a_name_leaves_its_servers_only_by_choice(app, any_database):
    await app.members.join(Who(1, "Global", 7, "Nick"))
    await add(app, any_database, 1, 100)
    assert [(await table(app, server=server))[0].name for server in (7, 8)] == ["Nick", None]
    await app.players.change(1, public_name=1)
    assert (await table(app, server=8))[0].name == "Global"


async def test_old_rankings_and_removed_servers_are_dropped(app, any_database):
    await app.members.join(Who(1, "A", 7, "A"))
    await add(app, any_database, 1, 100)
    await app.servers.forget(7)
    app.clock.set("2026-06-04 12:00")
    await app.standings.keep_up()
    assert sorted(await standings.rankings(any_database)) == [(0, "harp", "all"), (0, "round", "all")]
