"""Games so small that every position can be tried by the ordinary rules."""

import random
from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from engine import GAMES, Position, get_rules, shuffle
from engine.building.compiled import slots
from engine.building.compiled.complete import CompleteRun
from engine.building.compiled.outline import OutlineRun, has_outline
from engine.building.compiled.packing import pack_game, pack_position
from engine.building.rules import BuildingRules, Gap, Together, building
from engine.house_rules import HOUSE_RULES, written
from engine.rules.position import automatic_moves
from engine.search.budget import ENDED, WON, Meter, drive
from engine.solver import Budget

MOST_POSITIONS = 20_000
# Suits, ranks and columns: few and deep columns, so that many deals are lost.
_SHAPES: tuple[tuple[str, int, tuple[int, ...]], ...] = (
    ("SHDC", 4, (3, 4, 4)), ("SHDC", 5, (4, 5, 5)), ("SHDC", 4, (2, 3)), ("SHSH", 4, (3, 4, 4)),
    ("SHSH", 5, (4, 5, 5)), ("SHC", 6, (3, 4, 5)), ("SHSH", 4, (3, 4)), ("SHDCSH", 3, (4, 5, 5)),
)  # fmt: skip


def small_rules() -> list[BuildingRules]:
    """Every game in every small shape, and variants that combine the rules in other ways."""
    games = [rules for rules in GAMES.values() if isinstance(rules, BuildingRules)]
    runs = [rules for rules in games if rules.together is Together.RUN and rules.borrow]
    games += [replace(runs[0], gap=Gap.ANY, passes=1), replace(runs[0], all_face_up=True, passes=1, draw=1)]
    small: dict[BuildingRules, None] = {}
    for rules in games:
        for suits, ranks, columns in _SHAPES:
            if rules.deal_to_columns:
                suits, columns = (rules.suits * 3)[:3], (3, 2, 2)[: len(columns)]
            if rules.reserve:
                rules, columns = replace(rules, reserve=7), (1, 1)
            if rules.cells:  # every card is dealt
                pack, width = len(suits) * ranks, len(columns) + 1
                columns = tuple(len(range(at, pack, width)) for at in range(width))
                rules = replace(rules, cells=1 + ranks % 2)
            shaped = replace(rules, suits=suits, ranks=ranks, columns=columns)
            small[replace(shaped, id="small", name="Small", aliases=(), summary="")] = None
    return list(small)


def small_house_rules() -> list[BuildingRules]:
    """Every value of every house rule, with every value of the others. The shapes take turns."""
    passes, *others = HOUSE_RULES
    combinations = product(*(HOUSE_RULES[name].values for name in others))
    found = []
    for number, (values, count) in enumerate(product(combinations, HOUSE_RULES[passes].values)):
        changes = {passes: count, **dict(zip(others, values, strict=True))}
        rules = building(get_rules(("harp", "klondike-1")[number % 3 % 2] + written(changes)))
        suits, ranks, columns = _SHAPES[number % len(_SHAPES)]
        found.append(replace(rules, suits=suits, ranks=ranks, columns=columns))
    return found


def positions(rules: BuildingRules, number: int) -> Iterator[Position[BuildingRules]]:
    """A shuffle, and where random play that likes to send cards home takes it."""
    rng, position = random.Random(number), Position.deal(rules, shuffle(rules, number))
    yield position
    for _ in range(rng.randrange(5, 30)):
        if legal := position.legal_moves():
            position = position.play(rng.choice([*legal, *[move for move in legal if move.goes_home] * 5]))
    yield position


def brute_force(start: Position[BuildingRules], most: int = MOST_POSITIONS) -> bool | None:
    """Whether any legal moves win, by the ordinary rules; None if there are too many positions."""
    seen, waiting = {start}, [start]
    while waiting and len(seen) <= most:
        position = waiting.pop()
        if position.won:
            return True
        for move in sorted(position.legal_moves(), key=lambda move: move.goes_home):
            if (after := position.play(move)) not in seen:
                seen.add(after)
                waiting.append(after)
    return None if waiting else False


def complete_search(position: Position[BuildingRules], without: int | None = None) -> bool | None:
    """The complete search alone, so that the quick one cannot hide a win that pruning has lost."""
    position = position.play_all(automatic_moves(position))
    if position.won:
        return True
    game = pack_game(position.rules, position.base, slots.COMPLETE)
    if without is not None:
        game[without] = 0
    meter = Meter(Budget(positions=1_000_000, megabytes=2))
    return {WON: True, ENDED: False}.get(
        drive(CompleteRun(game, pack_position(position), meter.bytes), meter)
    )


def klondikes() -> list[BuildingRules]:
    """Small games that have outlines, with every way to draw."""
    shapes = (
        (4, (3, 4, 4)),
        (4, (2, 3)),
        (5, (4, 5, 5)),
        (5, (2, 3, 4)),
        (5, (4, 5)),
        (6, (4, 5, 6)),
        (7, (3, 4, 5, 6)),
    )
    return [
        BuildingRules("small", "Small", columns, suits="SHDC", ranks=ranks, draw=draw, passes=None)
        for ranks, columns in shapes
        for draw in (1, 2, 3)
    ]


def outline_search(position: Position[BuildingRules], draw: int) -> bool | None:
    """The search on outlines alone."""
    assert has_outline(position)
    meter = Meter(Budget(positions=1_000_000, megabytes=2))
    return {WON: True, ENDED: False}.get(drive(OutlineRun(position, draw, meter.bytes), meter))
