import dataclasses
import subprocess
import sys
import tracemalloc
from dataclasses import replace

import pytest

from engine import GAMES, BuildingRules, EngineError, Position, catalogue, get_rules, shuffle
from engine.building.compiled import packing, slots
from engine.building.puzzles.study import loses_par
from engine.clearing.compiled import packing as clearing
from engine.family import family_of
from engine.notation.records import read_start
from engine.puzzles import cheapest_line
from engine.rules.position import FAMILIES, automatic_moves
from engine.solver import Budget, Verdict, can_deal, solve, try_deal, warm_up
from tests.support.lines import assert_good_line
from tests.support.tables import SOLVED, table


def dealt(game, number):
    rules = get_rules(game)
    return Position.deal(rules, shuffle(rules, number))


@pytest.fixture(scope="module")
def stubborn():
    """A deal that no small budget decides."""
    deals = (dealt("forty-thieves", number) for number in range(20))
    return next(p for p in deals if solve(p, Budget(positions=600_000)).verdict is Verdict.UNKNOWN)


@pytest.mark.parametrize("game", SOLVED)
def test_wins_a_deal_and_again_from_the_middle(game):
    rules = get_rules(game, "easy")
    start = Position.deal(rules, catalogue.entry(rules, 0).deck)
    solution = solve(start, Budget(positions=500_000))
    assert solution.verdict is Verdict.WINNABLE
    assert_good_line(start, solution.moves)
    middle = start.play_all(solution.moves[: len(solution.moves) * 2 // 3])
    assert_good_line(middle, solve(middle, Budget(positions=500_000)).moves)


def test_a_line_has_no_move_that_could_be_left_out():
    for number in range(1, 6):
        start = dealt("big-harp", number)
        line = solve(start, Budget(positions=500_000)).moves
        assert line
        for index, move in enumerate(line):
            if move.target is not None:
                try:
                    assert not start.play_all(line[:index] + line[index + 1 :]).won
                except EngineError:
                    continue


@pytest.mark.parametrize(("game", "number"), [("klondike-1", 146960057), ("forty-thieves", 102080017)])
def test_no_loop_is_left_after_borrowing_or_a_complete_search(game, number):
    start = dealt(game, number)
    assert_good_line(start, solve(start, Budget(positions=200_000)).moves)


def test_a_won_game_needs_no_moves():
    rules = get_rules("klondike-1")
    deal = catalogue.entry(rules, 0)
    solution = solve(Position.deal(rules, deal.deck).play_all(deal.line), Budget(positions=0))
    assert (solution.verdict, solution.moves) == (Verdict.WINNABLE, ())


def test_proves_a_loss_but_not_without_the_budget_for_it():
    answers = ((p, solve(p, Budget(positions=100_000))) for p in (dealt("klondike-3", n) for n in range(99)))
    lost = next(p for p, found in answers if found.verdict is Verdict.UNWINNABLE and found.positions > 5000)
    assert solve(lost, Budget(positions=100)).verdict is Verdict.UNKNOWN
    assert solve(lost, Budget()).verdict is Verdict.UNWINNABLE


def test_a_budget_of_positions_repeats_and_is_kept(stubborn):
    first, second = (solve(dealt("harp", 1), Budget(positions=200_000)) for _ in range(2))
    assert first == second
    assert 50_000 <= solve(stubborn, Budget(positions=50_000)).positions < 50_200


def test_stops_when_the_time_is_up(stubborn, monkeypatch):
    ticks = iter(range(1000))
    monkeypatch.setattr("engine.search.budget.monotonic", lambda: next(ticks))
    solution = solve(stubborn, Budget(seconds=10))
    assert solution.verdict is Verdict.UNKNOWN
    assert 0 < solution.positions < 250_000


def test_stops_when_cancelled(stubborn):
    answers = iter([False, False, True])
    solution = solve(stubborn, Budget(positions=10**7), lambda: next(answers))
    assert solution.verdict is Verdict.UNKNOWN
    assert 0 < solution.positions < 50_000


@pytest.mark.slow
def test_stays_within_its_memory_and_ends_without_other_limits(stubborn):
    warm_up()
    tracemalloc.start()
    try:
        solution = solve(stubborn, Budget(megabytes=2))
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert solution.verdict is Verdict.UNKNOWN
    assert 1 << 20 < peak < 2.1 * (1 << 20)


def test_starts_with_the_automatic_moves():
    start = next(p for p in (dealt("big-harp", number) for number in range(50)) if automatic_moves(p))
    assert_good_line(start, solve(start, Budget(positions=500_000)).moves)


@pytest.mark.parametrize(
    "limits", [{"seconds": -1}, {"seconds": float("nan")}, {"positions": -1}, {"megabytes": 0}]
)
def test_refuses_a_senseless_budget(limits):
    with pytest.raises(EngineError, match="search budget needs"):
        Budget(**limits)


def test_refuses_a_position_that_is_not_the_pack():
    with pytest.raises(EngineError, match="not the pack of Harp"):
        solve(table("harp", "KS"), Budget(positions=10))


def test_a_table_too_large_for_the_core_is_unknown():
    rules = BuildingRules("triple", "Triple", tuple(range(1, 14)), suits="SHDC" * 3)
    assert solve(Position.deal(rules, shuffle(rules, 1)), Budget(positions=10)).verdict is Verdict.UNKNOWN
    assert not can_deal(rules)
    assert try_deal(rules, b"seed") is None


def test_a_new_row_of_rules_is_solved_and_dealt():
    rules = replace(get_rules("klondike-1"), id="new", columns=(2,) * 4 + (4,) * 4, draw=2, passes=4)
    deal = next(filter(None, (try_deal(rules, bytes([seed])) for seed in range(30))))
    assert_good_line(Position.deal(rules, deal.deck), deal.line)


def test_the_interface_loads_no_compiler():
    code = "import sys, engine.solver, engine.catalogue; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.fixture
def with_new_rule(monkeypatch):
    """Gives a row a field that no search knows."""

    def changed(row, value):
        field = ("any_pile_moves", bool, False)
        kind = dataclasses.make_dataclass("WithNewRule", [field], bases=(type(row),), frozen=True)
        monkeypatch.setitem(FAMILIES, kind, family_of(row))
        own = {one.name: getattr(row, one.name) for one in dataclasses.fields(row)}
        return kind(**own, any_pile_moves=value)

    return changed


def test_a_rule_that_a_search_does_not_know_makes_its_answer_unknown(with_new_rule):
    for value, verdict in ((False, Verdict.UNWINNABLE), (True, Verdict.UNKNOWN)):
        rules = with_new_rule(BuildingRules("yukon", "Yukon", (1, 2, 3, 4, 5, 6, 7), draw=3), value)
        assert (
            solve(Position.deal(rules, shuffle(rules, 51)), Budget(positions=30_000_000)).verdict is verdict
        )


def test_no_compiled_search_takes_a_game_with_a_rule_that_it_does_not_know(with_new_rule):
    rules = with_new_rule(BuildingRules("yukon", "Yukon", (1, 2, 3), passes=1), True)
    ending = read_start(rules, {"columns": ["KH", "TS QS JS", "KS"]})
    golf = with_new_rule(GAMES["golf"], True)
    for search in (
        lambda: loses_par(ending, 2),
        lambda: cheapest_line(ending),
        lambda: packing.pack_game(rules, 1, slots.COMPLETE),
        lambda: packing.pack_position(ending),
        lambda: clearing.pack(Position.deal(golf, shuffle(golf, 1))),
    ):
        with pytest.raises(EngineError, match=r"do not know all the rules|has no puzzles"):
            search()
