"""A reason is true of the better move and false of the other."""

import re
from dataclasses import replace
from itertools import pairwise

import pytest

from engine import Card, Game, coach, get_rules, puzzles
from engine.building.puzzles.blame import always_moves
from engine.family import family_of
from engine.notation.records import read_start
from engine.puzzles.shelf import shelf
from engine.reasons import explain
from engine.rules.moves import parse_moves
from engine.wording import say
from tests.support.tables import random_games, table


def why(position, plan, other=None, unseen=0):
    rival = None if other is None else parse_moves(other)
    return say(explain(position, parse_moves(plan), unseen, rival).worded())


def harp(*columns, **more):
    return table("harp", *columns, fill="2C | 5H", **more)


def test_a_gain_that_both_moves_have_is_no_reason():
    position = harp("2D | 9S", "3D | 9C", "TD")
    assert why(position, "1-3", "2-3") == "9♠→10♦: this looks better than 9♣→10♦."
    deeper = harp("2D 4D | 9S", "3D | 9C", "TD")
    assert why(deeper, "1-3", "2-3") == "9♠→10♦: it turns up one of 2 face-down cards in column 1."


def test_a_harm_names_the_card():
    position = harp("2D | 9S", "TD", stock="3C 4C 9C", waste="AH")
    assert why(position, "w-f", "d d d w-2").endswith(
        "in this last pass, it buries the A♥, and 3 cards in all."
    )


def test_a_draw_is_held_against_the_most_obvious_move():
    position = harp("2D | AS", "3D | 4S", stock="9S")
    assert "A♠→home" in why(position, "d", unseen=1)


def test_moving_from_one_empty_column_to_another_is_no_gain():
    assert "empties" in why(harp("4S"), "1-2", "")
    assert "empties" not in why(harp("KS", ""), "1-2", "")


@pytest.mark.parametrize("name", ["harp", "big-harp", "freecell", "spider-2", "pyramid", "tripeaks", "golf"])
def test_no_reason_holds_both_ways_round(name):
    told = 0
    for game in list(random_games(name, 1, 60))[::2]:
        moves = game.position.legal_moves()[:4]
        for one, other in pairwise(moves):
            forth = explain(game.position, (one,), game.unseen, (other,))
            back = explain(game.position, (other,), game.unseen, (one,))
            assert not forth.gain or forth.gain != back.gain
            assert not forth.harm or forth.harm != back.harm
            told += bool(forth.gain or forth.harm)
    assert told


def test_a_hints_words_name_a_button_of_the_board():
    game = Game.new("short-harp", number=3)
    while (found := coach.counsel(coach.Sight.of(game))).move:
        family = family_of(game.rules)
        offered = list(family.choices(game.position, game.unseen, (), found.move))
        labels = [*map(say, family.labels(game.view, offered, False).values()), say(game.view.draw.phrase)]
        assert re.split("[:.]", found.why)[0] in labels
        game = coach.play(game, 1)
    assert game.move_count > 40


@pytest.mark.parametrize(
    ("name", "level"), [("harp", "easy"), ("big-harp", "normal"), ("klondike-1", "hard")]
)
def test_a_puzzles_idea_holds_a_line_at_par_against_one_that_loses_it(name, level):
    for puzzle in shelf(get_rules(name, level))[:8]:
        fork = puzzles.tempting_fork(puzzle)
        position = puzzle.start.play_all(fork.before)
        assert position.play_all(fork.good).won and puzzles.cost(fork.before + fork.good) == puzzle.par
        rest = puzzles.cheapest_line(position.play_all(fork.bad))
        is_lost = not rest.moves and not position.play_all(fork.bad).won
        assert is_lost == (fork.setback.kind in ("stuck", "never-home", "lost"))
        assert is_lost or puzzles.cost(fork.before + fork.bad + rest.moves) > puzzle.par
        assert f"{say(puzzles.slip_label(puzzle, fork))} is worse:" in say(puzzles.idea_of(puzzle, fork))


def test_a_plan_is_explained_by_what_it_goes_on_to_do():
    position = table("harp", "2C 3C 4C | 9S 8H", "9C", "TD", "2D | 5S", stock="KH KH", fill="KS")
    assert why(position, "1-2 1-3", unseen=2) == "8♥→9♣: then moving the 9♠ turns up a card."
    assert "costs nothing" in why(replace(position, redeals_left=None), "d", unseen=2)


def test_a_card_that_went_home_too_early_is_said_to_come_back():
    forks = ((puzzle, puzzles.tempting_fork(puzzle)) for puzzle in shelf(get_rules("harp", "easy")))
    puzzle, fork = next((puzzle, fork) for puzzle, fork in forks if fork.setback.kind == "returns")
    assert say(puzzles.idea_of(puzzle, fork)).endswith(
        f"the {fork.setback.card.name} has to come back from home."
    )


def test_a_reason_names_the_right_column():
    assert why(harp("TD", "3S", "2D | 9S"), "3-1", "").endswith("face-down card in column 3.")
    assert why(harp("TD", "3S", "9S"), "3-1", "") == "9♠→10♦: it empties column 3."
    assert why(harp("TD", "2D 3D | TH", "3S 9S"), "3-1", "3-2").endswith("2 face-down cards in column 2.")


def test_a_card_is_blamed_only_if_every_cheapest_line_moves_it():
    either = read_start(get_rules("klondike-1"), {"columns": ["JH QH", "KS", "KC", "KH", "", "", ""]})
    line = puzzles.cheapest_line(either).moves
    assert always_moves(either, line, Card.parse("QH"))
    assert not always_moves(either, line, Card.parse("QH"), times=2)
    assert not always_moves(either, line, Card.parse("KS"))


def test_a_slip_that_takes_a_cards_place_says_so():
    forks = [puzzles.tempting_fork(puzzle) for puzzle in shelf(get_rules("klondike-1", "easy"))[:25]]
    assert "no-place" in {fork.setback.kind for fork in forks}
