"""Review: a chart with numbered moments, and a page for each. A mistake asks before it tells."""

import asyncio
import time
from functools import partial

from bot import render
from bot.chat.board import look_of, scene_page
from bot.chat.calls import Call, Routes
from bot.chat.controls import BLUE, GREEN, GREY, Button, Row, Upload, button_id, id_number
from bot.chat.delivery import open_board
from bot.chat.markup import stacked
from bot.chat.moves import GROUP, Offer, move_rows
from bot.chat.pages import Page
from bot.chat.reply import Sent
from bot.chat.rows import rows_of
from bot.play.games.review import Answer, choices_at
from bot.play.players import Preferences
from bot.present.figures import percent
from bot.present.reviews import (
    moment_label,
    moment_scene,
    moment_text,
    moment_title,
    question_text,
    review_text,
)
from engine import DRAW
from engine.coach import Moment, MomentKind, Review
from engine.family import family_of
from engine.search.unseen import imagined
from engine.wording import say, speak

_PROGRESS_SECONDS = 1.5
_ROWS_OF_MOVES = 4


class _Progress:
    """One private message that says how far the review is, and then becomes the review."""

    def __init__(self, call: Call) -> None:
        self._call = call
        self._sent: Sent | None = None
        self._due = 0.0
        self._showing: asyncio.Task[None] | None = None

    def report(self, done: float) -> None:
        """This waits for nothing, since everybody's long jobs are queued behind the review."""
        self._call.services.admission.require_running()
        is_free = not self._showing or (self._showing.done() and not self._showing.exception())
        if is_free and time.monotonic() >= self._due:
            self._due = time.monotonic() + _PROGRESS_SECONDS
            self._showing = asyncio.create_task(self.show(Page(say("review.working", done=percent(done)))))

    async def settle(self) -> None:
        """Wait for a report that is on its way, whatever becomes of it."""
        if self._showing:
            await asyncio.gather(self._showing, return_exceptions=True)

    async def show(self, page: Page) -> None:
        if self._sent:
            await self._sent.edit(page)
        else:
            self._sent = await self._call.reply.send(page, private=True)


async def review(call: Call, game_id: int, _revision: int) -> None:
    progress = _Progress(call)
    try:
        async with call.long_job():
            found = await call.app.ended.review(call.player, game_id, progress.report)
    finally:
        await progress.settle()
    await progress.show(await call.draw(_overview, found, game_id, call.preferences))


async def _moment(call: Call, game_id: int, number: int) -> tuple[Review, Moment] | None:
    """The moment with this number. If there is none, this shows the overview in its place."""
    found = await call.app.ended.reviewed(call.player, game_id)
    if not found:  # the bot has restarted, and the same game gives the same review
        async with call.long_job():
            admission = call.services.admission
            found = await call.app.ended.review(call.player, game_id, lambda _: admission.require_running())
    moments = found.moments
    if not 0 < number <= len(moments):
        await call.reply.edit(await call.draw(_overview, found, game_id, call.preferences))
        return None
    return found, moments[number - 1]


async def open_moment(call: Call, game_id: int, number: int, *, asks: bool = True) -> None:
    if not (opened := await _moment(call, game_id, number)):
        return
    found, moment = opened
    if asks and moment.kind is MomentKind.MISTAKE:
        page = await call.draw(_question, moment, game_id, number, call.preferences)
    else:
        page = await call.draw(_explanation, found, game_id, number, call.preferences)
    await call.reply.edit(page)


async def answer(call: Call, game_id: int, number: int, _control: str, key: str) -> None:
    if not (opened := await _moment(call, game_id, number)):
        return
    found, moment = opened
    question = partial(_question, moment, game_id, number, call.preferences)
    if key.startswith(GROUP):
        page = await call.draw(question, group=id_number(key.removeprefix(GROUP)))
    elif (verdict := await call.app.ended.judge(call.player, moment, key)).is_good:
        page = await call.draw(_explanation, found, game_id, number, call.preferences, verdict)
    else:
        page = await call.draw(question, verdict)
    await call.reply.edit(page)


async def play_from(call: Call, game_id: int, moves: int) -> None:
    found = await call.app.ended.reviewed(call.player, game_id)
    line = next((one.line for one in found.moments if one.moves_made == moves), ()) if found else ()
    await open_board(call, await call.app.start.from_move(call.player, game_id, moves, line))


def _numbers(found: Review, game_id: int, current: int = 0) -> list[Row]:
    buttons = [
        Button(moment_label(moment, at), button_id("moment", game_id, at), BLUE if at == current else GREY)
        for at, moment in enumerate(found.moments, 1)
    ]
    return list(rows_of(buttons))


def _overview(found: Review, game_id: int, preferences: Preferences) -> Page:
    chances = list(found.chances.values())
    marked = [moment.moves_made for moment in found.moments]
    chart = render.chance_png(found.chances, marked, look_of(preferences))
    tenths = tuple(percent(chances[(len(chances) - 1) * tenth // 10]) for tenth in range(11))
    upload = Upload("chance.png", chart, say("review.alt", chances=tenths))
    return Page(review_text(found), _numbers(found, game_id), upload)


def _question(
    mistake: Moment,
    game_id: int,
    number: int,
    preferences: Preferences,
    verdict: Answer | None = None,
    group: int | None = None,
) -> Page:
    """The position before a mistake, with its moves to choose from."""
    view = mistake.view
    choices = list(choices_at(mistake))
    labels = family_of(view.rules).labels(view, choices, False)
    make_id = partial(button_id, "answer", game_id, number)
    moves = move_rows(Offer(choices, labels, preferences.text_board, make_id), [], [], _ROWS_OF_MOVES, group)
    foot = [
        Button(say("review.tell"), button_id("tell", game_id, number), GREEN),
        Button(say("button.back"), button_id("moment", game_id, 0 if group is None else number)),
    ]
    if imagined(view).allows(DRAW):
        foot.insert(0, Button(say(view.draw.phrase), make_id("move", DRAW), BLUE))
    voice = speak if preferences.text_board else say
    text = stacked(f"**{moment_title(mistake)}**", question_text(mistake, verdict, voice))
    return scene_page(moment_scene(mistake, with_arrow=False), preferences, text, [*moves, foot])


def _explanation(
    found: Review, game_id: int, number: int, preferences: Preferences, verdict: Answer | None = None
) -> Page:
    moment = found.moments[number - 1]
    text = stacked(
        f"**{moment_title(moment)}**",
        say("moment.right", chance=percent(verdict.chance)) if verdict else "",
        moment_text(moment, speak if preferences.text_board else say),
    )
    onward = [
        Button(say("review.from-here"), button_id("from-move", game_id, moment.moves_made), GREEN),
        Button(say("review.overview"), button_id("moment", game_id, 0)),
    ]
    return scene_page(
        moment_scene(moment), preferences, text, [*rows_of(onward), *_numbers(found, game_id, number)]
    )


ROUTES: Routes = {
    "review": review,
    "moment": open_moment,
    "tell": partial(open_moment, asks=False),
    "answer": answer,
    "from-move": play_from,
}
