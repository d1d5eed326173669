"""`python -m support.loopback.launch PORT [ARGUMENT…]` is `harp-bot`, with Discord's addresses replaced."""

import os
import random
import sys

from bot import chance


def aim_at_loopback(port: int) -> None:
    import discord
    import yarl

    chance.source = random.Random(os.environ.get("LOOPBACK_SEED"))
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")


if __name__ == "__main__":
    from bot.cli import main

    aim_at_loopback(int(sys.argv[1]))
    sys.exit(main(sys.argv[2:]))
