"""The facts of a leaderboard in words. Its picture says the same."""

from bot.play.contests.leaderboards import Bar, Overview, Tie
from bot.play.contests.series import Series
from bot.present.figures import dotted, effort_text
from bot.present.results import reached_text
from bot.present.spread import Spread
from engine.wording import Phrase, say, speak


def spread_of(overview: Overview, series: Series, title: str) -> Spread:
    bars = overview.bars[::-1]
    points = overview.own.score.points if overview.own else -1
    own_bar = next((at for at, bar in enumerate(bars) if bar.least <= points <= bar.most), None)
    return Spread(
        title=title,
        played=say("leaderboard.played", n=overview.played),
        bars=[(_range_text(bar), bar.players) for bar in bars],
        own_bar=own_bar,
        own=own_text(overview),
        stars=not series.hides_cards,
    )


def _range_text(bar: Bar) -> str:
    return str(bar.least) if bar.least == bar.most else f"{bar.least}–{bar.most}"


def own_text(overview: Overview) -> str:
    if not overview.own:
        return ""
    place = say("leaderboard.place", n=overview.own.place)
    if not overview.beaten:
        return place
    share = say("review.percent", n=max(int(100 * overview.beaten), 1))
    return say("leaderboard.better", place=place, share=share)


def spread_text(spread: Spread) -> str:
    """The picture for a screen reader."""
    key = "leaderboard.bar-stars" if spread.stars else "leaderboard.bar-points"
    bars = [speak(key, range=label, n=players) for label, players in spread.bars if players]
    sentences = [spread.played, *bars, spread.own]
    return " ".join(say("list.sentence", text=text) for text in sentences if text)


def details_text(group: Tie) -> str:
    """What a group's one player did. Players with equal scores may have got them in different ways."""
    result = group.result
    if not result or group.size > 1:
        return ""
    millis = result.millis if result.won else 0
    return dotted(reached_text(result), effort_text(millis, result.hints, result.undos, result.restarts))


def names_phrase(names: list[str], size: int) -> Phrase:
    """Some names of a group, and how many more it has."""
    if size > len(names):
        return Phrase("leaderboard.some", names=say("list.comma").join(names), n=size - len(names))
    return Phrase("list.text", text=tuple(names))
