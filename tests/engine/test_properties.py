"""What must hold in every game."""

import itertools
import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import (
    DRAW,
    GAMES,
    Card,
    Game,
    IllegalMoveError,
    Move,
    Pile,
    Record,
    describe,
    hint_for,
    read_moves,
)
from engine.notation.typed import play_typed
from engine.rules.cards import parse_cards
from engine.rules.moves import TO_CELL, format_moves
from tests.support.strategies import games, starts, with_unseen_cards_swapped
from tests.support.tables import BUILDING

pytestmark = pytest.mark.parametrize("name", GAMES)
few = settings(max_examples=12)


def all_cards(position):
    cards = [*position.stock, *position.waste, *position.reserve, *filter(None, position.cells)]
    cards += [*filter(None, position.layout), *position.cleared]
    for down, up in position.columns:
        cards += down + up
    for suit, height in zip(position.rules.foundation_suits, position.foundations, strict=False):
        cards += [Card((position.base - 1 + step) % 13 + 1, suit) for step in range(height)]
    return Counter(cards)


def every_move(position):
    columns = range(len(position.columns) + 1)
    longest = max([13, *(len(column.up) for column in position.columns)])
    yield DRAW
    yield from map(Move.clearing, set(position.rules.pack))
    yield from itertools.starmap(
        Move.clearing, itertools.combinations(position.layout and position.rules.pack, 2)
    )
    for target in (None, TO_CELL, *columns):
        for size in (1, 2):
            yield from (Move(pile, 0, target, size) for pile in (Pile.WASTE, Pile.RESERVE))
            yield from (
                Move(pile, at, target, size) for pile in (Pile.FOUNDATION, Pile.CELL) for at in range(4)
            )
        yield from (
            Move(Pile.COLUMN, column, target, size) for column in columns for size in range(1, 2 + longest)
        )


def positions(name):
    return games(name).map(lambda game: game.position) | starts(GAMES[name])


@few
@given(data=st.data())
def test_listed_moves_are_accepted_and_all_others_refused(name, data):
    position, accepted = data.draw(positions(name)), []
    for move in every_move(position):
        try:
            assert all_cards(position.play(move)) == all_cards(position)
            accepted.append(move)
        except IllegalMoveError as error:
            assert str(error) == position.refusal(move) and str(error).endswith(".")
    assert Counter(accepted) == Counter(position.legal_moves())


@few
@given(data=st.data())
def test_undo_restores_and_a_record_replays(name, data):
    game = data.draw(games(name, 250))
    stages, back = list(game.stages()), data.draw(st.integers(0, len(game.steps)))
    assert game.undo(back) == stages[-1 - back]
    replayed = Record.parse(Record.of(game).to_json()).replay()
    assert (replayed.position, replayed.moves, replayed.unseen) == (game.position, game.moves, game.unseen)


@given(data=st.data())
def test_any_position_is_written_and_read_back(name, data):
    game = Game.at(data.draw(starts(GAMES[name])))
    game = game.play(game.position.legal_moves()[:1])
    assert Record.parse(Record.of(game).to_json()).replay() == game


@few
@given(data=st.data())
def test_notation_and_descriptions_can_be_typed(name, data):
    position = data.draw(positions(name))
    for move in position.legal_moves():
        assert Move.parse(str(move)) == move
        assert (
            read_moves(position, str(move).upper())
            == read_moves(position, describe(position, move))
            == (move,)
        )


@few
@given(data=st.data())
def test_typing_and_pressing_give_the_same_game(name, data):
    pressed = start = Game.new(name, number=data.draw(st.integers(0, 1000)))
    for _ in range(30):
        if legal := [move for move in pressed.position.legal_moves() if move.cards or not move.goes_home]:
            pressed = pressed.play([data.draw(st.sampled_from(legal))], auto=True)
    # Where draws follow automatically, a typed draw is taken for one of those.
    for typed in (pressed.moves, *[[step[0] for step in pressed.steps]] * (name in BUILDING)):
        assert play_typed(start, format_moves(typed), auto=True) == (pressed, None, None)


@few
@given(data=st.data(), rng=st.randoms())
def test_views_and_guesses_do_not_depend_on_hidden_cards(name, data, rng):
    game = data.draw(games(name))
    other = with_unseen_cards_swapped(game, rng)
    assert (other.view, other.events, hint_for(other)) == (game.view, game.events, hint_for(game))


@settings(max_examples=2)
@given(data=st.data(), auto=st.booleans())
def test_following_guesses_never_circles(name, data, auto):
    game = data.draw(games(name, 20))
    seen = {game.position}
    while move := hint_for(game).move:
        game = game.play([move], auto=auto)
        assert game.position not in seen
        seen.add(game.position)


@settings(max_examples=4)
@given(data=st.data())
def test_a_reason_names_only_cards_that_were_seen(name, data):
    whole = data.draw(games(name))
    for game in list(whole.stages())[:-1]:
        view, why = game.view, hint_for(game, whole.moves[game.move_count :]).why
        seen = {*view.waste, *view.seen_stock, *view.foundations, view.reserve_top, *view.cells}
        seen |= {Card(rank, top.suit) for top in view.foundations if top for rank in range(1, top.rank)}
        seen |= {place.card for place in view.layout if place}
        seen |= {card for _, up in view.columns for card in up}
        named = re.findall(r"\w+[♠♥♦♣]", why)
        assert set(parse_cards(" ".join(named))) <= seen
