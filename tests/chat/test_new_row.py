"""A row that the code has never seen is a playable game: with no weights, catalogue, words or search."""

from dataclasses import replace

import pytest

from bot.play.app import App
from bot.play.contests.series import SERIES, Series
from engine import Game, Move, Rules, family, get_rules
from engine.building.family import BUILDING
from engine.rules import games, position
from engine.rules.games import GAMES
from engine.rules.moves import Pile
from engine.wording import FOLDER, english, has_words
from support.walker.searcher import RepeatableSearcher

WESTCLIFF = Rules("westcliff", "Westcliff", (3,) * 10, passes=1, summary="Ten short columns, and one pass.")
YUKON = Rules(
    "yukon", "Yukon", (1, 6, 7, 8, 9, 10, 11), all_face_up=True, family="loose", summary="Any cards move."
)


def loose_objection(at, move):
    """Yukon's rule, which no search knows: any face-up cards move together, whether a run or not."""
    is_group = move.source is Pile.COLUMN and move.column not in (None, move.place) and at.cards_moved(move)
    if is_group and at.accepts(move.column, at.cards_moved(move)[0]):
        return None
    return BUILDING.laws.objection(at, move)


def loose_candidates(at):
    groups = (
        Move(Pile.COLUMN, source, target, size)
        for source, column in enumerate(at.columns)
        for size in range(1, len(column.up) + 1)
        for target in range(len(at.columns))
    )
    return dict.fromkeys([*BUILDING.laws.candidates(at), *groups])


@pytest.fixture
async def app(database, monkeypatch):
    laws = BUILDING.laws._replace(objection=loose_objection, candidates=loose_candidates)
    loose = replace(BUILDING, name="loose", laws=laws, can_search=lambda rules: False)
    monkeypatch.setitem(family._FAMILIES, "loose", loose)
    monkeypatch.setitem(position._LAWS, "loose", laws)
    for rules in (WESTCLIFF, YUKON):
        monkeypatch.setitem(games._BY_ID, rules.id, rules)
        monkeypatch.setitem(SERIES, rules.id, Series(rules.id, rules.id, "win"))
    yield await App.open(database, searcher=RepeatableSearcher())
    get_rules.cache_clear()


@pytest.mark.parametrize("rules", [WESTCLIFF, YUKON], ids=lambda rules: rules.id)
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
        assert made[0] == before.hint.moves[0]


async def test_without_a_search_a_hint_says_that_it_guesses(phone):
    await phone.slash("play", game="yukon", deal=3)
    assert "guess" in (await phone.press("Hint")).content and "busy" not in phone.message.content


async def test_a_typed_move_follows_the_new_rule(phone):
    start = Game.new("yukon", number=3).position
    group = next(move for move in start.legal_moves() if move.size > start.run_length(move.place))
    await phone.slash("play", game="yukon", deal=3)
    await phone.slash("move", moves=f"{group.place + 1}-{group.target + 1}")
    assert (await phone.session()).game.moves[0] == group


async def test_what_needs_a_search_is_refused_at_once_and_by_name(app, phone, join):
    refusal = english("refused.unsearchable", game=YUKON)
    assert (await phone.slash("daily", game="yukon")).content == refusal
    assert (await phone.slash("challenge", player=join("rival").actor, game="yukon")).content == refusal
    await app.dailies.prepare_ahead([SERIES["yukon"]])
    await phone.slash("play", game="yukon", deal=3)
    await phone.slash("move", moves="give up")
    await phone.press("Yes, give up")
    assert "New game" in phone.buttons and not {"Review", "Play the coach"} & set(phone.buttons)


def test_each_shipped_row_has_its_own_words():
    for rules in GAMES.values():
        assert english(f"game.{rules.id}") == rules.name
        assert english(f"summary.{rules.id}") == rules.summary
