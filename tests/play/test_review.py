from itertools import islice

from bot.play.games.review import Turn, review_of
from bot.present.reviews import moment_text, review_text
from engine import Game, coach, get_rules, solver
from engine.puzzles.shelf import shelf
from engine.solver import Budget, Verdict
from tests.support.world import ScriptedSearcher


async def reviewed(game):
    shown = []

    def progress(done):
        shown.append(done)

    review = await review_of(game, ScriptedSearcher(), progress)
    assert shown == sorted(shown) and len(shown) > 1 and len(review.moments) <= 5
    return review


async def test_the_move_that_threw_a_sure_win_away_is_the_mistake():
    puzzles = (shelf(get_rules("klondike-1", "hard"))[turn] for turn in range(100))
    game, blunder = next(
        (puzzle.opening, move) for puzzle in puzzles for move in puzzle.start.legal_moves()
        if solver.solve(puzzle.start.play(move), Budget(positions=20_000)).verdict is Verdict.UNWINNABLE
    )  # fmt: skip
    (moment,) = (review := await reviewed(game.play([blunder]))).moments
    assert (moment.turn, moment.step, moment.finding.played, moment.finding.rival) == (Turn.MISTAKE, 0, 0, 1)
    assert "100% fell to 0%" in review_text(review) and moment.scene.hint.move != blunder
    assert review.accuracy == 0 and "**Next time:**" in review_text(review) and "arrow" in moment_text(moment)


async def test_good_moves_before_a_blunder_do_not_dilute_it():
    puzzles = (shelf(get_rules("klondike-1", "hard"))[turn] for turn in range(100))
    games = (puzzle.opening.play_steps((move,) for move in puzzle.solution[:4]) for puzzle in puzzles)
    game, blunder = next(
        (game, move) for game in games for move in game.position.legal_moves()
        if solver.solve(game.position.play(move), Budget(positions=20_000)).verdict is Verdict.UNWINNABLE
    )  # fmt: skip
    assert (await reviewed(game)).accuracy == 1
    assert (await reviewed(game.play([blunder]))).accuracy == 0


async def test_a_game_that_the_coach_itself_lost_is_put_down_to_luck():
    games = (coach.play(Game.new("klondike-3", number=number)) for number in range(1, 30))
    lost = islice((game for game in games if not game.position.won and len(game.steps) > 12), 3)
    reviews = [await reviewed(game.opening.play_steps((move,) for move in game.moves)) for game in lost]
    turns = {moment.turn for review in reviews for moment in review.moments}
    assert Turn.BAD_LUCK in turns and not turns & {Turn.STOPPED, Turn.MISTAKE}
    assert min(review.accuracy for review in reviews) > 0.9
