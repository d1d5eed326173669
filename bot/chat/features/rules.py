"""/rules: a game's page, and choosing house rules."""

from bot import render
from bot.chat.board import look_of, play_button
from bot.chat.calls import Call, Commands, Routes
from bot.chat.controls import Button, Menu, Option, Upload, button_id
from bot.chat.options import game_named, slash
from bot.chat.pages import Page
from bot.present.sheets import rules_text
from engine import Level, Rules, get_rules, house_rules, spelling_of
from engine.games import DEFAULT_GAME
from engine.wording import say


@slash("rules")
async def rules_command(call: Call, game: str = DEFAULT_GAME) -> None:
    await show_rules(call, game, Level.NORMAL)


async def show_rules(call: Call, game: str, level: str) -> None:
    rules = game_named(game, level)
    look = look_of(call.preferences)
    picture = Upload(
        "rules.png", await call.draw(render.rules_png, rules, look), say("guide.alt", game=rules)
    )
    buttons = [play_button(spelling_of(rules), level)]
    if rules.takes_house_rules:
        buttons.append(Button(say("house.button"), button_id("house", spelling_of(rules), level)))
    await call.reply.send(Page(rules_text(rules), [buttons], picture), private=True)


async def show_rules_of_board(call: Call, game_id: int, _revision: int) -> None:
    board = await call.app.boards.look(call.player, game_id)
    if board.extras.rules:
        await call.reply.note(say(board.extras.rules))
    else:
        await show_rules(call, spelling_of(board.game.rules), board.game.rules.level)


async def open_house_rules(call: Call, game: str, level: str) -> None:
    await call.reply.edit(_house_page(get_rules(game, level)))


async def change_house_rule(call: Call, game: str, level: str, name: str, value: str) -> None:
    changed = house_rules.applied(get_rules(game, level), house_rules.read(f"{name}={value}"))
    await call.reply.edit(_house_page(changed))


def _house_page(rules: Rules) -> Page:
    spelling = spelling_of(rules)
    menus = []
    for name, chosen in house_rules.values_of(rules).items():
        options = [
            Option(_capitalised(say(house_rules.phrase_of(name, value))), value, value == chosen)
            for value in house_rules.HOUSE_RULES[name].values
        ]
        menus.append(Menu(say("house.button"), button_id("house-rule", spelling, rules.level, name), options))
    text = say("house.choose", game=rules, spelling=spelling)
    return Page(text, [*menus, [play_button(spelling, rules.level, "house.play")]])


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


COMMANDS: Commands = (rules_command,)
ROUTES: Routes = {
    "rules": show_rules,
    "board-rules": show_rules_of_board,
    "house": open_house_rules,
    "house-rule": change_house_rule,
}
