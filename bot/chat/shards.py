"""Which servers this process serves."""

import discord


def serves(client: discord.Client, server: int) -> bool:
    """Whether this process has the server's shard. Direct messages are server 0."""
    shards = getattr(client, "shard_ids", None)
    return shards is None or (server >> 22) % (client.shard_count or 1) in shards
