"""The puzzle rating: what is rated, that each change is told, and which puzzles it leads to."""

import json
import random
import re

import pytest

from bot.chat.features.posts import announce
from bot.play.contests.series import PUZZLES
from bot.play.games import ratings
from bot.play.games.ratings import Rating, suited
from engine import Level, get_rules
from engine.puzzles.shelf import shelf, starters
from tests.chat.test_puzzle import go_astray, solve, todays
from tests.support.world import past_the_lesson, step


@pytest.fixture(autouse=True)
def shown_from_the_start(monkeypatch):
    monkeypatch.setattr(ratings, "SETTLED_AFTER", 0)
    monkeypatch.setattr(ratings, "_THEME_RESULTS", 1)


@pytest.fixture(autouse=True)
async def made_ahead(app):
    await app.dailies.prepare_ahead([PUZZLES])


@pytest.fixture
async def regular(app, phone):
    await past_the_lesson(app, phone.actor.id)
    return phone


async def results(phone):
    return [row["won"] for row in json.loads(await phone.app.privacy.export(phone.actor.id))["ratings"]]


async def puzzle_of(phone):
    return (await phone.session()).goal.puzzle


async def test_the_rating_is_shown_once_it_has_settled_and_a_setting_hides_it(app, phone, monkeypatch):
    monkeypatch.setattr(ratings, "SETTLED_AFTER", 2)
    monkeypatch.setattr(ratings, "_THEME_RESULTS", 4)
    await past_the_lesson(app, phone.actor.id)

    async def solved():
        await phone.slash("puzzle", game="klondike")
        await phone.follow((await phone.session()).lines[0])
        return "Rating" in phone.message.content, "rating" in (await phone.slash("stats")).content

    assert [await solved(), await solved()] == [(False, False), (True, True)]
    assert "weakest" not in phone.message.content
    await phone.slash("settings")
    await phone.press("Puzzle rating: on")
    assert await solved() == (False, False)


async def test_the_lesson_is_not_rated(phone):
    await phone.slash("puzzle")
    for label in ("Q♦→K♠", "More…", "Skip to today's puzzle"):
        answer = await phone.press(label)
    assert "daily of" in answer.content and await results(phone) == []


async def test_a_puzzle_whose_solution_was_opened_is_not_rated(app, env, guild, regular):
    news = guild.create_text_channel("news")
    await app.servers.announce_in(guild.id, news.id, 1)
    app.clock.set("2026-03-05 08:00")
    await announce(env.bot, app)
    regular.message = news.last_message
    await regular.press("Yesterday's solution")
    await regular.slash("puzzle", date="2026-03-04")
    assert "Rating" not in await solve(regular) and await results(regular) == []


async def test_a_daily_that_was_only_looked_at_is_rated_later(app, regular):
    await todays(regular)
    app.clock.set("2026-03-05 02:00")
    await app.saves.close_overdue()
    await regular.slash("puzzle", date="2026-03-04")
    assert re.search(r"Rating \d+ \(\+", await solve(regular)) and await results(regular) == [1]


async def test_a_puzzle_left_half_played_is_told_as_a_loss_at_once(app, regular):
    await regular.slash("puzzle", game="klondike")
    session = await regular.session()
    first_counted = next(at for at in range(99) if session.goal.counted(session.lines[0][:at]))
    await step(app, session, session.lines[0][:first_counted])
    told = (await regular.slash("puzzle", game="klondike")).content
    assert re.search(r"Rating \d+ \(−\d+\): you left your last puzzle unfinished", told)
    assert "you left" not in await solve(regular) and await results(regular) == [0, 1]


async def test_a_loss_after_an_undo_says_why(regular):
    await todays(regular)
    await go_astray(regular)
    assert "you undid a move" in (await regular.pay("Undo")).content
    assert re.search(r"fewest possible.*\(−\d+\): you undid a move", await solve(regular), re.S)


async def test_trying_again_is_not_counted_as_many_undos(regular):
    await todays(regular)
    await go_astray(regular, finish=True)
    await regular.press("Try again")
    await solve(regular)
    shared = await regular.press("Share")
    for text in (shared.content, (await regular.slash("leaderboard", game="puzzle")).content):
        assert "1 restart" in text and "undo" not in text


async def test_no_puzzle_comes_back_soon(regular):
    met = set()
    for _ in range(20):
        await regular.slash("puzzle", game="harp")
        met.add(await puzzle_of(regular))
    assert len(met) == 20 and await results(regular) == []


async def test_a_failed_puzzle_comes_back_unrated_after_a_day_until_it_is_solved(app, regular):
    await regular.slash("puzzle", game="harp")
    failed = await puzzle_of(regular)
    await regular.pay("Hint")
    for moment, comes_back in (("04 13:00", False), ("05 13:00", True)):
        app.clock.set(f"2026-03-{moment}")
        await regular.slash("puzzle", game="harp")
        assert (await puzzle_of(regular) == failed) == comes_back
    assert "not rated" in regular.message.content
    await solve(regular)
    app.clock.set("2026-03-09 12:00")
    for _ in range(2):
        await regular.slash("puzzle", game="harp")
        assert await puzzle_of(regular) != failed
    assert await results(regular) == [0]


async def test_a_level_can_be_chosen_and_the_stats_draw_the_rating(regular):
    await regular.slash("puzzle", level="hard")
    assert (await puzzle_of(regular)).start.rules.level is Level.HARD
    await solve(regular)
    assert "Latest puzzle ratings: 800" in (await regular.slash("stats")).attachments[0].description


def career(won, length):
    """The puzzles that a player gets who always wins, or always loses, and the rating at each."""
    left = [*starters("harp"), *(one for level in Level for one in shelf(get_rules("harp", level)))]
    rating, rng = Rating(), random.Random(1)
    for count in range(length):
        left.remove(puzzle := suited(left, rating, rng))
        yield puzzle, rating
        rating = rating.after(puzzle.rating, won, [won] * count)


def test_a_strong_player_reaches_hard_within_eight():
    assert Level.HARD in [puzzle.start.rules.level for puzzle, _ in career(True, 8)]


def test_after_ten_losses_a_puzzle_is_still_won_about_three_times_in_five():
    *_, (puzzle, rating) = career(False, 11)
    assert 0.5 <= rating.chance(puzzle.rating) <= 0.7


async def test_a_daily_that_closes_half_played_is_lost_once_and_forgotten_with_the_player(app, regular):
    await todays(regular)
    await go_astray(regular)
    app.clock.set("2026-03-05 02:00")
    await app.saves.close_overdue()
    assert "closed before you finished it" in (await regular.slash("puzzle", date="2026-03-04")).content
    assert "Rating" not in await solve(regular) and await results(regular) == [0]
    await app.privacy.forget(regular.actor.id)
    assert await results(regular) == []


async def test_in_practice_a_free_move_is_undone_for_free(regular):
    await regular.slash("puzzle", game="harp")
    while True:
        session = await regular.session()
        if not session.goal.counted(session.lines[0][:1]):
            break
        await regular.slash("puzzle", game="harp")
    await regular.slash("move", moves=str(session.lines[0][0]))
    assert "Rating" not in (await regular.press("Undo")).content
    assert "⭐⭐⭐" in await solve(regular) and await results(regular) == [1]


async def test_a_price_is_said_before_it_is_paid_and_only_once(regular):
    await todays(regular)
    await regular.press("Draw")
    assert "two stars at most, and your puzzle rating falls" in (await regular.press("Undo")).content
    assert await results(regular) == [] and (await regular.session()).game.steps
    await regular.press("Undo anyway")
    await regular.press("Draw")
    await regular.press("Undo")
    assert await results(regular) == [0] and not (await regular.session()).game.steps
    assert "only one star." in (await regular.press("Hint")).content


def test_a_run_of_like_results_lets_the_rating_move_faster():
    rating = Rating(800, 150)
    after_wins = rating.after(800, True, [True, True, True])
    after_losses = rating.after(800, True, [False, False, False])
    assert after_wins.value == after_losses.value and after_wins.deviation > after_losses.deviation
