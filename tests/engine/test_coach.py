import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import GAMES, Game, Record, coach, get_rules
from engine.building.reasons import _lesson
from engine.coach import Sight, building
from engine.puzzles.shelf import shelf
from engine.rules.cards import parse_cards
from engine.rules.moves import parse_moves
from engine.wording import say
from tests.support.strategies import games, with_unseen_cards_swapped
from tests.support.tables import DATA, table


@pytest.fixture(autouse=True)
def small_budget(monkeypatch):
    monkeypatch.setattr(building, "BUDGET", 20_000)
    monkeypatch.setattr(building, "_DEEP", 1000)
    building.decide.cache_clear()
    yield
    building.decide.cache_clear()


@pytest.mark.parametrize("name", GAMES)
@settings(max_examples=3)
@given(data=st.data(), rng=st.randoms())
def test_swapping_unseen_cards_changes_no_answer(name, data, rng):
    game = data.draw(games(name, 40))
    other, found = with_unseen_cards_swapped(game, rng), coach.counsel(Sight.of(game))
    building.decide.cache_clear()
    assert Sight.of(other) == Sight.of(game) and coach.counsel(Sight.of(other)) == found
    assert 0 <= found.chance <= 1 and found.why.endswith(".")
    # The plan holds on either deck, and shows nothing before its last move.
    assert all(twin.play(found.plan[:-1]).unshown == game.unshown for twin in (game, other))
    view = game.view
    seen = {
        *view.waste,
        *view.seen_stock,
        *view.foundations,
        view.reserve_top,
        *(c for _, up in view.columns for c in up),
        *(place.card for place in view.layout if place),
    }
    assert set(parse_cards(" ".join(re.findall(r"\w+[♠♥♦♣]", found.why)))) <= seen or not game.unshown


@pytest.mark.parametrize("name", ["klondike-1", "gargantua", "canfield", "spider-1"])
def test_it_wins_plain_shuffles(name):
    assert any(coach.play(Game.new(name, number=number)).position.won for number in range(1, 7))


def test_following_its_advice_move_by_move_is_its_own_game():
    game = start = Game.new("klondike-3", number=2)
    whole = coach.play(start).moves
    for move in whole[:60]:
        assert coach.counsel(Sight.of(game)).move == move
        game = game.play([move])
    assert len(whole) > 20


def test_with_every_card_known_it_is_certain():
    puzzle = shelf(get_rules("harp", "hard"))[0]
    found = coach.counsel(Sight.of(puzzle.opening))
    assert found.chance == 1 and puzzle.start.play_all(found.plan).won
    lost = Record.parse((DATA / "lost.jsonl").read_text().splitlines()[1]).replay()
    assert coach.counsel(Sight.of(lost))[::2] == ((), 0)


def test_reasons_say_what_a_move_is_for_or_why_one_waits():
    def why(position, plan):
        return say(_lesson(position, parse_moves(plan), len(position.stock)))

    position = table("harp", "2C 3C 4C | 9S 8H", "9C", "TD", "2D | 5S", stock="KH KH", fill="KS")
    assert "The plan: the 9♠ leaves column 1" in why(position, "1-2 1-3")
    assert "hides the most cards, 3" in why(position.play("1-2"), "1-3")
    assert "hold back 4♦ waste → 5♠ col 4: it would use up the 5♠" in why(
        replace(position, waste=parse_cards("4D")), "d"
    )
    shallow = table("harp", "2C 3C | 9S", "4C 6C 7C | 5S", "TD", stock="KH KH", fill="KS")
    assert "Take such a move early" in why(shallow, "1-3")
    two = replace(
        shallow,
        waste=parse_cards("2S"),
        foundations=(1, 0, 0, 0, 0, 0, 0, 0),
        columns=shallow.columns[1:2] * 9,
    )
    assert "hold back 2♠ waste → home: it turns up nothing now" in why(two, "d")
    assert "the look is free" in why(replace(position, redeals_left=None), "d")
