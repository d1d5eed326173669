"""A maintainer's commands, which make the files in `assets`. They are not installed with the bot."""
