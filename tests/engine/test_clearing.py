"""Pyramid, TriPeaks and their relatives."""

import json
import random
from collections import Counter
from dataclasses import replace

import pytest

from engine import (
    DRAW,
    GAMES,
    BadRecordError,
    EngineError,
    Game,
    Move,
    Position,
    Record,
    hint_for,
    read_moves,
    shuffle,
)
from engine.solver import Budget, Verdict, solve
from support.small_packs import brute_force
from tests.support.lines import assert_good_line
from tests.support.tables import CLEARING, DATA

CASES = [
    case
    for case in map(json.loads, (DATA / "clearing.jsonl").read_text().splitlines())
    if case["game"] in GAMES
]
CAUSES = {
    "lies on it": "free|on top of it",
    "redeal": "none is left",
    "neighbours": "not neighbours",
    "waste": "waste",
}


def ending(game, layout, **piles):
    layout += " -" * (GAMES[game].goal - len(layout.split()))
    return Record.parse(
        json.dumps({"format": 2, "game": game, "start": {"layout": layout, **piles}})
    ).replay()


@pytest.mark.parametrize("case", CASES)
def test_worked_example(case):
    if cause := case["expect"].get("error"):
        with pytest.raises(
            BadRecordError, match=next(ours for theirs, ours in CAUSES.items() if theirs in cause)
        ):
            Record.parse(json.dumps(case)).replay()
        return
    position = Record.parse(json.dumps(case)).replay().position
    found = position.won, position.home, position.redeals_left, sorted(map(str, position.legal_moves()))
    assert found == tuple(case["expect"].values())


@pytest.mark.parametrize("name", CLEARING)
def test_verdicts_agree_with_brute_force_on_small_packs(name):
    places = [place for place in GAMES[name].places if place[1] < 3][:9]
    rules, counts = replace(GAMES[name], places=tuple(places), ranks=7), Counter()
    for number in range(120):
        position = Position.deal(rules, shuffle(rules, number))
        position = replace(position, stock=position.stock[: 2 + number % 9])
        solution = solve(position, Budget(positions=1_000_000, megabytes=4))
        assert (solution.verdict is Verdict.WINNABLE) == brute_force(
            position
        ) and solution.verdict != Verdict.UNKNOWN
        if solution.moves:
            assert_good_line(position, solution.moves)
        counts[solution.verdict] += 1
    assert min(counts[Verdict.WINNABLE], counts[Verdict.UNWINNABLE]) > 10


def test_a_trait_of_another_family_is_not_understood():
    rules = replace(GAMES["pyramid"], draw=3)
    assert solve(Position.deal(rules, shuffle(rules, 1)), Budget(seconds=1)).verdict is Verdict.UNKNOWN


def test_automatic_moves_take_kings_and_draw_but_leave_a_lone_card_as_a_choice():
    game = ending("pyramid", "7H KS 5D", stock="8C 2S 3S 6D 4C")
    assert " ".join(map(str, game.play("8C+5D", auto=True).moves)) == "8C+5D KS d d"
    assert (game.unseen, game.play("8C+5D", auto=True).unseen) == (4, 1)


@pytest.mark.parametrize(
    "text", ["8c+5d", "5♦ + 8♣", "5d 8c", "8c", "8 of clubs and five of diamonds", "８ｃ＋５ｄ"]
)
def test_a_pair_can_be_typed_in_many_ways(text):
    assert str(*read_moves(ending("pyramid", "7H QS 5D", stock="8C").position, text)) == "8C+5D"


@pytest.mark.parametrize(
    ("text", "cause"),
    [("8c", "8C+5S, 8C+5D"), ("7h+6d", "free"), ("5s+5d", "add up to 13"), ("5-3", "or 7h+6d")],
)
def test_a_typed_move_that_does_not_play_names_its_cause(text, cause):
    with pytest.raises(EngineError) as refusal:
        read_moves(ending("pyramid", "7H 5S 5D", stock="8C", waste="6D").position, text)
    assert cause in str(refusal.value)


def test_a_refusal_is_the_same_wherever_an_unseen_card_lies():
    game, rng = Game.new("tripeaks", number=1), random.Random(1)
    unseen = rng.sample([*game.position.layout[:18], *game.position.stock], 20)
    assert len({game.position.refusal(Move.clearing(card)) for card in unseen}) == 1


def test_a_dead_end_is_told_once_every_card_is_known():
    game = ending("pyramid", "7H", stock="2C 3C")
    assert (hint_for(game).move, hint_for(game.play("d")).why) == (DRAW, "No move can help from here.")
