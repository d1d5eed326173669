"""The goal of the tutorial: to follow a lesson through the prepared positions of `assets/tutorial.jsonl`."""

from dataclasses import dataclass, replace
from functools import cache
from importlib import resources

from bot.play.games.actions import Ask, Do
from bot.play.games.extras import BoardExtras
from bot.play.games.session import Goal, Request, Session, Status, Summary
from engine import Game, Move, Record
from engine.hints import Basis, Plan
from engine.scene import Scene
from engine.wording import Phrase


@cache
def tasks() -> tuple[tuple[Game, Move], ...]:
    """Each game as it stands before a move to be taught, and that move."""
    lessons = map(
        Record.parse, (resources.files("assets") / "tutorial.jsonl").read_text("utf-8").splitlines()
    )
    return tuple(
        task for lesson in lessons for task in zip(lesson.replay().stages(), lesson.moves, strict=False)
    )


def _task_number(game: Game) -> int:
    return [stage.position for stage, _ in tasks()].index(game.position)


def at_task(session: Session, number: int) -> Session:
    if number == len(tasks()):
        return replace(session, status=Status.WON, plan=None)
    game = tasks()[number][0]
    return replace(session, game=game, unseen=game.unseen, plan=None, redo=())


@dataclass(frozen=True)
class Lesson(Goal):
    name = "lesson"
    shortcuts = False

    def title(self, game: Summary) -> tuple[Phrase, ...]:
        return (Phrase("task.title"),)

    def scene(self, game: Game) -> Scene:
        return replace(Scene.of(game), tag=Phrase("task.title"))

    def extras(self, session: Session, now: int, *, stuck: bool) -> BoardExtras:
        if not session.open:
            news = Phrase("task.done" if session.status is Status.WON else "task.left")
            return BoardExtras(
                self.title(session.summary), (news,), {Ask.SHORT_GAME: True, Ask.EASY_GAME: True}
            )
        number = _task_number(session.game)
        task = Phrase(f"task.{number + 1}")
        return BoardExtras(
            (Phrase("task.heading", n=number + 1, of=len(tasks())),),
            (Phrase("task.follow", text=task) if session.plan else task,),
            dict.fromkeys((Do.GO_BACK, Do.RESTART, Ask.TYPE, Ask.STOCK), False),
            urged=(tasks()[number][1],),
        )

    async def hint(self, request: Request, session: Session) -> Session:
        return replace(session, plan=Plan(Basis.PROVED, (tasks()[_task_number(session.game)][1],)))

    async def after(self, request: Request, old: Session, new: Session, *, auto: bool) -> Session:
        """The move that is being taught leads on to the next task. Any other brings its arrow."""
        if not new.open or len(new.game.steps) <= len(old.game.steps):
            return new
        number = _task_number(old.game)
        if new.game.moves[old.game.move_count] == tasks()[number][1]:
            return at_task(new, number + 1)
        return await self.hint(request, old)


LESSON = Lesson()
