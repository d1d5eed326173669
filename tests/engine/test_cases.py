import json

import pytest

from engine import Record
from tests.support.tables import CASES


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['game']}: {case['shows']}")
def test_worked_example(case):
    position = Record.parse(json.dumps(case)).replay().position
    assert {
        "won": position.won,
        "home": position.home,
        "redeals_left": position.redeals_left,
        "legal": sorted(map(str, position.legal_moves())),
    } == case["expect"]
