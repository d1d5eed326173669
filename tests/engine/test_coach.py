import re

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import DRAW, Game, Record, catalogue, coach, get_rules
from engine.building.advice.belief import Belief
from engine.building.advice.coach import plan
from engine.building.advice.training import habits
from engine.coach import Sight
from engine.coach.count import count_to_beat
from engine.puzzles.shelf import shelf
from engine.rules.cards import parse_cards
from engine.rules.position import automatic_move
from engine.search.calibration import calibration
from tests.support.strategies import games, with_unseen_cards_swapped
from tests.support.tables import BUILDING, DATA, SOLVED
from tools import train_coach as training


@pytest.mark.parametrize("name", SOLVED)
@settings(max_examples=3)
@given(data=st.data(), rng=st.randoms())
def test_swapping_unseen_cards_changes_no_answer(name, data, rng):
    game = data.draw(games(name, 40))
    other, found = with_unseen_cards_swapped(game, rng), coach.counsel(Sight.of(game))
    plan.cache_clear()
    assert Sight.of(other) == Sight.of(game) and coach.counsel(Sight.of(other)) == found
    assert 0 <= found.chance <= 1 and found.why.endswith(".")
    # The plan holds on either deck, and shows nothing before its last move.
    assert all(twin.play(found.plan[:-1]).unshown == game.unshown for twin in (game, other))
    view = game.view
    seen = {
        *view.waste,
        *view.seen_stock,
        *view.foundations,
        view.reserve_top,
        *(c for _, up in view.columns for c in up),
        *(place.card for place in view.layout if place),
    }
    assert set(parse_cards(" ".join(re.findall(r"\w+[♠♥♦♣]", found.why)))) <= seen or not game.unshown


@pytest.mark.parametrize("name", ["klondike-1", "gargantua", "canfield", "spider-1"])
def test_it_wins_plain_shuffles(name):
    assert any(coach.play(Game.new(name, number=number)).position.won for number in range(1, 7))


def test_following_its_advice_move_by_move_is_its_own_game():
    game = start = Game.new("klondike-3", number=2)
    whole = coach.play(start).moves
    for move in whole[:60]:
        assert coach.counsel(Sight.of(game)).move == move
        game = game.play([move])
    assert len(whole) > 20


def test_with_every_card_known_it_is_certain():
    puzzle = shelf(get_rules("harp", "hard"))[0]
    found = coach.counsel(Sight.of(puzzle.opening))
    assert found.chance == 1 and puzzle.start.play_all(found.plan).won
    lost = Record.parse((DATA / "lost.jsonl").read_text().splitlines()[1]).replay()
    assert coach.counsel(Sight.of(lost))[::2] == ((), 0)


@pytest.mark.parametrize("name", SOLVED)
def test_its_weights_ship_and_have_learned_the_game(name):
    assert calibration(name) != [1, 0, 0] or name == "freecell"  # where all is seen, the solver answers
    if name in BUILDING:
        rules = get_rules(name)
        assert habits(rules)["trust"] > 0
        start = Game.start(rules, (deal := catalogue.entry(rules, 0)).deck)
        # Along a winning line the chance has to rise, which weights that are random or blank do not make it.
        late = (start.play(deal.line[: len(deal.line) * tenth // 10]) for tenth in (7, 8, 9))
        worths = [Belief(game.view).worths((), range(1), 1)[0] for game in (start, *late)]
        assert max(worths[1:]) > max(worths[0], 800) and 5 < worths[0] < 999


def test_its_answers_are_the_same_on_any_machine():
    game = coach.play(Game.new("harp", number=1), plans=12)
    assert (game.move_count, Belief(game.view).worths((), range(3), 4).tolist()) == (12, [295, 246, 249])


def test_training_repeats_and_carries_on_from_its_file(tmp_path, monkeypatch):
    monkeypatch.setattr(training, "_ROUND", 1000)
    one, two = tmp_path / "one.npz", tmp_path / "two.npz"
    for file in (one, two, two):
        training.train(get_rules("klondike-3"), file, file, 2, 20, [0.1, 0.1])
        if file is two and np.load(two)["rounds"] == 2:
            assert (np.load(one)["network"] == np.load(two)["network"]).all()
    assert np.load(two)["rounds"] == 4 and (np.load(one)["network"] != np.load(two)["network"]).any()


def test_an_automatic_move_that_shows_a_card_can_be_judged():
    games = (Game.new("klondike-1", number=number) for number in range(100))
    game = next(game for game in games if (move := automatic_move(game.position)) and move.place)
    belief = Belief(game.view)
    first = belief.step_of(automatic_move(game.position))
    assert belief.worths((first,), range(20), 3).tolist() == belief.worths((), range(20), 3).tolist()


@pytest.mark.parametrize(("name", "least"), [("pyramid", 8), ("tripeaks", 4), ("golf", 1)])
def test_it_clears_far_more_than_a_player_who_takes_any_card(name, least):
    def any_card(game):
        while not game.position.won and (legal := game.position.legal_moves()):
            game = game.play(legal[-1:])
        return game

    deals = [Game.new(name, number=number) for number in range(1, 15)]
    coached = [coach.play(game).position for game in deals]
    assert sum(position.won for position in coached) >= least
    assert sum(position.home for position in coached) > sum(any_card(game).position.home for game in deals)


def test_the_count_to_beat_is_the_coachs_win_without_its_free_draws():
    limited, unlimited = (coach.play(Game.new(name, number=4)) for name in ("short-harp", "klondike-1"))
    assert limited.move_count - 5 <= count_to_beat(limited) <= limited.move_count
    assert unlimited.moves.count(DRAW) > 48
    assert count_to_beat(unlimited) == unlimited.move_count - unlimited.moves.count(DRAW) + 48
    assert count_to_beat(limited.opening) == 0
