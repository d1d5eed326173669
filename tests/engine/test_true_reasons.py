"""Every kind of reason has a position with its exact sentence, and is checked against the two positions."""

import json
import random
from types import SimpleNamespace

import pytest

from engine import DRAW, Game, Pile, get_rules
from engine.family import family_of
from engine.notation.records import read_start
from engine.reasons import explain
from engine.rules.moves import parse_moves
from engine.wording import FOLDER, say
from tests.support.tables import DATA

TABLE = [json.loads(line) for line in (DATA / "reasons.jsonl").read_text("utf-8").splitlines()]
OF_PUZZLES = {"stuck", "never-home", "extra", "returns", "wasted", "lost", "longer"}


def plays(position):
    return [position.preview(move) for move in position.legal_moves() if move != DRAW]


def plays_of(position, card):
    """Those that the card has where it lies, or would have once it is drawn."""
    found = [
        play for play in plays(position) if play.cards[0] == card and play.move.source is not Pile.FOUNDATION
    ]
    if card in position.stock + position.waste:
        drawn = type(position)(
            position.rules, position.columns, position.foundations, waste=(card,), base=position.base
        )
        found += [play for play in plays(drawn) if play.move.source is Pile.WASTE]
    return found


def gaps(position):
    return [index + 1 for index, column in enumerate(position.columns) if not column.up]


def under(it):
    """The cards below those that move, the nearest last."""
    move = it.play.move
    return (
        it.before.waste[:-1] if move.source is Pile.WASTE else it.before.columns[move.place].up[: -move.size]
    )


def fits_home(position, card):
    tops = zip(position.rules.foundation_suits, position.foundations, strict=True)
    return (card.suit, position.height_of(card) - 1) in tops


def free(position):
    return {
        card
        for at, card in enumerate(position.layout)
        if card and family_of(position.rules).is_free(position, at)
    }


def is_in_suit(it):
    run = it.after.columns[it.play.move.column].up[-it.n :]
    return [(card.suit, card.rank) for card in run] == [(run[0].suit, run[0].rank - at) for at in range(it.n)]


def is_a_chain(it):
    cards = [move.cards[0].name for move in it.rest if move != DRAW]
    named = say(it.cards).split()
    return named == cards[: len(named)] and DRAW not in it.rest[: len(named)]


def never_leaves(it):
    """By trying every move, where that is few enough."""
    seen, waiting = {it.after}, [it.after]
    while waiting and len(seen) < 500:
        position = waiting.pop()
        new = {position.play(move) for move in position.legal_moves()} - seen
        seen |= new
        waiting += new
    return all(it.card in position.layout for position in seen)


def helps_nothing(it):
    later = [it.after.play(move) for move in it.after.legal_moves()]
    return all(one.face_down == it.after.face_down and one.home <= it.after.home for one in later)


TRUTHS = {
    "gain.wins": lambda it: it.after.won,
    "gain.completes": lambda it: it.after.home == it.before.home + 13,
    "gain.turns-up": lambda it: (
        [len(one.columns[it.column - 1].down) for one in (it.before, it.after)] == [it.n, it.n - 1]
    ),
    "gain.reveals": lambda it: it.before.face_down - it.after.face_down == it.n,
    "gain.reserve": lambda it: len(it.after.reserve) < len(it.before.reserve),
    "gain.safe": lambda it: (
        it.after.home > it.before.home and family_of(it.before.rules).is_safe(it.before, it.play.cards[0])
    ),
    "gain.twin-home": lambda it: fits_home(it.after, it.card) and it.play.cards == (it.card,),
    "gain.then-home": lambda it: (
        fits_home(it.after, it.card) and any(play.move.goes_home for play in plays_of(it.after, it.card))
    ),
    "gain.then-onto": lambda it: any(play.onto == it.other for play in plays_of(it.after, it.card)),
    "gain.then-gap": lambda it: any(
        play.move.column is not None and not play.onto for play in plays_of(it.after, it.card)
    ),
    "gain.then-turns-up": lambda it: (
        bool(plays_of(it.after, it.card))
        and any(one.down and one.up[0] == it.card for one in it.after.columns)
    ),
    "gain.empties": lambda it: it.column in set(gaps(it.after)) - set(gaps(it.before)),
    "gain.fills": lambda it: not it.before.allows(DRAW) and len(gaps(it.after)) < len(gaps(it.before)),
    "gain.in-suit": lambda it: it.after.home > it.before.home or is_in_suit(it),
    "gain.cell": lambda it: it.after.cells.count(None) > it.before.cells.count(None),
    "gain.digs-lower": lambda it: it.card in under(it) and it.card.suit == it.play.cards[0].suit,
    "gain.digs": lambda it: it.card in under(it) and fits_home(it.after, it.card),
    "gain.saves": lambda it: (
        it.before.redeals_left == 0 and bool(it.before.stock) and it.before.waste[-1] == it.card
    ),
    "gain.uncovers": lambda it: (
        it.card in free(it.after) - free(it.before) if it.before.layout else under(it)[-1] == it.card
    ),
    "gain.uncovers-waste": lambda it: it.after.waste[-1] == it.card != it.before.waste[-1],
    "gain.from-stock": lambda it: it.play.move.source is Pile.WASTE,
    "gain.free-look": lambda it: it.start.redeals_left is None,
    "gain.no-move": lambda it: not plays(it.start),
    "gain.nothing-new": lambda it: all(
        (one := it.start.play(play.move)).face_down == it.start.face_down and one.home == it.start.home
        for play in plays(it.start)
    ),
    "gain.can-wait": lambda it: all(play in plays(it.after) for play in plays(it.start)),
    "gain.comes-again": lambda it: it.start.redeals_left != 0 and it.start.waste[-1] == it.card,
    "gain.redeal": lambda it: it.after.stock == it.start.waste,
    "gain.no-pair": lambda it: all(
        it.start.play(play.move).home == it.start.home for play in plays(it.start)
    ),
    "gain.keeps": lambda it: (
        it.card in it.after.layout and any(it.card in play.move.cards for play in plays(it.start))
    ),
    "gain.king": lambda it: [card.rank for card in it.play.move.cards] == [13],
    "gain.chain": is_a_chain,
    "gain.clears": lambda it: it.after.home - it.before.home == it.n,
    "gain.clears-one": lambda it: it.after.home - it.before.home == 1,
    "harm.dead-end": helps_nothing,
    "harm.buries": lambda it: (
        it.after.redeals_left == 0 and it.card in it.after.waste[:-1] and len(it.after.waste) > it.n
    ),
    "harm.pass": lambda it: it.start.redeals_left - it.after.redeals_left == it.n,
    "harm.skips": lambda it: it.card in it.after.waste[:-1] and it.after.redeals_left != 0,
    "harm.deals": lambda it: len(it.start.stock) - len(it.after.stock) == len(it.start.columns),
    "harm.covers": lambda it: it.play.onto == it.card,
    "harm.covers-home": lambda it: it.play.onto == it.card and fits_home(it.before, it.card),
    "harm.no-place": lambda it: (
        bool(plays_of(it.start, it.card))
        and all(play.move.column is not None and not play.onto for play in plays_of(it.after, it.card))
    ),
    "harm.cell": lambda it: it.after.cells.count(None) < it.before.cells.count(None),
    "harm.gap": lambda it: bool(gaps(it.before)) and not gaps(it.after),
    "harm.mixes": lambda it: it.play.onto.suit != it.play.cards[0].suit,
    "harm.blocks": lambda it: (
        it.play.move.column + 1 == it.column and len(it.before.columns[it.column - 1].down) == it.n
    ),
    "harm.forgoes": lambda it: bool(plays(it.start)) and it.after.home == it.start.home,
    "harm.no-partner": never_leaves,
}


def checked_reason(position, unseen, plan, other):
    """The reason for a plan's first press, once each of its parts has been found true."""
    reason = explain(position, plan, unseen, other)
    for phrase, moves in ((reason.gain, reason.press.moves), (reason.harm, other)):
        if phrase:
            before = position.play_all(moves[:-1])
            facts = {"start": position, "before": before, "after": before.play(moves[-1])}
            facts |= {"play": before.preview(moves[-1]), "rest": plan[len(moves) :], **dict(phrase.values)}
            assert TRUTHS[phrase.key](SimpleNamespace(**facts)), (say(reason.worded()), position)
    return reason


def comparisons(name, number):
    """Plans and their rivals along a game that goes by rule of thumb, with a careless move now and then."""
    rng = random.Random(number)
    game = Game.new(name, number=number)
    family = family_of(game.rules)
    while game.move_count < 200 and (legal := game.position.legal_moves()) and not game.position.won:
        first = rng.choice(legal)
        after = game.position.play(first)
        yield game, (first, *family.guess(after, min(game.unseen, len(after.stock)))), (rng.choice(legal),)
        yield game, (first,), ()
        guess = family.guess(game.position, game.unseen)
        game = game.play(guess[:1] if guess and rng.random() < 0.8 else [first])


@pytest.mark.parametrize("row", TABLE, ids=lambda row: row["kind"])
def test_each_kind_has_its_sentence(row):
    position = read_start(get_rules(row["game"]), row["start"])
    reason = checked_reason(position, row["unseen"], parse_moves(row["plan"]), parse_moves(row["other"]))
    assert say(reason.worded()) == row["says"]
    assert row["kind"] in (phrase.key for phrase in (reason.gain, reason.harm) if phrase)


def test_no_kind_is_left_out():
    lines = (FOLDER / "en" / "words.ftl").read_text("utf-8").splitlines()
    kinds = {line.split()[0].replace("-", ".", 1) for line in lines if line.startswith(("gain-", "harm-"))}
    assert kinds - {f"harm.{kind}" for kind in OF_PUZZLES} == set(TRUTHS) == {row["kind"] for row in TABLE}


@pytest.mark.parametrize(
    "name", ["short-harp", "klondike-3", "canfield", "freecell", "spider-2", "pyramid", "tripeaks", "golf"]
)
def test_every_reason_along_a_game_is_true(name):
    told = [
        checked_reason(game.position, game.unseen, *pair)
        for game, *pair in comparisons(name, 1)
        if pair[0][:1] != pair[1]
    ]
    assert sum(bool(reason.gain or reason.harm) for reason in told) > 20
