"""How long puzzles take to make and to play, and how players fare who never plan.

The players here are written apart from those that the generator uses, on the ordinary rules.
"""

import argparse
import itertools
import random
import time
from collections import Counter
from collections.abc import Iterator
from statistics import mean, median

from bot.chat.board import board_page
from bot.chat.controls import Menu
from bot.play.games.occasions import FREE
from bot.play.games.par import AtPar
from bot.play.games.session import Session
from bot.play.games.snapshot import snapshot_of
from bot.play.players import Preferences
from engine import DRAW, Game, Level, Pile, get_rules, solver
from engine.building.presses.choices import choices
from engine.building.presses.finishing import finishing_moves
from engine.building.puzzles import making
from engine.building.puzzles.puzzle import in_presses
from engine.known_lines import line_positions
from engine.puzzles import Puzzle, cost
from engine.puzzles.shelf import made, shelf


def unplanned(puzzle: Puzzle, rng: random.Random) -> bool:
    """Send home what can go; else free a card that can, or draw, or move at random.

    True if that makes par.
    """
    game, draws_first = puzzle.opening, rng.random() < 0.5
    while not game.position.won and cost(game.moves) <= puzzle.par:
        position = game.position
        legal = [move for move in position.legal_moves() if move.source is not Pile.FOUNDATION]
        homes, draws = [move for move in legal if move.goes_home], [move for move in legal if move == DRAW]
        paid = [move for move in legal if move.target is not None]
        freeing = [
            move for move in paid if any(after.goes_home for after in position.play(move).legal_moves())
        ]
        from_waste = [move for move in paid if move.source is Pile.WASTE]
        if not (
            moves := homes
            or ((draws or freeing) if draws_first else (freeing or from_waste or draws))
            or paid
        ):
            return False
        game = game.play([rng.choice(moves)], auto=True)
    return game.position.won and cost(game.moves) == puzzle.par


def taps(puzzle: Puzzle) -> int:
    """Along the solution, each time with the press that gets furthest."""
    game, count = puzzle.opening, 0
    places = line_positions(game, puzzle.solution)

    def progress(after: Game) -> int:
        """A paid move can be a short cut along the solution, and still lose par."""
        at = places.get(after.position, -1)
        return at if at >= 0 and cost(after.moves + puzzle.solution[at:]) <= puzzle.par else -1

    while not game.position.won:
        position = game.position
        offers = [
            *choices(position, 0, game.held).values(),
            finishing_moves(position) or (),
            (DRAW,) * position.allows(DRAW),
        ]
        reached = (game.play(moves, auto=True) for moves in offers if moves)
        game, count = max(reached, key=progress), count + 1
    return count


def menus(puzzle: Puzzle) -> Iterator[list[str]]:
    """The menu's entries on each board along the solution."""
    for stage in list(in_presses(puzzle).stages())[:-1]:
        session = Session(1, 1, AtPar(puzzle), FREE, stage, 0, 0)
        rows = board_page(snapshot_of(session, Preferences(), 0)).rows
        yield [option.value for row in rows if isinstance(row, Menu) for option in row.options]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=["harp", "big-harp", "klondike-1"])
    parser.add_argument("--count", type=int, default=20, help="made afresh, for the times")
    args, rng = parser.parse_args(), random.Random(1)
    solver.warm_up()
    print(
        "| game | level | CPU, s | slowest, s | par | presses | good first moves | par without a plan "
        "| commonest theme | short menus |\n" + "|---" * 10 + "|"
    )
    for rules in itertools.starmap(get_rules, itertools.product(args.games, Level)):
        seconds, shipped = [], shelf(rules)
        for number in range(args.count):
            start = time.process_time()
            made(rules, b"benchmark:%d" % number)
            seconds.append(time.process_time() - start)
        lucky = mean(unplanned(puzzle, rng) for puzzle in shipped for _ in range(10))
        commonest = max(Counter(puzzle.theme for puzzle in shipped).values()) / len(shipped)
        short = mean(
            len(menu) <= 10 and not any(value.startswith("group-") for value in menu)
            for puzzle in shipped
            for menu in menus(puzzle)
        )
        print(
            f"| `{rules.id}` | {rules.level.label} | {median(seconds):.2f} | {max(seconds):.1f} "
            f"| {mean(p.par for p in shipped):.1f} | {median(map(taps, shipped)):g} "
            f"| {mean(map(making.good_share, shipped)):.0%} | {lucky:.1%} | {commonest:.0%} | {short:.1%} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
