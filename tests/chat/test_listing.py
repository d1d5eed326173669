"""Nobody is listed without knowing it, and anybody can stop being listed."""

import json
import random
import shutil

import pytest

from bot.play.calendar import HOUR
from bot.play.contests.members import Who
from bot.play.contests.series import SERIES
from bot.store.database import open_database
from engine.rules.cards import format_cards
from support.phone import word_count
from tests.support.tables import DATA
from tests.support.world import Clock, leaderboard, play_line, scripted_app

NOTICE = "see your name"
LEAVE = "Take me off the leaderboards"


@pytest.mark.parametrize("seed", range(3))
async def test_whoever_is_named_has_been_told_once_and_has_not_left(app, phone, join, seed):
    rng = random.Random(seed)
    watcher = join("watcher")
    knows = is_off = False
    for deed in rng.choices(["win", "share", "settings", "leaderboard", "forget"], [4, 2, 2, 1, 1], k=20):
        if deed in ("win", "share"):
            app.clock.now += 24 * HOUR
            is_told = NOTICE in (await phone.slash("daily", game="klondike-1")).content
            assert is_told == (LEAVE in phone.buttons) == (not knows and not is_off)
            assert word_count(phone.message.content) <= 25
            knows |= is_told
            await play_line(app, await phone.session())
            assert NOTICE not in (await phone.slash("daily", game="klondike-1")).content
            if deed == "share":
                assert NOTICE not in (await phone.press("Share")).content
        elif deed == "forget":
            await phone.slash("forget")
            await phone.press("Delete everything")
            knows = False
        else:
            await phone.slash(deed)
            if LEAVE in phone.buttons:
                await phone.press(LEAVE)
                is_off = True
            elif "Put me back on" in phone.buttons:
                assert NOTICE in (await phone.press("Put me back on")).content
                is_off, knows = False, True

        is_named = (
            "\u2068player" in (await watcher.slash("leaderboard", game="klondike-1", period="all")).content
        )
        has_stats = "Statistics of" in (await watcher.slash("stats", player=phone.actor)).content
        assert has_stats == (knows and not is_off) and is_named <= has_stats
        assert is_named == has_stats or deed != "win"


async def test_staying_off_outlasts_forget_and_a_public_name(app, guild, phone, join):
    await phone.slash("daily")
    await phone.press(LEAVE)
    await app.privacy.forget(phone.actor.id)
    app.clock.now += 24 * HOUR
    await app.players.change(phone.actor.id, public_name=True)
    assert NOTICE not in (await phone.slash("daily")).content
    await play_line(app, await phone.session())
    assert await leaderboard(app, scope=guild.id, server=guild.id) == []
    assert [entry.name for entry in await leaderboard(app, server=guild.id)] == [None]


async def test_a_member_from_before_the_upgrade_is_told_once_and_stays_off_after_a_restore(tmp_path):
    async def started():
        database = await open_database(str(shutil.copy(DATA / "schema-12.db", tmp_path / "harp.db")))
        app = await scripted_app(database, Clock("2026-12-29 13:00"), erasures_file=tmp_path / "erasures")
        return database, app

    who = Who(1, "Player 1", 500, "Player 1")
    database, app = await started()
    for expected in (True, False):
        async with app.members.telling(who) as is_news:
            assert is_news == expected
    await app.members.stay_off(500, 1, guest=False)
    await database.close()

    database, app = await started()
    await app.dailies.enter(who, SERIES["klondike-1"])
    assert await leaderboard(app, "puzzle", scope=500, server=500) == []
    await database.close()


async def test_a_player_whom_the_notice_did_not_reach_is_not_listed(app):
    who = Who(1, "Ann", 7, "Ann")
    await app.dailies.enter(who, SERIES["harp"])
    with pytest.raises(OSError):
        async with app.members.telling(who):
            raise OSError
    assert not await app.members.may_see_stats(Who(2, server=7), 1)


async def test_the_export_has_every_column_or_says_that_it_waits(app, database, phone, join):
    other = join("other")
    other.message = await phone.slash("challenge", player=other.actor)
    await other.press("Accept")
    await phone.slash("daily")
    deck = format_cards((await play_line(app, await phone.session())).game.deck)
    await phone.slash("play", together=True)
    await phone.press("Draw")

    text = await app.privacy.export(phone.actor.id)
    export = json.loads(text)
    for table in await database.tables():
        for row in await database.fetch(f"SELECT * FROM {table}"):
            if phone.actor.id in row.values():
                exported = [export["settings"]] if table == "players" else export[table]
                assert set(row) <= set(exported[0]), table
    assert export["challenges"][0]["opponent_name"] == "other"
    assert deck not in text and all("withheld until" in game["deck"] for game in export["games"])
    app.clock.now += 72 * HOUR
    assert deck in await app.privacy.export(phone.actor.id)


async def test_forget_says_what_ends_for_others(phone, join):
    assert "will end" not in (await phone.slash("forget")).content
    await phone.slash("play", together=True)
    other = join("other")
    other.message = await phone.slash("challenge", player=other.actor)
    await other.press("Accept")
    question = (await phone.slash("forget")).content
    assert "end for everybody" in question and "end for your opponents" in question


async def test_help_and_forget_show_the_portals_links(env, phone):
    env.bot.application.privacy_policy_url = "https://example.org/privacy"
    env.bot.application.description = "Solitaire. Problems go to https://example.org/help."
    for command in ("help", "forget"):
        await phone.slash(command)
        if command == "help":
            await phone.press("All commands and games")
        assert {label: button["url"] for label, button in phone.buttons.items() if "url" in button} == {
            "Privacy policy": "https://example.org/privacy",
            "Report a problem": "https://example.org/help",
        }
