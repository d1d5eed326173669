"""What a restore must not bring back: forgotten players, and the meaning of later buttons."""

import asyncio
import shutil
import sqlite3
from contextlib import closing

import pytest

from bot.play import StaleError
from bot.play.games.actions import Do
from bot.store.database import open_database
from tests.support.world import do, enter_daily, known_game, play_line, scripted_app

ANN, BOB = 111_222_333_444, 555_666_777_888


@pytest.fixture
def live(tmp_path):
    """Runs something on the bot's database, as from a start to a stop."""

    async def started(work):
        database = await open_database(str(tmp_path / "harp.db"))
        try:
            return await work(await scripted_app(database, erasures_file=tmp_path / "harp.db.erasures"))
        finally:
            await database.close()

    return lambda work: asyncio.run(started(work))


def mentions(path, player):
    with closing(sqlite3.connect(path)) as connection:
        return str(player) in "".join(connection.iterdump())


@pytest.fixture
def forgotten(harp_bot, live, tmp_path):
    """Ann and Bob are in backups/old.db, and Ann has used /forget since."""

    async def play(app):
        for player in (ANN, BOB):
            await play_line(app, await enter_daily(app, player))

    live(play)
    (tmp_path / "backups").mkdir()
    assert harp_bot("backup", "backups/old.db").status == 0
    live(lambda app: app.privacy.forget(ANN))
    assert harp_bot("backup", "backups/new.db").status == 0


@pytest.mark.parametrize("survivor", ["harp.db", "harp.db.erasures", "backups/new.db"])
def test_a_player_stays_forgotten_if_anything_newer_survives(harp_bot, forgotten, tmp_path, survivor):
    assert str(ANN) not in (tmp_path / "harp.db.erasures").read_text()
    for name in {"harp.db", "harp.db.erasures", "backups/new.db"} - {survivor}:
        (tmp_path / name).write_bytes(b"\xab" * 5000)
    assert "stay forgotten: 1" in harp_bot("restore", "backups/old.db").out
    assert (mentions(tmp_path / "harp.db", ANN), mentions(tmp_path / "harp.db", BOB)) == (False, True)


def test_so_does_one_after_the_file_is_copied_back_but_only_once(live, forgotten, tmp_path):
    shutil.copy(tmp_path / "backups/old.db", tmp_path / "harp.db")
    assert live(lambda app: app.standings.stats(ANN)).tallies == []
    live(lambda app: known_game(app, ANN))
    assert live(lambda app: app.saves.open_games(ANN))


def test_a_button_from_after_the_backup_fits_no_other_position(live, tmp_path):
    first = live(known_game)
    shutil.copy(tmp_path / "harp.db", tmp_path / "saved")
    lost = live(lambda app: do(app, first, Do.DRAW))
    shutil.copy(tmp_path / "saved", tmp_path / "harp.db")
    live(lambda app: do(app, first, Do.DRAW_REST))
    with pytest.raises(StaleError):
        live(lambda app: do(app, lost, Do.DRAW))
