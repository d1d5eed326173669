"""Which moves get a button, what shortcuts say, and the presses that they save."""

from dataclasses import replace

import pytest

from bot.chat.board import board_rows, more_panel
from bot.chat.controls import Menu
from bot.play.games.occasions import FREE, SPARRING
from bot.play.games.rows import Setup
from bot.play.games.session import Session
from bot.play.games.snapshot import snapshot_of
from bot.play.games.winning import TO_WIN
from bot.play.players import Preferences
from bot.present.steps import short_last_text
from engine import Game, catalogue, get_rules, solver
from engine.building.laws import wanted_home
from engine.choices import Kind
from engine.family import family_of
from engine.notation.records import read_start
from engine.rules.cards import format_cards
from engine.rules.moves import format_moves
from tests.support.tables import table


def shown(position):
    """The move buttons, and the menus by their prompts, of a diagram whose stock the player has seen."""
    session = Session(1, 1, TO_WIN, FREE, Game.at(position, stock_seen=True), 0, 0)
    rows = board_rows(snapshot_of(session, Preferences(auto=False), 0))
    assert len(rows) <= 5
    buttons = [button.label for row in rows[:-1] if not isinstance(row, Menu) for button in row]
    return buttons, {row.prompt: row.options for row in rows if isinstance(row, Menu)}


def labels(options):
    return [option.label for option in options]


async def opened(app, phone, position):
    await app.players.change(phone.actor.id, auto=False)
    await app.saves.start(phone.actor.id, FREE, Setup(Game.at(position)))
    await phone.slash("board")


def test_the_stock_has_buttons_for_its_next_three_cards_and_a_menu_in_order():
    position = table("harp", "8S", "4D", stock="7H 7D 2C 3S 9C 3C 7H", waste="QC", redeals=2, fill="KC")
    buttons, menus = shown(position)
    assert buttons == ["Draw 7♥→8♠", "Skip 1, 7♦→8♠", "Skip 3, 3♠→4♦"]
    assert labels(menus["Later in the stock (2)"]) == ["Skip 5, 3♣→4♦", "Skip 6, 7♥→8♠"]


def test_the_tables_moves_come_first_and_taking_a_run_apart_is_one_of_them():
    columns = "QH JC", "QD", "9S 8H", "9C", "6D 5C", "6H", "3S 2H", "3C", "2C | TD"
    buttons, menus = shown(table("harp", *columns, stock="4H " * 12, waste="KC", redeals=2))
    assert buttons[:6] == ["J♣→Q♦", "8♥→9♣", "9♣→10♦", "5♣→6♥", "2♥→3♣", "10♦→J♣"]
    assert list(menus) == ["Later in the stock (10)"] and len(buttons) == 8


def test_more_than_two_borrowings_stand_behind_one_control():
    two = table("harp", "8S", "6D", home=(5, 0, 7, 0, 0, 0, 0, 0), fill="KC")
    assert shown(two) == (["5♠(home)→6♦", "7♥(home)→8♠"], {})
    buttons, menus = shown(replace(two, foundations=(5, 0, 7, 0, 7, 0, 0, 0)))
    assert not buttons
    assert labels(menus["Back from home (3)…"]) == ["5♠(home)→6♦", "7♥(home)→8♠", "7♦(home)→8♠"]


@pytest.mark.parametrize(
    ("redeals", "stock", "label"),
    [
        (2, "2C 3C", "Start pass 2, skip 3, 7♥→8♠"),
        (1, "", "⚠ Last pass, bury 1, 7♥→8♠"),
        (0, "2C 3C 7D", "⚠ Bury 2, 7♦→8♠"),
    ],
)
def test_a_shortcut_says_what_it_costs(redeals, stock, label):
    position = table("harp", "8S", stock=stock, waste="4C 7H 5C", redeals=redeals, fill="KC")
    assert shown(position) == ([label], {})


def test_a_menu_says_which_shortcuts_put_cards_out_of_reach():
    _, menus = shown(table("harp", "8S", stock="7H 7D 7H 2C 7D", waste="4C", fill="KC"))
    (option,) = menus["Later in the stock (1)"]
    assert option.detail == "4 cards go to the waste and will not come round again."


async def test_a_chain_home_names_its_last_card_and_the_count(phone, app):
    start = {"columns": ["KS", "QS JS", "KH", "KD", "KC", "", ""], "stock": "QC QH QD"}
    position = read_start(get_rules("klondike-1"), start)
    await opened(app, phone, position)
    await phone.press("K♠→home (3 cards)")
    assert (await phone.session()).game.position.home == position.home + 3


async def near_the_end(app, phone, occasion):
    """A game of Harp one press before its last card is shown."""
    for index in range(catalogue.size(get_rules())):
        deal = catalogue.entry(get_rules(), index)
        start = Game.start(get_rules(), deal.deck)
        stages = list(start.play_steps((move,) for move in deal.line).stages())
        known = next(stage for stage in stages if not stage.unshown)
        if not known.position.won and not family_of(known.rules).finish(known.position, 0):
            break
    moves = known.move_count
    app.searcher.quick_answer = lambda position: solver.solve(position, solver.Budget(positions=100_000))
    session = await app.saves.start(phone.actor.id, occasion, Setup(start))
    await app.saves.commit(session, session.advanced(start.play(deal.line[: moves - 1])))
    await app.players.change(phone.actor.id, auto=False)
    await phone.slash("board")
    assert "Play it out (counts as a hint)" not in phone.buttons
    await phone.slash("move", moves=str(deal.line[moves - 1]))


async def test_a_free_game_can_be_played_out_once_every_card_is_known_and_that_is_a_hint(app, phone):
    await near_the_end(app, phone, FREE)
    message = await phone.press("Play it out (counts as a hint)")
    assert "You won" in message.content and "1 hint" in message.content


async def test_a_scored_game_cannot_be_played_out_and_shows_its_points(app, phone):
    await near_the_end(app, phone, SPARRING)
    home = (await phone.session()).game.position.home
    assert f"**Harp** · {100 * home // 104} points" in phone.message.content
    assert not [label for label in phone.buttons if "out" in label]
    assert (
        "cannot finish by itself"
        in (await phone.slash("move", moves="play it out (counts as a hint)")).content
    )


async def test_a_game_that_hid_nothing_is_never_played_out(app, phone):
    app.searcher.quick_answer = lambda position: pytest.fail("searched")
    await phone.slash("play", game="freecell", deal=1)
    await phone.slash("move", moves="1-c")
    assert not [label for label in phone.buttons if "out" in label]


def golf(*columns, waste, stock="KD"):
    places = [
        card for column in (*columns, *[""] * (7 - len(columns))) for card in (column.split() + ["-"] * 5)[:5]
    ]
    return read_start(get_rules("golf"), {"layout": " ".join(places), "waste": waste, "stock": stock})


async def test_a_chain_with_no_other_card_to_choose_is_one_press_and_is_counted(app, phone):
    await opened(app, phone, golf("KC 8D 7S 6H", "QH 9C", "AS TD", "2S TH", waste="5C"))
    assert "6♥" in phone.buttons and not [
        label for label in phone.buttons if "10" in label
    ]  # a choice of two
    assert "A chain of 4 cards!" in (await phone.press("6♥ 7♠ 8♦ 9♣")).content
    assert "A chain of 5 cards!" in (await phone.press("10♦")).content


def test_a_chain_ends_where_a_card_turns_up():
    rules = get_rules("tripeaks")
    for index in range(6):
        game = Game.start(rules, (deal := catalogue.entry(rules, index)).deck)
        for move in deal.line:
            for moves in family_of(rules).choices(game.position, game.unseen, None, None).values():
                assert game.play(moves[:-1]).position.face_down == game.position.face_down
            game = game.play([move])


async def test_the_result_and_the_statistics_keep_the_longest_chain(app, phone):
    await phone.slash("play", game="golf")
    line = (await phone.session()).lines[0]
    longest = max(len(run.split()) for run in format_moves(line).split("d"))
    await phone.follow(line)
    assert f"longest chain {longest}" in phone.message.content
    assert f"longest chain {longest}" in (await phone.slash("stats")).content


async def test_the_deal_is_named_at_the_start_and_not_on_every_board(phone):
    assert "deal 7" in (await phone.slash("play", deal=7)).content
    assert (await phone.press("Draw")).content.startswith("**Harp**\n")


async def test_a_dead_game_ends_without_a_question(app, phone):
    await opened(app, phone, read_start(get_rules("golf"), {"layout": "KS " + "- " * 34, "waste": "5C"}))
    assert "Game over" in (await phone.press("End game")).content


async def test_short_harp_has_48_cards_and_starts_its_foundations_with_an_eight(phone):
    rules = get_rules("short-harp")
    assert format_cards(rules.pack[:7]) == "8S 9S TS JS QS KS 8S" and len(rules.pack) == 48
    await phone.slash("play", game="short harp")
    game = (await phone.session()).game
    assert (len(game.position.stock), len(game.position.waste), game.position.redeals_left) == (19, 1, 1)
    assert {card.rank for card in wanted_home(game.position)} == {8}


def board_with_unseen_stock(position):
    game = Game.at(position)
    return snapshot_of(Session(1, 1, TO_WIN, FREE, game, game.unseen, 0), Preferences(), 0)


def test_drawing_on_gives_way_to_the_tables_moves_and_waits_under_more():
    columns = "QH", "", "8C | JH", "8C | KC", "8S | JC", "8S | QH", "9S | KS"
    board = board_with_unseen_stock(table("short-harp", *columns, stock="9H 9H 9D"))
    buttons = labels(button for row in board_rows(board) for button in row)
    assert {"K♠→empty", "K♣→empty", "Q♥(6)→K♠"} <= set(buttons)
    assert "Draw until a card fits" in set(labels(more_panel(board))) - set(buttons)


def test_cards_that_go_home_after_any_press_get_no_button_of_their_own_and_are_counted():
    position = table("short-harp", "8H", "8S", "8C", fill="9D | KS")
    assert Kind.ALL_HOME not in {choice.kind for choice in board_with_unseen_stock(position).choices}
    assert short_last_text(Game.at(position).play("1-f", auto=True).events) == "Last: 3 cards went home"
