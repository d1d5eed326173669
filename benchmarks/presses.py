"""How many presses a win takes: the solver's lines, played through the real buttons."""

import argparse
import asyncio
import statistics
import tempfile
from collections import Counter
from pathlib import Path

from benchmarks.phone import Phone, simulated
from bot.play.app import App
from bot.store.database import open_database
from bot.store.games import FREE
from engine import catalogue, get_rules


def _kind(pressed: str) -> str:
    """What a button id or a menu value was spent on."""
    action, *rest = pressed.split(":")[1:] if ":" in pressed else ["move", pressed]
    if action != "move":
        return action
    key = rest[-1]
    if "." in key:
        return "shortcut"
    return "draw" if key == "d" else "home" if key.endswith("-f") else "waste" if key[0] == "w" else "table"


async def _measure(app: App, game: str, deals: int) -> None:
    rules, presses, picks, moves = get_rules(game), [], [], []
    kinds: Counter[str] = Counter()
    for index in range(min(deals, catalogue.size(rules))):
        deal = catalogue.entry(rules, index)
        async with simulated(app) as env:
            guild = env.create_guild()
            phone = Phone(
                app, guild.add_member(env.create_user("player")), guild.create_text_channel("cards")
            )
            await app.sessions.start(phone.actor.id, rules, deal, FREE)
            await phone.slash("board")
            kinds.update(map(_kind, await phone.follow(deal.line)))
        presses.append(phone.presses)
        picks.append(phone.picks)
        moves.append(len(deal.line))
    spent = ", ".join(f"{kind} {count / len(presses):.1f}" for kind, count in kinds.most_common())
    print(
        f"{game}: median {statistics.median(presses)} presses ({min(presses)} to {max(presses)}) over "
        f"{len(presses)} deals, for lines of {statistics.median(moves)} moves; "
        f"{statistics.mean(picks):.1f} a game are menu choices\n  mean presses a game: {spent}"
    )


async def _run(games: list[str], deals: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        db = await open_database(str(Path(folder) / "harp.db"))
        app = await App.open(db)
        try:
            for game in games:
                await _measure(app, game, deals)
        finally:
            await app.close()
            await db.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=["big-harp", "harp"])
    parser.add_argument("--deals", type=int, default=30)
    arguments = parser.parse_args()
    asyncio.run(_run(arguments.games, arguments.deals))
