"""A row that the code has never seen is a playable game: with no weights, catalogue, words or search."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from bot.play.app import App
from bot.play.contests.series import SERIES, Series
from engine import GAMES, BuildingRules, Game, games, get_rules, solver
from engine.building.laws import run_length
from engine.search.cache_folder import cache_folder
from engine.wording import FOLDER, english, has_words
from support.walker.searcher import RepeatableSearcher
from tests.support.tables import SOLVED

ROOT = Path(__file__).parents[2]
WESTCLIFF = BuildingRules("westcliff", "Westcliff", (3,) * 10, passes=1, summary="Ten short columns.")
NEW_ROWS = [WESTCLIFF, *(rules for rules in GAMES.values() if not has_words(f"game.{rules.id}"))]
with_the_recipe = pytest.mark.skipif(
    "yukon" not in GAMES, reason="runs in the copy that has the manual's Yukon"
)


@pytest.fixture
async def app(database, monkeypatch):
    monkeypatch.setitem(games._BY_ID, WESTCLIFF.id, WESTCLIFF)
    monkeypatch.setitem(SERIES, WESTCLIFF.id, Series(WESTCLIFF.id, WESTCLIFF.id, "win"))
    yield await App.open(database, searcher=RepeatableSearcher())
    get_rules.cache_clear()


@pytest.mark.slow
@pytest.mark.skipif("yukon" in GAMES, reason="this is the copy")
def test_the_manuals_recipe_gives_a_game_that_passes_its_tests(tmp_path):
    for name in ("assets", "benchmarks", "bot", "docs", "engine", "support", "tests", "tools"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", tmp_path)

    recipe = re.search(r"```diff\n(.*?)```", (ROOT / "docs/contributing.md").read_text("utf-8"), re.S)[1]
    for name, lines in re.findall(r"(?m)^--- (\S+)\n((?:[ +].*\n)+)", recipe):
        before = "".join(line[1:] for line in lines.splitlines(True) if line[0] == " ")
        source = (tmp_path / name).read_text("utf-8")
        assert source.count(before) == 1, name
        after = "".join(line[1:] for line in lines.splitlines(True))
        (tmp_path / name).write_text(source.replace(before, after), "utf-8")

    concerned = "yukon or new_row or other_pictures or test_words or no_picture_lacks or boards_fit"
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-m", "not slow", "-k", concerned],
        cwd=tmp_path,
        env=os.environ | {"NUMBA_CACHE_DIR": str(cache_folder().parent), "PYTHONPATH": str(tmp_path)},
        capture_output=True,
        text=True,
        timeout=600,
    )
    assert done.returncode == 0 and "skipped" not in done.stdout, done.stdout[-3000:]


@pytest.mark.parametrize("rules", NEW_ROWS, ids=lambda rules: rules.id)
async def test_it_has_a_board_rules_and_hints_that_can_be_followed(phone, rules):
    assert not has_words(f"game.{rules.id}") and not list(FOLDER.parent.glob(f"*/{rules.id}.*"))
    page = await phone.slash("rules", game=rules.name)
    assert rules.summary in page.content and "alternate colours" in page.content and page.attachments

    board = await phone.slash("play", game=rules.name, deal=3)
    assert rules.name in board.content and board.attachments
    for _ in range(3):
        await phone.press("Hint")
        before = await phone.session()
        (lit,) = [label for label, button in phone.buttons.items() if button["style"] == 3]
        await phone.press(lit)
        made = (await phone.session()).game.steps[-1]
        assert made[0] == before.plan.moves[0]


@with_the_recipe
async def test_its_rules_page_has_the_new_rule_and_no_stock(phone):
    page = (await phone.slash("rules", game="yukon")).content
    assert "Any face-up cards move together" in page and "Stock" not in page


@with_the_recipe
async def test_without_a_search_a_hint_says_that_it_guesses(phone):
    await phone.slash("play", game="yukon", deal=3)
    assert not solver.can_deal(GAMES["yukon"])
    assert "guess" in (await phone.press("Hint")).content and "busy" not in phone.message.content


@with_the_recipe
async def test_a_typed_move_follows_the_new_rule(phone):
    start = Game.new("yukon", number=3).position
    group = next(move for move in start.legal_moves() if move.size > run_length(start, move.place))
    await phone.slash("play", game="yukon", deal=3)
    await phone.slash("move", moves=f"{group.place + 1}-{group.target + 1}")
    assert (await phone.session()).own_steps[0][0] == group


@with_the_recipe
async def test_what_needs_a_search_is_refused_at_once_and_by_name(app, phone, join):
    refusal = english("refused.unsearchable", game=GAMES["yukon"])
    assert (await phone.slash("daily", game="yukon")).content == refusal
    assert (await phone.slash("challenge", player=join("rival").actor, game="yukon")).content == refusal
    await app.dailies.prepare_ahead([SERIES["yukon"]])

    await phone.slash("play", game="yukon", deal=3)
    await phone.slash("move", moves="give up")
    await phone.press("Yes, give up")
    assert "New game" in phone.buttons and not {"Review", "Play the coach"} & set(phone.buttons)


def test_each_shipped_row_has_its_own_words():
    for game in SOLVED:
        assert english(f"game.{game}") == GAMES[game].name
        assert english(f"summary.{game}") == GAMES[game].summary
