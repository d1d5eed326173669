"""Hypothesis strategies for games and positions."""

import random

from hypothesis import strategies as st

from engine import Card, ClearingRules, Game, Pile
from engine.notation.records import read_start
from engine.rules.cards import RANK_LETTERS


@st.composite
def games(draw, name, most=120):
    """A game played by a player who likes to send cards home."""
    game, auto = Game.new(name, number=draw(st.integers(0, 10**6))), draw(st.booleans())
    rng = random.Random(draw(st.integers(0, 10**6)))
    for _ in range(draw(st.integers(0, most))):
        if legal := game.position.legal_moves():
            game = game.play(
                [rng.choice([move for move in legal if move.goes_home] * 3 + list(legal))], auto=auto
            )
    return game


@st.composite
def starts(draw, rules):
    """Any position that a record may start from, whether or not play could reach it."""
    rng, left = random.Random(draw(st.integers(0, 10**6))), []
    if isinstance(rules, ClearingRules):
        left, layout = rng.sample(list(map(str, rules.pack)), len(rules.pack)), {}
        for at in sorted(range(rules.goal), key=lambda at: -rules.places[at][1]):
            needed = any(layout[over] != "-" for over in rules.covers[at])
            layout[at] = left.pop() if needed or rng.random() < 0.4 else "-"
        piles = {"waste": " ".join(left[:4]), "stock": " ".join(left[4 : rng.randrange(4, 40)])}
        return read_start(rules, {"layout": " ".join(layout[at] for at in range(rules.goal)), **piles})
    base = rng.randint(1, rules.ranks) if rules.wrap else rules.lowest_rank
    for suit in rules.foundation_suits:
        home = (
            rng.choice([0, rules.ranks])
            if rules.whole_runs_home
            else rng.randint(0, rules.ranks) // rng.randint(1, 3)
        )
        left += [Card(rules.rank_at(step + 1, base), suit) for step in range(home, rules.ranks)]
    rng.shuffle(left)
    names = [
        *range(len(rules.columns)),
        *["stock"] * rules.has(Pile.STOCK),
        *["waste"] * rules.has(Pile.WASTE),
        *["reserve"] * rules.has(Pile.RESERVE),
    ]
    cells = [str(left.pop()) if left and rng.random() < 0.5 else "" for _ in range(rules.cells)]
    piles = {name: [] for name in names}
    weights = [rng.random() ** 2 + 0.001 for _ in names]
    for card in left:
        piles[rng.choices(names, weights)[0]].append(str(card))
    columns = [piles.pop(at) for at in range(len(rules.columns))]
    for cards in filter(None, columns):
        cards.insert(rng.randrange(len(cards)), "|")
    start = {name: " ".join(cards) for name, cards in piles.items()}
    start |= {
        "columns": list(map(" ".join, columns)),
        "cells": cells,
        "base": RANK_LETTERS[base - 1],
        "redeals_left": rng.choice([0, None] if rules.has(Pile.STOCK) else [None]),
    }
    return read_start(rules, start)


def with_unseen_cards_swapped(game, rng):
    """The same steps on another deck, in which the cards that were never shown have changed places."""
    rules, now, hidden, at = game.rules, game.position, [], 0
    for size, (down, _) in zip(rules.columns if now.columns else (), now.columns, strict=True):
        hidden += range(at, at + len(down))
        at += size
    hidden += [*range(at, at + len(now.reserve) - 1), *range(len(game.deck) - game.unseen, len(game.deck))]
    hidden += [at for at, place in enumerate(game.view.layout) if place and not place.card]
    deck = list(game.deck)
    for place, other in zip(hidden, rng.sample(hidden, len(hidden)), strict=True):
        deck[place] = game.deck[other]
    return Game.start(rules, tuple(deck), game.steps)
