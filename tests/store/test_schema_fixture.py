"""Released versions wrote tests/data/schema-*.db. Never change them: later ones must open them whole."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

import pytest

from bot.chat.board import board_page
from bot.play import RefusedError
from bot.play.app import App
from bot.play.contests.series import SERIES
from bot.play.games import occasions
from bot.play.games.actions import Do, Typed
from bot.play.games.occasions import FREE
from bot.store import games
from bot.store.database import is_postgres, open_database
from bot.store.transfer import copy_to_postgres
from engine import shuffle
from engine.rules.moves import format_moves
from tests.support.tables import DATA
from tests.support.world import Clock, do, enter_daily, leaderboard, look, scripted_app, step

FIXTURE = DATA / "schema-1.db"
THAT_EVENING = int(datetime(2026, 12, 21, 20, tzinfo=UTC).timestamp() * 1000)


async def upgraded(fixture, target, folder):
    if is_postgres(target):
        await copy_to_postgres(shutil.copy(fixture, folder / "old.db"), target, lambda done, total: None)
    else:
        shutil.copy(fixture, target)
    return await open_database(target)


@pytest.fixture
async def opened(any_target, tmp_path):
    database = await upgraded(FIXTURE, any_target, tmp_path)
    yield database
    await database.close()


@pytest.fixture
async def app(opened):
    running = await App.open(opened, clock=lambda: THAT_EVENING)
    yield running
    await running.close()


async def test_no_row_is_lost(opened):
    with closing(sqlite3.connect(f"{FIXTURE.as_uri()}?immutable=1", uri=True)) as original:
        for (table,) in original.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
            (count,) = original.execute(f"SELECT COUNT(*) FROM {table}").fetchone()
            now = {"forgotten": "marks"}.get(table, table)
            assert 0 < count <= len(await opened.fetch(f"SELECT * FROM {now}")), table


async def test_every_game_replays(app, opened):
    found = set()
    for player in (1, 2):
        for row in await games.of_player(opened, player):
            game = (await app.saves.load(player, row.id, row.revision)).game
            assert (game.move_count, game.position.won) == (row.moves, row.status == "won")
            found.add((player, row.game, row.origin, row.status))
    assert found == {
        (1, "harp", "free", "open"),
        (1, "klondike-1", "daily", "won"),
        (1, "klondike-1", "challenge", "open"),
        (2, "big-harp", "free", "open"),
        (2, "spider-1", "free", "lost"),
        (2, "klondike-1", "daily", "lost"),
    }


async def test_an_open_game_goes_on(app):
    session = await app.saves.find(1, "harp", FREE)
    assert session.game.deck == shuffle(session.game.rules, 1)
    redone = await do(app, session, Do.REDO)
    assert (list(map(str, redone.game.moves)), redone.undos) == (["4-f", "6-3", "d", "d"], 1)


async def test_dailies_and_settings_hold(app):
    table = await leaderboard(app, "klondike-1", scope=500, server=500)
    assert [(entry.place, entry.name) for entry in table] == [(1, "Player one"), (2, "Player two ♥")]
    first = await enter_daily(app, 1, "klondike-1", date(2026, 12, 21))
    assert (await enter_daily(app, 4, "klondike-1")).game.deck == first.game.deck
    # Only the stored secret can tell that this player has played today and was then forgotten.
    with pytest.raises(RefusedError, match="forgotten"):
        await enter_daily(app, 3, "klondike-1")
    player, server = await app.players.get(1), await app.servers.get(500)
    assert (player.theme, player.auto, player.private) == ("night", 0, 1)
    assert (server.game, server.channel) == ("klondike-1", 501)


@pytest.mark.parametrize("move", ["d", "4-f", "10-f", "5-3x4", "10-3x12", ""])
async def test_what_only_schema_1_stored_is_settled(tmp_path, move):
    with closing(sqlite3.connect(shutil.copy(FIXTURE, tmp_path / "old.db"), isolation_level=None)) as old:
        old.execute("UPDATE games SET hint = ?", (f"{move}|A reason | in words.",))
        old.execute("UPDATE servers SET fault = 'A sentence.'")
    database = await open_database(str(tmp_path / "old.db"))
    assert {row["hint"] for row in await database.fetch("SELECT hint FROM games")} == {
        move and f"guess:{move}"
    }
    assert {row["fault"] for row in await database.fetch("SELECT fault FROM servers")} == {"blocked"}
    (day,) = await database.fetch("SELECT * FROM days")
    assert (day["day"], day["opens_at"] % 86_400_000, day["ends_at"] - day["opens_at"]) == (
        "2026-12-21",
        0,
        86_400_000,
    )
    await database.close()


async def test_old_results_keep_their_points_and_streaks(app, opened):
    await app.standings.keep_up()
    won = await app.saves.find(1, "klondike-1", occasions.daily(date(2026, 12, 21), 0))
    assert (await app.standings.result(1, "klondike-1", date(2026, 12, 21))) == won.result
    assert ((await app.standings.stats(1)).streak.current, await app.streaks.of_server(500)) == (1, 1)


KILLED = """
import asyncio, os, sys
from bot.store import migrate
from bot.store.database import open_database
whole, left = migrate._statements, [int(sys.argv[2])]
def statements(script):
    for statement in whole(script):
        left[0] -= 1
        if not left[0]:
            os._exit(9)
        yield statement
migrate._statements = statements
asyncio.run(open_database(sys.argv[1]))
"""


@pytest.mark.parametrize("statement", [4, 12, 21])
async def test_a_migration_that_is_killed_halfway_loses_nothing(tmp_path, statement):
    def contents(path):
        with closing(sqlite3.connect(path)) as connection:
            return {
                table: connection.execute(f"SELECT * FROM {table}").fetchall()
                for table in ("games", "results", "members", "server_days")
            }

    killed, clean = (shutil.copy(FIXTURE, tmp_path / name) for name in ("killed.db", "clean.db"))
    assert subprocess.run([sys.executable, "-c", KILLED, killed, str(statement)], timeout=60).returncode == 9
    for path in (killed, clean):
        await (await open_database(str(path))).close()
    assert contents(killed) == contents(clean) and all(contents(clean).values())


TYPICAL = {"easy": 850, "normal": 1300, "hard": 1500}
THAT_NOON = int(datetime(2026, 12, 23, 12, tzinfo=UTC).timestamp() * 1000)


@pytest.fixture
async def with_puzzles(any_target, tmp_path):
    """Schema 4, in which a puzzle was a game of its own kind."""
    database = await upgraded(DATA / "schema-4.db", any_target, tmp_path)
    yield await scripted_app(database, lambda: THAT_NOON), database
    await database.close()


async def test_every_open_game_of_schema_4_goes_on_and_each_puzzle_is_solved(with_puzzles):
    app, database = with_puzzles
    found = set()
    for row in await database.fetch("SELECT player, id, revision FROM games WHERE status = 'open'"):
        session = await app.saves.load(row["player"], row["id"], row["revision"])
        found.add((session.owner, session.goal.name, session.occasion.name))
        assert board_page(await look(app, session)).upload
        if puzzle := session.goal.puzzle:
            session = await do(app, session, *[Do.RESTART] * bool(session.game.steps))
            session = await do(app, session, Typed(format_moves(puzzle.solution)))
            assert session.game.position.won and puzzle.rating == TYPICAL[session.game.rules.level]
    assert found == {
        (1, "par", "past-daily"), (1, "par", "challenge"), (1, "win", "challenge"), (1, "win", "daily"),
        (2, "par", "daily"), (2, "par", "free"),
        (4, "lesson", "free"), (4, "win", "together"), (4, "win", "sparring"),
    }  # fmt: skip


async def test_the_puzzles_and_stars_of_schema_4_stay(with_puzzles):
    app, _ = with_puzzles
    begun = await enter_daily(app, 2, "puzzle")
    assert (await enter_daily(app, 5, "puzzle")).game.opening == begun.game.opening
    stats = await app.standings.stats(1)
    assert (stats.streak.current, stats.stars.total()) == (2, 2)
    with pytest.raises(RefusedError, match="forgotten"):
        await enter_daily(app, 3, "puzzle")


@pytest.mark.parametrize(("stored", "left"), [(10**30, 999_999_999), (999_999_999, 999_999_999), (20, 20)])
async def test_a_stored_start_with_too_many_redeals_opens(any_target, tmp_path, stored, left):
    start = {"columns": ["QS", "KS", "", "", "", "", ""], "stock": "KH", "redeals_left": stored}
    with closing(
        sqlite3.connect(shutil.copy(DATA / "schema-4.db", tmp_path / "4.db"), isolation_level=None)
    ) as old:
        ((game_id,),) = old.execute("SELECT id FROM games WHERE origin = 'sparring'")
        old.execute(
            "UPDATE games SET game = 'klondike-1', deck = '', steps = '', line = '', unseen = 1, "
            "start = ? WHERE id = ?",
            (json.dumps(start), game_id),
        )
    database = await upgraded(tmp_path / "4.db", any_target, tmp_path)
    board = await (await scripted_app(database, lambda: THAT_NOON)).boards.look(4, game_id)
    await database.close()
    assert board.scene.view.redeals_left == left and board_page(board).upload


async def test_a_past_puzzle_that_is_open_under_both_spellings_of_its_day_stays_open_once(tmp_path):
    path = shutil.copy(DATA / "schema-4.db", tmp_path / "4.db")
    with closing(sqlite3.connect(path, isolation_level=None)) as old:
        old.execute(
            "CREATE TABLE twin AS SELECT * FROM games WHERE origin = 'past-puzzle' AND status = 'open'"
        )
        old.execute("UPDATE twin SET id = 7, ref = SUBSTR(ref, -10)")
        old.executescript("INSERT INTO games SELECT * FROM twin; DROP TABLE twin")
    database = await open_database(str(path))
    rows = await database.fetch("SELECT id, ref, status FROM games WHERE origin = 'past-daily' ORDER BY id")
    await database.close()
    assert [(row["id"] == 7, len(row["ref"]), row["status"]) for row in rows] == [
        (True, 10, "open"),
        (False, 10, "lost"),
    ]


async def test_schema_7_keeps_its_dates_its_streaks_and_its_post(any_target, tmp_path):
    """Written at 01:00 on the 24th. Player 3 has yesterday's daily open, and player 2 missed the 21st."""
    database = await upgraded(DATA / "schema-7.db", any_target, tmp_path)
    app = await scripted_app(database, Clock("2026-12-24 01:00"))
    await app.standings.keep_up()
    assert [(await app.streaks.of_player(player)).current for player in (1, 2)] == [4, 3]
    assert await app.streaks.of_server(500) == 4
    for player, day in ((3, date(2026, 12, 23)), (1, date(2026, 12, 24))):
        attempt = await enter_daily(app, player, day=day)
        assert attempt.open and attempt.occasion.ranked and attempt.game.move_count
        await step(app, attempt, attempt.lines[0][attempt.game.move_count :])
        assert (await app.standings.result(player, "harp", day)).won

    assert await app.posts.due(lambda server: True) == []
    app.clock.set("2026-12-24 02:00")
    assert [server.id for server in await app.posts.due(lambda server: True)] == [500]
    await app.posts.sent(await app.posts.claim(500), 1, "", has_picture=True)
    await app.servers.set_time(500, ZoneInfo("Asia/Tokyo"), None)
    server = await app.servers.get(500)
    assert (server.hour, (await app.calendar.today_in(server)).day) == (8, date(2026, 12, 24))
    assert await app.posts.due(lambda server: True) == []
    await database.close()


async def test_schema_12_loses_no_streak_and_its_days_off_are_found(any_target, tmp_path):
    """Written at noon on the 29th, when the streaks were 4, 3 and 4. The bot was off on the 24th and 25th."""
    database = await upgraded(DATA / "schema-12.db", any_target, tmp_path)
    app = await scripted_app(database, Clock("2026-12-29 13:00"))
    assert [(await app.streaks.of_player(player)).current for player in (1, 2, 3)] == [4, 3, 4]
    await app.outages.note_running()
    assert [(await app.streaks.of_player(player)).current for player in (1, 2, 3)] == [7, 5, 7]
    await database.close()


async def test_schema_12_gets_rounds_and_no_welcome_and_its_begun_deals_no_count(any_target, tmp_path):
    database = await upgraded(DATA / "schema-12.db", any_target, tmp_path)
    try:
        app = await scripted_app(database, Clock("2026-12-29 13:00"))
        before = await database.fetch("SELECT * FROM results ORDER BY player, series, day")
        await app.standings.keep_up()
        assert (
            not await app.servers.claim_welcome(500) and (await app.servers.featured(500)).key == "klondike-1"
        )
        assert (await app.leaderboards.sizes(500, "all"))["round"] > 0
        assert before == await database.fetch("SELECT * FROM results ORDER BY player, series, day")

        begun = await database.fetch(
            "SELECT * FROM games WHERE status = 'open' AND origin = 'daily' AND goal = 'win'"
        )
        assert begun
        for row in begun:
            theirs = await app.saves.load(row["player"], row["id"])
            newcomers = await app.dailies.stored(SERIES[row["game"]], theirs.occasion.day)
            assert newcomers.game.deck == theirs.game.deck
            assert not (newcomers.coach and newcomers.coach.count_to_beat)
    finally:
        await database.close()
