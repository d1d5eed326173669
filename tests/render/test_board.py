import io
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import combinations, pairwise

import pytest
from PIL import Image, ImageChops, ImageStat

from bot.present.scenes import alt_text
from bot.present.steps import news_text
from bot.render import CARD_STYLES, THEMES, Look, board_png, cards, marks, tray, warm_up
from bot.render.board import draw_board
from bot.render.felt import place
from bot.render.geometry import BAR, WIDTH, layout_of, size_of, spread
from bot.render.palette import CLEAR, GOLD, PINK, SHADOW, SKY, TABLE, palette_of, style_of
from bot.render.pen import Pen
from bot.render.places import places_layout
from engine import GAMES, BuildingRules, Game, Position, Suit, View, shuffle
from engine.family import table_of
from engine.scene import Scene
from engine.view import ColumnView
from engine.wording import Phrase
from tests.support.scenes import RUN, hinted, opened, piled, played, pressed, seen, won
from tests.support.tables import BUILDING, CLEARING, random_games, table

LOOKS = [Look(theme, style) for theme in THEMES for style in CARD_STYLES]


def picture(scene, look=None):
    return opened(board_png(scene, look or Look())).convert("RGB")


def count(image, box, colour):
    area = image.crop(box)
    return sum(n for n, found in area.getcolors(area.width * area.height) if found == colour)


def ringed(image, box, colour):
    """Whether a band of this colour runs down the box's left side."""
    return count(image, (box.x - 3, box.y + 12, box.x, box.y + 24), colour) == 36


def laid_out(view):
    shown = table_of(view)
    layout = layout_of(shown)
    height = layout.height + tray.room_for(shown.coming) - tray.height_of(shown.coming)
    return spread(layout._replace(height=height), view.columns)


def assert_readable(scene):
    """Every pixel of each face-up card's rank and suit is in the picture, large enough for a phone."""
    image, style = draw_board(scene, Look()).indices, style_of(Look())
    for laid, column in zip(laid_out(scene.view), scene.view.columns, strict=True):
        assert len(laid.down) == column.down
        for card, (box, shown) in zip(column.up, laid.up, strict=True):
            face = cards.face(card, size_of(box), style, shown).indices
            heading = face.crop((0, 0, box.width, size_of(box).cap + 7))
            ink = palette_of(Look()).colours.index(style.inks[card.suit])
            glyphs = heading.point([255 * (index == ink) for index in range(256)], "1")
            _, top, right, bottom = glyphs.getbbox()
            assert (bottom - top) * 350 / WIDTH >= 8
            assert box.x >= 0 and box.x + right <= image.width and box.y + bottom <= image.height
            there = image.crop((box.x, box.y, box.x + heading.width, box.y + heading.height))
            lost = ImageChops.logical_and(glyphs, there.point([255 * (i != ink) for i in range(256)], "1"))
            assert lost.histogram()[255] <= 4, (card, box)  # the tip of a Q's tail may be covered


@pytest.mark.parametrize("game", BUILDING)
def test_every_frame_of_a_game_has_one_size_and_reads(game):
    scenes = played(game)[::15]
    sizes = {opened(board_png(scene)).size for scene in [*scenes, won(game), Scene(piled(game, [40]))]}
    assert len(sizes) == 1
    width, height = sizes.pop()
    assert height <= width <= height * 11 / 7
    assert_readable(Scene(scenes[-1].view))


@pytest.mark.parametrize(
    "view",
    [
        seen("big-harp", *["AS"] * 9, "2C " * 9 + "|" + RUN),
        seen("klondike-1", "2C " * 6 + "|" + RUN, RUN[:29]),
        seen("forty-thieves", "2C 9D 4H " + RUN),
        seen("canfield", f"{RUN} {RUN} {RUN}", reserve="2D 3D"),
        piled("spider-4", [26, 3, 0, 9], down=5),
        piled("spider-4", [83], down=5),
        piled("spider-4", [20, 20, 20, 20, 19]),
    ],
    ids=["22 cards", "klondike", "forty thieves", "canfield", "31 cards", "88 cards", "five folds"],
)
def test_the_longest_columns_read(view):
    assert_readable(Scene(view))


def test_only_a_column_longer_than_one_run_folds():
    for game, column in (("big-harp", "2C " * 9 + "|" + RUN), ("forty-thieves", "2C 9D 4H " + RUN)):
        first = laid_out(seen(game, column))[0]
        assert first.end.x == first.slot.x


@pytest.mark.parametrize("game", BUILDING)
def test_no_heading_is_covered_or_cut_off_whatever_the_lengths(game):
    rules, rng = GAMES[game], random.Random(5)
    layout = layout_of(table_of(Game.new(game, number=1).view))
    for longest in range(1, len(rules.pack) - len(rules.columns)):
        columns = [ColumnView(rng.randrange(size), rules.pack[:1]) for size in rules.columns]
        at = rng.randrange(len(columns))
        columns[at] = columns[at]._replace(up=rules.pack[:longest])
        spreads = spread(layout, columns)
        assert len(spreads[at].up) == longest
        boxes = sorted(box for laid in spreads for box in laid.headings)
        assert all(box.bottom <= layout.height and box.right <= WIDTH and box.height >= 29 for box in boxes)
        for one, other in pairwise(boxes):
            assert one.bottom <= other.y if one.x == other.x else one.right < other.x


@pytest.mark.parametrize("game", CLEARING)
def test_every_rank_and_suit_in_the_places_shows_whole_and_reads_on_a_phone(game):
    view, style = Game.new(game, number=1).view, style_of(Look())
    image = draw_board(Scene(view), Look()).indices
    for laid, box in zip(view.layout, places_layout(table_of(view)).places, strict=True):
        if laid.card:
            heading = (0, 0, box.width, size_of(box).cap + 7)
            face = cards.face(laid.card, size_of(box), style, cards.Shown.WHOLE).indices.crop(heading)
            ink = palette_of(Look()).colours.index(style.inks[laid.card.suit])
            there = image.crop(box.corners).crop(heading)
            inks = [now for now, index in zip(there.tobytes(), face.tobytes(), strict=True) if index == ink]
            assert len(set(inks)) == 1 and size_of(box).cap * 350 / WIDTH >= 8
    assert {opened(board_png(scene)).size for scene in [*played(game)[::15], won(game)]} == {image.size}


def test_a_new_row_of_rules_needs_no_drawing_code():
    rules = BuildingRules("new", "New", (3,) * 8, suits="SHDC" * 2, draw=2, reserve=5)
    assert_readable(Scene(View.of(Position.deal(rules, shuffle(rules, 1)).play("d"))))


def test_the_top_of_the_picture_shows_each_fact():
    base = Scene(seen("harp", stock="2C 3C", redeals=2), 7)
    variants = [
        base,
        replace(base, moves=8),
        replace(base, tag=Phrase("tag.daily")),
        Scene(seen("harp", stock="2C 3C", redeals=1), 7),
        Scene(seen("harp", stock="2C", redeals=2), 7),
        Scene(seen("harp", stock="2C 3C", redeals=2, level="hard"), 7),
        Scene(seen("gargantua", stock="2C 3C", redeals=2), 7),
    ]
    assert len({picture(scene).crop((0, 0, WIDTH, 160)).tobytes() for scene in variants}) == len(variants)


def test_the_bar_holds_its_longest_words_apart():
    image = picture(Scene(seen("double-3", stock="2C", redeals=None), 10_000, tag=Phrase("tag.what-if")))
    bar = palette_of(Look()).theme.bar
    clear = "".join("." if count(image, (x, 0, x + 1, BAR), bar) == BAR else "x" for x in range(WIDTH))
    assert len([part for part in clear.split("." * 11) if "x" in part]) == 5


def test_with_no_pass_left_the_stock_offers_no_redeal():
    def stock(**piles):
        view = seen("harp", **piles)
        return picture(Scene(view)).crop(layout_of(table_of(view)).stock.corners).tobytes()

    assert stock(waste="2C", redeals=0) == stock(redeals=1) != stock(waste="2C", redeals=1)


@pytest.mark.parametrize(("game", "shown"), [("big-harp", 3), ("klondike-3", 3), ("harp", 1)])
def test_the_waste_shows_the_cards_of_one_draw(game, shown):
    waste = ["2C", "3C", "4C", "5C"]

    def above_the_tray(cards):
        return picture(Scene(seen(game, waste=cards))).crop((0, 0, WIDTH, 400))

    plain = above_the_tray(" ".join(waste))
    swapped = (" ".join([*waste[:at], "9H", *waste[at + 1 :]]) for at in range(4))
    assert sum(above_the_tray(other) != plain for other in swapped) == shown


def test_what_moved_and_what_was_turned_up_are_marked():
    scene = pressed(table("big-harp", "2C | 8H 7S", "9S", "4D AH"), "1-2x2 3-f")
    image, (source, target, untouched, *_) = picture(scene), laid_out(scene.view)
    assert ringed(image, source.end, SKY)
    assert [ringed(image, box, GOLD) for box, _ in target.up] == [False, True, True]
    assert not ringed(image, untouched.end, GOLD)
    homes = layout_of(table_of(scene.view)).foundations
    assert [ringed(image, box, GOLD) for box in homes] == [index == 2 for index in range(8)]


@pytest.mark.parametrize("draws", [2, 4, 5, 30])
def test_every_card_that_went_by_is_shown(draws):
    def after(changed):
        stock = ["9H" if at == changed else "2C" for at in range(draws + 1)]
        return board_png(pressed(table("harp", stock=" ".join(stock)), "d " * draws))

    assert all(after(at) != after(None) for at in {0, draws // 2, draws - 1})
    assert after(draws) == after(None)


@pytest.mark.parametrize("game", ["harp", "canfield", "spider-2", *CLEARING])
def test_each_legal_move_has_a_hint_picture_of_its_own(game):
    for current in list(random_games(game, 8, 40))[::8]:
        moves = current.position.legal_moves()
        drawn = {
            board_png(Scene(current.view, hint=play))
            for play in (*map(current.position.preview, moves), None)
        }
        assert len(drawn) == len(moves) + 1


def test_a_hint_marks_both_ends_and_the_right_twin_foundation():
    scene = hinted(table("harp", "3H", "4S", home=(0, 0, 5, 2, 0, 0, 0, 0)), "1-f")
    view = scene.view
    image, homes = picture(scene), layout_of(table_of(view)).foundations
    assert ringed(image, laid_out(view)[0].end, PINK)
    assert [ringed(image, box, PINK) for box in homes] == [index == 3 for index in range(8)]
    assert count(image, (110, 170, 480, 704), PINK) > 1000


def test_the_arrow_goes_round_a_column_in_its_way():
    assert_readable(hinted(table("harp", "8H", "2C", "KS QH JC TD", "2C", "9S"), "1-5"))


def test_a_win_is_celebrated():
    image = picture(won("klondike-1"))
    assert all(count(image, (0, 220, WIDTH, 704), colour) > 300 for colour in (GOLD, SKY, PINK))


def test_looks_differ_and_unknown_ids_are_the_default():
    scene = played("harp")[-1]
    assert (next(iter(THEMES)), next(iter(CARD_STYLES))) == (Look().theme, Look().style)
    assert len({board_png(scene, look) for look in LOOKS}) == len(LOOKS)
    assert board_png(scene, Look("gone", "gone")) == board_png(scene)


@pytest.mark.parametrize("look", LOOKS, ids=str)
def test_each_palette_keeps_its_fixed_places(look):
    palette = palette_of(look)
    assert len(palette.colours) <= CLEAR
    assert (palette.colours[TABLE], palette.colours[SHADOW - 1]) == (palette.theme.shade, palette.theme.felt)


def contrast(one, other):
    def light(colour):
        linear = (c / 255 / 12.92 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour)
        return sum(w * c for w, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True)) + 0.05

    return max(light(one), light(other)) / min(light(one), light(other))


def test_decks_are_legible_and_keep_two_families():
    for name in CARD_STYLES:
        inks, papers = style_of(Look(style=name))
        assert min(map(contrast, inks, papers)) >= (6 if name == "high-contrast" else 3)
        assert [red > blue for red, _, blue in inks] == [suit.red for suit in Suit]
    assert len(set(style_of(Look(style="four-colour")).inks)) == 4
    papers = style_of(Look(style="high-contrast")).papers
    assert contrast(papers[Suit.HEARTS], papers[Suit.SPADES]) > 1.5


def test_suits_differ_in_shape_at_ten_pixels():
    def shape(suit):
        pen = Pen(10, 10, 8)
        pen.figure(suit.name.lower(), 5, 5, 10, (0, 0, 0))
        return pen.finish().getchannel("A")

    for one, other in combinations(Suit, 2):
        assert ImageStat.Stat(ImageChops.difference(shape(one), shape(other))).mean[0] > 25, (one, other)


def test_threads_building_the_same_sprites_draw_the_same_pictures():
    scenes = played("klondike-3")[:6] * 3
    expected = [board_png(scene) for scene in scenes]
    cards._face.cache_clear()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(board_png, scenes)) == expected


def test_after_warming_up_an_opening_builds_no_face():
    warm_up()
    misses = cards._face.cache_info().misses
    board_png(Scene(Game.new(number=77).view))
    assert cards._face.cache_info().misses == misses


def test_the_caches_have_room_for_every_game_in_every_look():
    copies = dict.fromkeys((cards.back, cards.back_strips, marks._ring_ends, place), len(LOOKS))
    copies[cards._face] = len(CARD_STYLES)  # themes share their faces
    for cache in copies:
        cache.cache_clear()
    for game in GAMES:
        for scene in played(game):
            draw_board(scene, Look())
    for cache, count in copies.items():
        assert 0 < cache.cache_info().currsize * count <= cache.cache_info().maxsize, cache.__name__


def test_importing_loads_no_numpy():
    code = "import sys, bot.render; print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True, timeout=60) == "False\n"


def test_a_highlight_never_changes_the_paper_of_the_high_contrast_deck():
    look, scene = Look(style="high-contrast"), pressed(table("klondike-1", "2H | 8S", "9H"), "1-2")
    image, papers = picture(scene, look), style_of(look).papers
    for laid, (_, up) in zip(laid_out(scene.view), scene.view.columns, strict=True):
        assert image.getpixel((laid.end.x + 6, laid.end.bottom - 20)) == papers[up[-1].suit]


def test_a_redeal_and_a_draw_in_one_step_are_both_marked_and_told():
    scene = Scene.of(Game.new("klondike-1", number=1).play("d " * 24).play("d d"))
    image, layout = picture(scene), layout_of(table_of(scene.view))
    assert ringed(image, layout.stock, GOLD) and ringed(image, layout.waste, SKY)
    assert news_text(scene.events) == "The waste became the stock again. You drew J♦."
    assert "You drew Jack of diamonds." in alt_text(scene)


def test_the_png_holds_exactly_the_canvas():
    canvas = draw_board(Scene(Game.new(number=3).view), Look())
    Image.open(io.BytesIO(canvas.png())).verify()
    read = Image.open(io.BytesIO(canvas.png()))
    assert (read.mode, read.size, read.tobytes()) == ("P", canvas.indices.size, canvas.indices.tobytes())
    assert bytes(read.getpalette()) == canvas.palette.data
