"""Whether a review finds a costly press, and names only real mistakes. All goes through the real buttons.

The coach plays a game up to a board on which some button or menu choice, shortcuts included, costs 20 points
or more of the chance. That is pressed. The coach then plays on, but for a careless press now and then.
"""

import argparse
import asyncio
import itertools
import json
import random
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.costs import wins_after
from benchmarks.table import a_phone, running_app
from bot.play.app import App
from bot.play.games.occasions import FREE
from bot.play.games.rows import Setup
from engine import GAMES, Game, Rules, coach, get_rules
from engine.coach import MomentKind, Review
from engine.family import family_of
from engine.reasons import first_press
from engine.rules.moves import DRAW, Moves, format_moves, parse_moves
from engine.wording import say
from support.phone import unordered

_COSTLY = 0.2
_REAL = 0.02
# A press has to cost so much on these guesses, one screen after the other. The last is the measure.
_SCREENS = ((range(5000, 5006), 0.3), (range(5100, 5130), 0.2), (range(6000, 6200), _COSTLY))
_PRESSES_TRIED = 40  # in one game
_PLANS_BETWEEN_CARELESS_PRESSES = 12
_LONGEST = 500  # moves


class Planted(NamedTuple):
    number: int
    steps: list[Moves]
    at: int
    """Which of the steps is the costly one."""


def _presses(game: Game) -> list[Moves]:
    """The moves of each button and menu choice that the board has."""
    family = family_of(game.rules)
    offered = list(family.choices(game.position, game.unseen, game.held, None).values())
    if game.position.allows(DRAW):
        offered.append((DRAW,))
    if family.has_long_draws(game.position):
        offered.append(family.draw_rest(game.position, game.held))
    return offered


def _on_the_board(game: Game, plan: Moves) -> Moves:
    """A plan's first press. Of two moves that come to the same, the board offers only one."""
    position = game.position
    wanted = first_press(position, plan, game.unseen, game.held).moves
    offered = _presses(game)
    if wanted in offered:
        return wanted
    outcome = unordered(position.play_all(wanted))
    return next((press for press in offered if unordered(position.play_all(press)) == outcome), ())


def _coach_presses(game: Game, plans: int | None) -> Game:
    """The coach's moves, with a step for each press."""
    rest = coach.play(game, plans).moves[game.move_count :]
    while rest and not game.position.won:
        before = game.move_count
        press = _on_the_board(game, rest)
        if not press:
            break
        game = game.play(press, auto=True)
        made = game.moves[before:]
        rest = rest[len(made) :] if rest[: len(made)] == made else ()
    return game


def _played_on(game: Game, rng: random.Random | None) -> Game:
    """With a source of chance, one press in so many plans is a random one."""
    while game.move_count < _LONGEST and not game.position.won:
        after = _coach_presses(game, _PLANS_BETWEEN_CARELESS_PRESSES)
        if after.move_count == game.move_count:
            break
        careless = _presses(after) if rng and not after.position.won else []
        game = after.play(rng.choice(careless), auto=True) if rng and careless else after
    return game


def _plant(rules: Rules, number: int) -> Planted | None:
    rng = random.Random(number)
    dealt = Game.new(rules.id, number=number).play((), auto=True)
    own = _played_on(dealt, None)
    boards = list(zip(own.stages(), own.steps, strict=False))[len(dealt.steps) :]
    for stage, good in rng.choices(boards, k=_PRESSES_TRIED) if boards else ():
        bad = rng.choice(_presses(stage))
        if good[: len(bad)] == bad:
            continue
        screens = (
            wins_after(stage, good, some) - wins_after(stage, bad, some) >= least for some, least in _SCREENS
        )
        if all(screens):
            return Planted(number, list(_played_on(stage.play(bad, auto=True), rng).steps), len(stage.steps))
    return None


def _planted_games(rules: Rules, count: int, folder: Path) -> Iterator[Planted]:
    """Finding them takes most of the time, so they are kept in a file for the next run."""
    file = folder / f"{rules.id}.jsonl"
    kept = [json.loads(line) for line in file.read_text("utf-8").splitlines()] if file.exists() else []
    for number, steps, at in kept[:count]:
        yield Planted(number, list(map(parse_moves, steps)), at)
    fresh = (_plant(rules, number) for number in itertools.count(kept[-1][0] + 1 if kept else 1))
    for planted in itertools.islice(filter(None, fresh), max(count - len(kept), 0)):
        with file.open("a", encoding="utf-8") as out:
            print(json.dumps([planted.number, list(map(format_moves, planted.steps)), planted.at]), file=out)
        yield planted


async def _reviewed(app: App, game: Game) -> tuple[Review, float]:
    """Press each step of a game, give up if it is not won, and press Review.

    Returns the seconds of that too.
    """
    async with a_phone(app) as phone:
        session = await app.saves.start(phone.actor.id, FREE, Setup(game.opening))
        await phone.slash("board")
        for step in game.steps[len(session.game.steps) :]:  # the deal has made its automatic moves
            await phone.press_for(step)
        if not game.position.won:
            await app.saves.commit(played := await phone.session(), played.given_up())
            await phone.slash("board", ended=True)
            if say("button.review") not in phone.buttons:  # a menu of ended games, the newest first
                phone.message = await phone.pick(phone.options[0]["value"])
        start = time.monotonic()
        await phone.press(say("button.review"))
        seconds = time.monotonic() - start
        review = await app.ended.reviewed(phone.actor.id, session.id)
    assert review
    return review, seconds


def _is_real(game: Game, first: int, better: Moves, played: Moves) -> bool:
    stage = game.opening.play(game.moves[: first - 1])
    guesses = _SCREENS[-1][0]
    return wins_after(stage, better, guesses) - wins_after(stage, played, guesses) >= _REAL


async def _measure(app: App, rules: Rules, count: int, folder: Path) -> None:
    found = called_luck = 0
    real = []
    times = []
    for planted in _planted_games(rules, count, folder):
        game = Game.new(rules.id, number=planted.number).play_steps(planted.steps)
        before = game.undo(len(game.steps) - planted.at)
        after = before.play(planted.steps[planted.at])
        review, seconds = await _reviewed(app, game)
        times.append(seconds)
        about_it = [
            one for one in review.moments if one.first <= after.move_count and one.last > before.move_count
        ]
        kinds = {moment.kind for moment in about_it}
        if MomentKind.MISTAKE in kinds:
            found += 1
        if MomentKind.LUCK in kinds and after.unshown == before.unshown:
            called_luck += 1
        for moment in review.moments:
            if moment.kind is MomentKind.MISTAKE and moment.reason:
                is_planted = moment in about_it
                real.append(
                    is_planted or _is_real(game, moment.first, moment.reason.press.moves, moment.played)
                )
    cells = (
        f"`{rules.id}`",
        f"{found} of {count}",
        called_luck,
        f"{sum(real)} of {len(real)}",
        f"{median(times):.1f} s",
    )
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


async def _run(games: list[Rules], count: int, folder: Path | None) -> None:
    print("| game | found | called luck, with no card shown | real mistakes | median time |", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        async with running_app() as app:
            for rules in games:
                await _measure(app, rules, count, folder or Path(scratch))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+", choices=GAMES)
    parser.add_argument("--planted", type=int, default=20, help="in each game")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="keep the planted games here")
    args = parser.parse_args()
    asyncio.run(_run(list(map(get_rules, args.games)), args.planted, args.keep))


if __name__ == "__main__":
    main()
