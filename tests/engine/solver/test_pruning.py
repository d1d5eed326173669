"""The compiled core against the ordinary rules: the same moves, and the same verdicts as brute force."""

import json
import random
from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import Position, Record, get_rules, shuffle
from engine.building.compiled import lines, slots
from engine.building.compiled.lines import spelled
from engine.building.compiled.packing import pack_game, pack_position, work_arrays
from engine.building.compiled.tables import remember
from engine.rules.position import automatic_moves
from engine.solver import Budget, Verdict, solve
from support import small_packs
from tests.support.lines import assert_good_line
from tests.support.strategies import starts
from tests.support.tables import BUILDING, SOLVED


@pytest.mark.parametrize("games", [small_packs.small_rules, small_packs.small_house_rules])
def test_verdicts_agree_with_brute_force(games):
    counts = Counter()
    for number, rules in enumerate(games()):
        for position in (p for more in range(2) for p in small_packs.positions(rules, 2 * number + more)):
            solution = solve(position, Budget(positions=100_000, megabytes=2))
            won = solution.verdict is Verdict.WINNABLE
            assert small_packs.complete_search(position) is won
            if won:
                assert_good_line(position, solution.moves)
                counts["won"] += 1
                counts["borrowed"] += small_packs.complete_search(position, without=slots.BORROW) is False
            else:
                assert solution.verdict is Verdict.UNWINNABLE
                truth = small_packs.brute_force(position, most=1500)
                assert not truth
                counts["lost"] += truth is False
    assert min(counts["won"], counts["lost"]) > 100
    assert counts["borrowed"] > 0


@pytest.mark.parametrize("game", [name for name in BUILDING if name in SOLVED])
def test_each_compiled_move_leads_where_the_ordinary_rules_do(game):
    rules, rng = get_rules(game), random.Random(game)
    position = Position.deal(rules, shuffle(rules, 7))
    packed = pack_game(rules, position.base, slots.COMPLETE)
    (words, spare), keys = work_arrays(), np.zeros(slots.MAX_MOVES + 1, np.int64)

    def look(position):
        count = lines.neighbours(packed, pack_position(position), 0, words, keys, spare)
        return words[:count].tolist(), keys[: count + 1].tolist()

    checked = 0
    for _ in range(60):
        position = position.play_all(automatic_moves(position))
        steps, reached = look(position)
        children = [position.play_all(spelled(position, step)) for step in steps]
        for child, key in zip(children, reached, strict=False):
            assert look(child.play_all(automatic_moves(child)))[1][-1] == key
            checked += 1
        if not children:
            break
        position = rng.choice(children[:3])
    assert checked > 5


def test_the_hash_table_wraps_round_and_knows_what_it_holds():
    seen, last_slot = [0] * 4, 0x7FFFFFFF << 20
    assert [remember(seen, 4, last_slot + n) for n in (1, 2, 3, 2, 1)] == [True] * 3 + [False] * 2


def spider(*columns, stock=""):
    start = {"columns": [*columns, *[""] * (10 - len(columns))], "stock": stock}
    return Record.parse(json.dumps({"format": 2, "game": "spider-1", "start": start})).start


def test_too_few_cards_to_fill_the_columns_is_a_proved_loss():
    stock = "KS QS JS TS 4S 3S 2S AS KS QS JS TS 9S 7S 6S 5S 4S 3S 2S AS"
    position = spider("9S 8S 7S", "6S 5S", "8S", stock=stock)
    assert solve(position, Budget(positions=10_000)).verdict is Verdict.UNWINNABLE


def test_a_whole_run_that_a_start_holds_leaves_with_the_next_move():
    run = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"
    position = spider(f"{run} AS AS", run)
    assert position.play_all(solve(position, Budget(positions=10_000)).moves).won


@settings(max_examples=400)
@given(st.sampled_from(small_packs.small_rules()).flatmap(starts))
def test_verdicts_on_typed_positions_agree_with_brute_force(position):
    solution = solve(position, Budget(positions=100_000, megabytes=2))
    if solution.verdict is Verdict.WINNABLE:
        assert position.play_all(solution.moves).won and small_packs.complete_search(position)
    else:
        assert solution.verdict is Verdict.UNWINNABLE and not small_packs.brute_force(position, most=1500)
