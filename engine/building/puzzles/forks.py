"""The point of a puzzle: where a line that reaches par parts from one that does not, and what that costs."""

from collections import Counter, deque
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from engine.building.compiled.cheapest import ParSearch
from engine.building.laws import cards_moved, takers
from engine.building.presses.choices import choices
from engine.building.presses.equal_moves import distinct_moves
from engine.building.puzzles.blame import always_moves
from engine.building.puzzles.ideas import Fork, Setback
from engine.building.puzzles.puzzle import Puzzle, in_presses
from engine.building.puzzles.study import POSITIONS, cheapest_line, loses_par, slip
from engine.building.puzzles.themes import Theme, uses_in
from engine.building.rules import BuildingRules
from engine.choices import Choice, Kind
from engine.coach.decisions import decisions_of
from engine.game import Game
from engine.rules.cards import Card
from engine.rules.moves import DRAW, Moves, Pile, Play, cost
from engine.rules.position import Position, automatic_moves
from engine.search.budget import Verdict

_AFTERMATH = 200_000  # positions, in the search for the cheapest win after a slip
_EXPLORED = 1200  # positions, in the search for a card that is stuck


def own_fork(puzzle: Puzzle, game: Game[BuildingRules]) -> Fork | None:
    """Where a player's line lost par, if it has."""
    step = slip(game, puzzle.par)
    if step is None:
        return None
    stage = game.undo(len(game.steps) - step)
    made = stage.moves
    pressed = Game.at(stage.position, stock_seen=True).play(game.steps[step])
    position = stage.position
    for decision in decisions_of(pressed):  # one press may hold several
        left = puzzle.par - cost(made)
        after = position.play_all(decision.moves + decision.following)
        if decision.last + len(decision.following) == pressed.move_count or loses_par(
            after, left - cost(decision.moves)
        ):
            good = _best_alternative(position, left, decision.moves, puzzle.theme)
            return Fork(made, good, decision.moves, _setback(position, good, decision.moves), step)
        made += decision.moves + decision.following
        position = after
    return None


@lru_cache(maxsize=32)
def tempting_fork(puzzle: Puzzle) -> Fork | None:
    return key_fork(puzzle, in_presses(puzzle))


def key_fork(puzzle: Puzzle, solved: Game[BuildingRules]) -> Fork | None:
    """The most tempting way to lose par along a solution, if possible where it uses the puzzle's theme."""
    presses = [(stage, _chosen(step)) for stage, step in zip(solved.stages(), solved.steps, strict=False)]
    presses.sort(key=lambda press: not (puzzle.theme and uses_in(puzzle.theme, press[0].position, press[1])))
    ways = [
        (stage, bad)
        for stage, chosen in presses
        for bad in _by_temptation(stage.position, chosen, puzzle.theme)
    ]
    # Taking a card back from home tempts nobody, so those ways come last.
    ways.sort(key=lambda way: way[1][-1].source is Pile.FOUNDATION)
    for stage, bad in ways:
        position = stage.position
        if loses_par(position.play_all(bad), puzzle.par - cost(stage.moves + bad)):
            good = solved.moves[stage.move_count :]
            return Fork(stage.moves, good, bad, _setback(position, good, bad))
    return None


def _chosen(step: Moves) -> Moves:
    """A step without what followed by itself: its draws, and the first move after them."""
    draws = next((at for at, move in enumerate(step) if move != DRAW), len(step))
    return step[: draws + 1]


def _presses(position: Position[BuildingRules]) -> Iterator[tuple[Choice, Moves]]:
    for choice, moves in choices(position, 0, None).items():
        if choice.kind in (Kind.MOVE, Kind.FETCH):
            yield choice, moves


def _by_temptation(position: Position[BuildingRules], chosen: Moves, theme: Theme | None) -> list[Moves]:
    """The other presses: first those without the theme, then those that get most cards home for least."""

    def temptation(moves: Moves) -> tuple[bool, int, int]:
        after = position.play_all(moves)
        home = after.play_all(automatic_moves(after)).home
        return bool(theme and uses_in(theme, position, moves)), cost(moves) - home, len(moves)

    return sorted((moves for _, moves in _presses(position) if moves != chosen), key=temptation)


def _best_alternative(position: Position[BuildingRules], left: int, bad: Moves, theme: Theme | None) -> Moves:
    """A line at par that begins with the press which is most plainly the other side of the bad one."""
    played = position.play_all(bad[:-1]).preview(bad[-1])

    def contrast(press: tuple[Choice, Moves]) -> tuple[bool, bool, bool, bool]:
        choice, moves = press
        return (
            choice.play.cards == played.cards,
            played.onto is not None and played.onto in (choice.play.onto, *choice.play.cards),
            bool(theme and uses_in(theme, position, moves)),
            cost(moves) > 0,
        )

    for _, moves in sorted(_presses(position), key=contrast, reverse=True):
        rest = _line_within(position.play_all(moves), left - cost(moves))
        if rest is not None:
            return moves + rest
    return _line_within(position, left) or ()


def _line_within(position: Position[BuildingRules], left: int) -> Moves | None:
    opening = automatic_moves(position)
    position = position.play_all(opening)
    if left < 0 or position.won:
        return opening if left >= 0 else None
    search = ParSearch(position, POSITIONS)
    return opening + search.line() if search.within(left) is Verdict.WINNABLE else None


def _setback(position: Position[BuildingRules], good: Moves, bad: Moves) -> Setback:
    after = position.play_all(bad)
    found = cheapest_line(after, _AFTERMATH)
    if found.verdict is Verdict.UNWINNABLE:
        return _stuck_card(after) or Setback("lost")
    if found.verdict is Verdict.UNKNOWN:
        return Setback("longer")
    if card := _card_without_its_place(position, good, bad):
        return Setback("no-place", card)
    in_good = _cards_that_count(position, good)
    in_bad = _cards_that_count(position, bad)
    extra = _cards_that_count(position, bad + found.moves) - in_good
    for card in extra - in_bad:
        times = in_good[card] - in_bad[card] + 1
        if card in _borrowed(after, found.moves) and always_moves(after, found.moves, card, from_home=True):
            return Setback("returns", card)
        if always_moves(after, found.moves, card, times):
            return Setback("extra", card)
    is_only_too_many = cost(bad) > 0 and cost(found.moves) == cost(good)
    return Setback("wasted" if is_only_too_many else "longer")


def _card_without_its_place(position: Position[BuildingRules], good: Moves, bad: Moves) -> Card | None:
    """A card that every line at par puts on a column, and whose only place there the bad move takes away."""
    before = position.play_all(bad[:-1])
    after = before.play(bad[-1])
    moved = before.preview(bad[-1]).cards[:1]
    for card in _cards_that_count(position, good):
        had_a_place = any(to is not None for to in takers(before)(card))
        has_one = any(to is not None for to in takers(after)(card))
        if had_a_place and not has_one and card not in moved and always_moves(position, good, card):
            return card
    return None


def _borrowed(position: Position[BuildingRules], line: Moves) -> set[Card]:
    plays = (event for event in position.events(line) if isinstance(event, Play))
    return {play.cards[0] for play in plays if play.move.source is Pile.FOUNDATION}


def _cards_that_count(position: Position[BuildingRules], line: Moves) -> Counter[Card]:
    stages = accumulate(line, Position.play, initial=position)
    return Counter(
        cards_moved(stage, move)[0] for stage, move in zip(stages, line, strict=False) if cost([move])
    )


class _Reach(NamedTuple):
    """The furthest that any sequence of moves gets."""

    shortest: list[int]
    """How many of its present cards each column always keeps."""
    highest: list[int]
    """Of each foundation."""


def _stuck_card(position: Position[BuildingRules]) -> Setback | None:
    """In a lost position, a card that can never move off a lower one, or else one that never gets home."""
    reach = _reach(position)
    if not reach:
        return None
    rules = position.rules
    missing = [
        Card(rules.rank_at(height + 1, position.base), suit)
        for suit, height in zip(rules.foundation_suits, reach.highest, strict=True)
        if height < rules.ranks
    ]
    missing.sort(key=position.height_of)
    for card in missing:
        for index, (_, up) in enumerate(position.columns):
            kept = up[: reach.shortest[index]]
            if card in kept[:-1]:
                return Setback("stuck", kept[-1], index)
    return Setback("never-home", missing[0]) if missing else None


def _reach(start: Position[BuildingRules]) -> _Reach | None:
    """None if there are too many positions to try them all."""
    reach = _Reach([len(up) for _, up in start.columns], list(start.foundations))
    waiting = deque([start])
    seen = {start}
    while waiting:
        position = waiting.popleft()
        for index, (_, up) in enumerate(position.columns):
            reach.shortest[index] = min(reach.shortest[index], len(up))
        reach.highest[:] = map(max, reach.highest, position.foundations)
        for move in (*distinct_moves(position), *([DRAW] if position.allows(DRAW) else [])):
            after = position.play(move)
            if after not in seen:
                seen.add(after)
                waiting.append(after)
        if len(seen) > _EXPLORED:
            return None
    return reach
