import io
import re
import sys

import pytest

from engine import catalogue, get_rules
from engine.puzzles.shelf import lessons
from engine.rules.moves import format_moves
from tests.support.world import ScriptedSearcher


@pytest.fixture
def play(harp_bot, monkeypatch):
    monkeypatch.setattr("bot.play.app.Searcher", ScriptedSearcher)

    def run(*typed, arguments=("klondike", "--deal", 1)):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        return harp_bot("play", *arguments).out

    return run


def test_a_game_is_won_and_the_next_one_follows(play):
    deal = catalogue.entry(get_rules("klondike-1"), 0)
    out = play(format_moves(deal.line), "stats", "new", arguments=("klondike", "--deal", deal.number))
    assert "You won!" in out and "1 game, 1 won" in out and "winnable" in out.rpartition("1 won")[2]


def test_it_speaks_the_systems_language_or_that_of_the_flag(play, monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "de_AT.UTF-8")
    monkeypatch.setenv("LC_CTYPE", "C.UTF-8")
    assert re.findall(r"Talon (\d+)", play("ziehen", "zurück", "ende", "d")) == ["24", "23", "24"]
    assert re.findall(r"山札 (\d+)", play("めくる", arguments=("klondike", "--language", "ja"))) == [
        "24",
        "23",
    ]


def test_giving_up_asks_first_and_then_offers_a_review(play):
    assert "Game over" not in play("d", "give up", "", "rules")
    out = play("give up", "y", "review", "same")
    assert all(words in out for words in ("1 move", "Game over", '"format": 1', "Review"))
    assert "deal 1," in out.rpartition("Review")[2]


def test_words_and_mistakes_are_answered(play):
    out = play("rules", "stock", "hint", "zz", "undo", "auto")
    assert all(
        words in out
        for words in (
            "Strategy",
            "not yet seen",
            "💡",
            "was not understood",
            "nothing to take back",
            "moves: off",
        )
    )
    assert "**" not in out


def test_a_puzzle_shows_its_stock_and_another_follows(play):
    out = play(format_moves(lessons()[0].solution), "another", arguments=("--puzzle",))
    assert re.search(r"Next +" + " +".join(card.name for card in lessons()[1].start.stock), out)
    assert "⭐⭐⭐ Solved" in out and "Lesson 2" in out.rpartition("⭐⭐⭐ Solved")[2]
