"""What taking back costs."""

import pytest

from bot.chat.board import board_rows
from bot.play.games.actions import Choose, Do, TakeBack, Typed
from bot.present.boards import notes_text, status_text
from engine import IllegalMoveError
from tests.support.world import do, enter_daily, known_game, look, play_line


async def prices(app, session):
    return dict((await look(app, session)).prices)


async def test_each_new_card_is_paid_for_once_however_it_is_taken_back(app):
    await app.players.change(1, auto=False)
    session = await do(app, await enter_daily(app, 1), Choose("7-3"), Do.DRAW, Do.DRAW)
    assert await prices(app, session) == {Do.UNDO: 1, Do.RESTART: 5, Do.HINT: 5, Do.OUTLOOK: 5}
    session = await do(app, session, Do.UNDO, Do.REDO, TakeBack(2))
    assert session.ledger.charged == 2
    session = await do(app, session, Do.RESTART, Typed("7-3 d d d"), Do.RESTART)
    assert session.ledger.charged == 6
    with pytest.raises(IllegalMoveError, match="costs 2 points"):
        await do(app, session, Typed("d d d d d 1-1"))
    session = await do(app, await app.saves.load(1, session.id), Typed("d d d d d"), Do.RESTART)
    assert session.ledger.charged == 8


async def test_a_slip_is_free_and_the_whole_stock_is_not(app):
    await app.players.change(1, auto=False)
    session = await do(app, await enter_daily(app, 1), Choose("7-3"), Choose("7-f"))
    session = await do(app, session, Do.DRAW_REST)
    assert (await prices(app, session))[Do.UNDO] == 58
    board = await look(app, session)
    assert [button.label for button in board_rows(board)[-1]][1:] == ["Undo −58", "Hint −5", "…"]
    assert not notes_text(board)
    session = await do(app, session, Do.DRAW, Do.DRAW)
    assert Do.UNDO not in await prices(app, session)


async def test_the_result_shows_its_sum_and_never_falls_below_the_first_charge(app):
    session = await do(app, await enter_daily(app, 1), Do.DRAW, Do.UNDO, Do.HINT)
    assert "**144 points**: 150 for the win, −5 for hints, −1 for undos" in status_text(
        await look(app, await play_line(app, session))
    )

    session = await play_line(app, await enter_daily(app, 2), 150)
    before = session.earned
    session = await do(app, session, Do.RESTART, Do.HINT, Do.GIVE_UP)
    assert session.ledger.charged > 50 and session.result.points == before > 0
    assert "what you had before the first one" in status_text(await look(app, session))


async def test_an_attempt_with_no_move_scores_nothing(app):
    assert (await do(app, await enter_daily(app, 1, "canfield"), Do.GIVE_UP)).result.points == 0
    assert (await do(app, await enter_daily(app, 2, "canfield"), Do.DRAW, Do.GIVE_UP)).result.points > 0


async def test_a_best_time_needs_a_win_without_hints(app):
    await play_line(app, await do(app, await known_game(app), Do.HINT))
    (tally,) = (await app.standings.stats(1)).tallies
    assert (tally.wins, tally.best_millis) == (1, None)
