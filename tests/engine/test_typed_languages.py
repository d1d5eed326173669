"""What people type in their own language, and what the bot writes for a move typed back."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import AmbiguousMoveError, EngineError, UnknownGameError, find_game, read_moves
from engine.choices import Kind
from engine.family import family_of
from engine.notation.captions import caption
from engine.rules.moves import format_moves
from engine.wording import Language, in_language, languages, say, speak
from support.phone import unordered
from tests.support.tables import random_games, table

POSITION = table("harp", "7H", "8S", "AC", "JS", "QH", "KD", "", fill="5S", stock="2D")
BOARDS = {
    name: list(random_games(name, 1, 120))
    for name in ("harp", "big-harp", "canfield", "freecell", "spider-2", "pyramid", "golf")
}


@pytest.mark.parametrize(
    ("language", "text", "moves"),
    [
        ("en", "seven of hearts onto the eight of spades, then the ace of clubs home", "1-2 3-f"),
        ("en", "king of diamonds into an empty column", "6-7"),
        ("de", "karo konig in die leere spalte", "6-7"),
        ("de", "Karo Koenig in die Lücke, Kreuz Ass ins Ziel", "6-7 3-f"),
        ("es", "7h a 8s", "1-2"),
        ("es", "as de treboles a la base, Jota de picas sobre la Reina de corazones", "3-f 4-5"),
        ("fr", "7 de coeur sur le 8 de pique, A♣ à la base", "1-2 3-f"),
        ("pt-BR", "as de paus para a base", "3-f"),
        ("ru", "3 в дом", "3-f"),
        ("ru", "валета пик на даму червей", "4-5"),
        ("ru", "Т♣ в дом", "3-f"),
        ("ja", "はーとの7をすぺーどの8へ、クラブのエースを組札へ", "1-2 3-f"),
    ],
)
def test_moves_in_peoples_own_words(language, text, moves):
    with in_language(Language(language)):
        assert format_moves(read_moves(POSITION, text)) == moves


@pytest.mark.parametrize(
    ("language", "text", "quote"),
    [
        ("ru", "Т♠ дом", '"Т♠ дом"'),
        ("de", "7h 8s B♣ 3 d", '"B♣ 3"'),
        ("es", "robar, Reina de picas a la base", '"Reina de picas a la base"'),
        ("en", "d Wibble d", '"Wibble"'),
    ],
)
def test_a_refusal_quotes_what_was_typed(language, text, quote):
    with in_language(Language(language)), pytest.raises(EngineError) as refused:
        read_moves(POSITION, text)
    assert quote in str(refused.value)


@pytest.mark.parametrize(
    ("language", "text", "name"), [("en", "7 of herts to 8s", "hearts"), ("fr", "7h vers celule", "cellule")]
)
def test_a_misspelt_word_gets_the_nearest_name(language, text, name):
    with in_language(Language(language)), pytest.raises(EngineError, match=f'Did you mean "{name}"'):
        read_moves(POSITION, text)


def test_a_latin_t_is_asked_about_where_the_ace_looks_the_same():
    with in_language(Language("ru")), pytest.raises(AmbiguousMoveError, match="Ace or the ten"):
        read_moves(POSITION, "T♣ дом")


@pytest.mark.parametrize(
    ("language", "text", "game"),
    [
        ("en", "Pyramid Solitaire", "pyramid"),
        ("en", "spider solitaire", "spider-1"),
        ("en", "solitaire", "klondike-1"),
        ("es", "piramide", "pyramid"),
        ("es", "carta blanca", "freecell"),
        ("es", "solitario araña", "spider-1"),
        ("de", "grosse harfe", "big-harp"),
        ("ja", "ぴらみっど", "pyramid"),
        ("ru", "пасьянс паук", "spider-1"),
    ],
)
def test_a_game_is_found_as_people_write_its_name(language, text, game):
    with in_language(Language(language)):
        assert find_game(text).id == game


def test_an_unknown_game_gets_the_nearest_name():
    with pytest.raises(UnknownGameError, match="Did you mean Pyramid"):
        find_game("piramid")


@pytest.mark.parametrize("language", languages())
@settings(max_examples=25)
@given(data=st.data(), name=st.sampled_from(sorted(BOARDS)), voice=st.sampled_from([say, speak]))
def test_what_the_bot_writes_for_moves_can_be_typed_back_as_a_list(language, data, name, voice):
    start = game = data.draw(st.sampled_from(BOARDS[name]))
    family = family_of(game.rules)
    written = []
    with in_language(Language(language)):
        while len(written) < 3:
            offered = list(family.choices(game.position, game.unseen, (), None))
            single = [choice for choice in offered if choice.kind is Kind.MOVE]
            if not single:
                break
            choice = data.draw(st.sampled_from(single))
            label = family.labels(game.view, offered, data.draw(st.booleans()))[choice.key]
            written.append(voice(data.draw(st.sampled_from([label, caption(choice.play)]))))
            game = game.play([choice.play.move])
            typed = read_moves(start.position, say("list.comma").join(written))
            assert unordered(start.position.play_all(typed)) == unordered(game.position), written
            game = start.play(typed)
