"""A review judges decisions. Luck is only what an unseen card did."""

import random
from functools import cache
from itertools import islice, pairwise
from statistics import mean

import pytest

from engine import DRAW, Game, coach, get_rules, solver
from engine.choices import Kind
from engine.coach import MomentKind
from engine.coach.decisions import decisions_of
from engine.coach.reviews import LARGE_FALL
from engine.facts import Habit
from engine.family import family_of
from engine.puzzles.shelf import shelf
from engine.solver import Budget, Verdict
from engine.wording import say


def of_kind(review, kind):
    return [moment for moment in review.moments if moment.kind is kind]


def fetches(game):
    offered = family_of(game.rules).choices(game.position, game.unseen, game.held, None)
    return [moves for choice, moves in offered.items() if choice.kind is Kind.FETCH]


def is_lost(position):
    return solver.solve(position, Budget(positions=20_000)).verdict is Verdict.UNWINNABLE


@cache
def thrown_away():
    """A won ending with every card known, and a shortcut through the stock that loses it."""
    games = (puzzle.opening for puzzle in shelf(get_rules("klondike-1", "hard")))
    return next(
        (game, moves)
        for game in games
        for moves in fetches(game)
        if len(moves) > 2 and not is_lost(game.position.play(DRAW)) and is_lost(game.position.play_all(moves))
    )


def test_a_shortcut_that_throws_a_known_win_away_is_a_mistake_and_no_luck():
    game, shortcut = thrown_away()
    review = coach.review(game.play(shortcut))
    (moment,) = review.moments
    assert (moment.kind, moment.first, moment.played.count(DRAW)) == (
        MomentKind.MISTAKE,
        1,
        shortcut.count(DRAW),
    )
    assert (moment.before, moment.after, review.accuracy < 0.1) == (1, 0, True)
    assert not is_lost(game.position.play_all(moment.reason.press.moves))
    assert "buries" in say(moment.why) and review.habit is Habit.CHECK_BURIED


def test_a_review_is_the_same_however_the_moves_were_pressed():
    game, shortcut = thrown_away()
    assert coach.review(game.play(shortcut)) == coach.review(game.play_steps((move,) for move in shortcut))


def careless_game(name, number, every):
    """The coach's game, with a random press after each so many plans."""
    game, rng = Game.new(name, number=number), random.Random(number)
    while (after := coach.play(game, every)).move_count > game.move_count:
        offered = list(family_of(game.rules).choices(after.position, after.unseen, after.held, None).values())
        game = after.play(rng.choice(offered), auto=True) if offered and every else after
    return game


@cache
def reviewed(name, number, every=None):
    game = careless_game(name, number, every)
    return game, coach.review(game)


@pytest.mark.parametrize(
    ("name", "number"), [("klondike-3", 2), ("pyramid", 2), ("golf", 3), ("tripeaks", 4)]
)
def test_each_large_fall_is_named_in_full_and_luck_needs_a_new_card(name, number):
    game, review = reviewed(name, number, 3)
    decisions = {decision.first: decision for decision in decisions_of(game)}
    for (made, before), (_, after) in pairwise(review.chances.items()):
        named = [one for one in review.moments if one.first == made + 1 and one.kind in ("mistake", "luck")]
        if before - after >= LARGE_FALL:
            assert sum(one.before - one.after for one in named) == pytest.approx(before - after)
    assert all(decisions[moment.first].shows and moment.shown for moment in of_kind(review, MomentKind.LUCK))
    assert all(decisions[moment.first].had_choice for moment in of_kind(review, MomentKind.MISTAKE))
    assert review.moments and (review.habit is None or of_kind(review, MomentKind.MISTAKE))


def test_a_game_that_the_coach_itself_lost_is_put_down_to_luck():
    lost = (n for n in range(1, 30) if not careless_game("klondike-3", n, None).position.won)
    reviews = [reviewed("klondike-3", number)[1] for number in islice(lost, 3)]
    assert {moment.kind for review in reviews for moment in review.moments} <= {"luck", "good"}
    assert min(review.accuracy for review in reviews) >= 0.9 and not any(review.habit for review in reviews)


def test_careless_games_score_lower_but_one_slip_erases_no_game():
    own, careless = ([reviewed("pyramid", number, every)[1] for number in range(1, 7)] for every in (None, 2))
    assert mean(review.accuracy for review in careless) < mean(review.accuracy for review in own)
    assert min(review.accuracy for review in own) >= 0.9
    slipped_once = [review for review in careless if len(of_kind(review, MomentKind.MISTAKE)) == 1]
    assert slipped_once and min(review.accuracy for review in slipped_once) > 0.3
