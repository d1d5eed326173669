"""A short walk of random players. `python -m benchmarks.walk` takes a long one."""

import pytest

from bot.play.games.occasions import OCCASIONS
from engine import GAMES
from engine.wording import languages
from support.walker.walk import walk


async def test_no_press_fails_on_a_short_walk(tmp_path):
    report = await walk(tmp_path, seed=2, presses=300)
    assert report.failures == []
    assert len(report.covered) > 20


@pytest.mark.slow
async def test_no_press_fails_in_any_language_game_or_occasion(tmp_path):
    report = await walk(tmp_path, seed=1, presses=2000)
    assert report.failures == []
    boards = {f"{language} {kind}" for language in languages() for kind in ("picture", "text")}
    late = {"known stock", "last pass", "step to redo"}
    assert report.covered == {*boards, *GAMES, *OCCASIONS, "win", "par", "lesson", *late}


async def test_the_walk_notices_each_kind_of_failure(tmp_path, monkeypatch):
    def no_give_up(board):
        raise RuntimeError("planted")

    monkeypatch.setattr("bot.chat.features.playing.more_panel", no_give_up)
    monkeypatch.setattr("bot.chat.pages.TEXT_SIZE", 10**6)
    monkeypatch.setattr("bot.chat.features.rules.rules_text", lambda rules: "x" * 2001)
    failures = "\n".join((await walk(tmp_path, seed=1, presses=150)).failures)
    for kind in ("RuntimeError: planted", "a content of 2001", "cannot be reached or given up"):
        assert kind in failures
