import tracemalloc
from dataclasses import replace

import pytest

from engine import DRAW, Game, Position, get_rules
from engine.building.presses.finishing import finishing_moves
from engine.rules.position import automatic_move
from engine.rules.shuffles import shuffle
from tests.support.tables import case, table


def winnable_positions(start, cap):
    """Every reachable position, and those of them from which a win can be reached."""
    parents, stack = {start: []}, [start]
    while stack:
        position = stack.pop()
        for move in position.legal_moves():
            after = position.play(move)
            if after not in parents:
                parents[after] = []
                stack.append(after)
            parents[after].append(position)
        if len(parents) > cap:
            return {}, set()
    stack = [position for position in parents if position.won]
    winnable = set(stack)
    while stack:
        fresh = set(parents[stack.pop()]) - winnable
        winnable |= fresh
        stack += fresh
    return parents, winnable


@pytest.mark.parametrize(
    ("game", "small"),
    [
        ("harp", {"suits": "SSHH", "ranks": 4, "columns": (4, 4, 5), "passes": 2}),
        ("big-harp", {"suits": "SSHH", "ranks": 4, "columns": (5, 5), "passes": 2}),
        ("klondike-1", {"suits": "SHC", "ranks": 5, "columns": (4, 5), "passes": 2}),
        ("forty-thieves", {"suits": "SSH", "ranks": 5, "columns": (5, 5)}),
        ("canfield", {"ranks": 4, "columns": (1, 1), "reserve": 7, "passes": 2}),
    ],
)
@pytest.mark.slow
def test_a_safe_move_never_loses_a_winnable_game(game, small):
    rules, checked, at_stake = replace(get_rules(game), **small), 0, 0
    for number in range(60):
        reachable, winnable = winnable_positions(Position.deal(rules, shuffle(rules, number)), 1500)
        for position in winnable:
            if move := automatic_move(position):
                assert position.play(move) in winnable
                checked += 1
        at_stake += bool(winnable) and len(winnable) < len(reachable)
    assert checked > 100
    assert at_stake


def test_a_card_still_needed_as_a_base_stays():
    assert automatic_move(table("harp", "5S", home=(4, 4, 4, 4, 4, 2, 4, 4))) is None
    assert str(automatic_move(table("harp", "5S", home=(4, 4, 4, 4, 4, 3, 4, 4)))) == "1-f"


def test_a_card_does_not_take_the_place_that_its_twin_needs_first():
    assert automatic_move(table("harp", "3S", "2S | 3S", fill="KS", home=(2, 1, 2, 2, 2, 2, 2, 2))) is None


def test_a_draw_three_waste_is_left_alone():
    assert automatic_move(table("big-harp", waste="AH", fill="KS")) is None
    assert str(automatic_move(table("harp", waste="AH", fill="KS"))) == "w-f"


def test_a_borrowed_card_is_not_sent_back():
    game = case("harp", "a foundation card can return").replay().play("fd-4", auto=True)
    assert game.position.home == 0
    game = game.play("d", auto=True)
    assert str(game.position.columns[3].up[-1]) == "AD"
    assert Game.start(game.rules, game.deck, game.steps) == game
    assert not game.play("4-f").held


def test_the_finish_counts_the_stock_and_the_waste():
    position = table("klondike-1", "KS", waste="QH KH", home=(12, 11, 13, 13), fill="")
    assert finishing_moves(position) is None
    position = replace(position, redeals_left=1)
    assert position.play_all(finishing_moves(position)).won
    assert finishing_moves(position.play("d"), unseen=1) is None


def test_a_finish_always_finishes():
    record, offered = case("big-harp", "a win"), 0
    game = Game.start(record.rules, record.deck)
    for move in record.moves:
        if moves := finishing_moves(game.position, game.unseen):
            assert game.play(moves).position.won
            offered += 1
        game = game.play([move])
    assert offered > 10


def test_the_stages_of_a_long_game_share_their_steps():
    game = Game.new("klondike-1", number=1).play_steps([(DRAW,)] * 3000)
    tracemalloc.start()
    stages = list(game.stages())
    used = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert used < 1000 * len(stages)
    other = stages[5].play([DRAW, DRAW])
    assert (len(other.steps), other.undo(), stages[6], stages[-1]) == (6, stages[5], game.undo(2994), game)
    assert other != stages[6]
