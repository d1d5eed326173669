import re
from datetime import date

import pytest

from bot.play.contests.dealer import first_deal
from bot.play.contests.series import SERIES
from bot.play.games.actions import Do
from bot.play.games.occasions import FREE, WHAT_IF
from bot.play.games.rows import Setup
from engine import DRAW, Game, get_rules
from engine.coach import Counsel
from engine.puzzles.shelf import shelf
from engine.rules.moves import parse_moves
from engine.solver import Solution, Verdict
from engine.wording import Phrase
from tests.engine.test_review import thrown_away
from tests.support.world import do, known_deal, play_line


def coach_says(app, plan, chance=0.62):
    app.searcher.coach = lambda sight: Counsel(parse_moves(plan), Phrase("gain.free-look"), chance)


async def test_help_in_a_ranked_game_is_the_coachs(app, phone):
    app.searcher.answer = lambda position: pytest.fail("the solver sees hidden cards")
    coach_says(app, "d")
    await phone.slash("daily")
    assert "The coach's choice. Draw" in (await phone.press("Hint")).content
    await phone.press("More…")
    assert "**about 60%**" in (await phone.press("Can I still win?")).content
    await play_line(app, await phone.session())
    assert re.search(r"140 points.*\nThe count was 266 moves", (await phone.slash("daily")).content)


async def test_a_free_game_follows_a_proved_win_or_else_the_coach(app, phone):
    coach_says(app, "d")
    await phone.slash("play")
    assert "💡 J♣→Q♦" in (await phone.press("Hint")).content
    await phone.slash("play", game="klondike", deal=1)
    assert "The coach" in (await phone.press("Hint")).content


async def test_where_the_coach_keeps_losing_the_deal_is_merely_proved(app, phone):
    app.searcher.coach_wins = False
    await app.dailies.prepare(SERIES["harp"], date(2026, 3, 4))
    assert app.searcher.coach_games == 5
    await phone.slash("daily")
    await play_line(app, await phone.session())
    assert "You won" in (ended := await phone.slash("daily")).content and "coach" not in ended.content


async def test_a_review_steps_through_its_moments_and_can_be_played_on(app, phone):
    puzzle = shelf(get_rules("klondike-1", "easy"))[0]
    game = puzzle.opening.play(puzzle.solution[:1])
    session = await app.saves.start(phone.actor.id, FREE, Setup(game.opening))
    await app.saves.commit(session, session.advanced(game).given_up())
    await phone.slash("board", ended=True)
    phone.message = await phone.press("Review")
    assert (
        "could still be won when it ended" in phone.message.content
        and "%" in phone.message.attachments[0].description
    )
    await phone.press(list(phone.buttons)[-1])
    assert "Hint shows the rest" in phone.message.content
    phone.message = await phone.press("Play from here")
    assert (await phone.session()).game.position == game.position and "unranked" in phone.message.content
    assert (await phone.session()).proved


async def test_a_hint_is_free_where_nothing_but_drawing_can_be_done(app, phone):
    coach_says(app, "d")
    games = [Game.new("harp", number=number) for number in range(200)]
    for hints in (0, 1):
        start = next(game for game in games if len(game.position.legal_moves()) == 1 + hints)
        session = await app.saves.start(1 + hints, WHAT_IF, Setup(start))
        app.searcher.answer = lambda position: Solution(Verdict.UNKNOWN)
        session = await do(app, session, Do.HINT)
        assert (session.hints, session.plan.moves) == (hints, (DRAW,))


async def test_the_coach_is_offered_in_help_and_on_a_result(app, phone):
    await phone.slash("help")
    await phone.press("All commands and games")
    phone.message = await phone.press("Play the coach")
    assert "against the coach" in phone.message.content
    await phone.slash("play", game="big harp")
    await play_line(app, await phone.session())
    await phone.slash("board", ended=True)
    assert (
        "**Big Harp** · Normal · winnable · against the coach"
        in (await phone.press("Play the coach")).content
    )


async def test_a_first_daily_does_not_wait_for_the_coach_to_be_compiled(app, phone):
    def early_deal(rules, seeds):
        assert len(set(seeds)) > 1
        return known_deal("harp")

    app.searcher.stand_ins[first_deal] = early_deal
    await phone.slash("daily")
    assert (await phone.session()).proved and app.searcher.coach_games == 0


async def test_a_mistake_asks_before_it_tells_and_judges_the_answer(app, phone):
    game, shortcut = thrown_away()
    session = await app.saves.start(phone.actor.id, FREE, Setup(game))
    await app.saves.commit(session, session.advanced(game.play(shortcut)).given_up())
    await phone.slash("board", ended=True)
    page = phone.message = await phone.press("Review")
    assert "1. Move 1 was a mistake. Until then, the game could be won." in page.content
    await phone.press("1. Move 1")
    assert "Can you find a better move?" in page.content and "Hint" not in page.attachments[0].description
    verdicts = {}
    for name in [one["custom_id"] for one in phone.parts(2) if ":answer:" in one["custom_id"]]:
        verdicts[name] = (await phone.use(name)).content.splitlines()[1]
        await phone.press("1. Move 1" if "1. Move 1" in phone.buttons else "Back")
        if "Show me" not in phone.buttons:
            await phone.press("1. Move 1")
    assert "✅ Yes, that keeps a 100% chance." in verdicts.values()
    assert {verdict for verdict in verdicts.values() if "✅" in verdict} == {
        "✅ Yes, that keeps a 100% chance."
    }
    app.ended._reviews.clear()  # as by a restart
    assert "A better move is" in (await phone.press("Show me")).content
