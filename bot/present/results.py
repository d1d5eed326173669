"""Results, statistics and reviews in words."""

import itertools
from datetime import date

from bot.play.calendar import dated
from bot.play.contests.series import SERIES, Series
from bot.play.contests.standings import Result, Stats
from bot.play.games.scoring import HINT_PRICE, earned
from bot.present.figures import chain_record_text, counted, dotted, duration, effort_text
from engine import GAMES, Level
from engine.family import guide_of
from engine.wording import Phrase, say

_MOST_BEYOND = 8


def stars_text(stars: int) -> str:
    return say(f"stars.{stars}")


def day_of(result: Result) -> Phrase:
    return dated(date.fromisoformat(result.day))


def score_text(series: Series, points: int) -> str:
    return say(f"score.{series.goal}", n=points)


def sum_text(result: Result) -> str:
    """How the points came about."""
    gross = earned(result.home, GAMES[result.series].goal)
    total = result.points
    changes = {
        "result.under" if result.bonus > 0 else "result.over": result.bonus,
        "result.for-hints": -HINT_PRICE * result.hints,
        "result.for-undos": -result.charged,
    }
    parts = tuple(Phrase(key, n=abs(change)) for key, change in changes.items() if change)
    if gross + sum(changes.values()) != result.points:
        return say("result.floored" if result.points else "result.points", n=total)
    if not parts:
        return say("result.points", n=total)
    earning = Phrase("result.for-win" if result.won else "result.for-progress", n=gross)
    return say("result.sum", parts=(earning, *parts), n=total)


def reached_text(result: Result) -> str:
    series = SERIES[result.series]
    return say(
        f"reached.{series.goal}-{'won' if result.won else guide_of(series.rules).progress}",
        moves=result.cost or result.moves,
        n=result.home,
        of=series.rules.goal,
    )


def outcome_text(result: Result) -> str:
    score = score_text(SERIES[result.series], result.points) if result.points else ""
    return dotted(
        score, reached_text(result), effort_text(result.millis, result.hints, result.undos, result.restarts)
    )


def help_text(result: Result) -> str:
    """For others to see, so it also says when there was none."""
    hints = say("result.hinted", n=result.hints) if result.hints else say("result.unhinted")
    return dotted(hints, effort_text(0, 0, result.undos, result.restarts))


def share_line(result: Result, par: int) -> str:
    """It spoils nothing, and has no markup, so that it can be pasted anywhere."""
    beyond = min(max(result.cost - par, 0), _MOST_BEYOND)
    marks = say("puzzle.within") * min(result.cost, par) + say("puzzle.beyond") * beyond
    stars = stars_text(result.points)
    moves = counted(result.cost, "move")
    title = say("puzzle.line", day=day_of(result), stars=stars)
    counts = say(
        "puzzle.line-over" if beyond else "puzzle.line-par", marks=marks, moves=moves, n=result.cost - par
    )
    return f"{title}\n{dotted(counts, help_text(result))}"


def tally_lines(found: Stats) -> list[str]:
    tallies = {(tally.game, tally.level): tally for tally in found.tallies}
    lines = []
    if form := found.form:
        weakest = say("stats.weakest", theme=form.weakest) if form.weakest else ""
        lines.append(dotted(say("stats.rating", rating=str(form.rating)), weakest))
    if found.stars:
        lines.append(
            say(
                "stats.puzzles",
                n=found.stars.total(),
                stars=tuple(
                    f"{count} × {stars_text(stars)}"
                    for stars, count in sorted(found.stars.items(), reverse=True)
                ),
            )
        )
    for rules, level in itertools.product(GAMES.values(), Level):
        if tally := tallies.get((rules.id, level)):
            line = say("stats.tally", game=rules, level=level, n=tally.games, wins=tally.wins)
            best = (
                ""
                if tally.best_millis is None
                else say("stats.best", time=duration(tally.best_millis), n=tally.best_moves)
            )
            lines.append(dotted(line, best, chain_record_text(tally.longest_chain)))
    return lines or [say("stats.none")]
