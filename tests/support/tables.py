"""Positions for tests: the worked examples, text diagrams and random play."""

import json
import random
from pathlib import Path

from engine import GAMES, BuildingRules, Game, Position, Record, catalogue, get_rules
from engine.puzzles import Puzzle
from engine.rules.cards import parse_cards
from engine.rules.position import Column
from engine.solver import can_deal

DATA = Path(__file__).parent.parent / "data"
BUILDING = [name for name, rules in GAMES.items() if isinstance(rules, BuildingRules)]
SOLVED = [name for name, rules in GAMES.items() if can_deal(rules) and catalogue.size(rules)]
"""The games that ship with proved deals. A new row is playable before it is one of them."""
CLEARING = [name for name in GAMES if name not in BUILDING]
CASES = [
    {"level": "normal", **json.loads(line)}
    for name in ("rules.jsonl", "freecell.jsonl")
    for line in (DATA / name).read_text(encoding="utf-8").splitlines()
]


def case(game, shows, level="normal"):
    """The record of a worked example."""
    found = next(c for c in CASES if (c["game"], c["level"], c["shows"]) == (game, level, shows))
    return Record.parse(json.dumps(found))


def small_puzzle():
    """One deck, a par of 2, and a solution with every kind of move."""
    return Puzzle.parse((DATA / "small-puzzle.json").read_text("utf-8"))


def table(game, *columns, stock="", waste="", reserve="", home=None, redeals=0, level="normal", fill=None):
    """A diagram: "9C 2D | 8H 7S" has two cards face down. Columns not given hold the `fill` card."""
    rules = get_rules(game, level)
    fill = str(rules.pack[0]) if fill is None else fill
    texts = [*columns, *[fill] * (len(rules.columns) - len(columns))]
    built = tuple(
        Column(parse_cards(down), parse_cards(up)) for down, _, up in (t.rpartition("|") for t in texts)
    )
    home = home or (0,) * len(rules.suits)
    return Position(
        rules,
        built,
        home,
        parse_cards(stock),
        parse_cards(waste),
        parse_cards(reserve),
        redeals,
        rules.lowest_rank,
    )


def random_games(game, seed, moves=150):
    """The game after each move of a seeded random player."""
    rng, current = random.Random(seed), Game.new(game, number=seed)
    yield current
    while current.move_count < moves and (legal := current.position.legal_moves()):
        current = current.play([rng.choice([move for move in legal if move.goes_home] * 3 + list(legal))])
        yield current
