"""A press counts once, whatever happens to the process."""

import asyncio
import random
import re
import sqlite3
from contextlib import closing, suppress

import pytest

from support.loopback.player import Player, buttons, move_count, move_labels
from support.loopback.process import until
from support.loopback.server import EPHEMERAL, Fault

SINGLE_MOVE = re.compile(r"d|(\d+|w|f[shdc])-(f|\d+)(x\d+)?")


def stored_game(bot, player):
    """How many moves the deal made by itself, and the player's own steps."""
    with closing(sqlite3.connect(bot.database)) as connection:
        query = "SELECT dealt_moves, steps FROM games WHERE player = ?"
        dealt, steps = connection.execute(query, (player.id,)).fetchone()
    return dealt, [step.split() for step in steps.split(",") if step][1 if dealt else 0 :]


def stored_steps(bot, player):
    return stored_game(bot, player)[1]


async def test_a_start_registers_commands_and_logs_the_invite_link(bot, discord, board):
    assert {"play", "board", "move", "rules", "help"} <= {command["name"] for command in discord.commands}
    assert "https://discord.com/oauth2/authorize?client_id=" in bot.log
    assert "WARNING" not in bot.log
    assert board["attachments"][0]["size"] > 1000


async def test_a_double_press_makes_one_move(bot, player, board):
    for moves in range(1, 6):
        both = [await player.send_press(board, "Draw") for _ in range(2)]
        first, board = [await press.reply() for press in both]
        assert buttons(first) == buttons(board)
        assert sum("out of date" in reply["content"] for reply in (first, board)) == 1
        assert len(stored_steps(bot, player)) == moves


async def test_buttons_work_after_a_kill_between_two_presses(bot, player, board):
    drawn = await player.press(board, "Draw")
    bot.kill()
    await bot.start()
    assert buttons(await player.press(board, "Draw")) == buttons(drawn)
    assert move_count(await player.press(drawn, "Undo")) == move_count(board)


class Witness:
    """Plays without pause, and remembers the move of each press that it was shown the result of."""

    def __init__(self, player, board, chance):
        self.player, self.board, self.chance = player, board, chance
        self.shown, self.pending = [], None

    async def press(self):
        # A press that got no answer is made again, as a person would.
        keys = {label: button.rpartition(":")[2] for label, button in buttons(self.board).items()}
        single_moves = [label for label in move_labels(self.board) if SINGLE_MOVE.fullmatch(keys[label])]
        self.pending = self.pending or self.chance.choice(single_moves)
        self.board = await self.player.press(self.board, self.pending)
        self.shown.append(keys[self.pending])
        self.pending = None

    async def play(self):
        while True:
            await self.press()


@pytest.mark.slow
async def test_kills_at_random_moments_lose_nothing_and_repeat_nothing(bot, discord):
    chance, discord.deadline, discord.checking = random.Random(1), 60, False
    await bot.start()
    players = [Player(discord, number) for number in range(1, 4)]
    witnesses = [Witness(p, await p.command("play", level="easy", deal=p.id), chance) for p in players]
    saved_but_unshown = 0
    for _ in range(40):
        playing = [asyncio.create_task(witness.play()) for witness in witnesses]
        await asyncio.sleep(chance.uniform(0, 0.08))
        bot.process.kill()
        for task in playing:
            task.cancel()
        for task in playing:
            with suppress(asyncio.CancelledError):
                await task
        await bot.start()
        for witness in witnesses:
            ahead = len(stored_steps(bot, witness.player)) - len(witness.shown)
            assert ahead in (0, 1)
            saved_but_unshown += ahead
            await witness.press()
            dealt, steps = stored_game(bot, witness.player)
            assert [step[0] for step in steps] == witness.shown
            assert move_count(witness.board) == dealt + sum(map(len, steps))
    assert saved_but_unshown, "no kill fell between a commit and its reply"


async def test_sigterm_finishes_the_presses_in_hand(bot, discord, player, board):
    # The first reply fails, so this one arrives only if the bot stays to send it again.
    discord.deadline = 60
    held = Fault("callback", 503, release=asyncio.Event())
    discord.faults.append(held)
    in_hand = await player.send_press(board, "Draw")
    await held.met.wait()
    bot.process.terminate()
    await until(lambda: "Stopping" in bot.log)
    refused = await player.press(board, "Hint")
    held.release.set()
    assert ("restarting" in refused["content"], refused["flags"] & EPHEMERAL) == (True, EPHEMERAL)
    assert move_count(await in_hand.reply()) >= 1
    assert await bot.exit_status() == 0
    assert not bot.database.with_name("harp.db-wal").exists()


async def test_players_who_press_in_the_same_instant_each_read_their_own_language(bot, discord):
    await bot.start()
    discord.locales = {21: "de", 22: "fr", 23: "ru", 24: "en-US"}

    async def alt_after_a_draw(player, draw):
        board = await player.press(await player.command("play", deal=9003), draw)
        return board["attachments"][0]["description"]

    players = [Player(discord, number) for number in discord.locales]
    alts = await asyncio.gather(*map(alt_after_a_draw, players, ("Ziehen", "Piocher", "Взять", "Draw")))
    words = ("Talon", "Pioche", "Колода", "Stock")
    assert [[word for word in words if word in alt] for alt in alts] == [[word] for word in words]
