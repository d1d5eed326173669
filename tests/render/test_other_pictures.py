from dataclasses import replace

import pytest

from bot.present.sheets import legend
from bot.render import board_png, calendar_png, chance_png, progress_png, rules_png, stock_png
from bot.render.canvas import text_width
from bot.render.palette import GOLD, SKY
from engine import GAMES, Game, Pile, View, get_rules
from engine.scene import Marked, Scene
from tests.support.scenes import opened
from tests.support.tables import small_puzzle, table


def test_each_game_has_its_own_rules_picture_whose_lines_fit():
    assert len({rules_png(rules) for rules in GAMES.values()}) == len(GAMES)
    assert all(text_width(rule, 20) < 624 for rules in GAMES.values() for _, rule in legend(rules))


def test_the_legend_follows_the_rules():
    assert dict(legend(get_rules("harp")))["Stock"] == "Draw 1 at a time, in 3 passes"
    assert dict(legend(get_rules("harp", "easy")))["Stock"] == "Draw 1 at a time, in any number of passes"
    assert "Finished runs" in dict(legend(get_rules("spider-4")))


@pytest.mark.parametrize("game", [game for game, rules in GAMES.items() if rules.has(Pile.STOCK)])
def test_the_stock_picture_shows_the_last_seen_card_and_no_later_one(game):
    position = Game.new(game, number=1).position
    other = next(card for card in position.rules.pack if card not in position.stock[-2:])

    def drawn(stock):
        return stock_png(View.of(replace(position, stock=stock), unseen=1))

    *start, seen, hidden = position.stock
    assert drawn((*start, seen, other)) == drawn(position.stock) != drawn((*start, other, hidden))


@pytest.mark.parametrize(("game", "marked"), [("big-harp", True), ("harp", False)])
def test_only_a_draw_of_three_marks_playable_cards(game, marked):
    image = opened(stock_png(View.of(table(game, waste="2C 3C 4C", redeals=1)))).convert("RGB")
    assert (GOLD in {colour for _, colour in image.getcolors()}) == marked


def test_progress_takes_any_length_and_follows_the_cards():
    lines = ([], [3], [0, 5, 104], [0, 90, 104], list(range(104)) * 100)
    pictures = [progress_png(line, 104) for line in lines]
    assert len(set(pictures)) == len(lines)
    assert {opened(png).size for png in pictures} == {(560, 240)}


def test_a_day_lies_under_its_weekday():
    # 1 February 2028 is a Tuesday, and so is the 29th.
    image = opened(calendar_png(2028, 2, {29: True, 2: False, 31: True}, 3)).convert("RGB")

    def tile(week, weekday, down=8):
        return image.getpixel((62 + weekday * 96, 98 + week * 70 + down))

    assert [(w, d) for w in range(5) for d in range(7) if tile(w, d) == GOLD] == [(4, 1)]
    assert tile(0, 2) != tile(0, 1) == tile(0, 3)
    assert tile(0, 3, down=-1) == SKY


def test_bad_figures_are_refused_with_the_cause():
    with pytest.raises(ValueError, match="no month 13"):
        calendar_png(2026, 13, {}, None)
    with pytest.raises(ValueError, match="at least one card"):
        progress_png([0], 0)


def test_the_numbers_of_neighbouring_moments_do_not_hide_each_other():
    def marks(*marked):
        picture = opened(chance_png(dict.fromkeys(range(100), 0.5), marked)).convert("RGB")
        return sum(count for count, colour in picture.getcolors() if colour == SKY)

    assert min(marks(0, 1, 2), marks(97, 98, 99)) > 0.95 * marks(10, 50, 90)


def test_a_marked_card_is_marked_wherever_it_lies():
    puzzle = small_puzzle()
    scene = Scene.of(puzzle.opening, puzzle.par)
    start = puzzle.start
    cards = [start.columns[0].up[0], start.stock[0], start.foundation_top(0)]
    pictures = [board_png(replace(scene, marked=Marked(card, None))) for card in cards]
    assert len({board_png(scene), *pictures}) == 4
