import hashlib

import pytest

from engine import DRAW, EngineError, Game, IllegalMoveError, UnknownGameError, find_game, get_rules, shuffle
from engine.rules.cards import format_cards
from tests.support.tables import table


@pytest.mark.parametrize(
    ("game", "columns", "move", "rule"),
    [
        ("harp", ["8H 7S", "9C"], "1-2x2", "In Harp a run can only move to an empty column, led by a King"),
        ("harp", ["8H", "9D"], "1-2", "alternate colours"),
        ("harp", ["8H", ""], "1-2", "only a King"),
        ("harp", ["8H"], "1-f", "8♥ cannot go home yet"),
        ("harp", ["8H"], "1-12", "columns 1 to 9"),
        ("harp", ["8H"], "r-1", "no reserve"),
        ("harp", ["2C | 8H", "9S"], "1-2x2", "does not have 2 face-up cards"),
        ("forty-thieves", ["8H 7H", "9H"], "1-2x2", "one at a time"),
        ("forty-thieves", ["8H"], "fh-1", "cannot come back"),
        ("spider-2", ["8H 7S", "9S"], "1-2x2", "run of one suit"),
        ("spider-2", ["AS"], "1-f", "whole run"),
        ("spider-2", [""], "d", "while a column is empty"),
    ],
)
def test_a_refusal_names_its_rule(game, columns, move, rule):
    with pytest.raises(IllegalMoveError, match=rule):
        table(game, *columns, stock="5S").play(move)


def test_deal_numbers_never_change():
    assert format_cards(shuffle(get_rules("harp"), 1)[:8]) == "TS 7C 8C AS JS 6D 2C KD"
    decks = (
        shuffle(get_rules(game), n) for game in ("harp", "canfield", "spider-2") for n in (0, 7, 2**53 - 1)
    )
    assert hashlib.sha256("".join(map(format_cards, decks)).encode()).hexdigest()[:16] == "94273638966da99d"
    with pytest.raises(EngineError, match="from 0 to"):
        shuffle(get_rules("harp"), -1)


@pytest.mark.parametrize(
    ("name", "game"),
    [("Solitaire", "klondike-1"), ("spider", "spider-1"), ("HARP", "harp"), ("big harp", "big-harp"),
     ("double solitaire", "double-1"), ("40 thieves", "forty-thieves"), ("garg", "gargantua"),
     ("Spider (four suits)", "spider-4")],
)  # fmt: skip
def test_games_are_found_by_the_names_people_use(name, game):
    assert find_game(name).id == game


def test_an_unknown_game_lists_the_real_ones():
    with pytest.raises(UnknownGameError, match="big-harp"):
        find_game("yukon")


def test_undoing_a_draw_of_three_keeps_their_order():
    drawn = Game.new("big-harp", number=1).play("d")
    assert len(drawn.position.waste) == 3
    assert drawn.undo().play("d").position.waste == drawn.position.waste


def test_undoing_the_last_short_draw_and_the_redeal():
    game = Game.new("big-harp", number=1)
    for _ in range(17):
        game = game.play([DRAW])
    assert (len(game.position.stock), len(game.undo().position.stock)) == (0, 1)
    redealt = game.play("d")
    assert (redealt.position.redeals_left, len(redealt.position.stock), redealt.position.waste) == (1, 49, ())
    assert redealt.undo().position == game.position
