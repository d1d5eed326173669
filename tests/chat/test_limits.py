"""No page can be built that Discord would refuse, and none loses a control by being fitted."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.chat.board import board_page
from bot.chat.controls import Button, Menu, Option, Upload
from bot.chat.limits import OVERFLOW
from bot.chat.pages import Page
from bot.play.games.actions import Choose
from bot.present.labels import read_command
from engine import Game
from engine.wording import Language, in_language, languages
from support.loopback.limits import excess
from tests.chat.test_messages import board_of
from tests.support.tables import table

LABELS = st.builds(
    lambda middle, size: f"{'a' * size}{middle}{'z' * size}", st.integers(0, 3), st.integers(0, 90)
)


def as_request(page):
    parts = page.as_edit()
    files = [{"description": file.description} for file in parts["attachments"]]
    return {"content": parts["content"], "components": parts["view"].to_components(), "attachments": files}


def reachable(rows):
    """The label of each control, by the id that pressing or picking it leads to."""
    found = {}
    for row in rows:
        if isinstance(row, Menu):
            prefix = "" if f":{OVERFLOW}:" in row.id else f"{row.id}:"
            found |= {prefix + option.value: option.label for option in row.options}
        else:
            found |= {button.id: button.label for button in row}
    return found


@given(st.lists(st.tuples(st.booleans(), st.lists(LABELS, max_size=30)), max_size=9), st.integers(1, 3000))
async def test_any_page_fits_and_keeps_every_control_apart(shapes, size):
    rows, room = [], 60
    for at, (is_menu, labels) in enumerate(shapes):
        labels = [f"{label[:40]}{at}.{n}{label[40:]}" for n, label in enumerate(labels[:room])]
        room -= len(labels)
        options = [Option(label, str(n), detail=label) for n, label in enumerate(labels)]
        buttons = [Button(label, f"h1:b:{at}:{n}") for n, label in enumerate(labels)]
        rows.append(Menu("x" * size, f"h1:m:{at}", options) if is_menu else buttons)
    page = Page("x" * size, rows, Upload("a.png", b"", "x" * size))
    assert excess(as_request(page)) is None
    shown = reachable(page.rows)
    assert list(shown) == list(reachable(rows)) and len(set(shown.values())) == len(shown)


async def test_a_control_that_went_into_a_menu_still_works(phone, monkeypatch):
    monkeypatch.setattr("bot.chat.limits.ROWS", 2)
    await phone.slash("play", deal=1)
    await phone.press("Draw")
    await phone.press("More…")
    await phone.pick(next(option["value"] for option in phone.options if option["label"] == "Give up"))
    await phone.press("Yes, give up")
    assert "Game over" in phone.message.content


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("text_board", [False, True])
async def test_more_has_give_up_in_a_last_pass_with_a_step_to_redo(app, phone, language, text_board):
    await app.players.change(phone.actor.id, language=language, text_board=text_board)
    await phone.slash("daily", game="forty-thieves")
    await phone.slash("move", moves="d d")
    await phone.slash("move", moves="undo")
    for action in ("more", "ask-give-up", "give-up"):
        await phone.press(
            custom_id=next(b["custom_id"] for b in phone.parts(2) if f"h1:{action}:" in b["custom_id"])
        )
    assert not await app.saves.open_games(phone.actor.id)


def test_a_spoken_label_that_is_too_long_is_written_short_and_can_be_typed():
    stock = " ".join(["2S"] * 12 + ["TH", "3S", "TH"])
    position = table("harp", "JC", "2C | JC", stock=stock, fill="5S")
    with in_language(Language("es")):
        board = board_of(Game.at(position, stock_seen=True), text=True)
        buttons = [button for button in board_page(board).rows[-2] if ".w-" in button.id]
        assert len({button.label for button in buttons}) == 2
        assert any("10♥→J♣(2)" in button.label for button in buttons)
        for button in buttons:
            assert len(button.label) <= 80
            assert read_command(button.label, board) == Choose(button.id.rpartition(":")[2])
