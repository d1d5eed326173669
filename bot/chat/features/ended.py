"""The buttons of an ended board that give away its deal: Export, Post replay and Review."""

import asyncio
import time
from dataclasses import replace

from bot import render
from bot.chat.board import look_of, scene_page
from bot.chat.calls import Call, Route
from bot.chat.controls import BLUE, GREEN, GREY, Button, Upload, button_id
from bot.chat.delivery import open_board
from bot.chat.markup import stacked
from bot.chat.pages import Page
from bot.play.games.review import Review
from bot.play.players import Preferences
from bot.present.figures import percent
from bot.present.results import moment_text, moment_title, review_text
from engine import Record
from engine.wording import Phrase, say, speak


async def export(call: Call, game_id: int, _revision: int) -> None:
    async with call.long_job():
        game = await call.app.ended.game(call.player, game_id)
        record = Upload(f"{game.rules.id}.jsonl", f"{Record.of(game).to_json()}\n".encode())
    await call.reply.send(Page(say("afterwards.record"), upload=record), private=True)


async def replay(call: Call, game_id: int, _revision: int) -> None:
    async with call.long_job():
        game = await call.app.ended.game(call.player, game_id)
        look = look_of(await call.app.players.get(call.player))
        limit = min(call.interaction.filesize_limit, 8_000_000)
        async with call.publicly():
            data = await call.slowly(
                lambda: render.replay_gif(
                    render.scenes_of(game), look, limit, lambda *_: call.services.admission.require_running()
                )
            )
    async with call.publicly():
        text = say("afterwards.replay", name=call.name, game=game.rules, n=game.move_count)
        bare = Page(stacked(text, say("discord.no-uploads")))
        page = Page(
            text, upload=Upload("replay.gif", data, say("afterwards.replay-alt")), as_text=lambda: bare
        )
    await call.post(page)


_PROGRESS_SECONDS = 1.5


async def review(call: Call, game_id: int, _revision: int) -> None:
    sent = None
    due = 0.0
    showing: asyncio.Task[None] | None = None

    async def show(page: Page) -> None:
        nonlocal sent
        if sent:
            await sent.edit(page)
        else:
            sent = await call.reply.send(page, private=True)

    def progress(done: float) -> None:
        """It waits for nothing: everybody's long jobs are queued behind this one."""
        nonlocal showing, due
        call.services.admission.require_running()
        if time.monotonic() >= due and (not showing or (showing.done() and not showing.exception())):
            due = time.monotonic() + _PROGRESS_SECONDS
            showing = asyncio.create_task(show(Page(say("review.working", done=percent(done)))))

    try:
        async with call.long_job():
            found = await call.app.ended.review(call.player, game_id, progress)
    finally:
        await asyncio.gather(*filter(None, [showing]), return_exceptions=True)
    await show(await call.draw(_page, found, game_id, 0, await call.app.players.get(call.player)))


async def turn(call: Call, game_id: int, number: int) -> None:
    if not (found := await call.app.ended.reviewed(call.player, game_id)):
        return await review(call, game_id, 0)
    await call.reply.edit(
        await call.draw(_page, found, game_id, number, await call.app.players.get(call.player))
    )


def _page(found: Review, game_id: int, number: int, preferences: Preferences) -> Page:
    """Number 0 is the overview."""
    numbers = [
        Button(str(at), button_id("moment", game_id, at), BLUE if at == number else GREY)
        for at in range(1, len(found.moments) + 1)
    ]
    if 0 < number <= len(found.moments):
        moment = found.moments[number - 1]
        text = stacked(
            f"**{moment_title(moment)}**", moment_text(moment, speak if preferences.text_board else say)
        )
        more = [
            Button(say("review.from-here"), button_id("from", game_id, moment.step), GREEN),
            Button(say("review.overview"), button_id("moment", game_id, 0)),
        ]
        return scene_page(
            replace(moment.scene, tag=Phrase("button.review")), preferences, text, [more, numbers]
        )
    chances = list(found.chances.values())
    marked = [moment.scene.moves for moment in found.moments]
    chart = render.chance_png(found.chances, marked, look_of(preferences))
    alt = say(
        "review.alt", chances=tuple(percent(chances[(len(chances) - 1) * tenth // 10]) for tenth in range(11))
    )
    return Page(review_text(found), [numbers] if numbers else [], Upload("chance.png", chart, alt))


async def play_from(call: Call, game_id: int, steps: int) -> None:
    await open_board(call, await call.app.start.from_step(call.player, game_id, steps))


ROUTES = {
    "export": Route(export, int, int),
    "replay": Route(replay, int, int),
    "review": Route(review, int, int),
    "moment": Route(turn, int, int),
    "from": Route(play_from, int, int),
}
