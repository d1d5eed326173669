"""A review judges decisions. Luck is only what an unseen card did."""

import random
from functools import cache
from itertools import islice

import pytest

from bot.present.reviews import review_text
from engine import DRAW, Game, Record, coach, get_rules, solver
from engine.choices import Kind
from engine.coach import Ending, MomentKind
from engine.coach.decisions import decisions_of
from engine.coach.findings import is_about_as_good
from engine.coach.proofs import can_be_taken_back
from engine.facts import Habit
from engine.family import family_of
from engine.puzzles.shelf import shelf
from engine.rules.moves import parse_moves
from engine.solver import Budget, Verdict
from engine.wording import say
from support.claims import checked_claims
from tests.support.tables import DATA, table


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
    assert (moment.before, moment.after, review.ending) == (1, 0, Ending.MISTAKE)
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
def test_no_claim_about_a_careless_game_is_false(name, number):
    game, review = reviewed(name, number, 3)
    decisions = {decision.first: decision for decision in decisions_of(game)}
    assert [claim for claim, holds in checked_claims(game, (), review) if holds is False] == []
    assert all(decisions[moment.first].had_choice for moment in of_kind(review, MomentKind.MISTAKE))
    assert review.ending is not Ending.UNDECIDED


def test_the_checker_refutes_false_claims():
    game, shortcut = thrown_away()
    review = coach.review(game.play(shortcut))._replace(ending=Ending.UNWINNABLE, drawn_past=99)
    refuted = [claim for claim, holds in checked_claims(game.play(shortcut), {1}, review) if holds is False]
    assert refuted == ["the count of draws", "the deal is lost", "move 1 was no hint"]


@cache
def case(number):
    game = Record.parse((DATA / "reviews.jsonl").read_text("utf-8").splitlines()[number]).replay()
    return game, coach.review(game)


@pytest.mark.parametrize("number", [0, 1, 2])
def test_where_the_coach_finds_no_win_the_way_on_is_still_shown(number):
    game, review = case(number)
    assert review.ending is Ending.STILL_WINNABLE and not of_kind(review, MomentKind.LUCK)
    assert game.play(review.moments[-1].line).position.won and min(review.chances.values()) >= 0.15
    assert coach.counsel(coach.Sight.of(game)).move


def test_a_game_that_was_drawn_away_is_told_so():
    assert "You drew past a card that you could play 15 times." in review_text(case(3)[1])


def test_a_move_that_followed_a_hint_is_no_mistake():
    game, review = case(5)
    assert of_kind(review, MomentKind.MISTAKE)
    assert not of_kind(coach.review(game, range(game.move_count + 1)), MomentKind.MISTAKE)
    assert "Your moves: **47**. The coach's on the same cards: **49**." in review_text(review)


def test_a_move_that_can_be_taken_back_is_known():
    position = table("harp", "6H 5C", "2C | 9S", "TD", home=(0, 0, 0, 0, 0, 0, 4, 0), fill="KS")
    assert [can_be_taken_back(position, parse_moves(move)) for move in ("1-f", "2-3")] == [True, False]


def test_an_answer_is_good_only_if_it_keeps_most_of_what_the_mistake_lost():
    mistake = coach.review(thrown_away()[0].play(thrown_away()[1])).moments[0]._replace(before=0.8, after=0.4)
    assert [is_about_as_good(mistake, chance) for chance in (0.8, 0.72, 0.6, 0.4)] == [
        True,
        True,
        False,
        False,
    ]


def test_a_game_that_the_coach_itself_lost_has_no_mistake():
    lost = (n for n in range(1, 30) if not careless_game("klondike-3", n, None).position.won)
    reviews = [reviewed("klondike-3", number)[1] for number in islice(lost, 4)]
    assert not any(of_kind(review, MomentKind.MISTAKE) or review.habit for review in reviews)
    assert {review.ending for review in reviews} == {Ending.UNLUCKY, Ending.UNWINNABLE}
