import asyncio

import pytest

from bot.play.app import App
from bot.play.contests.dealer import Dealer
from bot.play.contests.series import SERIES
from bot.play.games.actions import Do
from bot.play.games.occasions import FREE
from bot.play.games.rows import Setup
from bot.play.games.snapshot import Outlook
from bot.play.searcher import Searcher, Urgency
from bot.play.worker import WorkerError
from bot.present.boards import status_text
from engine import DRAW, Level, catalogue, get_rules
from engine.coach import Counsel
from engine.solver import Budget, Solution, Verdict, solve
from engine.wording import Phrase
from tests.support.tables import SOLVED
from tests.support.world import dealt, do, known_game, look, play_line, scripted_app, step


@pytest.fixture
async def app(database):
    return await scripted_app(database)


@pytest.mark.parametrize(("at", "game"), list(enumerate(SOLVED)))
async def test_following_hints_wins_a_dealt_game_without_a_search(app, at, game):
    await app.players.change(1, auto=at % 4 != 3)
    app.searcher.answer = lambda position: pytest.fail("left the line")
    rules = get_rules(game, list(Level)[at % 3])
    deal = catalogue.entry(rules, 0)
    session = await dealt(app, rules, deal)
    while session.open:
        session = await do(app, session, Do.HINT)
        session = await step(app, session, session.plan.moves[:1])
    assert session.game.position.won
    assert session.game.move_count <= len(deal.line)


async def astray(app, steps=6):
    await app.players.change(1, auto=False)
    session = await play_line(app, await known_game(app), 1)
    for _ in range(steps):
        session = await step(app, session, (DRAW,))
    return session


async def test_a_guess_says_that_it_is_one_and_counts_once(app):
    app.searcher.answer = lambda position: None
    session = await do(app, await astray(app), Do.HINT)
    assert status_text(await look(app, session)).startswith("💡 The bot is busy, so this is a guess")
    app.searcher.answer = lambda position: Solution(Verdict.UNKNOWN)
    app.searcher.coach = lambda sight: Counsel((DRAW,), Phrase("coach.free-look"), 0.5)
    session = await do(app, session, Do.HINT)
    assert status_text(await look(app, session)).startswith("💡 The coach")
    app.searcher.answer = lambda position: pytest.fail("searched again")
    session = await do(app, session, Do.HINT)
    assert session.hints == 1


@pytest.mark.parametrize("verdict", [Verdict.UNWINNABLE, Verdict.UNKNOWN])
async def test_going_back_claims_only_what_was_proved(app, verdict):
    session = await astray(app, 20)
    good = session.game.undo(5)
    app.searcher.answer = lambda position: (
        Solution(Verdict.WINNABLE, (DRAW,))
        if len(position.stock) >= len(good.position.stock)
        else Solution(verdict)
    )
    board, *_ = await app.boards.act(1, session.id, session.revision, Do.OUTLOOK)
    assert (board.outlook, board.effort.hints) == (Outlook(verdict, 5, 5), 1)


async def test_a_restart_finds_the_deals_own_line_again(app):
    session = await astray(app)
    own = session.lines[0]
    app.searcher.answer = lambda position: Solution(Verdict.WINNABLE, (DRAW,))
    session = await do(app, session, Do.HINT)
    app.searcher.answer = lambda position: pytest.fail("searched again")
    session = await step(app, await do(app, session, Do.RESTART), own[:50])
    assert (await do(app, session, Do.HINT)).plan.moves[0] == own[50]


async def test_the_real_worker_searches_again_after_a_players_own_move(database):
    app = await App.open(database, searcher=Searcher())
    try:
        setup = await Dealer(app.searcher).setup(SERIES["klondike-1"], Level.EASY, b"seed", None)
        assert setup.coach.home == 52
        session = await app.saves.start(1, FREE, Setup(setup.game))
        session = await do(app, await step(app, session, (DRAW,)), Do.HINT)
        assert session.game.undo().play(session.lines[0]).position.won

        position = session.game.position
        asked = (
            app.searcher.run(Urgency.ASKED, solve, position, Budget(1), player=one) for one in (1, 1, 1, 2)
        )
        answers = await asyncio.gather(*asked, return_exceptions=True)
        assert [isinstance(answer, WorkerError) for answer in answers] == [False, True, True, False]
    finally:
        await app.close()


async def test_a_guess_blames_a_busy_bot_only_when_it_was_busy(app):
    session = await do(app, await astray(app), Do.HINT)
    assert status_text(await look(app, session)).startswith("💡 This is a guess")
