"""Whether the rating tells players of three strengths apart.

They are not those that measure difficulty: they use the ordinary rules, know nothing of blocked cards, and
follow whichever line has the most cards home. A player's strength is the positions that it can think of.
"""

import argparse
import heapq
import itertools
import math
import random
from functools import cache
from statistics import correlation, median

from bot.play.games.ratings import Rating, suited
from engine import DRAW, Level, get_rules
from engine.building.choices import choices
from engine.puzzles import Puzzle, cost
from engine.puzzles.shelf import shelf
from engine.rules.position import automatic_moves

STRENGTHS = (15, 60, 240)


@cache
def thought(puzzle: Puzzle, seed: int) -> int:
    """The positions that it takes to find par, or twice the strongest player's."""
    rng, order, seen = random.Random(seed), itertools.count(), {puzzle.start: 0}
    waiting = [(0.0, next(order), 0, puzzle.start)]
    for count in range(1, 2 * STRENGTHS[-1]):
        *_, spent, position = heapq.heappop(waiting)
        if position.won:
            return count
        for moves in [*choices(position, 0, ()).values(), *[(DRAW,)] * position.allows(DRAW)]:
            after, total = position.play_all(moves), spent + cost(moves)
            after = after.play_all(automatic_moves(after))
            if total < seen.get(after, puzzle.par + 1):
                seen[after] = total
                heapq.heappush(waiting, (total - after.home + 4 * rng.random(), next(order), total, after))
    return 2 * STRENGTHS[-1]


def career(puzzles: list[Puzzle], strength: int, rng: random.Random, length: int) -> Rating:
    rating, left = Rating(), list(puzzles)
    for _ in range(length):
        left.remove(puzzle := suited(left, rating, rng))
        rating = rating.after(puzzle.rating or 0, thought(puzzle, rng.randrange(3)) <= strength)
    return rating


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", default="harp")
    parser.add_argument("--players", type=int, default=30, help="of each strength")
    args, rng = parser.parse_args(), random.Random(1)
    puzzles = [puzzle for level in Level for puzzle in shelf(get_rules(args.game, level))]
    found = [
        sorted(career(puzzles, power, rng, 20).value for _ in range(args.players)) for power in STRENGTHS
    ]
    for strength, ratings in zip(STRENGTHS, found, strict=True):
        print(f"{strength} positions: median {median(ratings):.0f}, from {ratings[0]} to {ratings[-1]}")
    for weaker, stronger in itertools.pairwise(found):
        right = sum(low < high for low in weaker for high in stronger) / args.players**2
        print(f"the stronger of two neighbours is rated higher: {right:.1%}")
    efforts = [math.log(thought(puzzle, 0)) for puzzle in puzzles]
    print(
        f"difficulty against their thought: r = {correlation([p.rating or 0 for p in puzzles], efforts):.2f}"
    )


if __name__ == "__main__":
    main()
