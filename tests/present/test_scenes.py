import re
from dataclasses import replace
from itertools import pairwise

import pytest

from bot.present.marks import ColumnMarks, marks_of
from bot.present.scenes import alt_text, passes_text, piles_text
from bot.present.sheets import rules_text, stock_text
from bot.present.terminal import board_terminal
from engine import DRAW, GAMES, Game, Move, View
from engine.family import table_of
from engine.rules.cards import parse_cards
from engine.rules.moves import Drew, Play
from engine.scene import Scene
from engine.wording import Phrase, say, speak
from tests.support.scenes import piled, played, pressed, seen, won
from tests.support.tables import BUILDING, CLEARING, SOLVED, random_games, table

ANSI = re.compile(r"\x1b\[[0-9;]*m")


def test_a_board_in_words():
    position = table(
        "canfield", "8H", "JC TD 9S", "5S", "2C", stock="2D 3D 4D 5D", reserve="6C JH", redeals=None
    )
    scene = pressed(position, "d 1-2")
    assert piles_text(scene).splitlines() == [
        "Unlimited passes, 2 moves.",
        "Stock: 1.",
        "Waste: 4 of diamonds, covering 3 of diamonds, 2 of diamonds.",
        "Reserve: 6 of clubs, 1 in all.",
        "Home, starting from Ace: empty.",
        "Column 1: Jack of hearts.",
        "Column 2: Jack of clubs, 10 of diamonds, 9 of spades, 8 of hearts.",
        "Column 3: 5 of spades.",
        "Column 4: 2 of clubs.",
        "Playable in the next pass: 4 of diamonds.",
    ]
    scene = replace(scene, hint=position.play("d").preview(Move.parse("w-3")), tag=Phrase("tag.daily"))
    assert alt_text(scene).startswith(
        "Canfield, Normal, Daily, Unlimited passes, 2 moves. You drew 4 of diamonds. "
        "You moved 8 of hearts from column 1 to 9 of spades in column 2. "
        "Jack of hearts filled column 1. 6 of clubs is next in the reserve. "
        "Hint: 4 of diamonds from the waste to 5 of spades in column 3. Stock: 1."
    )


@pytest.mark.parametrize("game", BUILDING)
def test_the_fullest_table_keeps_every_card_within_the_limits(game):
    rules = GAMES[game]
    each, extra = divmod(len(rules.pack), len(rules.columns))
    view = piled(game, [each + (at < extra) for at in range(len(rules.columns))])
    alt = alt_text(Scene(view, 10_000, (Drew(rules.pack[:3]),) * 30, Play(DRAW), Phrase("tag.free")))
    text = piles_text(Scene(view))
    assert len(alt) <= 1024 and len(text) <= 1500 and "Hint:" in alt
    assert len(re.findall("[♠♥♦♣]| of ", alt[alt.index("Column 1:") :])) == len(rules.pack)
    assert text.endswith(
        (f"{say(view.columns[-1].up[-1].phrase)}.", f"{speak(view.columns[-1].up[-1].phrase)}.")
    )


@pytest.mark.parametrize("game", GAMES)
def test_the_terminal_board_fits_and_lists_every_card(game):
    fullest = piled(game, [30]) if game in BUILDING else Game.new(game, number=1).view
    for scene in [*played(game)[::10], Scene(fullest, 10_000, tag=Phrase("tag.free")), won(game)]:
        plain, coloured = board_terminal(scene, False), board_terminal(scene, True)
        assert "\x1b" not in plain and "\x1b" in coloured
        assert max(map(len, (plain + "\n" + ANSI.sub("", coloured)).splitlines())) <= 80
        assert all(card.name in plain for _, up in scene.view.columns for card in up)
        assert all(place.card.name in plain for place in scene.view.layout if place and place.card)


def test_the_terminal_board_lines_up_and_marks_the_last_press():
    scene = pressed(table("klondike-1", "2C 3C | TH", "JS", "", waste="4D", redeals=None), "1-2")
    assert board_terminal(scene, False).splitlines()[1:7] == [
        "Stock 0 (redeal)   Waste   4♦",
        "Home   [♠]   [♥]   [♦]   [♣]",
        "",
        "  1     2     3     4     5     6     7",
        " ###    J♠   [ ]    A♠    A♠    A♠    A♠",
        "  3♣+  10♥*",
    ]


@pytest.mark.parametrize(
    ("view", "words"),
    [
        (Game.new("harp", number=1).view, "Pass 1 of 3"),
        (Game.new("harp", "easy", number=1).view, "Unlimited passes"),
        (Game.new("spider-1", number=1).view, "5 deals left"),
        (seen("harp", waste="2C", redeals=1), "Pass 2 of 3"),
        (seen("harp", stock="2C"), "Pass 3 of 3"),
        (seen("harp", waste="2C"), "Pass 3 of 3"),
    ],
)
def test_passes_left(view, words):
    assert passes_text(table_of(view)) == words
    assert words in alt_text(Scene(view))


def test_no_text_offers_a_redeal_without_a_pass():
    scene = Scene(seen("harp", waste="2C"))
    assert "redeal" not in alt_text(scene) + board_terminal(scene, False)
    assert "next pass" not in stock_text(scene.view)


def test_a_win_is_told():
    assert "All 104 cards are home." in alt_text(won("spider-2"))


def test_reading_the_stock_names_only_seen_cards_and_the_playable_ones():
    position = table("big-harp", stock="2C 3C 4C 5C KH KH", waste="6D 7D 8D 9D", redeals=1)
    assert stock_text(View.of(position, unseen=2)).splitlines() == [
        "Stock, next card first: 2 of clubs, 3 of clubs, 4 of clubs (playable); 5 of clubs. "
        "2 cards not yet seen.",
        "Waste, in its order for the next pass: 6 of diamonds, 7 of diamonds, 8 of diamonds (playable); "
        "9 of diamonds.",
    ]


def test_the_cards_called_playable_are_those_that_come_up():
    game = Game.new("big-harp", number=4).play("d " * 17)
    promised = re.findall(r"(\w+) of (\w+) \(playable\)", stock_text(game.view))
    game, came = game.play("d"), []
    while game.position.stock:
        game = game.play("d")
        came += re.findall(r"Waste: (\w+) of (\w+)", piles_text(Scene(game.view)))
    assert promised == came and len(came) == 17


@pytest.mark.parametrize("game", GAMES)
def test_a_stock_that_is_all_seen_fits_in_words(game):
    view = View.of(Game.new(game, number=1).position, unseen=0)
    text = stock_text(view)
    assert len(text) <= 1500 and text.count(" of ") == view.stock + len(view.waste)


@pytest.mark.parametrize("game", SOLVED)
def test_each_game_has_rules_that_agree_with_its_row(game):
    rules = GAMES[game]
    text = rules_text(rules)
    assert text.startswith(f"## {rules.name}\n") and "### Strategy" in text and len(text) <= 1700
    if game in BUILDING:
        columns = {4: "Four", 7: "Seven", 8: "Eight", 9: "Nine", 10: "Ten"}[len(rules.columns)]
        assert f"{columns} columns" in text
    else:
        assert f"the {rules.goal} cards" in text
    assert ("may come back" in text) == (game in BUILDING and rules.borrow)
    assert ("Draw three" in text) == (rules.draw == 3)
    assert ("are unlimited" in text) == (rules.passes is None)


@pytest.mark.parametrize("game", BUILDING)
def test_the_marks_agree_with_the_positions_around_a_move(game):
    for before, after in pairwise(random_games(game, 4, 200)):
        move, old, new, marks = after.moves[-1], before.position, after.position, marks_of(Scene.of(after))
        if move.column is not None and new.home <= old.home:
            assert marks.columns[move.column].arrived == move.size
        assert {new.cells[cell] for cell in marks.cells} == set(new.cells) - {None, *old.cells}
        turned = [len(a.down) > len(b.down) for a, b in zip(old.columns, new.columns, strict=True)]
        assert [column.turned for column in marks.columns] == turned
        assert len(marks.foundations) == (new.home > old.home)
        assert marks.restocked == (move == DRAW and not old.stock)
        draws = move == DRAW and not old.rules.deal_to_columns
        assert marks.drawn == (old.stock[: old.rules.draw] if draws else ())


@pytest.mark.parametrize("game", CLEARING)
def test_the_words_and_marks_agree_with_the_places(game):
    for before, after in pairwise(random_games(game, 4)):
        scene = Scene.of(after)
        places = list(enumerate(zip(before.view.layout, scene.view.layout, strict=True)))
        assert marks_of(scene).revealed == {at for at, (old, new) in places if new and new.card != old.card}
        assert all(speak(new.card.phrase) in piles_text(scene) for _, (_, new) in places if new and new.card)
        assert len(alt_text(scene)) <= 1024


def test_a_card_that_went_home_is_no_longer_marked_where_it_was():
    marks = marks_of(
        pressed(table("harp", "AS | 4D", "5C", stock="5C 5C AH 9D", waste="5C"), "d d d w-f 1-2 1-f")
    )
    assert (marks.drawn, marks.columns[0]) == (parse_cards("5C 5C"), ColumnMarks(left=True))
