"""Keeping to a line that is known to win, so that one hint does not undo another."""

from collections.abc import Callable, Iterable
from itertools import accumulate, islice

from engine.game import Game
from engine.rules.moves import Move, Moves
from engine.rules.position import Position


def rest_of_line(game: Game, line: Moves) -> Moves:
    """What is left of a line from the start, if the game stands anywhere on it; else nothing."""
    at = line_positions(game, line).get(game.position)
    return () if at is None else line[at:]


def line_positions(game: Game, line: Moves) -> dict[Position, int]:
    """Each position on a line from the start, with the most moves of the line that lead to it."""
    position = game.opening.position
    positions = {position: 0} if line else {}
    for count, move in enumerate(line, 1):
        position = position.play(move)
        positions[position] = count
    return positions


def known_rest(game: Game, lines: Iterable[Moves]) -> Moves:
    """The shortest way on along any of these lines, so that two of them cannot pull back and forth."""
    return min(filter(None, (rest_of_line(game, line) for line in lines)), key=len, default=())


def last_on_line(game: Game, lines: Iterable[Moves]) -> tuple[Game, Moves] | None:
    """The latest earlier stage of a game that stood on a line, and the rest of that line."""
    rests: dict[Position, Moves] = {}
    for line in lines:
        for position, done in line_positions(game, line).items():
            if done < len(line):
                rests[position] = line[done:]
    latest = None
    for stage in islice(game.stages(), len(game.steps)):
        if stage.position in rests:
            latest = stage, rests[stage.position]
    return latest


def line_being_followed(game: Game, search: Callable[[Position], Moves]) -> Moves:
    """The rest of the line that earlier hints came from, for a caller that stores no line.

    The lines from two neighbouring positions may each begin by going to the other. So one line is kept from
    the last real gain on, and replaced only where the player left it.
    """
    moves = game.moves
    positions = list(accumulate(moves, Position.play, initial=game.opening.position))
    standings = [(position.face_down, -position.home) for position in positions]
    line: Moves = ()
    for at in range(standings.index(min(standings)), len(moves)):
        line = line or search(positions[at])
        line = line[1:] if line[:1] == (moves[at],) else ()
    return line


def without_circles(position: Position, moves: Moves) -> Moves:
    """The moves without any stretch that comes back to where it began."""
    kept: list[Move] = []
    stages = [position]
    for move in moves:
        after = stages[-1].play(move)
        if after in stages:
            del kept[stages.index(after) :]
            del stages[len(kept) + 1 :]
        else:
            kept.append(move)
            stages.append(after)
    return tuple(kept)
