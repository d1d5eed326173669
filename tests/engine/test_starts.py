import json

import pytest

from engine import BadRecordError, Record, read_records
from tests.support.tables import DATA

START = {"columns": ["QH JS | KD", "KS", "", "QC JH", "KH QS", "KC QD", ""], "stock": "JD JC"}
EXAMPLES = [json.loads(line) for line in (DATA / "positions.jsonl").read_text().splitlines()]


def record(game="klondike-1", moves="", **changes):
    return Record.parse(json.dumps({"format": 2, "game": game, "start": START | changes, "moves": moves}))


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example["game"])
def test_worked_positions(example):
    read = Record.parse(json.dumps(example))
    position = read.replay().position
    found = {"won": position.won, "home": position.home, "redeals_left": position.redeals_left}
    assert found | {"legal": sorted(map(str, position.legal_moves()))} == example["expect"]
    assert Record.parse(Record.of(read.replay()).to_json()) == read


def test_nothing_is_drawn_at_the_start_and_the_stock_is_unseen():
    game = record("harp", columns=[*START["columns"], "", ""]).replay()
    assert (game.position.waste, game.position.redeals_left, game.view.seen_stock) == ((), 2, ())
    assert game.position.foundations == (13, 10) * 4
    assert game.play("d d").undo(2) == game


def test_a_number_limits_unlimited_passes():
    assert record(moves="d d d", redeals_left=1).replay().position.redeals_left == 0
    with pytest.raises(BadRecordError, match=r"Move 3 \(d\) is illegal: No pass"):
        record(moves="d d d", redeals_left=0).replay()


@pytest.mark.parametrize(
    ("game", "changes", "cause"),
    [
        ("klondike-1", {"stock": "JD JC 9C"}, "TC cannot be"),
        ("klondike-1", {"stock": "JD JC JC"}, "too many of these cards .*: JC"),
        ("klondike-1", {"columns": ["QH JS KD |", *START["columns"][1:]]}, "Column 1 ends face down"),
        ("klondike-1", {"columns": START["columns"][:6]}, "has 7 columns"),
        ("klondike-1", {"columns": "KS"}, "list of"),
        ("klondike-1", {"columns": [1] * 7}, "one string"),
        ("klondike-1", {"reserve": "TC"}, "has no reserve"),
        ("klondike-1", {"cells": ["TC"]}, "has no cells"),
        ("klondike-1", {"base": "7"}, 'no "base"'),
        ("klondike-1", {"redeals_left": -1}, "whole number"),
        ("klondike-1", {"redeals_left": True}, "whole number"),
        ("klondike-1", {"stock": "JD JX"}, "not a card"),
        ("harp", {"columns": [""] * 9, "stock": "KS", "redeals_left": 3}, "at most 2 redeals"),
        ("canfield", {"columns": [""] * 4, "stock": "KS"}, 'needs its "base"'),
        ("canfield", {"columns": [""] * 4, "stock": "KS", "base": "JQ"}, "not a rank"),
        ("spider-1", {"columns": [""] * 10, "stock": "KS"}, "only whole runs"),
        ("spider-1", {"columns": [""] * 10, "stock": "", "waste": "KS"}, "has no waste"),
    ],
)
def test_a_bad_start_names_its_cause(game, changes, cause):
    with pytest.raises(BadRecordError, match=cause):
        record(game, **changes)


GOOD = record().to_json()


@pytest.mark.parametrize(
    "text",
    [
        "".join([f" {GOOD}\n"] * 3),
        f"[{GOOD}, {GOOD},{GOOD}]",
        f"[\n{GOOD},\n{GOOD},\n{GOOD}\n]",
        json.dumps([json.loads(GOOD)] * 3, indent=2),
        "\r".join([json.dumps(json.loads(GOOD), indent=1)] * 3),
        GOOD * 3,
    ],
)
def test_ways_to_put_records_in_a_file(text):
    assert list(read_records(text)) == [record()] * 3


def test_a_long_list_is_not_one_long_record():
    padded = record().to_json(note="x" * 400)
    assert list(read_records(f"[{', '.join([padded] * 3000)}]")) == [record()] * 3000


def test_faults_keep_their_place_and_line():
    text = f'{GOOD}\nhello there\n {GOOD[:-9]}\n {GOOD}\n7\n{{\n "format": 1,\n oops\n}}\n{GOOD}'
    found = [item if isinstance(item, Record) else str(item)[:21] for item in read_records(text)]
    assert found == [
        record(), "Line 2: A record is a", "The record at line 3 ", record(), "Line 5: A record is a",
        "The record at line 6 ", record(),
    ]  # fmt: skip
