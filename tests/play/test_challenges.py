import pytest

from bot.play.errors import RefusedError
from tests.support.world import play_line


async def accepted(app):
    return await app.challenges.accept((await app.challenges.offer(1, 2, "harp", 9)).id, 2)


async def test_the_deal_is_secret_until_both_have_finished(app):
    row = await accepted(app)
    first = await play_line(app, await app.challenges.enter(row.id, 1))
    assert await app.challenges.conclude(row.id) is None
    with pytest.raises(RefusedError, match="secret"):
        first.record()
    second = await app.sessions.give_up(await app.challenges.enter(row.id, 2))
    assert second.game.deck == first.game.deck
    assert (await app.challenges.conclude(row.id)).winner == 1
    assert await app.challenges.conclude(row.id) is None
    assert first.row.deck in (await app.sessions.load(first.row.id, 1)).record()


async def test_only_the_two_players_take_part(app):
    row = await app.challenges.offer(1, 2, "harp", 9)
    for refused in (
        app.challenges.accept(row.id, 1),
        app.challenges.enter(row.id, 3),
        app.challenges.enter(row.id, 1),
    ):
        with pytest.raises(RefusedError):
            await refused


async def test_offers_and_games_run_out_after_two_days(app):
    offer, running = await app.challenges.offer(1, 2, "harp", 9), await accepted(app)
    await play_line(app, await app.challenges.enter(running.id, 2), 100)
    app.clock.set("2026-03-06 12:00")
    with pytest.raises(RefusedError, match="run out"):
        await app.challenges.accept(offer.id, 2)
    await app.sessions.close_overdue()
    (comparison,) = await app.challenges.conclude_overdue()
    assert (comparison.winner, comparison.results[1]) == (2, None)
