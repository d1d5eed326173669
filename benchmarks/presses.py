"""The presses that a win takes through the real buttons, with a menu choice as one.

It follows the solver's lines, or with --coach the coach's wins, which are nearer to a person's.
"""

import argparse
import asyncio
import itertools
import statistics
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from bot.play.app import App
from bot.play.games.occasions import FREE
from bot.play.games.rows import Setup
from bot.store.database import open_database
from engine import Game, Move, Pile, Rules, catalogue, coach, get_rules
from engine.rules.moves import Moves
from engine.wording import say
from support.phone import Phone, lines_of, simulated
from support.walker.searcher import RepeatableSearcher


@dataclass
class Counts:
    presses: list[int] = field(default_factory=list)
    until_played_out: list[int] = field(default_factory=list)
    """For a player who presses Play it out as soon as it is offered."""
    lines: list[int] = field(default_factory=list)
    all_on_buttons: list[bool] = field(default_factory=list)


def _wins(rules: Rules, by_coach: bool) -> Iterator[tuple[Game, Moves]]:
    for index in range(catalogue.size(rules)):
        deal = catalogue.entry(rules, index)
        game = Game.start(rules, deal.deck)
        if not by_coach:
            yield game, deal.line
        elif (played := coach.play(game)).position.won:
            yield game, played.moves


def _is_a_table_move(value: str) -> bool:
    """Whether a menu's value is a single move, and no borrowing from home."""
    return "." not in value and "group" not in value and Move.parse(value).source is not Pile.FOUNDATION


def _note_board(phone: Phone, counts: Counts, offers: list[int]) -> None:
    counts.lines.append(lines_of(phone.message.components))
    counts.all_on_buttons.append(not any(_is_a_table_move(option["value"]) for option in phone.options))
    if say("button.play-out") in phone.buttons:
        offers.append(phone.presses + 1)


async def _measure(app: App, rules: Rules, deals: int, by_coach: bool) -> None:
    counts = Counts()
    for game, line in itertools.islice(_wins(rules, by_coach), deals):
        async with simulated(app) as env:
            guild = env.create_guild()
            phone = Phone(
                app, guild.add_member(env.create_user("player")), guild.create_text_channel("cards")
            )
            await app.saves.start(phone.actor.id, FREE, Setup(game))
            await phone.slash("board")
            offers: list[int] = []
            await phone.follow(line, partial(_note_board, phone, counts, offers))
        counts.presses.append(phone.presses)
        counts.until_played_out.append(min([*offers, phone.presses]))
    cells = (
        f"`{rules.id}`",
        "coach" if by_coach else "solver",
        f"{statistics.median(counts.presses):g} ({min(counts.presses)}–{max(counts.presses)})",
        f"{statistics.median(counts.until_played_out):g}",
        f"{statistics.mean(counts.all_on_buttons):.1%}",
        f"{statistics.mean(count <= 5 for count in counts.lines):.1%} of {len(counts.lines):,}",
    )
    print(f"| {' | '.join(cells)} |", flush=True)


async def _run(games: list[str], deals: int, by_coach: bool) -> None:
    print("| game | line | presses | played out | every table move on a button | boards within 5 lines |")
    with tempfile.TemporaryDirectory() as folder:
        db = await open_database(str(Path(folder) / "harp.db"))
        app = await App.open(db, searcher=RepeatableSearcher())
        try:
            for game in games:
                await _measure(app, get_rules(game), deals, by_coach)
        finally:
            await app.close()
            await db.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=["big-harp", "harp"])
    parser.add_argument("--deals", type=int, default=30)
    parser.add_argument("--coach", action="store_true")
    arguments = parser.parse_args()
    asyncio.run(_run(arguments.games, arguments.deals, arguments.coach))
