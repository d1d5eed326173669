import pytest

from bot.play import RefusedError
from bot.play.contests.challenges import Rival
from bot.play.contests.series import SERIES
from bot.play.games.actions import Do
from tests.support.world import play_line

ONE, TWO = Rival(1, "One"), Rival(2, "Two")


async def offered(app):
    async with app.challenges.offer(ONE, TWO, SERIES["harp"], 9) as challenge:
        return challenge


async def accepted(app):
    return (await app.challenges.accept((await offered(app)).id, 2))[0]


async def test_the_deal_is_secret_until_both_have_finished(app):
    row = await accepted(app)
    first = await play_line(app, await app.challenges.enter(row.id, 1))
    assert await app.challenges.conclude(row.id) is None
    with pytest.raises(RefusedError, match="secret"):
        await app.ended.game(1, first.id)
    second = await app.challenges.enter(row.id, 2)
    await app.boards.act(2, second.id, second.revision, Do.GIVE_UP)
    comparison = await app.challenges.conclude(second.occasion.challenge)
    board = await app.boards.look(2, second.id)
    assert (second.game.deck, comparison.winner, board.secret_until) == (first.game.deck, ONE, None)
    assert await app.challenges.conclude(row.id) is None
    assert await app.ended.game(1, first.id) == first.game


async def test_only_the_two_players_take_part(app):
    row = await offered(app)
    for refused in (
        app.challenges.accept(row.id, 1),
        app.challenges.enter(row.id, 3),
        app.challenges.enter(row.id, 1),
    ):
        with pytest.raises(RefusedError):
            await refused


async def test_offers_and_games_run_out_after_two_days(app):
    offer, running = await offered(app), await accepted(app)
    await play_line(app, await app.challenges.enter(running.id, 2), 100)
    app.clock.set("2026-03-06 12:00")
    with pytest.raises(RefusedError, match="run-out"):
        await app.challenges.accept(offer.id, 2)
    (comparison,) = [found async for found in app.challenges.to_post()]
    assert (comparison.winner, comparison.results[ONE]) == (TWO, None)


async def test_pings_are_limited_and_can_be_turned_off(app):
    async def offer(to):
        async with app.challenges.offer(Rival(1, "a"), Rival(to, "b"), SERIES["harp"], 9) as made:
            return made.id

    for _ in range(5):
        await app.challenges.accept(await offer(2), 2)
    for _ in range(3):
        await app.challenges.decline(await offer(2), 1)
    await app.privacy.forget(1)
    with pytest.raises(RefusedError, match="many-unanswered"):
        await offer(2)
    for other in range(10, 52):
        await offer(other)
    with pytest.raises(RefusedError, match="many-offers"):
        await offer(3)
    app.clock.now += 24 * 3_600_000
    await app.privacy.drop_marks()
    await offer(2)
    await app.players.change(2, challenges=False)
    with pytest.raises(RefusedError, match="no-challenges"):
        await offer(2)


async def test_nobody_begins_once_the_time_is_up(app):
    row = await accepted(app)
    app.clock.set("2026-03-06 12:00")
    with pytest.raises(RefusedError) as refused:
        await app.challenges.enter(row.id, 1)
    assert refused.value.phrase.key == "refused.not-running"
