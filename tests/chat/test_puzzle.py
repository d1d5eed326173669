import json
import re
from datetime import date
from itertools import pairwise

import pytest

from bot.chat.markup import name_text
from bot.play import RefusedError
from bot.play.calendar import ONE_DAY
from bot.play.contests.members import Who
from bot.play.contests.series import PUZZLES
from bot.play.games import ratings
from bot.play.games.actions import Do
from bot.play.games.occasions import FREE, TOGETHER
from bot.play.games.par import AtPar
from bot.play.games.rows import Setup
from engine.building.laws import cards_moved
from engine.building.presses.equal_moves import distinct_moves
from engine.puzzles import Theme, cheapest_line, cost, try_puzzle
from support.phone import word_count
from tests.support.tables import small_puzzle
from tests.support.world import past_the_lesson, step

TODAY = date(2026, 3, 4)


@pytest.fixture(autouse=True)
async def made_ahead(app):
    await app.dailies.prepare_ahead([PUZZLES])


async def solve(phone):
    await phone.follow((await phone.session()).lines[0])
    return phone.message.content


async def todays(phone):
    await past_the_lesson(phone.app, phone.actor.id)
    return await phone.slash("puzzle", date="today")


async def best(app, phone):
    result = await app.standings.result(phone.actor.id, PUZZLES.key, TODAY)
    return result.points, result.undos


async def go_astray(phone, *, finish=False):
    """Type a move that loses par but not the game."""
    session = await phone.session()
    start, par = session.game.position, session.goal.puzzle.par
    move, line = next(
        (move, line)
        for move in distinct_moves(start)
        if (line := cheapest_line(start.play(move)).moves) and cost((move, *line)) > par
    )
    await phone.slash("move", moves=" ".join(map(str, (move, *line) if finish else (move,))))
    return cards_moved(start, move)[0].name


async def small(phone):
    await past_the_lesson(phone.app, phone.actor.id)
    await phone.app.saves.start(phone.actor.id, FREE, Setup.of(AtPar(small_puzzle(), unrated=True)))
    await phone.slash("board")


async def test_one_press_skips_the_lessons(phone):
    await phone.slash("puzzle")
    assert "daily of 2026-03-04" in (await phone.press("Skip to today's puzzle")).content


async def test_the_lessons_lead_a_newcomer_to_the_days_puzzle(app, phone):
    board = await phone.slash("puzzle")
    assert board.ephemeral and not phone.options
    for number, presses in enumerate(
        (["Q♥→K♠"], ["Draw", "Q♦→K♠"], ["K♠→empty", "Q♥→K♠"], ["K♠(1)→empty"]), 1
    ):
        assert f"Lesson {number} of 4" in board.content and word_count(board.content) <= 25
        for label in presses:
            await phone.press(label)
        assert "⭐⭐⭐ **Solved" in board.content and "Rating" not in board.content
        if number < 4:
            await phone.press("Next lesson")
    assert list(phone.buttons) == ["Today's puzzle"]
    phone.message = await phone.press("Today's puzzle")
    assert "daily of 2026-03-04" in phone.message.content and "Lesson" not in phone.message.content
    assert "⭐⭐⭐ **Solved" in await solve(phone)
    assert re.search(
        "Streak: ..1 day.*server's streak: ..1 day.*1 × ⭐⭐⭐", (await phone.slash("stats")).content, re.S
    )
    table = (await phone.slash("leaderboard", game="Puzzle: A small ending")).content
    assert "🥇 **3** ⭐" in table and "ating" not in table


async def test_an_unranked_puzzle_tells_a_slip_at_once_and_takes_it_back(phone):
    await small(phone)
    assert "❌ **Q♦→K♣** was a mistake" in (await phone.press("Q♦→K♣")).content
    assert [part["label"] for part in phone.message.components[0]["components"]] == [
        "Take it back",
        "Try again",
    ]
    assert "❌ **Q♦→K♣**" in (await phone.press("Draw")).content
    assert "❌" not in (await phone.press("Take it back")).content and not (await phone.session()).game.steps
    ended = await solve(phone)
    assert "⭐⭐ **Solved" in ended and "Your key move was" in ended
    assert "Hint: " in phone.message.attachments[0].description  # the position of that move, with its arrow


async def test_a_slip_made_while_the_solver_compiles_is_told_when_it_can_be(app, phone):
    await small(phone)
    app.searcher.room = False
    assert "❌" not in (await phone.press("Q♦→K♣")).content
    assert "not counted" in (await phone.pay("Hint")).content and not (await phone.session()).hints
    app.searcher.room = True
    assert "❌ **Q♦→K♣**" in (await phone.press("Draw")).content


async def test_a_win_above_par_is_not_celebrated_and_says_where_it_slipped(app, phone):
    await past_the_lesson(app, phone.actor.id)
    await phone.slash("puzzle", game="klondike")
    card = await go_astray(phone, finish=True)
    text = phone.message.content
    assert "It can be done in" in text and re.search(f"{card}.* is worse", text) and "**Solved" not in text
    assert word_count(text) <= 40
    assert {"Take it back", "Try again", "Solution", "Next puzzle"} <= set(phone.buttons)


async def test_the_solution_of_an_unranked_puzzle_ends_the_try(phone):
    await small(phone)
    for label in ("More…", "Solution"):
        await phone.press(label)
    seen = [phone.message.content.splitlines()[0]]
    while "Next" in phone.buttons:
        seen.append((await phone.press("Next")).content.splitlines()[0])
    assert [line.split(": ")[1] for line in seen] == ["K♣→home", "⚠ Bury 1, 10♠→home", "K♦→empty", "Q♠→K♦"]
    assert seen[2].endswith("then the Q♠ can go on the K♦.")
    assert "Not solved" in (await phone.press("Done")).content
    await phone.press("Try again")
    assert "⭐⭐ **Solved" in await solve(phone)


async def test_the_daily_keeps_a_slip_to_itself_until_the_try_ends_and_then_asks_a_hint(app, phone):
    await todays(phone)
    await go_astray(phone)
    assert "mistake" not in phone.message.content + str(list(phone.buttons))
    await phone.press("Undo")
    await go_astray(phone, finish=True)
    assert "mistake" not in phone.message.content and "Not " not in phone.message.content
    assert "Solution" not in phone.buttons and (await best(app, phone))[0] == 1
    await phone.press("Find my mistake (counts as a hint)")
    session = await phone.session()
    assert (session.open, session.game.steps, session.hints) == (True, (), 1)
    assert "was a mistake" in phone.message.content
    assert "⭐ **Solved" in await solve(phone) and "Your key move was" in phone.message.content


async def test_trying_again_hides_no_result_and_the_best_try_counts(app, phone, join):
    await todays(phone)
    session = await phone.session()
    await go_astray(phone, finish=True)
    await phone.press("Try again")
    assert "Your best try counts: ⭐" in phone.message.content
    card = (await phone.press("Share")).content
    assert "❌" in card and re.search(r"\d moves, which is \d too many · no hints", card)
    await solve(phone)
    assert (await best(app, phone))[0] == 2 and "Try again" not in phone.buttons

    await todays(slow := join("slow"))
    await step(app, await slow.session(), session.lines[0])
    await todays(slow)
    await app.boards.act(slow.actor.id, (await slow.session()).id, None, Do.RESTART)
    assert "Your best try counts: ⭐⭐⭐" in (await todays(slow)).content and "Share" in slow.buttons
    app.clock.set("2026-03-05 02:00")
    assert (
        "Your best try counts: ⭐⭐⭐" in (await slow.press("More…")).content
        and "Try again" not in slow.buttons
    )


async def test_a_list_that_fails_in_a_ranked_puzzle_is_played_as_far_as_it_goes(phone):
    await todays(phone)
    first = (await phone.session()).lines[0][0]
    assert "The moves before it were played" in (await phone.slash("move", moves=f"{first} 1-1")).content
    assert (await phone.session()).game.moves[0] == first


async def test_hints_follow_the_cheapest_line_from_anywhere(phone):
    await todays(phone)
    await go_astray(phone)
    game = (await phone.session()).game
    least = cost(game.moves + cheapest_line(game.position).moves)
    while (await phone.session()).open:
        assert "takes more moves" in (await phone.pay("Hint")).content
        await phone.slash("move", moves=str((await phone.session()).plan.moves[0]))
    assert f"⭐ Solved in {least} moves" in phone.message.content


async def test_the_share_spoils_nothing_and_the_solution_waits_for_the_close(app, phone, join):
    await todays(phone)
    session = await phone.session()
    par = session.goal.puzzle.par
    await phone.pay("Hint")
    await solve(phone)
    card = await phone.press("Share")
    assert card.content.splitlines()[:2] == [
        "Harp puzzle 2026-03-04 ⭐",
        f"{'🟩' * par} {par} moves · 💡 1 hint",
    ]
    assert "start" not in json.loads(await app.privacy.export(phone.actor.id))["games"][-1].get("record", {})
    for asked in (
        app.puzzles.solution_of_day(Who(phone.actor.id), TODAY),
        app.puzzles.solution_of_game(phone.actor.id, session.id),
    ):
        with pytest.raises(RefusedError, match="secret"):
            await asked
    app.clock.set("2026-03-05 02:00")
    friend = join("friend")
    await past_the_lesson(app, friend.actor.id)
    friend.message = card
    friend.message = await friend.press("Play it too")
    assert "unranked" in friend.message.content and (await friend.session()).game == session.game


async def test_the_rating_chooses_new_puzzles_and_needs_no_search(app, phone):
    await past_the_lesson(app, phone.actor.id)
    await app.puzzles.restock()
    app.searcher.stand_ins[try_puzzle], puzzles = None, []
    await phone.slash("puzzle", game="klondike")
    for solved in [True] * 4 + [False] * 4:
        puzzles.append((await phone.session()).goal.puzzle)
        await (solve(phone) if solved else phone.pay("Hint"))
        await phone.slash("puzzle", game="klondike")
    ratings = [puzzle.rating for puzzle in puzzles]
    assert ratings[:5] == sorted(ratings[:5]) and ratings[4:] == sorted(ratings[4:], reverse=True)
    assert len(set(puzzles)) == 8 and len(await app.saves.open_games(phone.actor.id)) == 1
    assert "has no puzzles" in (await phone.slash("puzzle", game="spider")).content


async def test_the_weakest_theme_can_be_practised(app, phone, monkeypatch):
    monkeypatch.setattr(ratings, "SETTLED_AFTER", 1)
    monkeypatch.setattr(ratings, "_THEME_RESULTS", 1)
    await past_the_lesson(app, phone.actor.id)
    await phone.slash("puzzle", theme="borrow")
    await solve(phone)
    await phone.press("More like this")
    assert (await phone.session()).goal.puzzle.theme is Theme.BORROW
    await phone.slash("puzzle", theme="twins")
    await phone.pay("Hint")
    assert "weakest theme: Twins" in (await phone.slash("stats")).content
    phone.message = await phone.press("Practise: Twins")
    assert (await phone.session()).goal.puzzle.theme is Theme.TWINS
    assert "no twins" in (await phone.slash("puzzle", game="klondike", theme="twins")).content


async def test_no_theme_leads_on_two_days_running(app):
    themes = [(await app.dailies.prepare(PUZZLES, TODAY + n * ONE_DAY)).goal.puzzle.theme for n in range(60)]
    assert all(one != other for one, other in pairwise(themes)) and set(themes) == set(Theme)


async def test_a_puzzle_that_is_not_made_yet_is_not_made_on_a_press(app, phone):
    await phone.slash("puzzle")
    app.clock.set("2026-06-01 12:00")
    app.searcher.stand_ins[try_puzzle] = None
    assert "ready in a minute" in (await phone.slash("puzzle")).content


async def test_forgetting_gives_no_second_try(app, phone):
    await todays(phone)
    await app.privacy.forget(phone.actor.id)
    assert "/forget" in (await todays(phone)).content


async def test_a_puzzle_on_a_shared_table_is_just_another_pair(app, phone, join):
    await app.saves.start(phone.actor.id, TOGETHER, Setup.of(AtPar(small_puzzle())))
    guest = join("guest")
    guest.message = await phone.slash("board")
    await phone.press("Draw K♦→empty")
    ended = (await guest.press("Q♠→K♦")).content
    assert "Solved in 2 moves" in ended and name_text("guest") in ended and "Rating" not in ended


async def test_a_challenge_can_be_a_puzzle_and_names_the_slip_once_both_have_played(phone, join, channel):
    rival = join("rival")
    rival.message = await phone.slash("challenge", player=rival.actor)
    assert "declined" in (await rival.press("Decline")).content and not rival.buttons
    rival.message = invitation = await phone.slash("challenge", player=rival.actor, game="puzzle")
    for score in ("0 : 1", "0 : 2"):
        rival.message = await rival.press("Accept")
        assert "Harp puzzle" in invitation.content and "clock" not in invitation.content
        phone.message = await phone.press("Play")
        card = await go_astray(phone, finish=True)
        assert "mistake" not in phone.message.content and "Try again" not in phone.buttons
        await solve(rival)
        phone.message = channel.last_message
        assert score in phone.message.content and f"The mistake was **{card}" in phone.message.content
        phone.message = rival.message = invitation = await phone.press("Rematch")
