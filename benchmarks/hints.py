"""Following hints through the real buttons: whether they win, give reasons, and come quickly."""

import argparse
import asyncio
import statistics
import time
from dataclasses import dataclass, field

from benchmarks.table import a_phone, running_app
from bot.play.app import App
from bot.play.games.occasions import FREE, SPARRING, Occasion
from bot.play.games.rows import Setup
from engine import GAMES, Game, Rules, catalogue, get_rules
from engine.hints import Basis
from engine.wording import Phrase

_NO_REASON = ("why.proved", "why.judged", "why.preferred")
_MOST_HINTS = 600  # in one game; more would be a circle


@dataclass
class Counts:
    won: int = 0
    circled: int = 0
    without_reason: int = 0
    peeked: int = 0
    seconds: list[float] = field(default_factory=list)


async def _follow(app: App, setup: Setup, occasion: Occasion, counts: Counts) -> None:
    async with a_phone(app) as phone:
        session = await app.saves.start(phone.actor.id, occasion, setup)
        await phone.slash("board")
        for _ in range(_MOST_HINTS):
            start = time.monotonic()
            await phone.ask_for_hint()
            counts.seconds.append(time.monotonic() - start)
            board = await app.boards.look(phone.actor.id, session.id)
            why = dict(board.hint.values).get("why") if board.hint else None
            counts.without_reason += isinstance(why, Phrase) and why.key in _NO_REASON
            counts.peeked += board.basis is Basis.PEEKED
            if not (await phone.follow_hint() and (await phone.session()).open):
                break
        else:
            counts.circled += 1
        session = await phone.session()
        counts.won += session.game.position.won
        if session.open:
            await app.saves.commit(session, session.given_up())


async def _measure(app: App, rules: Rules, deals: int, occasion: Occasion) -> None:
    counts = Counts()
    for index in range(deals):
        deal = catalogue.entry(rules, index)
        await _follow(app, Setup(Game.start(rules, deal.deck), deal.line), occasion, counts)
    hints = len(counts.seconds)
    cells = (
        f"`{rules.id}`",
        f"{counts.won} of {deals}",
        str(counts.circled),
        str(hints),
        f"{counts.without_reason / hints:.1%}",
        f"{counts.peeked / hints:.1%}",
        f"{statistics.quantiles(counts.seconds, n=20)[-1]:.2f} s",
    )
    print(f"| {' | '.join(cells)} |", flush=True)


async def _run(games: list[str], deals: int, occasion: Occasion) -> None:
    print("| game | won | circled | hints | with no reason | rest on hidden cards | 95% within |", flush=True)
    async with running_app() as app:
        for game in games:
            await _measure(app, get_rules(game), deals, occasion)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+", choices=GAMES)
    parser.add_argument("--deals", type=int, default=20)
    parser.add_argument("--paid", action="store_true", help="in games where points are at stake")
    arguments = parser.parse_args()
    asyncio.run(_run(arguments.games, arguments.deals, SPARRING if arguments.paid else FREE))
