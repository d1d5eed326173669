"""A review in words."""

from bot.play.games.review import Answer
from bot.present.figures import percent
from engine.coach import Moment, MomentKind, Review
from engine.scene import Scene
from engine.wording import Phrase, Voice, say

_MOST_LISTED = 10


def listed_moments(review: Review) -> list[Moment]:
    """Those that get a number. Of too many, bad luck makes way first, and the smallest before the others."""
    ranked = sorted(review.moments, key=lambda one: (one.kind is MomentKind.LUCK, one.after - one.before))
    kept = ranked[:_MOST_LISTED]
    return [moment for moment in review.moments if moment in kept]


def moment_title(moment: Moment) -> str:
    return say(
        f"turn.{moment.kind}", n=moment.first, before=percent(moment.before), after=percent(moment.after)
    )


def review_text(review: Review) -> str:
    listed = listed_moments(review)
    lines = [say("review.heading")]
    lines += [f"{number}. {moment_title(moment)}" for number, moment in enumerate(listed, 1)]
    if not listed:
        lines.append(say("review.none"))
    if unlisted := len(review.moments) - len(listed):
        lines.append(say("review.more", n=unlisted))
    if review.accuracy is not None:
        lines.append(say("review.accuracy", share=say("review.percent", n=int(100 * review.accuracy))))
    if review.habit:
        lines.append(say("review.habit", habit=Phrase(f"habit.{review.habit}")))
    return "\n".join(lines)


def question_text(mistake: Moment, answer: Answer | None, voice: Voice = say) -> str:
    """The question for a better move, or the verdict on a wrong answer to it."""
    if not answer:
        return voice("moment.ask", played=mistake.label)
    return say("moment.same" if answer.is_the_same else "moment.no-better", chance=percent(answer.chance))


def moment_text(moment: Moment, voice: Voice = say) -> str:
    """What the coach has to say about a moment."""
    return voice(f"moment.{moment.kind}", played=moment.label, why=moment.why)


def moment_scene(moment: Moment, *, with_arrow: bool = True) -> Scene:
    is_afterwards = moment.kind is MomentKind.LUCK
    scene = Scene(
        moment.view, moment.last if is_afterwards else moment.moves_made, tag=Phrase("button.review")
    )
    return scene.hinting(moment.reason.press) if moment.reason and with_arrow else scene
