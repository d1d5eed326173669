"""Making puzzles: endings that need a number of moves, and an idea."""

import random
from dataclasses import replace
from typing import NamedTuple

from engine.building.choices import choices, distinct_moves
from engine.puzzles.puzzle import Puzzle, in_presses
from engine.puzzles.study import POSITIONS, loses_par, proved_themes, rating
from engine.puzzles.themes import Theme, possible_themes
from engine.rules.cards import Card
from engine.rules.moves import DRAW, cost
from engine.rules.position import Column, Position, automatic_move
from engine.rules.spec import Level, Rules
from engine.solver import Verdict
from engine.solver.cheapest import ParSearch


class Recipe(NamedTuple):
    pars: range
    cards: range
    """How many are not home."""
    presses: int
    """The most that its solution may take."""
    lucky: int
    """The most of the players who never plan that may reach par."""
    good_share: float
    """The most of the first moves that may keep par within reach."""


class Shape(NamedTuple):
    depth: float
    """Cards in the average column, if there are columns enough."""
    stock: range
    waste: range = range(1)


RECIPES = {
    Level.EASY: Recipe(range(2, 4), range(13, 19), 10, 32, 0.6),
    Level.NORMAL: Recipe(range(4, 6), range(19, 26), 16, 0, 0.5),
    Level.HARD: Recipe(range(6, 9), range(23, 29), 22, 0, 0.5),
}
_SHAPES = (
    Shape(4.5, range(2, 5)),
    Shape(4, range(1)),
    Shape(3, range(6, 9)),
    Shape(3, range(2, 5), range(1, 4)),
    Shape(2.5, range(3, 6)),
)
_FULL_TABLES = (Shape(1, range(1)), Shape(1, range(2, 6)), Shape(1, range(2, 4), range(1, 3)))
_PLAYERS = 64
_EFFORT = 1_200_000  # positions in one attempt, which a hint may have to wait for
_TRIAL = 4000  # for each question on a changed ending; one that needs more is too loose to be a good puzzle
_TALLEST = 6
_MOST_CHOICES = 14


def try_puzzle(rules: Rules, seed: bytes, theme: Theme) -> Puzzle | None:
    """Few random endings need the theme and enough moves, so one is changed card by card until it does."""
    rng = random.Random(seed)
    recipe = RECIPES[rules.level]
    effort = 0
    wanted = rng.choice(recipe.pars)
    best = _ending(rules, recipe, theme, rng)
    record = (False, -1)
    while effort < _EFFORT:
        start = _changed(best, rng)
        effort = effort + 500
        if record[1] < 0:
            best = start
        if automatic_move(start) or theme not in possible_themes(start):
            continue
        search = ParSearch(start, _TRIAL)
        par = search.lowest(wanted)
        if par is not None and (score := (search.within(par, theme) is Verdict.UNWINNABLE, par)) >= record:
            best = start
            record = score
            if score == (True, wanted):
                effort = effort + search.spent
                search = ParSearch(start, POSITIONS)
                if puzzle := _if_good(start, wanted, theme, search):
                    return puzzle
        effort += search.spent
    return None


def _if_good(start: Position, par: int, theme: Theme, search: ParSearch) -> Puzzle | None:
    recipe = RECIPES[start.rules.level]
    if search.unplanned_wins(_PLAYERS, par) > recipe.lucky or search.within(par) is not Verdict.WINNABLE:
        return None
    puzzle = Puzzle(start, search.line())
    if (themes := proved_themes(puzzle, search)) is None or themes[:1] != (theme,):
        return None
    pressed = in_presses(puzzle)
    if (
        len(pressed.steps) > recipe.presses
        or any(len(choices(stage.position, 0, stage.held)) > _MOST_CHOICES for stage in pressed.stages())
        or good_share(puzzle) > recipe.good_share
    ):
        return None
    return puzzle._replace(themes=themes, rating=rating(puzzle, search))


def _changed(position: Position, rng: random.Random) -> Position:
    """Two cards change places, or one goes to another column."""
    stock, waste, *columns = piles = [
        list(pile) for pile in (position.stock, position.waste, *(up for _, up in position.columns))
    ]
    (one, at), (other, to) = rng.sample([(pile, at) for pile in piles for at in range(len(pile))], 2)
    fixed = any(pile is stock or pile is waste for pile in (one, other))
    if fixed or len(one) == 1 or len(other) >= _TALLEST or rng.random() < 0.5:
        one[at], other[to] = other[to], one[at]
    else:
        other.insert(to + 1, one.pop(at))
    return replace(
        position, stock=tuple(stock), waste=tuple(waste), columns=tuple(Column((), tuple(c)) for c in columns)
    )


def _heights(rules: Rules, count: int, twin_share: float, rng: random.Random) -> list[int]:
    """The foundations with so many cards out, some suits further behind than others."""
    suits = rules.foundation_suits
    heights = [rules.ranks] * len(suits)
    kinds = sorted(set(suits))
    lags = [rng.uniform(1, 2.5) for _ in kinds]
    while len(suits) * rules.ranks - sum(heights) < count:
        (suit,) = rng.choices(kinds, lags)
        first = suits.index(suit)
        last = suits.index(suit) + suits.count(suit) - 1
        at = first if rng.random() < twin_share and heights[first] > heights[last] else last
        heights[at] = max(heights[at] - 1, 0)
    return heights


def _ending(rules: Rules, recipe: Recipe, theme: Theme, rng: random.Random) -> Position:
    # Most cards are of one deck: every twin is a second way out, and one more card to tell apart.
    heights = _heights(rules, rng.choice(recipe.cards), 0.3 if theme is Theme.TWINS else 0.1, rng)
    cards = [
        Card(rank + 1, suit)
        for suit, height in zip(rules.foundation_suits, heights, strict=True)
        for rank in range(height, rules.ranks)
    ]
    rng.shuffle(cards)
    # Twins that both wait for one place are too rare to be left to chance.
    twins = [card for card in cards if theme is Theme.TWINS and cards.count(card) == 2]
    rivals = [min(twins)] * 2 if twins else []
    cards = [card for card in cards if card not in rivals]
    shapes = _FULL_TABLES if theme is Theme.MAKE_ROOM else _SHAPES
    shape = rng.choice([shape for shape in shapes if shape.stock.start or theme is not Theme.RESCUE])
    stock, waste = (
        tuple(cards.pop() for _ in range(rng.choice(pile))) for pile in (shape.stock, shape.waste)
    )
    used = [[cards.pop()] for _ in range(min(max(round(len(cards) / shape.depth), 3), len(rules.columns)))]
    for card in cards:
        rng.choice([column for column in used if len(column) < _TALLEST] or used).append(card)
    for column, card in zip(rng.sample(used, 2), rivals, strict=False):
        column.append(card)
    columns = [Column((), tuple(column)) for column in used]
    columns += [Column((), ())] * (len(rules.columns) - len(used))
    return Position(rules, tuple(columns), tuple(heights), stock, waste, redeals_left=0)


def good_share(puzzle: Puzzle) -> float:
    """Of the first moves, those after which par can still be reached, or may be."""
    start = puzzle.start
    moves = [*distinct_moves(start), *[DRAW] * start.allows(DRAW)]
    return sum(not loses_par(start.play(move), puzzle.par - cost([move])) for move in moves) / len(moves)
