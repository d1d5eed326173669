import json

import pytest

from bot.play.games.tutorial import tasks
from engine import GAMES


async def test_settings_change_the_board(phone):
    classic = await (await phone.slash("play", deal=1)).attachments[0].read()
    await phone.slash("settings")
    await phone.pick("four-colour")
    await phone.press("Private by default: off")
    assert await (await phone.slash("board")).attachments[0].read() != classic
    await phone.slash("settings")
    await phone.press("Text board: off")
    await phone.press("Automatic moves: on")
    board = await phone.slash("play", game="big-harp", deal=3)
    assert board.ephemeral and not board.attachments and "olumn 10" in board.content
    assert not (await phone.app.players.get(phone.actor.id)).auto


async def test_forget_asks_and_offers_an_export(app, phone):
    board = await phone.slash("play", deal=1)
    assert "code made from your id" in (await phone.slash("forget")).content
    export = json.loads(await (await phone.press("Export my data")).attachments[0].read())
    assert [game["status"] for game in export["games"]] == ["open"] and "record" not in export["games"][0]
    await phone.press("Delete everything")
    phone.message = board
    assert "no longer stored" in (await phone.press("Draw")).content


async def test_the_tutorial_takes_a_dozen_presses_and_forgives_a_wrong_one(phone):
    await phone.slash("tutorial")
    assert "That move is for later" in (await phone.press("Draw")).content
    for number, (_, move) in enumerate(tasks(), 1):
        assert f"Tutorial {number}/12" in phone.message.content
        await phone.press(
            custom_id=next(b["custom_id"] for b in phone.parts(2) if b["custom_id"].endswith(f":{move}"))
        )
    assert len(tasks()) == 12
    assert "Easy" in (await phone.press("Play an Easy game")).content
    for label in ("Draw", "More…", "Give up", "Yes, give up"):
        assert (await phone.app.standings.stats(phone.actor.id)).tallies == []
        phone.message = await phone.press(label) if label != "Draw" else await phone.slash("move", moves="d")
    assert [tally.games for tally in (await phone.app.standings.stats(phone.actor.id)).tallies] == [1]


@pytest.mark.parametrize("game", GAMES)
async def test_rules_come_with_a_picture(phone, game):
    message = await phone.slash("rules", game=game)
    assert GAMES[game].name.split()[0] in message.content and message.attachments


async def test_help_names_every_command_and_all_work_anywhere(env, phone, channel):
    assert (await phone.slash("help")).content.count("</") <= 2 and len(phone.options) <= 5
    text = (await phone.press("All commands and games")).content
    for command in env.bot.tree.get_commands():
        assert command.name == "help" or f"/{command.name}" in text
        registered = command.to_dict(env.bot.tree)
        anywhere = {"server": ([0], [0]), "challenge": ([0, 2], [0, 1])}.get(
            command.name, ([0, 1, 2], [0, 1])
        )
        assert (registered["contexts"], registered["integration_types"]) == anywhere
    assert not (env.bot.intents.members or env.bot.intents.message_content or env.bot.intents.presences)
    found = await phone.actor.autocomplete(channel, "play", "game", "solitaire")
    assert found[0]["value"] == "klondike-1" and "one deck" in found[0]["name"]
    assert "no game" in (await phone.slash("play", game="bridge")).content
