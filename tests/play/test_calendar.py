import tempfile
from datetime import date
from itertools import pairwise
from zoneinfo import ZoneInfo

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.play.calendar import HOUR, ONE_DAY, Calendar
from bot.store.database import open_database
from tests.support.world import Clock

ZONES = [
    "UTC",
    "America/New_York",
    "Pacific/Kiritimati",
    "Etc/GMT+12",
    "Australia/Lord_Howe",
    "America/Santiago",
]


async def test_a_local_day_follows_summer_time(any_database):
    clock = Clock("2026-03-08 04:59")
    calendar = Calendar(any_database, clock, ZoneInfo("America/New_York"))
    assert (await calendar.today()).day == date(2026, 3, 7)
    clock.set("2026-03-08 05:00")
    today = await calendar.today()
    assert (today.day, today.ends_at - today.opens_at, today.last_closed) == (
        date(2026, 3, 8),
        23 * HOUR,
        date(2026, 3, 6),
    )


@settings(max_examples=25)
@given(
    st.lists(st.tuples(st.sampled_from(ZONES), st.integers(1, 11)), min_size=20, max_size=40),
    st.sampled_from(["03-06", "04-03", "10-01"]),
)
async def test_no_change_of_zone_repeats_skips_or_alters_a_day(changes, start):
    with tempfile.TemporaryDirectory() as folder:
        database, clock, seen = await open_database(f"{folder}/harp.db"), Clock(f"2026-{start} 12:00"), []
        for zone, hours in changes:
            clock.now += hours * HOUR
            today = await Calendar(database, clock, ZoneInfo(zone)).today()
            assert today.opens_at <= clock() < today.ends_at
            seen.append(today[:3])
        await database.close()
    for (day, _, end), (next_day, opening, _) in pairwise(dict.fromkeys(seen)):
        assert (next_day, opening) == (day + ONE_DAY, end)


async def test_a_program_without_the_zone_opens_no_day(any_database):
    await Calendar(any_database, Clock(), None).today()
    assert not await any_database.fetch("SELECT * FROM days")


async def test_yesterday_closes_on_the_stroke_of_two(any_database):
    clock, yesterday = Clock("2026-03-05 01:59"), date(2026, 3, 4)
    calendar = Calendar(any_database, clock, ZoneInfo("UTC"))
    closing = (await calendar.today()).closes_at(yesterday)
    clock.set("2026-03-05 02:00")
    assert closing == clock() and (await calendar.today()).closes_at(yesterday) is None
