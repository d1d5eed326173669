from pathlib import Path

import numpy as np
import pytest

from benchmarks import check_player
from engine import Level, Position, catalogue, get_rules, shuffle
from engine.building.compiled.grading import Panel
from engine.building.deals.easing import Dice, Draft
from engine.building.deals.levels import band
from engine.clearing.compiled.grading import ease_and_grade
from engine.clearing.compiled.packing import pack
from engine.search import cache_folder as cache
from engine.solver import can_deal, try_deal
from tests.support.lines import assert_good_line
from tests.support.tables import BUILDING, SOLVED
from tools import build_catalogue


def first_deal(rules):
    return next((seed, d) for seed in (b"%d" % n for n in range(200)) if (d := try_deal(rules, seed)))


@pytest.mark.parametrize(
    ("game", "level"),
    [*((game, "normal") for game in SOLVED), ("harp", "easy"), ("harp", "hard"), ("canfield", "easy")],
)
def test_a_seed_gives_a_proved_deal_of_its_level(game, level):
    rules = get_rules(game, level)
    _, deal = first_deal(rules)
    start = Position.deal(rules, deal.deck)
    assert can_deal(rules)
    assert deal.number is None or deal.deck == shuffle(rules, deal.number)
    assert_good_line(start, deal.line)
    if game in BUILDING:
        assert band(rules).holds(Panel(start).grade(0, 200), slack=0.3)
    else:
        wins = ease_and_grade(pack(start)[0], np.arange(52), 0, 2000, 12345)
        assert 0.04 <= wins / 2000 <= 0.32


def test_a_seed_repeats_and_another_differs():
    rules = get_rules("big-harp", "easy")
    seed, deal = first_deal(rules)
    assert try_deal(rules, seed) == deal
    assert try_deal(rules, seed + b"!") != deal


def test_a_cancelled_attempt_gives_nothing():
    rules = get_rules("harp")
    assert try_deal(rules, first_deal(rules)[0], lambda: True) is None


@pytest.mark.parametrize("game", ["harp", "canfield", "forty-thieves", "spider-2"])
def test_easing_leaves_the_opening_table_alone(game):
    rules = get_rules(game)
    deck = shuffle(rules, 3)
    before = Position.deal(rules, deck)
    draft = Draft(before, deck, Dice(b"seed"))
    for _ in range(5):
        draft.climb()
    after = Position.deal(rules, draft.deck())

    def visible(p):
        return [column.up for column in p.columns], p.waste, p.reserve[-1:], p.foundations, p.base

    assert after != before
    assert visible(after) == visible(before)


@pytest.mark.parametrize("game", ["harp", "klondike-3"])
def test_the_levels_hold_for_a_player_that_the_grading_has_not_seen(game):
    def played(level):
        rules = get_rules(game, level)
        return [check_player.play(Position.deal(rules, catalogue.entry(rules, n).deck)) for n in range(12)]

    easy, normal, hard = map(played, Level)
    assert sum(end.won for end in easy) >= max(4, 2 * sum(end.won for end in normal))
    assert sum(end.home for end in hard) <= sum(end.home - 10 for end in normal)


def test_a_build_carries_on_where_it_stopped(tmp_path):
    rules = get_rules("klondike-1", "easy")
    assert list(build_catalogue.build(rules, tmp_path, 2)) == [2]
    assert list(build_catalogue.build(rules, tmp_path, 3)) == [3]
    deals = catalogue.unpack(rules, (tmp_path / catalogue.file_name(rules)).read_bytes())
    assert deals == [build_catalogue.make_entry(rules, index) for index in range(3)]


def test_the_compiled_code_is_cached_in_the_first_folder_that_can_be_written(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "chosen"))
    assert cache.cache_folder.__wrapped__().parent == tmp_path / "chosen"

    touch = Path.touch

    def read_only_package(path):
        if "__pycache__" in path.parts:
            raise PermissionError
        touch(path)

    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "file"))
    monkeypatch.setattr(Path, "touch", read_only_package)
    monkeypatch.setattr(cache.platformdirs, "user_cache_dir", lambda _: str(tmp_path / "user"))
    assert cache.cache_folder.__wrapped__().parent == tmp_path / "user"
