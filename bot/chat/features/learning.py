"""/help, /rules and /tutorial."""

from bot import render
from bot.chat.features.options import game_named, slash
from bot.chat.interactions.call import Call, Commands
from bot.chat.interactions.desk import Route
from bot.chat.messages import ids
from bot.chat.messages.board import look_of
from bot.chat.messages.controls import play_button, puzzle_button
from bot.chat.messages.pages import Button, Page, Upload
from bot.present.guide import rules_text
from engine import Level
from engine.rules.games import DEFAULT_GAME
from engine.wording import say


@slash("help")
async def help_command(call: Call) -> None:
    await call.reply.send(
        Page(
            say("help.text"),
            [
                [
                    puzzle_button(),
                    play_button(),
                    Button(say("task.title"), ids.encode("tutorial")),
                ]
            ],
        ),
        private=True,
    )


@slash("rules")
async def rules_command(call: Call, game: str = DEFAULT_GAME) -> None:
    await show_rules(call, game, Level.NORMAL)


async def show_rules(call: Call, game: str, level: str) -> None:
    found, look = game_named(game, level), look_of(await call.app.players.get(call.player))
    picture = Upload(
        "rules.png", await call.draw(render.rules_png, found, look), say("guide.alt", game=found)
    )
    await call.reply.send(Page(rules_text(found), [[play_button(found.id, level)]], picture), private=True)


async def begin(call: Call) -> None:
    await call.open(await call.app.start.tutorial(call.player))


COMMANDS: Commands = (help_command, rules_command, slash("tutorial")(begin))
ROUTES = {"rules": Route(show_rules, str, str), "tutorial": Route(begin)}
