from engine import DRAW, Card, Game, Move
from engine.rules.cards import parse_cards
from engine.rules.moves import Dealt, Drew, Play, Redealt, Refilled, RunLeft, TurnedUp, parse_moves
from tests.support.tables import table


def test_a_redeal_and_a_draw_come_in_their_order():
    game = Game.new("klondike-1", number=1).play("d " * 24).play("d d")
    assert game.events == (Redealt(), Drew(parse_cards("JD")))


def test_a_move_reports_its_cards_and_what_it_turns_up():
    events = table("big-harp", "2C | 8H 7S", "9S").events(parse_moves("1-2x2"))
    assert events == (
        Play(Move.parse("1-2x2"), parse_cards("8H 7S"), Card.parse("9S")),
        TurnedUp(Card.parse("2C"), 0),
    )


def test_twin_foundations_are_told_apart():
    position = table("harp", "3H", "6S", home=(0, 0, 5, 2, 0, 0, 0, 0))
    assert [play.foundation for play in position.events(parse_moves("1-f fh-2"))] == [3, 2]


def test_the_reserve_refills_a_gap_and_shows_its_next_card():
    _, *effects = table("canfield", "8H", "9S", reserve="6C JH").events(parse_moves("1-2"))
    assert effects == [Refilled(Card.parse("JH"), 0), TurnedUp(Card.parse("6C"), None)]


def test_a_deal_can_complete_a_run():
    run = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"
    events = table("spider-1", f"5S | {run}", stock="AS 7S").events([DRAW])
    assert events == (
        Dealt(parse_cards("AS 7S")),
        RunLeft(parse_cards(f"{run} AS"), 0, 0),
        TurnedUp(Card.parse("5S"), 0),
    )
