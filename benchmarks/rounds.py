"""Whether the count to beat is fair, and whether rounds tell a large server's best players apart."""

import argparse
import random
import statistics
from collections.abc import Iterator

from bot.play.contests.rounds import STAR_POINTS
from bot.play.games.scoring import MOST_BONUS, bonus_for, points
from engine import Game, Level, Rules, catalogue, coach, get_rules
from engine.coach.advice import plan_of
from engine.coach.count import count_to_beat
from engine.family import family_of
from engine.rules.moves import DRAW

_MOST_MOVES = 600
_PLAYERS = 300
_TRIES = 12  # games of each skill on each deal, from which the simulated players' results are drawn
_CARELESSNESS = (0.0, 0.03, 0.08, 0.2)  # the share of a player's presses that are random
_WEEK = (Level.EASY,) * 2 + (Level.NORMAL,) * 3 + (Level.HARD,) * 2


def _played(game: Game, careless: float, rng: random.Random) -> Game:
    """A player who thinks a tenth as long as the coach, takes no free look, and presses Finish."""
    family = family_of(game.rules)
    game = game.play((), auto=True)
    while not game.position.won and game.move_count < _MOST_MOVES:
        moves = family.finish(game.position, game.unseen) or plan_of(game.view, brief=True)
        if moves == (DRAW,) and game.position.redeals_left is None:
            moves = family.guess(game.position, game.unseen)
        offered = family.choices(game.position, game.unseen, game.held, None)
        plain = [made for choice, made in offered.items() if not choice.minor]
        if plain and rng.random() < careless:
            moves = rng.choice(plain)
        if not moves:
            break
        game = game.play(moves, auto=True)
    return game


def _counted_deals(rules: Rules) -> Iterator[tuple[Game, int]]:
    """Those that the coach wins, as it has won a daily."""
    for index in range(catalogue.size(rules)):
        game = Game.start(rules, catalogue.entry(rules, index).deck)
        if count := count_to_beat(coach.play(game)):
            yield game, count


def _count_row(rules: Rules, deals: int) -> str:
    rng = random.Random(1)
    dealt = _counted_deals(rules)
    games = (
        (_played(game, _CARELESSNESS[1], rng), count) for game, count in (next(dealt) for _ in range(deals))
    )
    over = [game.move_count - count for game, count in games if game.position.won]
    near = sum(abs(moves) <= MOST_BONUS for moves in over)
    median = f"{statistics.median(over):+g}" if over else ""
    return f"| `{rules.id}` | {rules.level} | {near} of {len(over)} | {median} |"


def _points(game: Game, count: int) -> int:
    bonus = bonus_for(game.move_count, count) if game.position.won else 0
    return points(game.position.home, game.rules.goal, 0, bonus=bonus)


def _sharing_the_top(days: list[tuple[Game, int]], rng: random.Random) -> int:
    """How many players have the week's most points."""
    results = {
        (day, careless): [
            _points(_played(game, careless, rng), count) for _ in range(_TRIES if careless else 1)
        ]
        for day, (game, count) in enumerate(days)
        for careless in _CARELESSNESS[1:]
    }
    totals = []
    for _ in range(_PLAYERS):
        careless = rng.choice(_CARELESSNESS[1:])
        diligence = rng.random()
        rounds = [
            rng.choice(results[day, careless])
            + STAR_POINTS * (3 if rng.random() > 4 * careless else rng.randint(0, 2))
            for day in range(len(days))
            if rng.random() < diligence
        ]
        totals.append(sum(sorted(rounds, reverse=True)[:5]))
    return totals.count(max(totals))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", help="for which the count is checked")
    parser.add_argument("--deals", type=int, default=20, help="of each game and level")
    parser.add_argument("--weeks", type=int, default=0, help="of rounds with Short Harp")
    arguments = parser.parse_args()
    print("| game | level | wins within 20 moves of the count | median over it |")
    for game in arguments.games:
        for level in Level:
            print(_count_row(get_rules(game, level), arguments.deals), flush=True)

    rng = random.Random(1)
    deals = {level: _counted_deals(get_rules("short-harp", level)) for level in Level}
    sharing = [_sharing_the_top([next(deals[level]) for level in _WEEK], rng) for _ in range(arguments.weeks)]
    if sharing:
        print(f"Players who share each week's most points: {sharing}")


if __name__ == "__main__":
    main()
