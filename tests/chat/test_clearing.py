"""The games that clear, through the real client."""

from bot.play.games.actions import Do
from engine import Game
from support.phone import lines_of
from tests.support.world import do, enter_daily, look, step


async def test_a_button_names_its_cards(phone):
    await phone.slash("play", game="pyramid", deal=1)
    position = (await phone.session()).game.position
    pairs = [" + ".join(card.name for card in move.cards) for move in position.legal_moves()[1:]]
    assert pairs and list(phone.buttons) == [*pairs, "Draw", "Rules", "Hint", "More…"]
    assert lines_of(phone.message.components) <= 5


async def test_the_text_board_has_every_row_and_the_free_cards(app, phone):
    await app.players.change(phone.actor.id, text_board=True)
    text = (await phone.slash("play", game="Three Peaks", deal=1)).content
    assert "Row 1: 3 face down." in text and text.splitlines()[-1].count(" of ") == 10


async def test_help_lists_every_game_with_the_short_ones_first(phone):
    await phone.slash("help")
    await phone.press("All commands and games")
    labels = [option["label"] for option in phone.options]
    assert (
        labels[2:4] == ["Golf · Quick, 3 min", "Short Harp · Quick, 5 min"]
        and labels[-1] == "Spider (four suits) · Long, 15 min"
    )
    assert "TriPeaks" in (await phone.pick("tripeaks")).content


async def test_taking_back_costs_three_for_a_place_and_one_for_the_stock(app):
    session = await enter_daily(app, 1, "tripeaks")
    await app.players.change(1, auto=False)
    while session.game.position.face_down == 18:
        session = await step(app, session, session.game.position.legal_moves()[-1:])
    prices, start = (await look(app, session)).prices, Game.start(session.game.rules, session.game.deck)
    turned, drawn = 18 - session.game.position.face_down, start.unseen - session.unseen
    assert (prices[Do.UNDO], prices[Do.RESTART]) == (3 * turned, 3 * turned + drawn)
    ended = await do(app, session, Do.GIVE_UP)
    assert ended.result.points == 100 * session.game.position.home // 28
