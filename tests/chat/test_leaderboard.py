"""/leaderboard, as its readers press it."""

import pytest

from bot.play.contests.members import Who
from bot.play.contests.series import PUZZLES
from bot.play.contests.standings import Result, rank
from tests.support.world import past_the_lesson


@pytest.fixture
def enter(app, database, guild):
    async def entered(player, series, points, day="2026-03-04"):
        await app.members.join(Who(player, f"P{player}", guild.id, f"P{player}"))
        today = (await app.calendar.today()).day
        async with database.transaction() as transaction:
            await rank(transaction, Result(player, series, day, 1, 104, 0, points, 0, 0, 0), today)

    return entered


async def test_equal_results_are_one_group_and_the_picture_tells_the_spread(phone, enter):
    for player in range(1, 40):
        await enter(player, "puzzle", 3 if player <= 7 else 1)
    await enter(phone.actor.id, "puzzle", 2)
    await enter(50, "harp", 150)
    page = await phone.slash("leaderboard", game="puzzle")
    title, gold, own, rest = [line for line in page.content.splitlines() if not line.startswith("-#")]
    assert title == "**Daily puzzle · today · this server**"
    assert gold.startswith("🥇 **3** ⭐") and gold.count("P") + int(gold.split()[-2]) == 7
    assert own.startswith("`8.`") and own.endswith("◀") and rest.startswith("`9.`")
    assert page.attachments[0].description == (
        "40 played. 7 players with 3 of 3 stars. 1 player with 2 of 3 stars. 32 players with 1 of 3 stars. "
        "Your place: 8, ahead of 82% of the others."
    )
    assert [option["label"] for option in phone.options[1:3]] == [
        "Harp puzzle · 40 players",
        "Harp · 1 player",
    ]
    assert "Daily Harp" in (await phone.pick("harp")).content


async def test_a_text_board_gets_the_pictures_facts_as_text(app, phone, enter):
    await enter(phone.actor.id, "harp", 120)
    await app.players.change(phone.actor.id, text_board=True)
    assert "has 120 in all: Wed 120." in (await phone.slash("leaderboard")).content
    page = await phone.slash("leaderboard", scope="everyone")
    assert "1 played. 1 player with 100–120 points. Your place: 1." in page.content and not page.attachments


async def test_further_pages_have_everybody_once_and_always_the_reader(phone, join, enter):
    for player in range(1, 26):
        await enter(player, "harp", 150 - player)
    await enter(phone.actor.id, "harp", 3)
    page = await phone.slash("leaderboard")
    await phone.press("All places")
    other = join("other")
    other.message = page
    assert (await other.press("Next")).ephemeral
    seen = page.content
    while "Next" in phone.buttons:
        assert "◀" in page.content
        seen += (await phone.press("Next")).content
    assert [seen.count(f"P{player}\u2069") for player in range(1, 26)] == [1] * 25
    assert "P17" in (await phone.press("Previous")).content


@pytest.mark.parametrize(("period", "day"), [("last-week", "2026-02-24"), ("last-month", "2026-02-03")])
async def test_last_week_and_last_month_can_be_opened(phone, enter, period, day):
    await enter(1, "harp", 150, day)
    assert "Be the first" in (await phone.slash("leaderboard", game="harp")).content
    assert "P1" in (await phone.pick(period)).content


async def test_a_featured_puzzle_is_the_round_and_leads_challenges_but_not_the_daily(
    app, admin, phone, enter
):
    await app.dailies.prepare_ahead([PUZZLES])
    await past_the_lesson(app, phone.actor.id)
    await admin.slash("server game", game="puzzle")
    await enter(1, "harp", 90)
    await enter(1, "puzzle", 2)
    assert "**20 points**" in (await phone.slash("leaderboard")).content
    assert "Harp puzzle" in (await phone.slash("challenge", player=admin.actor)).content
    assert (await phone.slash("daily")).content.startswith("**Harp**")
