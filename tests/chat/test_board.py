import io
import random
import re
from dataclasses import replace

import pytest
from PIL import Image

from bot.chat.board import board_page
from bot.chat.client import HarpBot
from bot.chat.controls import Menu, button_id, id_number, read_id
from bot.play import RefusedError
from bot.play.games.actions import Do
from bot.play.games.snapshot import snapshot_of
from bot.play.players import Preferences
from bot.store import games
from engine import DRAW, Deal, Game, Move, Record
from engine.solver import Solution, Verdict
from engine.wording import say
from support.phone import Phone, unordered
from tests.support.tables import SOLVED, case, table
from tests.support.world import dealt, do, known_game, play_line, step


async def resume(phone, record, moves=None):
    """Put a worked example on the phone."""
    await phone.app.players.change(phone.actor.id, auto=False)
    session = await dealt(phone.app, record.rules, Deal(record.deck, 1), phone.actor.id)
    await step(phone.app, session, record.moves[:moves])
    await phone.slash("board")


@pytest.mark.parametrize("game", SOLVED)
async def test_every_game_is_won_through_the_buttons(phone, channel, database, game):
    await games.next_turn(database, phone.actor.id, game, "normal", 0)  # the same deal in every run
    message = await phone.slash("play", game=game)
    assert "· winnable" in message.content
    await phone.follow((await phone.session()).lines[0])
    assert re.search(r"You won in \d+ moves!\*\*( · longest chain \d+)?$", message.content)
    assert (len(channel.history()), len(message.attachments)) == (1, 1)
    await phone.press("New game")
    assert not (await phone.session()).own_steps


async def test_the_default_board(phone):
    message = await phone.slash("play")
    assert message.content.startswith("**Harp** · Normal · winnable deal")
    assert [part["label"] for part in message.components[-1]["components"]] == [
        "Draw",
        "Rules",
        "Hint",
        "More…",
    ]
    (picture,) = message.attachments
    assert Image.open(io.BytesIO(await picture.read())).format == "PNG"
    assert "Harp, Normal, Pass 1 of 3, 1 move" in picture.description and not message.ephemeral
    assert (await phone.slash("play", game="Solitaire", deal=7, private=True)).ephemeral
    assert "Klondike (draw 1)" in phone.message.content and "deal 7," in phone.message.content


async def test_a_game_in_a_dm_comes_back_in_a_server(app, phone):
    await Phone(app, phone.actor.user, None).slash("play", game="canfield")
    assert "Canfield" in (await phone.slash("board")).content
    await phone.slash("play", game="spider")
    await phone.slash("board")
    options = phone.parts(3)[0]["options"]
    assert len(options) == 2
    assert (
        "Canfield"
        in (await phone.pick(next(o["value"] for o in options if "Canfield" in o["label"]))).content
    )


async def test_play_asks_before_it_throws_a_game_away(phone):
    await phone.slash("play", deal=1)
    await phone.press("Draw")
    assert (await phone.slash("play", deal=2, level="easy")).ephemeral
    question, phone.message = phone.message, await phone.press("Continue it")
    assert (await phone.session()).number == 1
    phone.message = question
    fresh = await phone.press("Give it up and start a new one")
    assert "Easy" in fresh.content and "deal 2," in fresh.content
    assert "nothing was done" in (await phone.press("Give it up and start a new one")).content


async def test_a_stranger_changes_nothing_and_can_start_a_game(phone, join):
    stranger = join("stranger")
    stranger.message = await phone.slash("play")
    for label in ("Draw", "Hint", "More…"):
        note = await stranger.press(label)
        assert note.ephemeral and "another player" in note.content
    assert (await phone.session()).revision == 0
    stranger.message = note
    assert "**Harp**" in (await stranger.press("Start my own game")).content


async def test_an_old_message_catches_up_and_applies_nothing(phone):
    old = await phone.slash("play", deal=1)
    await phone.slash("board")
    await phone.press("Draw")
    phone.message = old
    await phone.press("Draw")
    assert "out of date" in old.content
    assert len((await phone.session()).own_steps) == 1


async def test_buttons_work_after_a_restart_a_month_later(app, env, phone):
    await phone.slash("play", deal=1)
    app.clock.set("2026-04-04 12:00")
    await env.restart_bot(HarpBot(app, shard_count=1, background=False))
    await phone.press("Draw")
    assert len((await phone.session()).own_steps) == 1


async def test_the_draw_button_follows_the_stock(phone):
    await resume(phone, case("harp", "just after a redeal"), -1)
    assert not phone.buttons["Redeal"]["disabled"] and "Draw until a card fits" not in phone.buttons
    await do(phone.app, await phone.session(), Do.GIVE_UP)
    await resume(phone, case("harp", "no draw is left"))
    assert phone.buttons["Empty"]["disabled"]
    assert "No move can help" in phone.message.content and "End game" in phone.buttons


async def test_a_hint_marks_its_button_and_the_picture(app, phone):
    await known_game(app, phone.actor.id, "big-harp")
    before = await (await phone.slash("board")).attachments[0].read()
    await phone.press("Hint")
    (marked,) = [button for button in phone.parts(2) if button["style"] == 3]
    assert marked["custom_id"].endswith(f":{case('big-harp', 'a win').moves[0]}")
    assert "💡" in phone.message.content and await phone.message.attachments[0].read() != before


async def test_more_has_redo_restart_give_up_and_export(phone):
    await phone.slash("play", deal=1)
    for label in ("Draw", "Draw", "Undo", "More…", "Redo", "More…"):
        await phone.press(label)
    assert "Export" not in phone.buttons
    assert (await phone.press("See the stock")).ephemeral
    for label in ("Restart", "Yes, restart", "Draw", "More…", "Give up", "Yes, give up"):
        await phone.press(label)
    assert "3 undos" in phone.message.content and "Export" not in phone.buttons
    await phone.press("More…")
    record = Record.parse((await (await phone.press("Export")).attachments[0].read()).decode())
    assert record.replay().position == (await phone.session()).game.position
    posted = await phone.press("Post replay")
    assert not posted.ephemeral and Image.open(io.BytesIO(await posted.attachments[0].read())).format == "GIF"


async def test_can_i_still_win_offers_the_way_back(app, phone):
    await app.players.change(phone.actor.id, auto=False)
    await play_line(app, await known_game(app, phone.actor.id), 1)
    await phone.slash("board")
    await phone.press("More…")
    assert "**Yes**" in (await phone.press("Can I still win?")).content
    app.searcher.answer = lambda position: Solution(Verdict.UNWINNABLE)
    await phone.slash("move", moves="d " * 20)
    await phone.press("More…")
    assert "**No**" in (await phone.press("Can I still win?")).content
    (go_back,) = [label for label in phone.buttons if label.startswith("Go back")]
    for label in (go_back, "More…", "Redo", "More…", "Give up", "Yes, give up"):
        await phone.press(label)
    assert f"2 hints · {go_back.split()[2]} undos" in phone.message.content


async def test_typed_moves_by_command_and_by_box(phone, channel):
    public = await phone.slash("play", deal=1)
    assert (await phone.slash("move", moves="D, d")).ephemeral
    assert len(channel.history()) == 1 and "drew" in public.content
    refusal = await phone.slash("move", moves="d @everyone **x**")
    assert r"\@everyone \*\*x\*\*" in refusal.content and "No move was made" in refusal.content
    phone.message = public
    await phone.press("More…")
    await phone.actor.submit_modal(await phone.press("Type moves"), {"text": "d"})
    session = await phone.session()
    assert session.game.moves.count(DRAW) == 3
    offered = await phone.actor.autocomplete(channel, "move", "moves", "")
    assert {choice["value"] for choice in offered} == set(map(str, session.game.position.legal_moves()))


async def test_our_own_bug_gets_an_answer(app, phone, monkeypatch):
    await phone.slash("play")

    async def broken(*_):
        raise RuntimeError("planted")

    monkeypatch.setattr(app.saves, "load", broken)
    assert "on our side" in (await phone.press("Draw")).content


@pytest.mark.parametrize(
    "position",
    [
        table("spider-1", *["9S | KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"] * 5, fill=""),
        table("spider-1", *["9S | KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"] * 7, fill=""),
        table("spider-1", "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S", fill=""),
        table("forty-thieves", "5S", "6S", "7S", "8S", "9S", waste="4S", fill=""),
    ],
)
async def test_every_move_is_within_two_presses(app, position):
    real = await known_game(app)
    board = snapshot_of(replace(real, game=Game.at(position)), Preferences(), 0)

    def offers(page):
        rows = [row for row in page.rows if not isinstance(row, Menu)]
        menu = next((row for row in page.rows if isinstance(row, Menu)), Menu("", "", []))
        assert len(menu.options) <= 25 and len(page.rows) <= 5
        assert len({option.label for option in menu.options if len(option.label) <= 100}) == len(menu.options)
        buttons = [button.id.rpartition(":")[2] for row in rows for button in row if ":move:" in button.id]
        buttons = [key for key in buttons if key != "d" or position.allows(Move.parse(key))]
        return {*buttons, *(option.value for option in menu.options)}

    reached = offers(board_page(board))
    for group in [value for value in reached if value.startswith("group-")]:
        reached |= offers(board_page(board, group=int(group[6:])))
    assert len(position.legal_moves()) > 25
    moves = (Move.parse(key) for key in reached if "." not in key and not key.startswith("group-"))
    assert {unordered(position), *(unordered(position.play(move)) for move in moves)} == {
        unordered(position), *(unordered(position.play(move)) for move in position.legal_moves())
    }  # fmt: skip


def test_fuzzed_button_ids_are_refused_or_round_trip():
    rng, accepted = random.Random(1), 0
    pieces = [":", ":", "h1", "move", "9" * 19, "7", "-", "٣", " ", "\n", "é", "A", "."]
    for _ in range(5000):
        text = "h1" * rng.randint(0, 1) + "".join(rng.choices(pieces, k=rng.randint(0, 8)))
        try:
            action, args = read_id(text)
            assert button_id(action, *args) == text
            accepted += 1
            assert all(0 <= id_number(arg) < 2**63 for arg in args)
        except RefusedError as error:
            assert "no longer in use" in say(error.phrase)
    assert accepted > 50


async def test_a_player_has_one_long_job_and_it_holds_up_no_move(app, env, phone, join):
    other, deferred = join("other"), []
    await other.slash("play", deal=1)

    async def defer():
        deferred.append(True)

    async with env.bot.services.admission.long_job(phone.actor.id, defer):
        await phone.slash("forget")
        assert "your last request" in (await phone.press("Export my data")).content
        await other.press("Draw")
        assert (await other.session()).own_steps
    assert deferred and (await phone.press("Export my data")).attachments
