"""A puzzle's solution, press by press."""

from dataclasses import replace
from typing import NamedTuple

from engine.puzzles import Puzzle, cost, in_presses
from engine.reasons import first_press, reason_for
from engine.scene import Scene
from engine.wording import Phrase


class SolutionStep(NamedTuple):
    scene: Scene
    """The position, with an arrow for the press."""
    words: Phrase
    """The press, and for one that counts its reason."""


def solution_steps(puzzle: Puzzle) -> list[SolutionStep]:
    solved = in_presses(puzzle)
    steps = []
    for stage, _ in zip(solved.stages(), solved.steps, strict=False):
        rest = puzzle.solution[stage.move_count :]
        press = first_press(stage.position, rest, 0, stage.held, name_all_twins=True)
        words = press.label
        if cost(press.moves):
            words = reason_for(stage.position, press, rest, 0, ()).worded(proved=True)
        steps.append(SolutionStep(replace(Scene.of(stage, puzzle.par), events=()).hinting(press), words))
    return steps
