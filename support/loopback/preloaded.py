"""Importing this does what every start of the bot does before it opens anything."""

import bot.admin.serve
import bot.cli.start
import bot.render

bot.render.warm_up()
