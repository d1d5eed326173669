"""A review in words."""

from bot.play.games.review import Moment, Review
from bot.present.steps import step_phrase
from engine.notation.captions import caption
from engine.wording import Voice, say


def percent(chance: float) -> str:
    """In steps of five, which is as fine as the estimate is."""
    return say("review.percent", n=5 * round(chance * 20))


def moment_title(moment: Moment) -> str:
    return say(f"turn.{moment.turn}", n=moment.scene.moves)


def review_text(review: Review) -> str:
    chances = list(review.chances.values())
    lines = [say("review.heading", first=percent(chances[0]), best=percent(max(chances[:-1] or chances)))]
    lines += [f"{number}. {moment_title(moment)}" for number, moment in enumerate(review.moments, 1)]
    return "\n".join(lines if review.moments else [*lines, say("review.none")])


def moment_text(moment: Moment, voice: Voice = say) -> str:
    finding, other = moment.finding, moment.finding.other
    return voice(
        f"moment.{moment.turn}",
        played=step_phrase(moment.played),
        other=caption(other) if other and other.cards else moment.scene.view.draw,
        why=finding.reason,
        own=percent(finding.played),
        later=percent(finding.later),
        rival=percent(finding.rival),
    )
