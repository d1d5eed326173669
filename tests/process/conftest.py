import os

import pytest

from support.loopback.player import Player
from support.loopback.server import TOKEN, Discord


@pytest.fixture
async def discord():
    if os.name != "posix":
        pytest.skip("needs signals and process groups")
    async with Discord() as stand_in:
        yield stand_in
    assert not stand_in.misfits


@pytest.fixture
async def bot(discord, tmp_path):
    """Not started yet. Whatever the test does to it, its log must show no traceback and no token."""
    from support.loopback.forked import ForkedBot  # Windows cannot import it

    async with ForkedBot(discord, tmp_path) as process:
        yield process
    assert "Traceback" not in process.log, process.log
    assert TOKEN not in process.log


@pytest.fixture
def player(discord):
    return Player(discord, 11)


@pytest.fixture
async def board(bot, player):
    """A new game's message, on the running bot."""
    await bot.start()
    return await player.command("play", level="easy", deal=1)
