"""What must hold of every board's whole message."""

import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.chat.board import board_page, control
from bot.chat.client import ROUTES
from bot.chat.controls import Menu, board_id
from bot.chat.moves import GROUP
from bot.chat.routing import parameters_of, takes
from bot.play.games.actions import Choose
from bot.play.games.occasions import FREE
from bot.play.games.session import Session
from bot.play.games.snapshot import snapshot_of
from bot.play.games.winning import TO_WIN
from bot.play.players import Preferences
from bot.present.labels import choice_labels, read_command
from engine import GAMES, Game, read_moves
from engine.choices import Kind
from engine.hints import plan_for
from engine.wording import say
from support.phone import phone_lines, word_count
from tests.support.strategies import games, starts, with_unseen_cards_swapped
from tests.support.tables import table

few = settings(max_examples=10)
by_game = pytest.mark.parametrize("name", GAMES)


def board_of(game, *, text=False, hinted=False):
    plan = plan_for(game.position, game.unseen) if hinted else None
    return snapshot_of(
        Session(1, 1, TO_WIN, FREE, game, game.unseen, 0, plan=plan), Preferences(text_board=text), 0
    )


def labels(page):
    return [part.label for row in page.rows for part in (row.options if isinstance(row, Menu) else row)]


@by_game
@few
@given(data=st.data(), rng=st.randoms(), text=st.booleans(), hinted=st.booleans())
def test_no_part_of_a_message_changes_when_unseen_cards_are_swapped(name, data, rng, text, hinted):
    game = data.draw(games(name))
    one, other = (board_of(g, text=text, hinted=hinted) for g in (game, with_unseen_cards_swapped(game, rng)))
    assert one == other
    assert replace(board_page(one), as_text=None) == replace(board_page(other), as_text=None)


@by_game
@few
@given(data=st.data(), text=st.booleans())
def test_labels_differ_fit_and_can_be_typed(name, data, text):
    game = data.draw(games(name) | starts(GAMES[name]).map(Game.at))
    board = board_of(game, text=text)
    page = board_page(board)
    shown = labels(page)
    assert len(set(shown)) == len(shown) and all(
        0 < len(label.strip()) <= 80 for label in shown if label[-1] != "…"
    )
    assert (
        len(page.text) <= 2000
        and len(page.rows) <= 5
        and all(row.options for row in page.rows if isinstance(row, Menu))
    )
    assert [button.label for button in page.rows[-1]][-3:] == [
        "Undo" if game.steps else "Rules",
        "Hint",
        "More…",
    ]
    assert word_count(page.text) <= 25 or text
    buttons = [button for row in page.rows if not isinstance(row, Menu) for button in row]
    assert len({button.id for button in buttons}) == len(buttons)
    assert sum(bool(re.search(":(d|draw-on|draw-rest)(:[0-9]+:[0-9]+)?$", b.id)) for b in buttons) <= 2
    for grey in (button.label for button in buttons if not button.enabled):
        assert grey == "Empty" or (grey == "Deal" and ("Fill the gap" in page.text or not game.steps))
    assert not (text and re.search("[♠♥♦♣→]", "".join(shown)))
    assert (
        text
        or phone_lines(None if isinstance(row, Menu) else [b.label for b in row] for row in page.rows) <= 5
    )
    for button in (button for button in buttons if GROUP not in button.id):
        command = read_command(button.label, board)
        assert button.id == (
            board_id(board, "move", command.key)
            if isinstance(command, Choose)
            else control(board, command).id
        )
    for choice in board.choices:
        if choice.kind is Kind.MOVE:
            assert read_moves(game.position, say(choice_labels(board)[choice.key])) == (choice.play.move,)


def test_twins_get_a_place_and_no_other_card_does():
    game = Game.at(table("harp", "7H", "8S", "2C | 8S", "9D", "AC", waste="7H", fill="2D"))
    assert labels(board_page(board_of(game)))[:-4] == [
        "8♠(3)→9♦", "7♥(1)→8♠(2)", "7♥(1)→8♠(3)", "8♠(2)→9♦", "A♣→home", "A♣→2♦", "7♥(waste)→8♠(2)",
        "7♥(waste)→8♠(3)",
    ]  # fmt: skip


def test_the_text_board_says_nothing_twice():
    page = board_page(board_of(Game.new("harp", number=1).play("d"), text=True, hinted=True))
    assert [page.text.count(word) for word in ("Harp", "Hint:", "Stock:")] == [1] * 3
    assert not re.search("[♠♥♦♣→]", page.text)


def test_the_fanned_cards_of_a_draw_of_three_show_their_suits():
    def picture(waste):
        return board_page(board_of(Game.at(table("klondike-3", waste=waste)))).upload.data

    assert len({picture(waste) for waste in ("7H 8S 2C", "7D 8S 2C", "7H 8C 2C")}) == 3


RELEASED = {
    "accept": "i", "again": "ii", "ask-give-up": "ii", "ask-restart": "ii", "back": "iii", "cancel": "",
    "choose": "isi",
    "daily": "ss", "draw-on": "ii", "duel": "i", "erase": "", "export": "ii", "finish": "ii",
    "give-up": "ii", "hint": "ii",
    "leaderboard": "s", "more": "ii", "move": "iis", "new": "ss",
    "outlook": "ii",
    "places": "sisssi", "ranks-of": "isss", "ranks-in": "isss", "post-now": "",
    "pick": "iis", "redo": "ii", "replace": "iisss", "replay": "ii", "restart": "ii",
    "resume": "si",
    "review": "ii", "rules": "ss", "share": "ii", "show": "ii", "stock": "ii", "style": "ss",
    "switch": "si", "takeout": "",
    "tutorial": "", "type": "ii", "typed": "iis", "undo": "ii",
    "go-back": "ii", "ranks": "ii", "same": "ii", "puzzle": "s", "another": "ii", "solve": "si",
    "solving": "si",
    "unremind": "", "decline": "i", "rematch": "i", "moment": "ii", "from-move": "ii",
    "tell": "ii", "answer": "iiss", "board-rules": "ii", "house": "ss", "house-rule": "ssss",
    "practise": "ss", "alike": "ii", "solution": "ii", "stepping": "iii", "draw-rest": "ii",
    "play-out": "ii", "pick-stock": "iis",
    "pasted": "ss", "game": "s", "coach": "ss", "language": "s", "leave": "", "leave-all": "",
    "zone": "s", "stop-posting": "", "stop-pinging": "", "warn": "iis", "come-back": "",
    "daily-anyway": "ss", "help": "", "tie": "sssi", "post-ranks": "sss", "join": "i",
    "champions": "", "set-up": "", "set-up-sent": "sss", "no-champions-role": "",
    "follow": "ii", "pick-3": "iis", "pick-4": "iis",
}  # fmt: skip


def test_every_button_id_is_pinned_with_its_arguments():
    """An action may be retired, but never changed or used again: messages in Discord hold ids for ever."""
    assert not {"keep", "lesson", "from", "page", "puzzle-rules", "unfeature"} & set(ROUTES)
    assert set(ROUTES) == set(RELEASED)
    for action, kinds in RELEASED.items():
        taken = "".join(one.annotation.__name__[0] for one in parameters_of(ROUTES[action]))
        assert taken.startswith(kinds) and takes(ROUTES[action], len(kinds)), action
