import asyncio

import pytest

from bot.play import NotYoursError, RefusedError, StaleError
from bot.play.games.actions import Do, Typed
from bot.play.games.occasions import FREE
from bot.play.games.rows import Setup
from bot.play.games.starting import OpenGameError, Wanted
from engine import DRAW, IllegalMoveError, Record, catalogue, get_rules, shuffle
from tests.support.tables import DATA
from tests.support.world import do, known_game, look, play_line, scripted_app, step, stored

HARP = get_rules("harp")


async def test_a_game_comes_back_whole_in_another_process(app, any_database):
    session = await play_line(app, await known_game(app), 40)
    session = await do(app, await step(app, session, (DRAW,)), Do.UNDO)
    again = await (await scripted_app(any_database)).saves.load(1, session.id)
    assert again == session


async def test_of_two_presses_at_once_one_is_applied(app):
    session = await known_game(app)
    results = await asyncio.gather(*(step(app, session, (DRAW,)) for _ in "12"), return_exceptions=True)
    assert sum(isinstance(result, StaleError) for result in results) == 1
    assert len((await app.saves.load(1, session.id)).own_steps) == 1


async def test_an_old_revision_never_fits_again(app):
    first = await known_game(app)
    undone = await do(app, await step(app, first, (DRAW,)), Do.UNDO)
    assert undone.game.position == first.game.position
    with pytest.raises(StaleError):
        await app.saves.load(1, first.id, first.revision)
    with pytest.raises(NotYoursError):
        await app.saves.load(2, first.id)


async def test_undo_and_redo_are_exact_over_a_whole_game(app):
    await app.players.change(1, auto=False)
    session = await known_game(app, game="big-harp")
    line, seen = session.lines[0][:-1], [session.game.position]
    for at in range(0, len(line), 7):
        session = await step(app, session, line[at : at + 7])
        seen.append(session.game.position)
    for position in reversed(seen[:-1]):
        session = await do(app, session, Do.UNDO)
        assert session.game.position == position
    for position in seen[1:]:
        session = await do(app, session, Do.REDO)
        assert session.game.position == position


async def test_restart_keeps_the_counts_and_what_was_seen(app):
    session = await do(app, await known_game(app), Do.HINT)
    for _ in range(3):
        session = await step(app, session, (DRAW,))
    session = await do(app, session, Do.RESTART)
    assert (session.undos, session.hints, session.own_steps) == (3, 1, ())
    assert (await look(app, session)).scene.view.seen_stock == session.game.position.stock[:3]


async def test_a_win_is_final_and_counted_once(app):
    session = await play_line(app, await known_game(app))
    for change in Do:
        with pytest.raises(RefusedError, match="over"):
            await do(app, session, change)
    (tally,) = (await app.standings.stats(1)).tallies
    assert (tally.games, tally.wins, tally.best_moves) == (1, 1, 266)
    assert (await app.ended.game(1, session.id)).position.won


async def test_an_open_game_is_not_exported(app):
    with pytest.raises(RefusedError, match="still-open"):
        await app.ended.game(1, (await known_game(app)).id)


async def test_one_open_game_for_each_game_id(app):
    first = await stored(app, await app.start.free(1, Wanted(HARP, 5)))
    assert first.game.deck == shuffle(HARP, 5)
    await app.start.free(1, Wanted(get_rules("big-harp"), plain=True))
    with pytest.raises(OpenGameError):
        await app.start.free(1, Wanted(get_rules("harp", "easy")))
    await app.start.free(1, Wanted(HARP, 6), (first.id, first.revision))
    assert sorted(game.rules.id for game in await app.saves.open_games(1)) == ["big-harp", "harp"]


async def test_a_game_from_any_position_comes_back_in_another_process(app, any_database):
    start = Record.parse((DATA / "positions.jsonl").read_text().splitlines()[0]).opening
    session = await do(app, await app.saves.start(1, FREE, Setup(start)), Do.DRAW, Do.DRAW, Do.UNDO)
    assert await (await scripted_app(any_database)).saves.load(1, session.id) == session


async def test_a_bad_list_changes_nothing(app):
    session = await known_game(app)
    with pytest.raises(IllegalMoveError, match='Move 3, "1-1"'):
        await do(app, session, Typed("d d 1-1"))
    assert (await app.saves.load(1, session.id)) == session


async def test_no_deal_comes_twice_in_500_games(database):
    app, decks, session = await scripted_app(database), set(), None
    assert catalogue.size(HARP) >= 500
    for _ in range(500):
        session = await stored(
            app, await app.start.free(1, Wanted(HARP), session and (session.id, session.revision))
        )
        decks.add(session.game.deck)
    assert len(decks) == 500
    assert (await play_line(app, session)).game.position.won
