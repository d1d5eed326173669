import lzma
import random
from dataclasses import replace
from importlib import resources

import pytest

from engine import EngineError, Level, Position, catalogue, get_rules, shuffle
from tests.support.lines import assert_good_line
from tests.support.tables import SOLVED

FOLDER = resources.files("assets") / "catalogue"


@pytest.mark.parametrize("game", SOLVED)
def test_a_sample_of_every_level_is_won_by_its_line(game):
    for level in Level:
        rules = get_rules(game, level)
        for index in random.Random(game).sample(range(catalogue.size(rules)), 5):
            deal = catalogue.entry(rules, index)
            assert_good_line(Position.deal(rules, deal.deck), deal.line)
            assert deal.number is None or deal.deck == shuffle(rules, deal.number)


def test_finds_an_entry_by_its_deck():
    for rules in (get_rules("harp", "easy"), get_rules("harp", "hard")):
        deal = catalogue.entry(rules, 7)
        assert catalogue.find(rules, deal.deck) == deal
        assert catalogue.find(rules, shuffle(rules, 1)) is None


def test_other_rules_have_no_deals():
    harp = get_rules("harp")
    for rules in (replace(harp, id="new"), replace(harp, passes=1)):
        assert catalogue.size(rules) == 0
        assert catalogue.find(rules, catalogue.entry(harp, 0).deck) is None


@pytest.mark.parametrize("index", [-1, 10**6])
def test_refuses_an_index_out_of_range(index):
    with pytest.raises(EngineError, match=f"there is no deal {index}"):
        catalogue.entry(get_rules("harp"), index)


@pytest.mark.parametrize("game", SOLVED)
def test_every_level_has_500_different_deals(game):
    for level in Level:
        rules = get_rules(game, level)
        rows = lzma.decompress((FOLDER / catalogue.file_name(rules)).read_bytes()).splitlines()
        assert len({row.partition(b"\t")[0] for row in rows}) == catalogue.size(rules) >= 500
