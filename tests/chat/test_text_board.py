"""The text board tells the whole truth, and the news first."""

import re

import pytest

from bot.chat.board import board_page
from bot.chat.limits import TEXT_SIZE
from bot.play.games.occasions import FREE
from bot.play.games.rows import Setup
from bot.play.games.session import Session
from bot.play.games.snapshot import snapshot_of
from bot.play.games.winning import TO_WIN
from bot.play.players import Preferences
from bot.present.scenes import piles_text
from bot.present.steps import news_text
from engine import Game, catalogue, get_rules
from engine.notation.records import read_start
from engine.rules.moves import Dealt, format_moves
from engine.wording import Language, in_language, languages, say, speak
from tests.support.tables import SOLVED


def stages(name):
    rules = get_rules(name)
    deal = catalogue.entry(rules, 0)
    return list(Game.start(rules, deal.deck).play_steps((move,) for move in deal.line).stages())[:-1:23]


def cards_in(text, pack):
    """As they are spoken or, on a board too full for that, written."""
    names = {voice(card.phrase): card for card in pack for voice in (say, speak)}
    pattern = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return [names[found] for found in re.findall(pattern, text)]


def line_of(lines, key, **known):
    """The line that a message makes with these blanks, whatever its others are."""
    for voice in (speak, say):
        for plural in (1, 2, 5):
            unknown = dict.fromkeys(("cards", "card", "under", "rank"), "\0") | {"n": plural}
            pattern = re.escape(voice(key, **unknown | known)).replace("\0", ".*")
            if found := [line for line in lines if re.fullmatch(pattern, line)]:
                return found[0]
    return ""


def rebuilt(text, rules, lines_of_places):
    """The columns with their face-down counts, and the face-up cards of the layout, from the words alone."""
    lines = text.splitlines()
    columns = []
    for number in range(1, len(getattr(rules, "columns", ())) + 1):
        hiding = ((down, line_of(lines, "scene.column-down", column=number, n=down)) for down in range(1, 10))
        down, line = next(
            (one for one in hiding if one[1]), (0, line_of(lines, "scene.column", column=number))
        )
        columns.append((down, tuple(cards_in(line, rules.pack))))
    places = [
        card
        for number in range(1, lines_of_places + 1)
        for card in cards_in(
            line_of(lines, "scene.row", n=number) or line_of(lines, "scene.column", column=number), rules.pack
        )
    ]
    return tuple(columns), places


@pytest.mark.parametrize("name", SOLVED)
def test_the_position_can_be_rebuilt_from_the_words_alone(name):
    for number, game in enumerate(stages(name) * 2):
        view = game.view
        with in_language(Language(languages()[number % len(languages())])):
            board = snapshot_of(
                Session(1, 1, TO_WIN, FREE, game, game.unseen, 0), Preferences(text_board=True), 0
            )
            text = board_page(board).text
            piles = piles_text(board.scene)
            assert text.endswith(piles) and len(text) <= TEXT_SIZE
            in_places = [place.card for place in view.layout if place and place.card]
            assert rebuilt(piles, game.rules, 7 if view.layout else 0) == (view.columns, in_places)
            told = cards_in(piles, game.rules.pack)
            homes = () if board.scene.table.finished_runs is not None else view.foundations
            assert all(
                card in told for card in (*view.waste[-1:], *view.cells, *homes, view.reserve_top) if card
            )


async def test_it_begins_with_what_happened_in_order_also_under_a_hint(app, phone):
    start = {"columns": ["KS | QH", "KC", "KH QS JS", "", "", "", ""], "stock": "JH", "redeals_left": 0}
    await app.players.change(phone.actor.id, text_board=True)
    await app.saves.start(phone.actor.id, FREE, Setup(Game.at(read_start(get_rules("klondike-1"), start))))
    await phone.slash("board")
    moved = await phone.press("Queen of hearts to King of clubs")
    assert moved.content.splitlines()[0] == (
        "You moved Queen of hearts from column 1 to King of clubs in column 2. "
        "King of spades turned up in column 1. Jack of spades, Queen of spades went home."
    )
    assert "Empty columns: 4, 5, 6, 7." in moved.content
    news, hint, *_ = (await phone.press("Hint")).content.splitlines()
    assert news.startswith("You moved") and hint.startswith("Hint: ")
    assert "screen reader" in (await phone.slash("settings")).content
    assert "screen reader" in (await phone.slash("help")).content


async def test_a_solved_puzzle_does_not_read_out_its_start_again(app, phone):
    await app.players.change(phone.actor.id, text_board=True)
    assert "Stock: empty.\nWaste: empty." in (await phone.slash("puzzle")).content
    solved = await phone.press("Queen of hearts to King of spades")
    assert "Solved" in solved.content and "Column" not in solved.content
    await phone.slash("puzzle", date="today")
    await phone.slash("move", moves=format_moves((await phone.session()).lines[0]))
    assert "Solved" in phone.message.content and "Column" not in phone.message.content


def test_news_of_more_than_eight_sentences_counts_those_in_the_middle():
    (dealt,) = [
        event for event in Game.new("spider-1", number=1).play("d").events if isinstance(event, Dealt)
    ]
    sentence = news_text([dealt])
    assert news_text([dealt] * 8) == " ".join([sentence] * 8)
    assert news_text([dealt] * 9).count(sentence) == 7
