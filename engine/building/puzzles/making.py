"""Making puzzles: endings that need a number of moves, and an idea."""

import random
from dataclasses import replace
from typing import NamedTuple

from engine.building.compiled.cheapest import ParSearch
from engine.building.presses.choices import choices
from engine.building.presses.equal_moves import distinct_moves
from engine.building.puzzles.puzzle import Puzzle, in_presses
from engine.building.puzzles.study import POSITIONS, loses_par, proved_themes, rating, studied
from engine.building.puzzles.themes import Theme, possible_themes
from engine.building.rules import BuildingRules
from engine.choices import Kind
from engine.game import Game
from engine.rules.cards import Card
from engine.rules.moves import DRAW, cost
from engine.rules.position import Column, Position, automatic_move
from engine.rules.spec import Level
from engine.solver import Verdict


class Recipe(NamedTuple):
    """What a puzzle of one level has to be like."""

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
    """How an ending's cards are shared out."""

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
_STARTER_CARDS = range(3, 15)  # how many are not home
_PLAYERS = 64  # who never plan, and try each puzzle
_EFFORT_OF_A_CHANGE = 500  # positions that take as long as changing an ending
_EFFORT = 1_200_000  # positions in one attempt, which a hint may have to wait for
_TRIAL = 4000  # for each question on a changed ending; one that needs more is too loose to be a good puzzle
_TALLEST = 6  # cards in a column
_MOST_CHOICES = 14  # on any board along the solution


def try_puzzle(rules: BuildingRules, seed: bytes, theme: Theme) -> Puzzle | None:
    """One repeatable attempt at a puzzle of the rules' level that the theme leads.

    Few random endings need the theme and enough moves, so one is changed card by card until it does.
    """
    rng = random.Random(seed)
    recipe = RECIPES[rules.level]
    wanted_par = rng.choice(recipe.pars)
    best = _ending(rules, recipe, theme, rng)
    best_score: tuple[bool, int] | None = None  # whether it needs the theme, and its par
    effort = 0
    while effort < _EFFORT:
        start = _changed(best, rng)
        effort += _EFFORT_OF_A_CHANGE
        if best_score is None:  # until an ending can be won, every change is kept
            best = start
        if automatic_move(start) or theme not in possible_themes(start):
            continue
        search = ParSearch(start, _TRIAL)
        par = search.lowest(wanted_par)
        score = None if par is None else (search.within(par, theme) is Verdict.UNWINNABLE, par)
        effort += search.spent
        if score is None or (best_score and score < best_score):
            continue
        best = start
        best_score = score
        if score == (True, wanted_par):
            thorough = ParSearch(start, POSITIONS)
            if puzzle := _if_good(start, wanted_par, theme, thorough):
                return puzzle
            effort += thorough.spent
    return None


def _if_good(start: Position[BuildingRules], par: int, theme: Theme, search: ParSearch) -> Puzzle | None:
    """The ending as a puzzle, if it keeps to its level's recipe."""
    recipe = RECIPES[start.rules.level]
    if search.unplanned_wins(_PLAYERS, par) > recipe.lucky or search.within(par) is not Verdict.WINNABLE:
        return None
    puzzle = Puzzle(start, search.line())
    themes = proved_themes(puzzle, search)
    if not themes or themes[0] is not theme:
        return None
    pressed = in_presses(puzzle)
    if (
        len(pressed.steps) > recipe.presses
        or any(_count_choices(stage) > _MOST_CHOICES for stage in pressed.stages())
        or good_share(puzzle) > recipe.good_share
    ):
        return None
    return puzzle._replace(themes=themes, rating=rating(puzzle, search))


def _count_choices(game: Game[BuildingRules]) -> int:
    """A chain is no new choice, only a quicker way to make several."""
    return len([choice for choice in choices(game.position, 0, game.held) if choice.kind is not Kind.CHAIN])


def _changed(position: Position[BuildingRules], rng: random.Random) -> Position[BuildingRules]:
    """The position with two cards swapped, or with one moved to another column."""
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


def _heights(rules: BuildingRules, count: int, twin_share: float, rng: random.Random) -> list[int]:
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


def _cards_out(rules: BuildingRules, heights: list[int]) -> list[Card]:
    """The cards that are not on foundations of these heights."""
    return [
        Card(rules.lowest_rank + below, suit)
        for suit, height in zip(rules.foundation_suits, heights, strict=True)
        for below in range(height, rules.ranks)
    ]


def _ending(
    rules: BuildingRules, recipe: Recipe, theme: Theme, rng: random.Random
) -> Position[BuildingRules]:
    """A random ending of the recipe's size, in a shape that suits the theme."""
    # Most cards are of one deck: every twin is a second way out, and one more card to tell apart.
    heights = _heights(rules, rng.choice(recipe.cards), 0.3 if theme is Theme.TWINS else 0.1, rng)
    cards = _cards_out(rules, heights)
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
    return Position(
        rules, tuple(columns), tuple(heights), stock, waste, redeals_left=0, base=rules.lowest_rank
    )


def good_share(puzzle: Puzzle) -> float:
    """The share of the first moves after which par can still be reached, or may be."""
    start = puzzle.start
    moves = distinct_moves(start)
    if start.allows(DRAW):
        moves.append(DRAW)
    good = [move for move in moves if not loses_par(start.play(move), puzzle.par - cost([move]))]
    return len(good) / len(moves)


def try_starter(rules: BuildingRules, seed: bytes) -> Puzzle | None:
    """One attempt at a puzzle for the weakest players: a few cards, and a par of 1 or 2.

    It needs no theme.
    """
    rng = random.Random(seed)
    heights = _heights(rules, rng.choice(_STARTER_CARDS), 0.1, rng)
    cards = _cards_out(rules, heights)
    rng.shuffle(cards)
    piles: list[list[Card]] = [[] for _ in range(rng.randint(2, 4))]
    for card in cards:
        rng.choice(piles).append(card)
    columns = [Column((), tuple(pile)) for pile in piles if pile]
    columns += [Column((), ())] * (len(rules.columns) - len(columns))
    start = Position(rules, tuple(columns), tuple(heights), redeals_left=0, base=rules.lowest_rank)
    if automatic_move(start):
        return None
    search = ParSearch(start, POSITIONS)
    if not search.lowest(2):
        return None
    return studied(Puzzle(start, search.line()))
