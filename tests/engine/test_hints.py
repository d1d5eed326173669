import pytest

from engine import DRAW, Game, Position, hint_for
from engine.building.advice.guesses import is_dead_end
from engine.building.presses.finishing import finishing_moves
from engine.family import QUICK_CHECK
from engine.known_lines import rest_of_line
from engine.rules.moves import parse_moves
from tests.support.tables import case, random_games, table

DEAD_END = "No move can help from here."


def hint(position, line="", unseen=0):
    return hint_for(Game((), (), position, None, 0, unseen, frozenset()), parse_moves(line))


def stuck(game, *columns, **more):
    return table(game, *columns, fill="2C | 5H", **more)


def test_the_hint_says_when_to_draw_or_redeal():
    found = hint(stuck("harp", stock="9S"), unseen=1)
    assert (found.move, "Draw" in found.why, found.proved) == (DRAW, True, False)
    found = hint(stuck("harp", waste="4S 9S", redeals=1))
    assert (found.move, "Last pass, 4♠→5♥" in found.why) == (DRAW, True)


def test_endless_passes_without_a_play_are_a_dead_end():
    position = stuck("endless-harp", stock="4S 9S 9D", waste="KS KD KC", redeals=None)
    assert hint(position) == (None, DEAD_END, False)


def test_twin_shuffles_and_king_hops_are_no_progress():
    position = stuck("harp", "2C | 9S 8H", "2D | 9C", "KS", "")
    assert len(position.legal_moves()) == 2
    assert hint(position) == (None, DEAD_END, False)


@pytest.mark.parametrize(
    ("position", "first"),
    [
        (stuck("big-harp", stock="9S 9D", waste="KS KD 4S KC", redeals=1), "d"),
        (stuck("harp", "2D | 9S", "JC", home=(0, 0, 10, 0, 0, 0, 0, 0)), "fh-2"),
        (stuck("big-harp", "2D | 9S 8H 7C", "9C", home=(8, 0, 0, 0, 0, 0, 0, 0)), "1-2x2"),
    ],
    ids=["a later pass", "a borrowed card", "part of a run"],
)
def test_not_dead_while_something_brings_progress(position, first):
    assert not is_dead_end(position, 0)
    assert str(hint(position).move) == first


def test_no_position_of_a_won_game_is_called_dead():
    for name in ("harp", "big-harp", "canfield", "spider-1", "klondike-3"):
        record = case(name, "a win")
        game = Game.start(record.rules, record.deck)
        for at, move in enumerate(record.moves):
            assert not is_dead_end(game.position, game.unseen)
            if at % 40 == 0:
                assert game.play(rest_of_line(game, record.moves)).position.won
            game = game.play([move])


@pytest.mark.parametrize(("name", "moves"), [("spider-1", 70), ("klondike-3", 400)])
def test_a_glance_looks_at_few_moves_and_claims_no_more_than_the_whole_search(name, moves, monkeypatch):
    played, play = [], Position.play
    games = [game for seed in range(4) for game in random_games(name, seed, moves)]
    monkeypatch.setattr(Position, "play", lambda *args: played.append(1) or play(*args))
    answers = set()
    for game in games:
        played.clear()
        glance = is_dead_end.__wrapped__(game.position, game.unseen, QUICK_CHECK)
        assert len(played) <= 1.5 * QUICK_CHECK
        assert glance is None or glance is is_dead_end(game.position, game.unseen)
        answers.add(glance)
    assert answers >= {False, None if name == "spider-1" else True}


def test_reasons_are_in_a_players_words():
    position = stuck("harp", "4S", "3D | KS")
    assert hint(position, "1-3 2-1").why == "4♠→5♥(3): then moving the K♠ turns up a card."
    assert (
        hint(position.play("1-3"), "2-1").why == "K♠→empty: it turns up the last face-down card in column 2."
    )
    assert hint(stuck("harp", "4S", stock="KS"), "1-3 d w-1", unseen=1).why.endswith("it empties column 1.")


def test_a_hint_says_when_its_card_comes_from_home():
    position = stuck("big-harp", "2D | KS QH JC TD 9S 8H", "", "9S", home=(0, 0, 8, 0, 0, 0, 0, 0))
    assert hint(position, "fh-3").why.startswith("8♥(home)→9♠")


def test_a_shortcut_past_cards_that_go_home_by_themselves_skips_none():
    position = table("short-harp", fill="", stock="QH KH", home=(6, 6, 6, 4, 6, 6, 6, 6))
    assert hint(position, "d w-f d w-f").why.startswith("Draw K♥→home")


def test_a_spider_game_with_nothing_left_to_decide_finishes():
    runs = ("KS QS JS", "TS 9S 8S", "7S 6S 5S", "4S 3S 2S AS")
    position = table("spider-1", *runs, fill="", home=(13,) * 7 + (0,))
    assert position.play_all(finishing_moves(position)).won
    assert (
        finishing_moves(table("spider-1", *runs[1:], stock=runs[0], fill="", home=(13,) * 7 + (0,))) is None
    )
