import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from engine import (
    AmbiguousMoveError,
    EngineError,
    Game,
    IllegalMoveError,
    MalformedMoveError,
    Move,
    read_moves,
)
from engine.notation.typed import play_typed
from engine.rules.moves import format_moves
from tests.support.tables import table

POSITION = table(
    "big-harp", "9S 8D 7C", "10H", "8S", "JC", "AH", "6C", "5D", "5D", "2C | 4S", "JS",
    waste="7H", stock="2D 3D 9C 4D 6D TD", home=(0, 0, 0, 0, 0, 0, 0, 0),
)  # fmt: skip


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("w3 5f d d", "w-3 5-f d d"),
        ("W-3,5-F;D", "w-3 5-f d"),
        ("7h 3", "w-3"),
        ("7h3", "w-3"),
        ("7♥\ufe0f → col 3", "w-3"),
        ("7h on 8s", "w-3"),
        ("7h", "w-3"),
        ("d d 10♦ to 4", "d d w-4"),
        ("dd TD-4", "d d w-4"),
        ("ah home draw", "5-f d"),
        ("waste to 3", "w-3"),
        ("1 2", "1-2x3"),
        ("12", "1-2x3"),
        ("1-2 x3", "1-2x3"),
        ("9s -> 2", "1-2x3"),
        ("210", "2-10"),
        ("2 10", "2-10"),
        ("7h 3-4", None),
        ("７ｈ ３", "w-3"),
    ],
)
def test_moves_as_people_type_them(text, moves):
    if moves is None:
        with pytest.raises(IllegalMoveError, match='Move 2, "3-4"'):
            read_moves(POSITION, text)
    else:
        assert format_moves(read_moves(POSITION, text)) == moves


TWINS = table("big-harp", "", "", "", "", "", "6C", "5D", "2C | 5D")


def test_twin_cards_list_the_choices():
    with pytest.raises(AmbiguousMoveError, match=r"7-6 \(5♦ col 7 → 6♣ col 6\) or 8-6"):
        read_moves(TWINS, "5d 6")
    assert format_moves(read_moves(POSITION, "5d 6")) == "7-6", "columns that are alike leave no choice"


def test_an_error_after_a_draw_names_no_card():
    with pytest.raises(AmbiguousMoveError) as error:
        read_moves(POSITION, "d d w")
    assert not set(str(error.value)) & set("♠♥♦♣")


def test_a_run_in_harp_is_refused_as_a_run():
    with pytest.raises(IllegalMoveError, match="a run can only move to an empty column"):
        read_moves(table("harp", "8H 7S", "9C"), "1 2")


@pytest.mark.parametrize(
    ("text", "cause"),
    [("d zz", 'Move 2, "zz"'), (" , ", "no move"), ("d " * 2001, "4,000"), ("1-2x0", "1-2x0")],
)
def test_malformed_text(text, cause):
    with pytest.raises(MalformedMoveError, match=cause):
        read_moves(POSITION, text)


PIECES = [*"dwrfxshc0123456789-, ♦→\n\0٣²İ@()+", "10", "to", "7h", "8s", "home", "col", "gap", "99", " ", " "]


@settings(max_examples=1500)
@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=7).map("".join) | st.text(max_size=8))
@example("7h 8s")
@example("7h(99)-gap")
@example("7h@fh-3")
def test_any_text_is_refused_with_a_reason_or_round_trips(text):
    try:
        moves = read_moves(POSITION, text)
    except EngineError as error:
        assert str(error).endswith((".", "?"))
    else:
        assert read_moves(POSITION, format_moves(moves)) == moves
    try:
        assert str(Move.parse(text)) in (text, text.upper())
    except MalformedMoveError as error:
        assert "is not a move" in str(error)


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("7h 8s", "1-2"), ("td js", "5-6"), ("ah 56", "4-f 5-6"), ("7♥ col 1 → 2", "1-2"), ("7♥→8♠", "1-2"),
        ("7♥(1)→8♠(2)", "1-2"), ("7h col 2", "1-2"), ("ah 7h", "4-f 1-2"), ("1 8s", "1-2"),
        ("7h 8s 8s 9d", "1-2 2-3x2"),
        ("col 5 to col 6", "5-6"), ("8♠ col 2 → 9♦ col 3", "2-3"),
    ],
)  # fmt: skip
def test_cards_and_labels_as_players_think_of_them(text, moves):
    position = table("klondike-1", "7H", "8S", "9D", "AH", "TD", "JS", "3D")
    assert format_moves(read_moves(position, text)) == moves


def test_typed_draws_send_safe_cards_home_as_pressed_ones_do():
    start = pressed = Game.new("harp", number=146720007)
    for _ in range(17):
        pressed = pressed.play("d", auto=True)
    assert (play_typed(start, "d" * 17, auto=True).game, pressed.position.home) == (pressed, 4)


def test_a_list_that_builds_on_a_safe_card_is_taken_as_written():
    game = Game.at(table("klondike-1", "3S", "5C | AD", "9C", stock="2H", home=(1, 1, 0, 1), fill="KS"))
    assert format_moves(play_typed(game, "d w1", auto=True).game.moves) == "d w-1 1-f 2-f"
