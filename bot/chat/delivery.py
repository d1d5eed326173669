"""Getting a board to its player, and keeping the messages that show it up to date."""

from collections.abc import Sequence
from contextlib import nullcontext, suppress
from dataclasses import replace
from functools import partial

from bot.chat.board import board_page, board_rows, note_text
from bot.chat.calls import Call
from bot.chat.controls import Button
from bot.chat.pages import Page
from bot.chat.reply import NETWORK_ERRORS, Sent
from bot.play import RefusedError, StoreError
from bot.play.games.session import require_no_secret
from bot.play.games.snapshot import Snapshot
from bot.present.boards import heading_text, status_text
from engine.wording import Phrase, current_language, in_language


async def open_board(
    call: Call, board: Snapshot, private: bool | None = None, note: Phrase | None = None
) -> None:
    """Show a board in a new message."""
    if private is None:
        private = board.private
    if not private:
        require_no_secret(board.secret_until)
    telling = call.app.members.telling(call.who) if board.game.occasion.ranked else nullcontext(False)
    async with telling as is_news:
        page = await _page(call, board, public=not private, note=note, tells_of_listing=is_news)
        _remember(call, board, await call.reply.send(page, private=private))


async def show_board(
    call: Call,
    board: Snapshot,
    *,
    note: Phrase | None = None,
    panel: Sequence[Button] | None = None,
    group: int | None = None,
) -> None:
    """Show a board in place of the message that was pressed. `board_page` has the options."""
    public = call.reply.on_public_message
    if public:
        require_no_secret(board.secret_until)
    has_own_controls = panel is not None or group is not None
    if public and board.team and (has_own_controls or board.outlook):
        # One player's question must not take the others' buttons away.
        sent = await call.reply.edit(await _page_for_all(call, board))
        _remember(call, board, sent)
        text = note_text(board, note) or (status_text(board) if board.outlook else heading_text(board))
        await call.reply.send(Page(text, board_rows(board, panel, group)), private=True)
        await _keep_up(call, board, sent)
        return

    page = await _page(call, board, public=public, note=note, panel=panel, group=group)
    if call.interaction.message:
        sent = await call.reply.edit(page)
    else:  # a typed command, whose answers would flood the channel
        sent = await call.reply.send(page, private=True)
    _remember(call, board, sent)
    await _keep_up(call, board, sent)

    public_copy = call.services.public_boards.get(board.game.id)
    if public_copy and not (public or has_own_controls):
        is_personal = board.outlook or note or board.owner != call.player
        with suppress(*NETWORK_ERRORS):
            await public_copy.edit(await _page_for_all(call, board) if is_personal else page)
            await _keep_up(call, board, public_copy)


async def _page(
    call: Call,
    board: Snapshot,
    *,
    public: bool,
    note: Phrase | None = None,
    panel: Sequence[Button] | None = None,
    group: int | None = None,
    tells_of_listing: bool = False,
) -> Page:
    """The board's message. A public one is in its owner's language."""
    build = partial(board_page, board, note=note, panel=panel, group=group, tells_of_listing=tells_of_listing)
    with in_language(board.preferences.effective_language if public else current_language()):
        if board.open:  # it is pasted from sprites, and in a thread would wait for the GIL after each one
            return build()
        return await call.draw(build)


async def _page_for_all(call: Call, board: Snapshot) -> Page:
    """The board without what one player has asked of it."""
    return await _page(call, replace(board, outlook=None), public=True)


async def _keep_up(call: Call, board: Snapshot, sent: Sent) -> None:
    """Edit the message until it shows the latest board. A later one may have overtaken ours on its way."""
    with suppress(RefusedError, StoreError):
        while await call.app.saves.has_moved_on(board.game):
            board = await call.app.boards.look(call.player, board.game.id)
            await sent.edit(await _page(call, board, public=sent.public))


def _remember(call: Call, board: Snapshot, sent: Sent) -> None:
    if sent.public:
        call.services.public_boards[board.game.id] = sent
