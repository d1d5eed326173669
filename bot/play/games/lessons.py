"""What a board says while a newcomer's puzzle is on it. Each adds one idea, up to the day's puzzle."""

from dataclasses import replace

from bot.play.games.actions import Ask, Control
from bot.play.games.extras import BoardExtras
from engine.puzzles import Puzzle
from engine.puzzles.shelf import lessons
from engine.wording import Phrase


def while_open(extras: BoardExtras, lesson: Puzzle, *, is_fresh: bool) -> BoardExtras:
    number = lessons().index(lesson) + 1
    return replace(
        extras,
        heading=(Phrase("lesson.heading", n=number, of=len(lessons())), *extras.heading),
        news=(Phrase(f"lesson.{number}"),) if is_fresh else extras.news,
        at_hand=(Ask.TODAY,) if is_fresh else (),
        labels={**extras.labels, Ask.TODAY: Phrase("lesson.skip")},
    )


def once_ended(extras: BoardExtras, lesson: Puzzle, *, is_solved: bool) -> BoardExtras:
    number = lessons().index(lesson) + 1
    is_last = number == len(lessons())
    offers: dict[Control, bool] = {Ask.TODAY: True, Ask.ANOTHER: not is_last, Ask.SAME_THEME: False}
    labels: dict[Control, Phrase] = {Ask.ANOTHER: Phrase("lesson.next")}
    news = extras.news[:1]
    if is_last and is_solved:
        news += (Phrase("lesson.done"),)
    return replace(
        extras,
        heading=(Phrase("lesson.heading", n=number, of=len(lessons())),),
        news=news if is_solved else extras.news,
        offers={**extras.offers, **offers},
        labels={**extras.labels, **labels},
        scene=None,
    )
