"""FreeCell through the real client."""

from bot.store import games
from engine import Game, Move
from engine.coach import examine
from support.phone import lines_of


async def test_a_deal_number_is_microsofts(phone):
    await phone.slash("play", game="freecell", deal=617)
    columns = (await phone.session()).game.position.columns
    assert " ".join(str(up[0]) for _, up in columns) == "7D AD 5C 3S 5S 8C 2D AH"
    assert "Draw" not in phone.buttons and "J♦→cell" in phone.buttons


async def test_cells_are_pressed_and_typed(phone):
    await phone.slash("play", game="freecell", deal=617)
    await phone.press("Q♥→cell")
    await phone.slash("move", moves="1-c c1-2")
    position = (await phone.session()).game.position
    assert [card and str(card) for card in position.cells] == [None, "JD", None, None]
    assert str(position.columns[1].up[-1]) == "QH"


async def test_whatever_needs_a_stock_says_that_there_is_none(phone):
    await phone.slash("play", game="freecell", deal=617)
    for typed in ("draw", "d", "stock"):
        assert "FreeCell has no stock." in (await phone.slash("move", moves=typed)).content


async def test_a_card_that_can_go_home_has_a_button_before_any_cell_move(phone):
    for deal in range(1, 30):
        await phone.slash("play", game="freecell", deal=deal)
        assert lines_of(phone.message.components) <= 5
        assert not [option for option in phone.options if option["value"].endswith("-f")]
        await phone.app.saves.discard((await phone.session()).id)


async def test_a_whole_game_stays_within_five_lines(phone, database):
    await games.next_turn(database, phone.actor.id, "freecell", "hard", 0)
    await phone.slash("play", game="freecell", level="hard")
    lines = []
    await phone.follow(
        (await phone.session()).lines[0], lambda: lines.append(lines_of(phone.message.components))
    )
    assert "You won" in phone.message.content and max(lines) == 5


def test_a_review_does_not_call_a_win_that_is_hard_to_find_a_loss():
    before, move = Game.new("freecell", number=617), Move.parse("4-c")
    assert examine(before.view, move, before.play([move]).view, False).played == 1
