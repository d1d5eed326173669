"""Which moves get a button, what shortcuts say, and the presses that they save."""

from dataclasses import replace

import pytest

from bot.chat.board import board_rows
from bot.chat.controls import GREEN, Button, Menu
from bot.chat.moves import GROUP
from bot.chat.pages import Page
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
from tests.support.tables import SOLVED, table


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


def test_the_stocks_next_card_has_the_button_and_the_others_a_row_each():
    position = table("harp", "8S", "4D", "4H", stock="7H 7D 2C 3S 9C 7H", waste="QC", redeals=2, fill="KC")
    buttons, menus = shown(position)
    assert buttons == ["Draw 7♥→8♠"]
    assert labels(menus["Later in the stock"]) == ["Skip 1, 7♦→8♠", "Skip 3, 3♠→…", "Skip 5, other 7♥→8♠"]


def along_a_win(name):
    rules = get_rules(name)
    deal = catalogue.entry(rules, 0)
    for game in list(Game.start(rules, deal.deck).play_steps((move,) for move in deal.line).stages())[:-1:3]:
        yield game, snapshot_of(Session(1, 1, TO_WIN, FREE, game, game.unseen, 0), Preferences(), 0)


def keys_in(rows):
    return [
        one.value if isinstance(row, Menu) else one.id.rpartition(":")[2]
        for row in rows[:-1]
        for one in (row.options if isinstance(row, Menu) else row)
    ]


@pytest.mark.parametrize("name", SOLVED)
def test_every_choice_is_two_presses_away_at_most_and_keeps_its_place(name):
    for game, board in along_a_win(name):
        rows = board_rows(board)
        keys = keys_in(rows)
        groups = [int(key.removeprefix(GROUP)) for key in keys if key.startswith(GROUP)]
        behind = [key for group in groups for key in keys_in(board_rows(board, group=group))]
        assert len(rows) <= 5 and {choice.key for choice in board.choices} <= {*keys, *behind}
        assert len([one for one in board.choices if one.borrows and one.key in keys]) <= 1

        singles = [one for one in board.choices if one.kind is Kind.MOVE and not one.minor]
        hidden = game.position.face_down
        if any(game.position.play(one.play.move).face_down < hidden for one in singles):
            first = next(one for one in board.choices if one.key == keys[0])
            assert game.position.play(first.play.move).face_down < hidden
        if fetch := next((one for one in board.choices if one.kind is Kind.FETCH), None):
            assert fetch.minor or rows[-2][0].id.endswith(f":{fetch.key}")


def test_moves_are_in_the_order_of_what_they_do():
    position = table("harp", "9S 8H", "9C", "5D AS", "2C | TD", "JC", "6S", "7H 2D", waste="5H", fill="KC")
    assert shown(position)[0] == ["10♦→J♣", "9♣→10♦", "A♠→home", "5♥→6♠", "8♥→9♣", "A♠→2♦"]


def test_borrowing_has_one_control():
    two = table("harp", "8S", "6D", home=(5, 0, 7, 0, 0, 0, 0, 0), fill="KC")
    assert shown(two) == (["Back from home…"], {})
    assert shown(replace(two, foundations=(5, 0, 0, 0, 0, 0, 0, 0))) == (["5♠(home)→6♦"], {})


@pytest.mark.parametrize(
    ("redeals", "stock", "label"),
    [
        (2, "2C 3C", "In the next pass…"),
        (2, "", "Start pass 2, skip 1, 7♥→8♠"),
        (1, "", "⚠ Redeal and bury 1, 7♥→8♠"),
        (0, "2C 3C 7D", "⚠ Bury 3, 7♦→8♠"),
    ],
)
def test_a_shortcut_says_what_it_costs(redeals, stock, label):
    position = table("harp", "8S", stock=stock, waste="4C 7H 5C", redeals=redeals, fill="KC")
    assert shown(position) == ([label], {})


def test_a_draw_of_three_that_buries_two_cards_says_so():
    assert shown(table("big-harp", "9H", stock="2C 3C 8S", fill="KC"))[0] == ["⚠ Bury 2, 8♠→9♥"]


async def test_a_new_deal_has_made_the_moves_that_need_no_decision(phone):
    await phone.slash("play", deal=1)
    assert (await phone.session()).game.position.home == 1 and "Undo" not in phone.buttons
    assert "nothing to take back" in (await phone.slash("move", moves="undo")).content


async def test_the_trays_colours_are_explained_once(phone):
    await phone.slash("play", deal=1)
    texts = [(await phone.press("Draw")).content for _ in range(20)]
    assert sum("Gold cards fit" in text for text in texts) == 1


async def test_every_suit_is_sent_so_that_it_reads_and_can_be_pasted_back(app, phone):
    await opened(
        app, phone, read_start(get_rules("klondike-1"), {"columns": ["JH QH", "KS", "KH", "", "", "", ""]})
    )
    (label,) = [button["label"] for button in phone.parts(2) if "→K" in button["label"]]
    assert label == "Q♥→K♠\ufe0e"
    app.searcher.answer = lambda position: solver.solve(position, solver.Budget(positions=10_000))
    assert "K♠\ufe0e" in (await phone.press("Hint")).content_as_sent
    (on_green,) = Page("", [[Button("Q♥→K♠", "h1:move", GREEN)]]).as_new()["view"].children
    assert on_green.label == "Q♥\ufe0e→K♠\ufe0e"
    await phone.slash("move", moves=label)
    assert (await phone.session()).own_steps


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
    await phone.app.players.change(phone.actor.id, auto=False)
    await phone.slash("play", game="short harp")
    game = (await phone.session()).game
    assert (len(game.position.stock), len(game.position.waste), game.position.redeals_left) == (19, 1, 1)
    assert {card.rank for card in wanted_home(game.position)} == {8}


def board_with_unseen_stock(position):
    game = Game.at(position)
    return snapshot_of(Session(1, 1, TO_WIN, FREE, game, game.unseen, 0), Preferences(), 0)


def test_drawing_on_has_the_place_of_the_stocks_next_card():
    columns = "QH", "", "8C | JH", "8C | KC", "8S | JC", "8S | QH", "9S | KS"
    rows = board_rows(board_with_unseen_stock(table("short-harp", *columns, stock="9H 9H 9D")))
    assert labels(rows[-2]) == ["Draw until a card fits"]
    assert {"K♠→empty", "K♣→empty", "Q♥(6)→K♠"} <= {
        one.label for row in rows[:-2] for one in getattr(row, "options", row)
    }


def test_cards_that_go_home_after_any_press_get_no_button_of_their_own_and_are_counted():
    position = table("short-harp", "8H", "8S", "8C", fill="9D | KS")
    assert Kind.ALL_HOME not in {choice.kind for choice in board_with_unseen_stock(position).choices}
    assert short_last_text(Game.at(position).play("1-f", auto=True).events) == "Last: 3 cards went home"
