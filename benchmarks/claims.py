"""Whether reviews of games as people play them say only what is true. All goes through the real buttons."""

import argparse
import asyncio
import random
import statistics
import time
from collections import Counter
from collections.abc import Awaitable, Callable

from benchmarks.table import a_phone, running_app
from bot.play.app import App
from bot.play.games.occasions import FREE
from bot.play.games.rows import Setup
from engine import GAMES, Game, Level, catalogue, get_rules, hint_for
from engine.coach import Ending
from engine.wording import say
from support.claims import checked_claims
from support.phone import Phone

_MOST_PRESSES = 250
_TRIES_AT_A_WIN = 30

Player = Callable[[Phone, random.Random], Awaitable[bool]]
"""Makes one press. False once the player has had enough."""


async def _careless(phone: Phone, rng: random.Random) -> bool:
    offers = await phone.offers(await phone.session())
    if offers:
        await phone.use(rng.choice(offers)[0])
    return bool(offers)


async def _by_rule_of_thumb(phone: Phone, rng: random.Random) -> bool:
    move = hint_for((await phone.session()).game).move
    if move:
        await phone.slash("move", moves=str(move))
    return move is not None


async def _stuck(phone: Phone, rng: random.Random) -> bool:
    """Overlooks most moves, and draws until the stock gives out."""
    if rng.random() < 0.3:
        return await _by_rule_of_thumb(phone, rng)
    can_draw = "d" in map(str, (await phone.session()).game.position.legal_moves())
    if can_draw:
        await phone.slash("move", moves="d")
    return can_draw


async def _giving_up(phone: Phone, rng: random.Random) -> bool:
    return await _by_rule_of_thumb(phone, rng) and rng.random() > 0.05


async def _by_hints(phone: Phone, rng: random.Random) -> bool:
    await phone.ask_for_hint()
    return await phone.follow_hint()


_PLAYERS: dict[str, Player] = {
    "careless": _careless,
    "rule of thumb": _by_rule_of_thumb,
    "stuck": _stuck,
    "given up": _giving_up,
    "won with luck": _by_rule_of_thumb,
    "won by hints": _by_hints,
}


def _wins_by_rule_of_thumb(game: Game) -> bool:
    while game.move_count < 2 * _MOST_PRESSES and (move := hint_for(game).move):
        game = game.play([move], auto=True)
    return game.position.won


def _setup(name: str, kind: str, number: int) -> Setup:
    rules = get_rules(name, Level.EASY if kind == "won with luck" else Level.NORMAL)
    first = number * _TRIES_AT_A_WIN
    for index in range(first, first + _TRIES_AT_A_WIN):
        deal = catalogue.entry(rules, index % catalogue.size(rules))
        game = Game.start(rules, deal.deck)
        if kind != "won with luck" or _wins_by_rule_of_thumb(game):
            break
    return Setup(game, deal.line)


async def _play_and_review(app: App, name: str, kind: str, number: int, counts: Counter[str]) -> float:
    """Returns the seconds of the review."""
    rng = random.Random(number)
    async with a_phone(app) as phone:
        await app.saves.start(phone.actor.id, FREE, _setup(name, kind, number))
        await phone.slash("board")
        for _ in range(_MOST_PRESSES * (2 if kind.startswith("won") else 1)):
            if not ((await phone.session()).open and await _PLAYERS[kind](phone, rng)):
                break
        if (await phone.session()).open:
            await phone.slash("move", moves="give up")
            if say("confirm.give-up-yes") in phone.buttons:
                await phone.press(say("confirm.give-up-yes"))
        session = await phone.session()
        if not session.own_steps:
            return 0.0
        start = time.monotonic()
        await phone.press(say("button.review"))
        seconds = time.monotonic() - start
        review = await app.ended.reviewed(phone.actor.id, session.id)
    assert review
    counts["lost"] += review.ending is not Ending.WON
    counts["undecided"] += review.ending is Ending.UNDECIDED
    for claim, holds in checked_claims(session.game, session.hinted, review):
        counts[{True: "true", False: "false", None: "unrefuted"}[holds]] += 1
        if holds is False:
            print(f"False in {name}, {kind}, game {number}: {claim}", flush=True)
    return seconds


async def _run(games: list[str], each: int) -> None:
    print("| game | lost games | undecided | claims true | too large to settle | false | median time |")
    async with running_app() as app:
        for name in games:
            counts = Counter[str]()
            seconds = [
                await _play_and_review(app, name, kind, number, counts)
                for kind in _PLAYERS
                for number in range(each)
            ]
            cells = [str(counts[key]) for key in ("lost", "undecided", "true", "unrefuted", "false")]
            print(f"| `{name}` | {' | '.join(cells)} | {statistics.median(seconds):.1f} s |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+", choices=GAMES)
    parser.add_argument("--each", type=int, default=20, help="games of each kind of player")
    arguments = parser.parse_args()
    asyncio.run(_run(arguments.games, arguments.each))
