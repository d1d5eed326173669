"""A streak is fair: no win lowers it, no outage ends it, and it is one number everywhere."""

import asyncio
import random
from datetime import date
from itertools import combinations, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.play.calendar import HOUR, ONE_DAY
from bot.play.contests.members import Who
from bot.play.contests.series import PUZZLES
from bot.play.contests.streaks import streak_of
from bot.zones import zone_named
from tests.support.world import play_line, stored

FIRST = date(2026, 3, 5)
histories = st.text("ww.o", min_size=1, max_size=30)


def days(pattern, letter):
    return {FIRST + number * ONE_DAY for number, one in enumerate(pattern) if one == letter}


def streak(pattern):
    """One letter a day: w for a win, and o where the bot was off. The last is today, which is open."""
    return streak_of(days(pattern, "w"), days(pattern, "o"), FIRST + (len(pattern) - 2) * ONE_DAY)


async def win(app, server, player=1):
    board = await app.dailies.enter(Who(player, "A", server, "A"), PUZZLES)
    if board.open:
        await play_line(app, await stored(app, board, player))


@pytest.mark.parametrize(
    ("pattern", "current", "longest", "rests"),
    [
        ("www.", 3, 3, 0),
        ("ww.ww", 4, 4, 1),
        ("ww..", 2, 2, 1),
        ("ww..w", 1, 2, 0),
        ("w.wwww.w", 5, 5, 2),
        ("..wwww.w", 5, 5, 1),
        ("w.wwwww.w", 6, 6, 2),
        ("w.wwwwww.w", 8, 8, 2),
        ("wwwwwwwwwoow", 10, 10, 0),
    ],
)
def test_one_missed_day_in_seven_is_a_rest_day(pattern, current, longest, rests):
    found = streak(pattern)
    assert (found.current, found.longest, len(found.rest_days)) == (current, longest, rests)


@settings(max_examples=300)
@given(histories)
def test_it_is_the_longest_run_with_at_most_one_miss_in_any_seven_days(pattern):
    def is_a_run(start, end):
        misses = [at for at in range(start, min(end, len(pattern) - 1)) if pattern[at] == "."]
        return all(later - miss >= 7 for miss, later in pairwise(misses))

    runs = [run for run in combinations(range(len(pattern) + 1), 2) if is_a_run(*run)]
    assert streak(pattern).longest == max(pattern[start:end].count("w") for start, end in runs)
    assert streak(pattern).current == max(
        pattern[start:].count("w") for start, end in runs if end == len(pattern)
    )


@settings(max_examples=300)
@given(histories, st.integers(0, 29), st.sampled_from("wo"))
def test_neither_an_extra_win_nor_an_outage_lowers_it(pattern, at, letter):
    at %= len(pattern)
    better = streak(pattern if pattern[at] == "w" else pattern[:at] + letter + pattern[at + 1 :])
    assert better.current >= streak(pattern).current and better.longest >= streak(pattern).longest


@settings(max_examples=300)
@given(st.text("ww.", min_size=1, max_size=40))
def test_none_is_shorter_than_under_the_rule_of_schema_12(pattern):
    length, longest, rested_at = 0, 0, -7
    for at, letter in enumerate(pattern.removesuffix(".")):
        if letter == "w":
            length += 1
        elif length and at - rested_at >= 7:
            rested_at = at
        else:
            length, rested_at = 0, -7
        longest = max(longest, length)
    assert streak(pattern).current >= length and streak(pattern).longest >= longest


@pytest.mark.parametrize("seed", range(3))
async def test_over_zones_and_outages_it_is_one_number_and_no_record_falls(app, seed):
    rng = random.Random(seed)
    zones = rng.sample(["Asia/Tokyo", "America/Los_Angeles", "Pacific/Kiritimati", "Pacific/Pago_Pago"], 3)
    for server, zone in enumerate(zones, 1):
        await app.servers.set_time(server, zone_named(zone), None)

    record = 0
    for _ in range(60):
        app.clock.now += rng.choice([3, 7, 11, 11, 11, 70]) * HOUR
        await app.outages.note_running()
        before = await app.streaks.of_player(1)
        if rng.random() < 0.45:
            await win(app, rng.randint(1, 3))
        seen = await asyncio.gather(*(app.standings.stats(1, server) for server in (None, 1, 2, 3)))
        (after,) = {stats.streak for stats in seen}
        assert after.current >= before.current and after.longest >= before.longest >= record
        record = after.longest
    assert record > 3


async def test_the_hosts_downtime_ends_no_streak_but_a_players_absence_does(app):
    async def run(days, *, winning):
        for _ in range(2 * days):
            app.clock.now += 12 * HOUR
            await app.outages.note_running()
            if winning:
                await win(app, 7)

    async def streaks():
        return (await app.streaks.of_player(1)).current, await app.streaks.of_server(7)

    app.clock.set("2026-03-01 18:00")
    await run(9, winning=True)
    app.clock.now += 48 * HOUR
    await run(1, winning=True)
    assert await streaks() == (10, 10)
    await run(3, winning=False)
    assert await streaks() == (0, 0)


async def test_a_western_servers_streak_does_not_count_tomorrow(app):
    await app.servers.set_time(1, zone_named("America/Los_Angeles"), None)
    await app.servers.set_time(2, zone_named("Asia/Tokyo"), None)
    app.clock.set("2026-03-04 18:00")
    await win(app, 1)
    await win(app, 2)
    assert ((await app.streaks.of_player(1)).current, await app.streaks.of_server(1)) == (2, 1)


async def test_a_streak_is_at_risk_only_if_a_miss_today_would_shorten_it(app):
    risks = []
    for letter in "ww.ww..":
        today = (await app.calendar.today()).day
        risks.append(await app.streaks.is_at_risk(1, today))
        if letter == "w":
            await win(app, 7)
        app.clock.now += 24 * HOUR
    assert risks == [False, False, False, True, True, True, True]
