"""FreeCell through the real client."""

import random
from datetime import date

import pytest

from bot.play.contests.series import PUZZLES
from bot.store import games
from engine import Game, Move, Record
from engine.coach import Sight, examine
from engine.rules.cards import format_cards
from support.phone import lines_of
from tests.support.strategies import with_unseen_cards_swapped
from tests.support.tables import CLEARING, case
from tests.support.world import enter_daily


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
        (await phone.session()).lines[0], lambda _: lines.append(lines_of(phone.message.components))
    )
    assert "You won" in phone.message.content and max(lines) == 5


def test_a_review_does_not_call_a_win_that_is_hard_to_find_a_loss():
    before, move = Game.new("freecell", number=617), Move.parse("4-c")
    assert examine(Sight.of(before), (move,), before.play([move]).view).played == 1


@pytest.mark.parametrize(
    ("number", "words"),
    [
        (617, "Microsoft deal 617\n"),
        (11982, "cannot be won"),
        (32001, "maybe unwinnable"),
        (2**31, "beyond Microsoft's numbers"),
    ],
)
async def test_the_board_says_whose_number_it_is(phone, number, words):
    assert words in (await phone.slash("play", game="freecell", deal=number)).content


async def paste(phone, text):
    box = await phone.actor.slash(phone.channel, "play", paste=True)
    phone.message = (await phone.actor.submit_modal(box, {"text": text})).response
    return phone.message.content


def board_text(position):
    cells = " ".join(str(card or "-") for card in position.cells)
    homes = " ".join(
        f"{suit}-{'0A23456789TJQK'[n]}" for suit, n in zip("SHDC", position.foundations, strict=True)
    )
    return "\n".join(
        [
            f"FC: {cells}",
            f"Founds: {homes}",
            *(f": {format_cards(up)}" for _, up in reversed(position.columns)),
        ]
    )


async def test_a_pasted_game_is_played_and_counts_nowhere(app, phone):
    assert "pasted" in await paste(phone, board_text(Game.new("freecell", number=1).position) + "\n1a")
    await phone.slash("move", moves="ｕｎｄｏ")
    assert (await phone.session()).game.steps == ()
    assert "You won" in await paste(phone, case("harp", "a win").to_json())
    assert (await app.standings.stats(phone.actor.id)).tallies == []
    assert "one game at a time" in await paste(phone, f"{case('harp', 'a win').to_json()}\n" * 2)


async def test_a_copy_of_an_open_contest_is_refused_until_it_closes(app, phone):
    played = (await enter_daily(app, 5, "freecell")).game.play("1-c 2-c 3-c")
    harp = (await enter_daily(app, 5)).game
    guess = with_unseen_cards_swapped(harp, random.Random(1))
    puzzle = (await app.dailies.prepare(PUZZLES, date(2026, 3, 4))).game
    copies = board_text(played.position), Record.of(guess).to_json(), Record.of(puzzle).to_json()
    for name in CLEARING:
        dealt = (await enter_daily(app, 5, name)).game
        copies += (Record.of(with_unseen_cards_swapped(dealt, random.Random(1))).to_json(),)
        assert "pasted" in await paste(phone, Record.of(Game.new(name, number=1)).to_json())
    for moment, words in (("2026-03-05 01:59", "still open"), ("2026-03-05 02:00", "pasted")):
        app.clock.set(moment)
        for text in copies:
            assert words in await paste(phone, text)


async def test_with_the_text_board_a_refusal_is_spoken(app, phone):
    await app.players.change(phone.actor.id, text_board=True)
    await phone.slash("play", game="freecell", deal=617)
    refusal = (await phone.slash("move", moves="queen of hearts to 2 of clubs")).content
    assert "No column ends in 2 of clubs" in refusal and not set(refusal) & set("♠♥♦♣")
