"""How long a review takes through the real worker, and whether its mistakes are real.

A move's cost is measured apart from the review: by games played to their end, on guesses of their own.
"""

import argparse
import asyncio
import itertools
import random
import time
from statistics import median

from bot.play.games.review import Review, Turn, review_of
from bot.play.searcher import Searcher
from engine import GAMES, Game, Move, Rules, coach, get_rules, shuffle
from engine.building.belief import Belief
from engine.building.coach import plan
from engine.rules.moves import Pile

_COSTLY, _REAL = 0.2, 0.02
_SCREENS = ((range(5000, 5006), 0.3), (range(5100, 5130), 0.2), (range(6000, 6200), _COSTLY))


def wins(game: Game, move: Move, guesses: range) -> float:
    """The coach plays as far as the next card shown. Quick plans would miss that a move can be repaired."""
    while (after := game.play([move])).unshown == game.unshown:
        moves = plan(after.view)
        if not moves:
            return float(after.position.won)
        game, move = after.play(moves[:-1]), moves[-1]
    belief = Belief(game.view)
    return float((belief.worths((belief.step_of(move),), guesses, 400) == 1000).mean())


def in_steps(game: Game) -> Game:
    """With a step for each move, but for the automatic ones."""
    played = game.opening
    while played.move_count < game.move_count:
        played = played.play(game.moves[played.move_count :][:1], auto=True)
    return played


def spoiled(rules: Rules, number: int) -> tuple[Game, int] | None:
    """One of the coach's games with one costly move put in, and that move's step."""
    own, rng = in_steps(coach.play(Game.start(rules, shuffle(rules, number)))), random.Random(number)
    stages = [(stage, step[0]) for stage, step in zip(own.stages(), own.steps, strict=False) if stage.unshown]
    others = [
        (stage, good, move) for stage, good in stages for move in stage.position.legal_moves()
        if move != good and move.source is not Pile.FOUNDATION
    ]  # fmt: skip
    for stage, good, move in rng.sample(others, min(len(others), 30)):
        if all(wins(stage, good, some) - wins(stage, move, some) >= least for some, least in _SCREENS):
            return in_steps(coach.play(stage.play([move], auto=True))), len(stage.steps)
    return None


def careless(rules: Rules, number: int) -> Game:
    """It follows the coach, but for a random move after every fifth plan."""
    game, rng = Game.start(rules, shuffle(rules, number)), random.Random(number)
    while (after := coach.play(game, 5)) is not game:
        game = in_steps(after)
        moves = [move for move in game.position.legal_moves() if move.source is not Pile.FOUNDATION]
        game = game.play(rng.sample(moves, min(len(moves), 1)), auto=True) if game.move_count < 400 else game
    return game


async def _run(games: list[Rules], count: int, sloppy: int) -> None:
    searcher, times, found, real = Searcher(), {rules.id: list[float]() for rules in games}, 0, list[bool]()

    async def reviewed(game: Game) -> Review:
        start, review = time.monotonic(), await review_of(game, searcher, lambda done: None)
        times[game.rules.id].append(time.monotonic() - start)
        return review

    try:
        await searcher.in_turn(coach.chances, [], 0)  # for the worker to load
        tries = zip(itertools.cycle(games), itertools.count(1))
        for game, step in itertools.islice(filter(None, itertools.starmap(spoiled, tries)), count):
            moments = (await reviewed(game)).moments
            found += any(moment.step == step and moment.turn is Turn.MISTAKE for moment in moments)
        print(f"Of {count} moves that cost {_COSTLY:.0%} or more, {found} were found.", flush=True)
        for game in map(careless, itertools.cycle(games), range(1, sloppy + 1)):
            for moment in (await reviewed(game)).moments:
                if moment.turn is Turn.MISTAKE and moment.finding.other:
                    stage, many = game.undo(len(game.steps) - moment.step), _SCREENS[-1][0]
                    moves = moment.finding.other.move, game.steps[moment.step][0]
                    real.append(wins(stage, moves[0], many) - wins(stage, moves[1], many) >= _REAL)
        print(f"Of {len(real)} mistakes in {sloppy} careless games, {sum(real)} cost {_REAL:.0%} or more.")
        for name, seconds in times.items():
            print(f"{name}: median {median(seconds):.1f} s, slowest {max(seconds):.1f} s")
    finally:
        await searcher.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+", choices=[game for game, rules in GAMES.items() if rules.columns])
    parser.add_argument("--spoiled", type=int, default=50)
    parser.add_argument("--careless", type=int, default=80)
    args = parser.parse_args()
    asyncio.run(_run(list(map(get_rules, args.games)), args.spoiled, args.careless))


if __name__ == "__main__":
    main()
