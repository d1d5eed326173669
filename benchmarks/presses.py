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

from bot.chat.controls import read_id
from bot.chat.moves import GROUP
from bot.play.app import App
from bot.play.games.occasions import FREE
from bot.play.games.rows import Setup
from bot.store.database import open_database
from engine import Game, Position, Rules, catalogue, coach, get_rules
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
    choices: list[int] = field(default_factory=list)
    """Of each board: its buttons and its menus' rows, without the last row, which is always the same."""
    turn_up_is_first: list[bool] = field(default_factory=list)
    """Of each board on which a move turns up a card: whether no other kind of move has a button before it."""


def _wins(rules: Rules, by_coach: bool) -> Iterator[tuple[Game, Moves]]:
    for index in range(catalogue.size(rules)):
        deal = catalogue.entry(rules, index)
        game = Game.start(rules, deal.deck)
        if not by_coach:
            yield game, deal.line
        elif (played := coach.play(game)).position.won:
            yield game, played.moves


def _turn_ups_come_first(phone: Phone, position: Position) -> bool | None:
    """None if no move turns up a card."""

    def turns_up(key: str) -> bool:
        is_a_single_move = "." not in key and key != "d" and not key.startswith(GROUP)
        return is_a_single_move and position.play(key).face_down < position.face_down

    ids = (read_id(button["custom_id"]) for button in phone.parts(2))
    on_buttons = [turns_up(args[-1]) for action, args in ids if action == "move"]
    in_menus = [turns_up(option["value"]) for option in phone.options]
    if not any(map(turns_up, map(str, position.legal_moves()))):
        return None
    return on_buttons[:1] == [True] and on_buttons == sorted(on_buttons, reverse=True) and not any(in_menus)


def _note_board(phone: Phone, counts: Counts, offers: list[int], position: Position) -> None:
    counts.lines.append(lines_of(phone.message.components))
    foot = phone.message.components[-1]["components"]
    counts.choices.append(len(phone.parts(2)) + len(phone.options) - len(foot))
    if (is_first := _turn_ups_come_first(phone, position)) is not None:
        counts.turn_up_is_first.append(is_first)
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
        f"{statistics.mean(counts.presses):.1f}",
        f"{statistics.median(counts.choices):g}",
        f"{statistics.quantiles(counts.choices, n=20)[-1]:g}",
        f"{statistics.mean(counts.turn_up_is_first or [True]):.1%}",
        f"{statistics.mean(count <= 5 for count in counts.lines):.1%} of {len(counts.lines):,}",
    )
    print(f"| {' | '.join(cells)} |", flush=True)


async def _run(games: list[str], deals: int, by_coach: bool) -> None:
    print(
        "| game | line | presses | played out | mean presses | median choices | 95th percentile "
        "| turning up comes first | boards within 5 lines |"
    )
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
