"""Rules have one spelling, which round-trips, and house rules do what they say."""

import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import (
    GAMES,
    BuildingRules,
    ClearingRules,
    EngineError,
    Game,
    Level,
    Move,
    Position,
    Record,
    UnknownGameError,
    catalogue,
    find_game,
    get_rules,
    solver,
    spelling_of,
)
from engine.building.rules import Gap
from engine.house_rules import HOUSE_RULES

TAKERS = [game for game, rules in GAMES.items() if rules.takes_house_rules]
changes = st.fixed_dictionaries(
    {}, optional={n: st.sampled_from(list(r.values)) for n, r in HOUSE_RULES.items()}
)


@st.composite
def house_games(draw):
    parts = draw(st.permutations([f"+{name}={value}" for name, value in draw(changes).items()]))
    return get_rules(draw(st.sampled_from(TAKERS)) + "".join(parts), draw(st.sampled_from(Level)))


def at(game, *columns, **start):
    listed = [*columns, *[""] * (len(get_rules(game).columns) - len(columns))]
    return Record.parse(json.dumps({"format": 2, "game": game, "start": {"columns": listed, **start}})).start


@given(house_games())
def test_the_spelling_round_trips_and_a_number_gives_the_plain_games_cards(rules):
    game = Game.new(spelling_of(rules), rules.level, number=7)
    assert game.rules == rules == Record.parse(Record.of(game).to_json()).rules
    assert game.deck == Game.new(rules.id, number=7).deck


@pytest.mark.parametrize(
    ("text", "level", "spelling"),
    [
        ("harp+gap=any+passes=4", "normal", "harp+passes=4+gap=any"),
        ("harp+passes=3+runs=king+draw=1", "normal", "harp"),
        ("harp+passes=3", "easy", "harp+passes=3"),
        ("harp+passes=unlimited", "easy", "harp"),
        ("Big Harp + Runs = None", "hard", "big-harp+runs=none"),
    ],
)
def test_it_is_written_in_one_order_without_what_changes_nothing(text, level, spelling):
    assert spelling_of(find_game(text, level)) == spelling


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("harp+jokers=2", 'no house rule "jokers"'),
        ("harp+", 'no house rule ""'),
        ("harp+passes=10", 'passes cannot be "10"'),
        ("harp+gap=any+gap=any", "gap is given twice"),
        ("golf+passes=2", "Golf takes no house rules"),
        ("forty-thieves+gap=king", "takes no house rules"),
    ],
)
def test_a_bad_one_is_refused_with_its_cause(text, cause):
    with pytest.raises(UnknownGameError, match=cause):
        get_rules(text)


def test_rules_that_cannot_be_spelled_are_refused_and_never_changed():
    def record(rules):
        return Record.of(Game.start(rules, rules.pack)).to_json()

    assert '"game": "harp+gap=any"' in record(replace(get_rules("harp"), gap=Gap.ANY))
    for game, change in (("harp", {"draw": 2}), ("harp", {"borrow": False}), ("pyramid", {"passes": 2})):
        with pytest.raises(UnknownGameError, match="cannot be written down"):
            record(replace(get_rules(game), **change))


def test_each_rule_does_what_it_says():
    def legal(game, *columns):
        return set(map(str, at(game, *columns).legal_moves()))

    run = ("KS | QH JS", "KC", "KH QS", "KD QD")
    assert [("1-2x2" in moves, "3-5x2" in moves) for moves in (
        legal(f"klondike-1+runs={value}", *run) for value in ("none", "king", "any")
    )] == [(False, False), (False, True), (True, True)]  # fmt: skip
    assert {"1-5", "1-5x2", "4-5"} <= legal("klondike-1+gap=any", *run) - legal("klondike-1", *run)
    assert len(Game.new("harp+draw=3", number=1).position.waste) == 3
    assert Game.new("harp+passes=4", "easy", number=1).position.redeals_left == 3


def test_from_home_only_a_king_goes_to_a_gap():
    position = at("double-1+gap=any", "KH", "QH JH", "KS")
    assert "only a King" in at("klondike-1+gap=any", "KH").refusal(Move.parse("fh-2"))
    assert str(position.play("fh-4").columns[3].up[0]) == "KH"


@given(house_games(), st.integers(0, 99))
def test_a_proof_carries_over_only_where_the_rules_allow_more(rules, index):
    if catalogue.size(rules):
        deal = catalogue.entry(rules, index)
        assert Position.deal(rules, deal.deck).play_all(deal.line).won
    assert catalogue.size(get_rules("harp+passes=4+gap=any+runs=any"))
    assert not any(catalogue.size(get_rules(f"harp+{rule}")) for rule in ("passes=2", "draw=3", "runs=none"))


def test_otherwise_the_solver_looks_for_a_deal():
    rules = get_rules("short-harp+passes=1+runs=none")
    deal = solver.house_deal(rules, 0)
    assert Position.deal(rules, deal.deck).play_all(deal.line).won


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: BuildingRules("x", "X", ()), "needs columns"),
        (lambda: BuildingRules("x", "X", (30, 30)), "more cards than its pack"),
        (lambda: BuildingRules("x", "X", (3,), passes=0), "at least one pass"),
        (lambda: BuildingRules("x", "X", (3,), lowest_rank=8), "between Ace and King"),
        (lambda: ClearingRules("x", "X", ((0, 0),), pairs=True, suits="SS"), "one deck"),
        (lambda: ClearingRules("x", "X", ((0, 0),)), "opening draw"),
    ],
)
def test_a_row_that_makes_no_sense_is_refused(make, cause):
    with pytest.raises(EngineError, match=cause):
        make()
    assert not hasattr(GAMES["golf"], "columns") and not hasattr(GAMES["harp"], "places")
