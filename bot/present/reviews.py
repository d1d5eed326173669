"""A review in words."""

from bot.play.games.review import Answer
from bot.present.figures import percent
from engine.coach import Ending, Moment, MomentKind, Review
from engine.scene import Scene
from engine.wording import Phrase, Voice, say

_A_HABIT = 4  # times that a playable card was drawn past


def moment_title(moment: Moment) -> str:
    if moment.kind is MomentKind.MISTAKE and not moment.line:
        return say("turn.likely", n=moment.first, before=percent(moment.before), after=percent(moment.after))
    return say(f"turn.{moment.kind}", n=moment.first)


def moment_label(moment: Moment, number: int) -> str:
    is_the_end = moment.kind is MomentKind.STOPPED
    return f"{number}. {say('review.way-on') if is_the_end else say('review.move', n=moment.first)}"


def review_text(review: Review) -> str:
    lines = [say("review.heading"), _ending_text(review)]
    lines += [f"{number}. {moment_title(moment)}" for number, moment in enumerate(review.moments, 1)]
    could_have_won = review.ending not in (Ending.WON, Ending.UNWINNABLE)
    if could_have_won and review.drawn_past >= _A_HABIT:
        lines.append(say("review.drawn-past", n=review.drawn_past))
    elif review.habit:
        lines.append(say("review.habit", habit=Phrase(f"habit.{review.habit}")))
    return "\n".join(filter(None, lines))


def _ending_text(review: Review) -> str:
    """Nothing where a numbered moment tells how the game ended."""
    if review.ending is Ending.WON:
        key = "ending.won" if review.coach_moves else "ending.won-alone"
        return say(key, n=review.moves, coach=review.coach_moves)
    if review.ending is Ending.UNWINNABLE:
        return say("ending.unwinnable")
    if review.ending is not Ending.UNDECIDED:
        return ""
    if review.winnable_at is None:
        return say("ending.undecided")
    return say("ending.undecided-after", n=review.winnable_at + 1)


def question_text(mistake: Moment, answer: Answer | None, voice: Voice = say) -> str:
    """The question for a better move, or the verdict on a wrong answer to it."""
    if not answer:
        return voice("moment.ask", played=mistake.label)
    return say("moment.same" if answer.is_the_same else "moment.no-better", chance=percent(answer.chance))


def moment_text(moment: Moment, voice: Voice = say) -> str:
    """What the coach has to say about a moment."""
    assert moment.reason
    better = moment.reason.press.label
    return voice(f"moment.{moment.kind}", played=moment.label, why=moment.why, better=better)


def moment_scene(moment: Moment, *, with_arrow: bool = True) -> Scene:
    scene = Scene(moment.view, moment.moves_made, tag=Phrase("button.review"))
    return scene.hinting(moment.reason.press) if moment.reason and with_arrow else scene
