"""The limits on a player's open games hold however the presses fall."""

import asyncio

from bot.play import RefusedError
from bot.play.games.saves import MOST_SHARED
from bot.play.games.starting import Wanted
from engine import GAMES
from tests.support.world import scripted_app


async def test_trying_an_ended_puzzle_again_reopens_it_beside_a_later_one(app, phone):
    first = await phone.slash("puzzle", theme="borrow")
    first_id = (await phone.session()).id
    for label in ("More…", "Give up", "Yes, give up"):
        await phone.press(label)
    await phone.slash("puzzle", theme="split")
    await phone.press("Hint")
    phone.message = first
    await phone.press("Try again")
    assert [game.id for game in await app.saves.open_games(phone.actor.id)] == [first_id]
    assert "Win in" in phone.message.content


async def test_shared_boards_that_are_started_at_once_keep_to_their_limit(any_database):
    app, wanted = await scripted_app(any_database), Wanted(GAMES["golf"], together=True)
    answers = []
    for _ in range(3):
        answers += await asyncio.gather(
            *(app.start.free(1, wanted) for _ in range(4)), return_exceptions=True
        )
    assert len(await app.saves.open_games(1)) == MOST_SHARED
    assert sum(isinstance(answer, RefusedError) for answer in answers) == 12 - MOST_SHARED
