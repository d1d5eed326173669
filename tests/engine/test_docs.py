import doctest
from pathlib import Path


def test_the_engine_example_runs():
    result = doctest.testfile(str(Path(__file__).parents[2] / "docs" / "engine.md"), False, encoding="utf-8")
    assert result.attempted and not result.failed
