"""One voice for hints: the coach chooses, the solver checks, and following them never circles."""

import pytest

from bot.play.app import App
from bot.play.games.actions import Do
from bot.play.games.occasions import FREE, SPARRING
from bot.play.games.rows import Setup
from bot.present.boards import status_text
from engine import Game, catalogue, coach, get_rules
from engine.hints import Basis
from engine.notation.records import read_start
from engine.rules.moves import format_moves, parse_moves
from support.walker.searcher import RepeatableSearcher
from tests.support.tables import SOLVED
from tests.support.world import do, look


@pytest.fixture
async def app(database):
    return await App.open(database, searcher=RepeatableSearcher())


async def by_hints(app, session):
    """The session once it is won or the hints give out, and every hint on the way."""
    boards = []
    while session.open:
        session = await do(app, session, Do.HINT)
        board = await look(app, session)
        if not board.hinted:
            break
        assert board.scene.view not in [earlier.scene.view for earlier in boards]
        boards.append(board)
        session = await do(app, session, board.hinted)
    return session, boards


def setup_of(name, number=None):
    rules = get_rules(name)
    deal = catalogue.entry(rules, 0) if number is None else catalogue.numbered(rules, number)
    return Setup(Game.start(rules, deal.deck), deal.line)


QUICK = ("short-harp", "klondike-3", "canfield", "freecell", "pyramid", "tripeaks")


@pytest.mark.parametrize(
    "name", [name if name in QUICK else pytest.param(name, marks=pytest.mark.slow) for name in SOLVED]
)
async def test_following_hints_wins_a_free_game(app, name):
    await app.players.change(1, auto=name != "klondike-3")
    session, boards = await by_hints(app, await app.saves.start(1, FREE, setup_of(name)))
    assert session.game.position.won
    assert session.hinted == set(range(session.dealt_moves + 1, session.game.move_count + 1))
    assert not any("is worse" in status_text(board) for board in boards)


async def test_paid_hints_do_not_circle(app):
    session, boards = await by_hints(
        app, await app.saves.start(1, SPARRING, setup_of("short-harp", 105560005))
    )
    assert session.game.position.won and len(boards) < 90


async def test_a_game_won_by_hints_has_no_mistake_and_a_chain_is_the_plans(app):
    session, boards = await by_hints(app, await app.saves.start(1, FREE, setup_of("golf", 109040001)))
    review = await app.ended.review(1, session.id, lambda done: None)
    assert session.game.position.won and not review.moments
    assert any("and stop there" in status_text(board) for board in boards)


async def at(app, game, plan, **start):
    app.searcher.stand_ins[coach.plan_to_next_card] = lambda sight: parse_moves(plan)
    await app.players.change(1, auto=False)
    session = await app.saves.start(1, FREE, Setup(Game.at(read_start(get_rules(game), start))))
    return await do(app, session, Do.HINT)


async def test_a_manoeuvre_is_one_hint_and_one_press_and_leaves_out_what_can_wait(app):
    columns = ["JC | QS JH", "KD QC", "KH", "KC", "KS QD", "KH QH", "", "", ""]
    session = await at(app, "harp", "6-4 1-2 1-3", columns=columns, redeals_left=0)
    board = await look(app, session)
    assert status_text(board) == "💡 Free column 1, which hides 1 card. Start with J♥→Q♣."
    session = await do(app, session, board.hinted)
    assert (format_moves(session.game.moves), session.hints, session.plan) == ("1-2 1-3", 1, None)


async def test_the_solver_overrules_only_a_move_that_loses_and_says_why_it_knows(app):
    columns = ["JC JS | QH", "KH KD KC QS QC JD JH | QD", "KS", "", "", "", ""]
    for plan, basis in (("2-3", Basis.CHECKED), ("1-3", Basis.PEEKED)):
        session = await at(app, "klondike-1", plan, columns=columns, redeals_left=0)
        says_so = "cards that you cannot see" in status_text(await look(app, session))
        assert (session.plan.basis, format_moves(session.plan.moves), says_so) == (
            basis,
            "2-3",
            plan == "1-3",
        )
        await do(app, session, Do.GIVE_UP)
