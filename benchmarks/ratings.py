"""Whether simulated players of every strength get puzzles that suit them, and ratings that tell them apart.

They are not those that measure difficulty: they use the ordinary rules, know nothing of blocked cards, and
follow whichever line has the most cards home. A player's strength is the positions that it can think of.
"""

import argparse
import heapq
import itertools
import random
from functools import cache
from statistics import mean, median
from typing import NamedTuple

from bot.play.games.ratings import Rating, suited
from engine import DRAW, Level, get_rules
from engine.building.presses.choices import choices
from engine.choices import Kind
from engine.puzzles import Puzzle, cost
from engine.puzzles.shelf import shelf, starters
from engine.rules.position import automatic_moves

STRENGTHS = (2, 4, 8, 15, 60, 240)
_SETTLING = 10  # puzzles, after which a player's wins are counted
_CAREER = 40


@cache
def solves(puzzle: Puzzle, strength: int) -> bool:
    """Whether par is found within so many positions."""
    rng = random.Random(0)
    order = itertools.count()
    cheapest = {puzzle.start: 0}
    waiting = [(0.0, next(order), 0, puzzle.start)]
    for _ in range(strength):
        *_, spent, position = heapq.heappop(waiting)
        presses = [
            moves for choice, moves in choices(position, 0, ()).items() if choice.kind is not Kind.CHAIN
        ]
        if position.allows(DRAW):
            presses.append((DRAW,))
        for moves in presses:
            after = position.play_all(moves)
            after = after.play_all(automatic_moves(after))
            total = spent + cost(moves)
            if total < cheapest.get(after, puzzle.par + 1):
                if after.won:
                    return True
                cheapest[after] = total
                heapq.heappush(waiting, (total - after.home + 4 * rng.random(), next(order), total, after))
    return False


class Career(NamedTuple):
    rating: int
    wins: list[bool]
    levels: list[Level]


def career(puzzles: list[Puzzle], strength: int, rng: random.Random) -> Career:
    rating = Rating()
    left = list(puzzles)
    wins: list[bool] = []
    levels = []
    for _ in range(_CAREER):
        puzzle = suited(left, rating, rng)
        left.remove(puzzle)
        won = solves(puzzle, strength)
        rating = rating.after(puzzle.rating or 0, won, wins[::-1])
        wins.append(won)
        levels.append(puzzle.start.rules.level)
    return Career(rating.value, wins, levels)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", default="harp")
    parser.add_argument("--players", type=int, default=20, help="of each strength")
    args = parser.parse_args()
    rng = random.Random(1)
    puzzles = [*starters(args.game), *(one for level in Level for one in shelf(get_rules(args.game, level)))]
    print("| positions | median rating | won after the first ten | met Hard within eight |")
    for strength in STRENGTHS:
        careers = [career(puzzles, strength, rng) for _ in range(args.players)]
        rating = median(one.rating for one in careers)
        won = mean(mean(one.wins[_SETTLING:]) for one in careers)
        hard = mean(Level.HARD in one.levels[:8] for one in careers)
        print(f"| {strength} | {rating:,.0f} | {won:.0%} | {hard:.0%} |", flush=True)


if __name__ == "__main__":
    main()
