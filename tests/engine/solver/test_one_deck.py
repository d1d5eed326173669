"""The games of one deck: Klondike's outlines, and FreeCell."""

from collections import Counter

import pytest

from engine import Game
from engine.building.compiled.outline import has_outline
from engine.solver import Budget, Verdict, solve
from support import small_packs
from tests.support.lines import assert_good_line


@pytest.mark.slow
def test_outlines_agree_with_brute_force():
    counts = Counter()
    for number, rules in enumerate(small_packs.klondikes()):
        for position in (p for more in range(12) for p in small_packs.positions(rules, 12 * number + more)):
            won = small_packs.outline_search(position, rules.draw)
            assert won is small_packs.complete_search(position)
            if won:
                assert small_packs.outline_search(position, 1), "drawing single cards is never harder"
                assert position.play_all(solve(position, Budget(positions=200_000, megabytes=4)).moves).won
                counts["won"] += 1
            else:
                truth = small_packs.brute_force(position, most=500)
                assert not truth
                counts["lost"] += truth is False
    assert min(counts["won"], counts["lost"]) > 100


@pytest.mark.parametrize("game", ["harp", "canfield", "freecell", "double-3"])
def test_other_games_have_no_outline(game):
    assert not has_outline(Game.new(game, number=1).position)


@pytest.mark.parametrize(
    ("number", "verdict"), [(51, "unwinnable"), (99, "unwinnable"), (252, "unwinnable"), (241, "winnable")]
)
def test_klondike_shuffles_that_a_search_on_columns_leaves_open(number, verdict):
    position = Game.new("klondike-3", number=number).position
    solution = solve(position, Budget(positions=30_000_000))
    assert solution.verdict == verdict
    assert position.play_all(solution.moves).won == (verdict == "winnable")


def test_freecell_deals_are_won_in_short_lines():
    lengths = []
    for number in (*range(1, 41), 617, 1941):
        position = Game.new("freecell", number=number).position
        lengths.append(len(line := solve(position, Budget(positions=5_000_000)).moves))
        assert_good_line(position, line)
    assert sorted(lengths)[len(lengths) // 2] <= 95


@pytest.mark.parametrize("number", [22078, 31541])
def test_freecell_deals_that_lead_a_wide_search_astray_are_won(number):
    assert solve(Game.new("freecell", number=number).position, Budget(positions=1_000_000)).moves


def test_freecell_deal_11982_is_proved_lost():
    position = Game.new("freecell", number=11982).position
    assert solve(position, Budget(positions=5_000_000)).verdict is Verdict.UNWINNABLE
