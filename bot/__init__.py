"""The Discord bot and the `harp-bot` command. Only `engine` is a public library."""
