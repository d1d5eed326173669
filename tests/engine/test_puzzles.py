import random
from collections import Counter, deque
from dataclasses import replace
from itertools import islice

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from engine import Card, Level, Position, Record, get_rules
from engine.building.compiled.cheapest import ParSearch
from engine.building.presses.choices import choices
from engine.building.puzzles.themes import possible_themes, themes_of, uses
from engine.puzzles import Puzzle, Theme, cheapest_line, has_puzzles, slip, studied
from engine.puzzles.shelf import lessons, made, puzzle_games, shelf
from engine.rules.moves import cost, parse_moves
from engine.rules.position import Column, automatic_moves
from engine.solver import Verdict
from support import small_packs
from tests.support.lines import assert_good_line
from tests.support.strategies import starts
from tests.support.tables import small_puzzle

SAMPLES = 10


def brute_par(start, most=6000, ceiling=98, without=None):
    """The lowest cost of a win by the ordinary rules: None if there is none, -1 if that takes too long."""
    best, waiting = {start: 0}, deque([(0, start)])
    while waiting and len(best) < most:
        spent, position = waiting.popleft()
        if position.won:
            return spent
        for move in position.legal_moves() if spent == best[position] else ():
            if without and uses(without, position, move):
                continue
            after, total = position.play(move), spent + cost([move])
            if without is Theme.TWINS:  # the one theme that takes the automatic moves as given
                after = after.play_all(automatic_moves(after))
            if total < best.get(after, ceiling + 1):
                best[after] = total
                (waiting.append if cost([move]) else waiting.appendleft)((total, after))
    return -1 if waiting else None


@pytest.mark.slow
def test_the_cheapest_line_agrees_with_brute_force_on_small_packs():
    pars = Counter()

    @settings(max_examples=350)
    @given(st.sampled_from(list(filter(has_puzzles, small_packs.small_rules()))).flatmap(starts))
    def check(position):
        position = replace(
            position, columns=tuple(Column((), down + up) for down, up in position.columns), redeals_left=0
        )
        found, par = cheapest_line(position, 50_000), brute_par(position)
        assume(par != -1)
        assert (cost(found.moves) if found.verdict is Verdict.WINNABLE else None) == par
        pars[par] += 1

    check()
    assert pars[None] > 20 and sum(count for par, count in pars.items() if par and par > 1) > 20


@pytest.mark.parametrize("game", puzzle_games())
def test_brute_force_finds_no_win_under_par(game):
    puzzles = (shelf(get_rules(game, "easy"))[turn] for turn in range(100))
    for puzzle in islice((puzzle for puzzle in puzzles if puzzle.par == 2), 3):
        assert brute_par(puzzle.start, 200_000, ceiling=1) is None


@pytest.mark.parametrize("game", puzzle_games())
@pytest.mark.parametrize(("level", "pars"), [("easy", {2, 3}), ("normal", {4, 5}), ("hard", {6, 7, 8})])
def test_shelved_puzzles_are_what_they_promise(game, level, pars):
    puzzles = [shelf(get_rules(game, level))[turn] for turn in range(100)]
    assert {puzzle.par for puzzle in puzzles} == pars and len(set(puzzles)) == 100
    for puzzle in puzzles:
        assert (puzzle.start.face_down, puzzle.start.redeals_left) == (0, 0)
        assert_good_line(puzzle.start, puzzle.solution)  # so the automatic moves never cost par


def test_a_seed_gives_one_puzzle_whose_record_shows_its_stock():
    puzzle = made(get_rules("harp", "easy"), b"seed")
    assert puzzle == made(get_rules("harp", "easy"), b"seed") == Puzzle.parse(puzzle.to_json())
    record = Record.parse(puzzle.to_json())
    assert (record.par, record.replay().view.seen_stock) == (puzzle.par, puzzle.start.stock)


def small_ending(rng):
    """A dozen cards of a pack with twins, in three or four columns."""
    suits, ranks = rng.choice([("SHSH", 4), ("SHDC", 4), ("SHSH", 5)])
    rules = get_rules(rng.choice(puzzle_games()))
    rules = replace(rules, suits=suits, ranks=ranks, columns=(1,) * rng.randint(3, 4))
    heights = [rng.randint(0, 3) for _ in suits]
    homes = sorted(zip(rules.foundation_suits, heights, strict=True), key=lambda home: (home[0], -home[1]))
    cards = [Card(rank + 1, suit) for suit, height in homes for rank in range(height, ranks)]
    piles = [[] for _ in range(len(rules.columns) + 1)]
    for card in rng.sample(cards, len(cards)):
        rng.choice(piles).append(card)
    columns = tuple(Column((), tuple(pile)) for pile in piles[1:])
    position = Position(rules, columns, tuple(height for _, height in homes), tuple(piles[0]), redeals_left=0)
    return position.play_all(automatic_moves(position))


def test_what_a_win_costs_without_a_theme_agrees_with_brute_force():
    rng, needed = random.Random(1), Counter()
    for _ in range(1500):
        start = small_ending(rng)
        search = ParSearch(start, 20_000)
        if start.won or (par := search.lowest(20)) is None:
            continue
        for theme in possible_themes(start):
            lowest = search.lowest(20, theme)
            if lowest != par and needed[theme] < SAMPLES:
                assert (search.within(None, theme) is Verdict.UNWINNABLE) == (lowest is None)
                if (found := brute_par(start, 3000, without=theme)) != -1:
                    assert found == lowest
                    needed[theme] += 1
    assert needed == dict.fromkeys(Theme, SAMPLES)


@pytest.mark.parametrize("game", puzzle_games())
@pytest.mark.parametrize("level", list(Level))
def test_shelved_puzzles_vary(game, level):
    puzzles = shelf(get_rules(game, level))
    leads = Counter(puzzle.theme for puzzle in puzzles)
    assert set(leads) == set(themes_of(get_rules(game))) and max(leads.values()) <= 40
    shapes = {(sum(bool(up) for _, up in p.start.columns), len(p.start.stock) // 3) for p in puzzles}
    assert len(shapes) >= 7
    for puzzle in puzzles:
        assert not {"borrow", "hold-back"} <= set(puzzle.themes)
    assert all(studied(puzzle._replace(themes=(), rating=None)) == puzzle for puzzle in puzzles[:6])


@pytest.mark.parametrize("theme", Theme)
@pytest.mark.slow
def test_brute_force_finds_no_way_to_par_without_the_theme(theme):
    game = "harp" if theme is Theme.TWINS else "klondike-1"
    puzzles = (p for p in shelf(get_rules(game, "easy")) if p.theme is theme and p.par == 2)
    puzzle = min(puzzles, key=lambda puzzle: len(puzzle.start.legal_moves()))
    assert brute_par(puzzle.start, 200_000, ceiling=2, without=theme) is None


def test_each_lesson_is_at_par_and_has_two_or_three_plain_choices():
    for lesson in lessons():
        offered = choices(lesson.start, 0, ())
        assert lesson == studied(lesson) and cost(cheapest_line(lesson.start).moves) == lesson.par
        assert len(offered) in (2, 3) and not any(one.borrows or one.cost or one.cards for one in offered)


def test_the_slip_is_the_first_step_that_loses_par():
    game = small_puzzle().opening
    assert small_puzzle() == studied(small_puzzle()) and slip(game, 2) is None
    assert [slip(game.play_steps(map(parse_moves, steps)), 2) for steps in STEPS] == [None, 0, 0, 1, 2]


STEPS = (["3-f", "d"], ["1-3"], ["1-3", "d", "w-4"], ["d", "1-3", "d"], ["d", "w-4", "1-3", "d"])
