"""The taps that a win takes along the solver's line, through the real buttons. A menu choice is two."""

import argparse
import asyncio
import re
import statistics
import tempfile
from collections import Counter
from functools import partial
from pathlib import Path

from bot.play.app import App
from bot.play.games.occasions import FREE
from bot.play.games.rows import Setup
from bot.store.database import open_database
from engine import Game, catalogue, get_rules
from support.phone import Phone, lines_of, simulated


def _kind(pressed: str) -> str:
    """What a button id or a menu value was spent on."""
    action, *rest = pressed.split(":")[1:] if ":" in pressed else ["move", pressed]
    if action != "move":
        return action
    key = rest[-1]
    if re.fullmatch(r"(?:[2-9atjqk][shdc]\.?)+", key):
        return "card"
    if "." in key:
        return "shortcut"
    return "draw" if key == "d" else "home" if key.endswith("-f") else "waste" if key[0] == "w" else "table"


def _note_lines(phone: Phone, lines: list[int]) -> None:
    lines.append(lines_of(phone.message.components))


async def _measure(app: App, game: str, deals: int) -> None:
    rules, presses, picks, moves = get_rules(game), [], [], []
    kinds: Counter[str] = Counter()
    lines: list[int] = []
    for index in range(min(deals, catalogue.size(rules))):
        deal = catalogue.entry(rules, index)
        async with simulated(app) as env:
            guild = env.create_guild()
            phone = Phone(
                app, guild.add_member(env.create_user("player")), guild.create_text_channel("cards")
            )
            await app.saves.start(phone.actor.id, FREE, Setup(Game.start(rules, deal.deck), deal.line))
            await phone.slash("board")
            kinds.update(map(_kind, await phone.follow(deal.line, partial(_note_lines, phone, lines))))
        presses.append(phone.presses + phone.picks)
        picks.append(phone.picks)
        moves.append(len(deal.line))
    spent = ", ".join(f"{kind} {count / len(presses):.1f}" for kind, count in kinds.most_common())
    print(
        f"{game}: median {statistics.median(presses)} taps ({min(presses)} to {max(presses)}) over "
        f"{len(presses)} deals, for lines of {statistics.median(moves)} moves; "
        f"{statistics.mean(picks):.1f} a game are menu choices\n  mean presses a game: {spent}\n"
        f"  {sum(count <= 5 for count in lines) / len(lines):.1%} of {len(lines)} boards need at most 5 "
        "lines of a phone"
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
