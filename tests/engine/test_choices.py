import pytest

from bot.present.steps import news_text
from engine import DRAW, GAMES, Pile
from engine.building.presses.choices import choices
from engine.building.presses.drawing import draw_the_rest, draw_to_next_play, playable_cards, plays_of
from engine.choices import Kind
from engine.rules.cards import parse_cards
from engine.rules.moves import format_moves
from support.phone import unordered
from tests.support.tables import BUILDING, random_games, table


def test_drawing_on_stops_at_a_playable_card_and_never_redeals():
    assert draw_to_next_play(table("harp", "8S", stock="2H 3H 7H 4H", fill="KS"), ()) == (DRAW,) * 3
    assert (
        draw_to_next_play(table("harp", stock="2H 3H", waste="QH", fill="KS", redeals=2), ()) == (DRAW,) * 2
    )
    assert draw_to_next_play(table("harp", waste="QH 2H", fill="KS", redeals=2), ()) == ()


def test_drawing_on_passes_a_safe_card_unless_it_opens_a_move():
    position = table("harp", "8S", stock="AH 3D 7H 4H", fill="KS")
    moves = draw_to_next_play(position, ())
    assert format_moves(moves) == "d w-f d d"
    assert news_text(position.events(moves)) == "You drew A♥. A♥ went home. You drew 3♦, 7♥."
    assert draw_to_next_play(position, None) == (DRAW,)
    assert format_moves(draw_to_next_play(table("harp", "2H", stock="AH 3D", fill="KS"), ())) == "d w-f"


def test_only_seen_stock_cards_are_offered():
    position = table("harp", "8S", stock="2H 7H 7D", fill="5C")
    assert [[c.key for c in choices(position, unseen, ()) if not c.minor] for unseen in (2, 1, 0)] == [
        [],
        ["d2.w-1"],
        ["d2.w-1", "d3.w-1"],
    ]


@pytest.mark.parametrize("name", BUILDING)
def test_choices_are_legal_distinct_and_cover_every_move(name):
    for game in list(random_games(name, 7, 300))[::9]:
        offered = choices(game.position, game.unseen, game.held)
        assert len({choice.key for choice in offered}) == len(offered)
        position = game.position
        reached = [unordered(position.play(c.play.move)) for c in offered if c.kind is Kind.MOVE]
        legal = {unordered(position.play(move)) for move in position.legal_moves() if move != DRAW}
        assert len(set(reached)) == len(reached) and set(reached) == legal - {unordered(position)}
        for moves in offered.values():
            assert game.play(moves).unseen == game.unseen


def test_a_chain_home_stops_at_a_face_down_card():
    offered = choices(table("klondike-1", "3H | 2H AH", fill="5C"), 0, None)
    assert [choice.key for choice in offered] == ["1-f", "1-f.2"]


def home_shortcuts(position, held=None):
    offered = choices(position, 0, held).items()
    return {format_moves(moves): choice for choice, moves in offered if choice.kind is not Kind.MOVE}


def test_asking_for_a_card_sends_home_all_that_must_go_before_it_safe_or_not():
    found = home_shortcuts(table("klondike-1", "3S", "2S 2H", "AS", waste="AH", fill="9C"))
    last = found["w-f 2-f 3-f 2-f 1-f"]
    assert (last.play.cards, len(last.cards), last.minor) == (parse_cards("3S"), 5, False)
    assert [(moves, choice.minor) for moves, choice in found.items() if choice is not last] == [
        ("w-f 2-f 3-f 2-f", True),
        ("w-f 2-f", True),
    ]


def test_of_two_twins_the_nearer_one_goes_first():
    position = table("harp", "6S", "5S 9H", "5S", home=(4, 0, 8, 0, 0, 0, 0, 0), fill="KC")
    assert home_shortcuts(position)["3-f 1-f"].play.cards == parse_cards("6S")


def test_no_chain_passes_a_card_that_turns_up():
    assert not home_shortcuts(table("klondike-1", "2S", "7D | AS", fill="9C"))
    assert list(home_shortcuts(table("klondike-1", "7D | 2S", "AS", fill="9C"))) == ["2-f 1-f"]


def test_a_card_that_would_follow_by_itself_needs_no_chain():
    position = table("klondike-1", "KS QS", home=(11, 13, 13, 13), fill="")
    assert list(home_shortcuts(position)) == ["1-f 1-f"] and not home_shortcuts(position, held=())


def test_everything_goes_home_at_once_only_if_that_decides_nothing():
    assert "w-f 1-f" in home_shortcuts(table("klondike-1", "AS", waste="AH", fill="9C"))
    assert not home_shortcuts(table("klondike-1", "5S", waste="5H", home=(4, 4, 0, 0), fill="9C"))


@pytest.mark.parametrize(
    ("position", "keys"),
    [
        (table("harp", "KS", "2D KH", fill=""), ["2-3"]),
        (table("harp", "8S", "8S", "7H", "9C | 8S", fill="2D"), ["3-1", "3-4"]),
        (table("klondike-1", "8S 7H", "8C", fill=""), ["1-2"]),
        (table("spider-1", "5S", fill=""), []),
        (table("spider-1", "5S", *["KS"] * 7, fill="", stock="2S"), ["1-9", "1-10", "2-9", "2-10"]),
    ],
)
def test_like_places_get_one_move_but_not_while_spider_has_rows_to_deal(position, keys):
    assert [choice.key for choice in choices(position, 0, None)][:4] == keys


def test_a_safe_card_that_was_seen_in_the_stock_is_one_press_away():
    offered = choices(table("harp", stock="5H 9D AS 7C", fill="3C"), 0, ())
    assert [format_moves(moves) for moves in offered.values()] == ["d d d w-f"]


def test_on_an_empty_stock_a_shortcut_redeals_to_its_card():
    offered = choices(table("harp", "8S", waste="2H 7H 4D", fill="KC", redeals=1), 0, ())
    assert [format_moves(moves) for moves in offered.values()] == ["d d d w-1"]


@pytest.mark.parametrize("name", [name for name in BUILDING if GAMES[name].has(Pile.WASTE)])
def test_skipping_draws_leads_where_single_draws_do(name):
    for game in list(random_games(name, 3, 200))[::10]:
        position = game.position
        assert playable_cards(position, position.rules.pack) == {
            card for card in position.rules.pack if plays_of(position, card)
        }
        draws = -(-len(position.stock) // position.rules.draw)
        assert all(position.drawn(n) == position.play_all([DRAW] * n) for n in range(0, draws + 1, 5))
        stepwise = game
        for _ in range(draws):
            stepwise = stepwise.play([DRAW], auto=True)
        assert position.play_all(draw_the_rest(position, game.held)) == stepwise.position


def test_drawing_on_stops_for_an_empty_column_only_at_a_king():
    position = table("harp", "8S", stock="5H 3D KH 4H", fill="")
    assert draw_to_next_play(position, None) == (DRAW,) * 3
