"""The yardstick: a discord.py bot that answers every press with one ready-made board picture."""

import io
import os
import sys
from pathlib import Path

import discord

from support.loopback.launch import aim_at_loopback


class BareBot(discord.Client):
    def __init__(self, picture: bytes) -> None:
        super().__init__(intents=discord.Intents(guilds=True))
        self._picture = picture

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.message:
            file = discord.File(io.BytesIO(self._picture), "board.png")
            await interaction.response.edit_message(attachments=[file])
        else:
            view = discord.ui.View().add_item(discord.ui.Button(label="Draw", custom_id="bare:move:d"))
            view.stop()
            await interaction.response.send_message("A bare board, 0 moves.", view=view)


if __name__ == "__main__":
    aim_at_loopback(int(sys.argv[1]))
    BareBot(Path("board.png").read_bytes()).run(os.environ["DISCORD_TOKEN"])
