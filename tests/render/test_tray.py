"""The seen stock on the board."""

import pytest
from PIL import ImageChops

from bot.present.piles import pile_phrases
from bot.present.scenes import ALT_LIMIT, alt_text, piles_text
from bot.render import Look, board_png, cards, tray
from bot.render.board import draw_board
from bot.render.geometry import WIDTH, layout_of
from bot.render.palette import palette_of, style_of
from engine import Game, View
from engine.family import table_of
from engine.scene import Scene
from engine.wording import Language, in_language, languages, say, speak
from tests.support.scenes import RUN
from tests.support.tables import BUILDING, table

FULL = Scene.of(Game.new("harp", number=4).play("d " * 59))


def coming(position, unseen=0):
    return table_of(View.of(position, unseen)).coming


def marks(pass_):
    """Each card, with ! if it is playable, and in brackets if it does not come up."""
    return " ".join(f"{c.card}{'!' * c.playable}" if c.comes_up else f"({c.card})" for c in pass_)


def test_it_has_the_seen_stock_then_the_waste_while_a_pass_remains():
    piles = {"stock": "7H 2C 9D", "waste": "4C 7D", "fill": "KC"}
    found = coming(table("harp", "8S", **piles, redeals=1), unseen=1)
    assert (marks(found.this_pass), found.unseen, marks(found.next_pass)) == ("7H! 2C", 1, "4C 7D!")
    assert coming(table("harp", "8S", **piles, redeals=0)).next_pass is None


def test_drawing_three_only_the_cards_that_come_up_can_be_playable():
    found = coming(
        table("klondike-3", "8S", stock="7H 2C 3C 7D", waste="7D 5C 7H 4C", redeals=None, fill="KC")
    )
    assert marks(found.this_pass) == "(7H) (2C) 3C 7D!"
    assert marks(found.next_pass) == "(7D) (5C) 7H! (4C)"


def test_the_picture_tells_the_order_the_marks_and_the_end_of_the_pass():
    def foot(base="8S", stock="7H 2C", waste="4C", redeals=1):
        view = View.of(table("harp", base, stock=stock, waste=waste, redeals=redeals, fill="KC"), 0)
        return draw_board(Scene(view), Look()).indices.crop((0, 720, WIDTH, 872)).tobytes()

    variants = [
        foot(),
        foot(stock="2C 7H"),
        foot(base="9S"),
        foot(stock="7H", waste="2C 4C"),
        foot(redeals=0),
    ]
    assert len(set(variants)) == len(variants)


def test_each_of_a_whole_stock_shows_its_rank_and_suit_at_a_phones_size():
    stock = FULL.table.coming
    image = draw_board(FULL, Look()).indices
    grid = tray._grid_of(stock)
    style = style_of(Look())
    assert len(stock.this_pass) == 59 and len(board_png(FULL)) < 85_000
    for slot, one in enumerate(stock.this_pass):
        ink = palette_of(Look()).colours.index(style.inks[one.card.suit])
        inked = [255 * (index == ink) for index in range(256)]
        glyphs = cards.chip(one.card, grid.card, style).indices.point(inked, "1")
        box = grid.box(slot, image.height - tray.height_of(stock))
        _, top, _, bottom = glyphs.getbbox()
        assert (bottom - top) * 350 / WIDTH >= 8 and box.bottom <= image.height
        if not one.playable:
            assert not ImageChops.logical_xor(glyphs, image.crop(box.corners).point(inked, "1")).getbbox()


@pytest.mark.parametrize("game", BUILDING)
def test_a_full_tray_takes_no_room_from_the_columns(game):
    start = Game.new(game, number=1)
    shown = table_of(View.of(start.position, 0))
    if shown.coming and shown.coming.most:
        height = draw_board(Scene(start.view), Look()).indices.height
        assert height - tray.height_of(shown.coming) >= layout_of(shown).height == 704
    else:
        assert not tray.room_for(shown.coming)


def test_each_column_says_how_many_cards_are_face_down():
    def head(down):
        view = View.of(table("harp", "2C " * down + "| 8S"))
        top = layout_of(table_of(view)).top
        return draw_board(Scene(view), Look()).indices.crop((0, top - 36, 100, top - 2)).tobytes()

    assert len({head(down) for down in range(9)}) == 9


@pytest.mark.parametrize("language", languages())
def test_the_words_name_playable_cards_and_lose_no_column_for_them(language):
    columns = ["2C 2C | " + RUN[: 3 * length - 1] for length in (4, 5, 6, 7, 8, 9, 10, 11, 12)]
    position = table("harp", *columns, stock="9S 8H 7C 6D 5S " * 6, waste="4H 3C 2D " * 8, redeals=1)
    scene = Scene(View.of(position, 0))
    with in_language(Language(language)):
        last_column = list(pile_phrases(scene))[-1]
        named = say("scene.coming", cards="\0").partition("\0")[0]
        assert len(alt_text(scene)) <= ALT_LIMIT
        assert say(last_column) in alt_text(scene) or speak(last_column) in alt_text(scene)
        assert named in alt_text(FULL) and named in piles_text(scene)
        assert len(piles_text(scene).splitlines()) >= 4 + 9 + 1
