import asyncio
import json

import pytest

from bot.chat.markup import name_text
from bot.play import StaleError
from bot.play.games.actions import Do
from bot.play.games.occasions import FREE
from bot.store import players
from tests.support.world import do


@pytest.fixture
async def guest(phone, join):
    guest = join("*guest*")
    guest.message = await phone.slash("play", deal=1, together=True)
    return guest


async def test_anyone_plays_and_takes_back_only_their_own(app, phone, guest):
    await app.players.change(guest.actor.id, text_board=True)
    await phone.press("Draw")
    board = await guest.press("Draw")
    assert f"{name_text('*guest*')} · Last: drew" in board.content and board.attachments
    await guest.press("Undo")
    assert "Only they or the host" in (await guest.press("Undo")).content
    await guest.press("Draw")
    before = list(phone.buttons)
    guest.message = await guest.press("More…")
    assert guest.message.ephemeral and list(phone.buttons) == before and "Undo" in before
    for label in ("Restart", "Give up"):
        assert "Only the host" in (await guest.press(label)).content
    await phone.press("Undo")
    assert len((await phone.session()).own_steps) == 1


async def test_it_credits_everybody_and_counts_for_nobody(app, phone, guest):
    shared = phone.message
    await phone.slash("play", deal=2)
    app.clock.now += 1000
    await guest.press("Draw")
    await phone.slash("move", moves="d")
    assert (await phone.session()).number == 2
    phone.message = shared
    for label in ("Draw", "Draw", "More…", "Give up", "Yes, give up"):
        phone.message = await phone.press(label)
    assert f"Played by {name_text('player')} (2), {name_text('*guest*')} (1)" in shared.content
    await do(app, await app.saves.find(phone.actor.id, "harp", FREE), Do.GIVE_UP)
    assert [
        [tally.games for tally in (await app.standings.stats(p.actor.id)).tallies] for p in (phone, guest)
    ] == [[1], []]
    assert json.loads(await app.privacy.export(guest.actor.id))["seats"][0]["name"] == "*guest*"
    await app.privacy.forget(guest.actor.id)
    phone.message = await phone.press("More…")
    assert "*a player* (1)" in (await phone.press("Back")).content


async def test_of_two_presses_at_once_the_second_is_told(app, phone, guest):
    session = await phone.session()
    await app.boards.act(phone.actor.id, session.id, session.revision, Do.DRAW, "player")
    told = await guest.press("Draw")
    assert told.ephemeral and "moved first" in told.content and len((await phone.session()).own_steps) == 1


async def test_it_ends_after_a_week_untouched(app, phone, guest):
    for moment, is_open in (("2026-03-11 11:59", True), ("2026-03-11 12:00", False)):
        app.clock.set(moment)
        await app.saves.close_overdue()
        assert (await phone.session()).open == is_open
    assert "cannot be private" in (await phone.slash("play", together=True, private=True)).content


async def test_of_two_presses_at_once_only_who_moved_is_credited(app, phone, guest):
    session = await phone.session()
    presses = (app.boards.act(who, session.id, session.revision, Do.DRAW, "name") for who in (7, 8))
    done = await asyncio.gather(*presses, return_exceptions=True)
    assert sum(isinstance(result, StaleError) for result in done) == 1
    assert (await app.boards.look(7, session.id)).team.steps == (("name", 1),)


async def test_a_press_that_is_on_its_way_at_forget_leaves_nothing(app, env, database, phone, guest):
    session, admission, player = await phone.session(), env.bot.services.admission, guest.actor.id

    async def press():
        async with admission.admitted(player):
            await asyncio.sleep(0.2)
            await app.boards.act(player, session.id, session.revision, Do.DRAW, "guest")

    await guest.slash("forget")
    await asyncio.gather(press(), guest.press("Delete everything"))
    assert len((await phone.session()).own_steps) == 1 and player not in await players.everybody(
        database, await database.tables()
    )


async def test_a_player_hosts_ten_boards_at_most(phone):
    answers = [(await phone.slash("play", together=True)).content for _ in range(11)]
    assert ["is the limit" in answer for answer in answers] == [False] * 10 + [True]
