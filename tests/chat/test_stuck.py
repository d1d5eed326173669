"""A player is never left guessing."""

import pytest

from bot.play.games import occasions
from bot.play.games.occasions import FREE
from bot.play.games.rows import Setup
from engine import DRAW, Game, Record, catalogue, get_rules, hint_for
from engine.coach import Counsel
from engine.notation.records import read_start
from engine.rules.moves import parse_moves
from engine.solver import Solution, Verdict
from engine.wording import Phrase
from tests.support.tables import DATA, case
from tests.support.world import known_deal

LOST = [Record.parse(line) for line in (DATA / "lost.jsonl").read_text().splitlines()]
SPIDER = (
    "1-8 1-4 5-9 3-5 8-5x2 d 9-2x3 9-4 9-8 9-6 1-5 1-6 5-1x2 5-2x4 "
    "5-8 1-5x3 4-2x2 6-2x3 2-1 6-9 6-1 6-10 1-6x3 5-1x4 4-5x2 1-5x5"
)


async def put_on(phone, game, mode=None, line=()):
    session = await phone.app.saves.start(phone.actor.id, mode or FREE, Setup(game.opening, line))
    await phone.app.saves.commit(session, session.advanced(game))
    return await phone.slash("board")


def contest(app):
    return occasions.challenge(1, app.clock() + 10**6)


@pytest.mark.parametrize("ranked", [False, True])
@pytest.mark.parametrize("record", LOST)
async def test_a_hint_in_a_lost_game_says_so_for_free_and_offers_a_way_on(app, phone, record, ranked):
    app.searcher.answer = lambda position: Solution(Verdict.UNWINNABLE)
    await put_on(phone, record.replay(), contest(app) if ranked else None)
    assert "can no longer be won" in (await phone.press("Hint")).content
    assert (await phone.session()).hints == 0 and "End game" in phone.buttons
    await phone.press("Go back")
    assert (await phone.session()).game.move_count < len(record.moves)


@pytest.mark.parametrize(("ranked", "words"), [(False, "can no longer be won"), (True, "The coach")])
async def test_a_deeper_proof_is_passed_on_only_in_a_free_game(app, phone, ranked, words):
    app.searcher.coach = lambda sight: Counsel((DRAW,), Phrase("coach.free-look"), 0.5)
    app.searcher.answer = lambda position: Solution(Verdict.UNWINNABLE)
    await put_on(phone, Game.new(number=1), contest(app) if ranked else None)
    assert words in (await phone.press("Hint")).content


async def test_a_hint_at_a_reported_dead_end_is_free(app, phone):
    board = await put_on(phone, case("harp", "no draw is left").replay(), contest(app))
    assert "No move can help" in board.content
    await phone.press("Hint")
    assert (await phone.session()).hints == 0


async def test_going_back_in_a_free_game_finds_the_last_winnable_position(app, phone):
    app.searcher.answer = lambda position: Solution(Verdict.UNWINNABLE)
    deal = known_deal()
    on_line = Game.start(get_rules(), deal.deck, [deal.line[:1]])
    await put_on(phone, on_line.play("d " * 30).play("d"), line=deal.line)
    for label in ("Hint", "Go back"):
        await phone.press(label)
    assert (await phone.session()).game == on_line


@pytest.mark.parametrize(("game", "deal"), [("harp", 9003), ("spider-1", 1)])
async def test_a_live_board_has_nothing_that_reads_as_lost(phone, game, deal):
    message = await phone.slash("play", game=game, deal=deal)
    assert "No m" not in message.content and not any(button["disabled"] for button in phone.parts(2))


async def test_a_blocked_deal_gives_its_reason_on_the_board_and_in_the_hint(app, phone):
    game = Game.new("spider-1", number=1).play(SPIDER)
    assert "Fill the empty column" in (await put_on(phone, game)).content
    assert phone.buttons["Deal"]["disabled"]
    filling = next(m for m in game.position.legal_moves() if game.position.play(m).allows(DRAW))
    app.searcher.answer = lambda position: Solution(Verdict.WINNABLE, (filling, DRAW))
    assert "3♠→empty" in (await phone.press("Hint")).content.splitlines()[1]


async def test_the_last_pass_is_warned_of_and_real_moves_come_first(phone):
    assert "one pass" in (await phone.slash("play", game="forty-thieves", deal=131120002)).content
    assert "Draw the rest" not in phone.buttons
    for label in ("More…", "⚠ Use up the last pass", "Undo"):
        await phone.press(label)
    shown = [button["label"] for button in phone.parts(2)] + [option["label"] for option in phone.options]
    assert len(set(shown)) == len(shown) and phone.options
    assert all("." in option["value"] or "group" in option["value"] for option in phone.options)


async def test_a_hint_marks_the_shortcut_to_its_card_and_counts_once(app, phone):
    hearts = "KH QH JH TH 9H 8H 6H 5H"
    columns = ["KS QS JS TS 9S | 8S", f"AH {hearts} | KC", *["KD"] * 2, "KC", *[""] * 4]
    start = read_start(get_rules(), {"columns": columns, "stock": "2H 3H 7H 4H"})
    app.searcher.answer = lambda position: Solution(Verdict.WINNABLE, parse_moves("d d d w-1"))
    await put_on(phone, Game.at(start))

    def marked():
        return [label for label, button in phone.buttons.items() if button["style"] == 3]

    await phone.press("Hint")
    assert marked() == ["Draw"]  # a hint stops at the first new card
    for label in ("Draw", "Draw", "Draw"):
        assert "💡" not in (await phone.press(label)).content
    for label in ("Undo", "Undo", "Undo", "Hint"):
        await phone.press(label)
    assert marked() == ["Skip 2, 7♥→8♠"]


async def test_a_busy_solver_tells_nothing_about_a_secret_line(app, phone):
    app.searcher.room, app.searcher.answer = False, lambda position: None
    app.searcher.coach = lambda sight: None
    await phone.slash("daily")
    on_line = await phone.slash("move", moves="Can I still win?")
    await phone.slash("move", moves="d " * 20)
    assert (await phone.slash("move", moves="win")).content == on_line.content
    assert "not counted" in on_line.content


async def test_words_and_labels_can_be_typed(app, phone):
    await app.players.change(phone.actor.id, auto=False)
    await phone.slash("play", deal=1)
    (home,) = [label for label in phone.buttons if label.endswith("home")]
    for text, moves in (("Draw until a card fits", None), ("undo", 0), (home, 1), ("UNDO", 0), ("redo", 1)):
        await phone.slash("move", moves=text)
        assert (count := (await phone.session()).game.move_count) == moves or (moves is None and count)
    assert "💡" in (await phone.slash("move", moves="hint")).content
    assert "for good" in (await phone.slash("move", moves="give up")).content
    assert (await phone.session()).open


async def test_a_typed_list_counts_like_presses_when_it_is_taken_back(phone):
    await phone.slash("daily")
    await phone.slash("move", moves="d " * 12)
    for label in ("More…", "Restart", "Yes, restart"):
        await phone.press(label)
    assert (await phone.session()).undos == 12


async def test_a_proved_deal_stays_proved_by_its_number_and_any_deal_can_be_played_again(phone):
    number = catalogue.entry(get_rules("harp", "hard"), 0).number
    assert f"winnable deal {number}" in (await phone.slash("play", deal=number)).content
    await phone.slash("play", game="spider-4")
    first = await phone.session()
    for label in ("More…", "Give up", "Yes, give up", "More…", "Same deal again"):
        await phone.press(label)
    second = await phone.session()
    assert (second.id != first.id, second.game, second.proved) == (True, first.game, True)


async def test_a_dead_end_that_takes_a_long_search_is_told_with_the_next_press(phone):
    game = Game.new("klondike-3", number=1)
    while move := hint_for(game).move:
        game = game.play([move], auto=True)
    assert "No move can help" not in (await put_on(phone, game)).content
    for _ in range(2):
        assert (
            "No move can help"
            in (await phone.press(next(name for name in phone.buttons if name in ("Draw", "Redeal")))).content
        )
