"""Taking oneself off a server's leaderboards, and coming back."""

from bot.chat.board import take_me_off_button
from bot.chat.calls import Call, Routes
from bot.chat.controls import Button, UnknownButtonError, button_id
from bot.chat.pages import Page
from engine.wording import say


async def listing_buttons(call: Call) -> list[Button]:
    """The one that changes whether this server lists the player, if it does or they have left."""
    member = await call.app.members.get(call.who)
    if member and member.stays_off:
        return [_put_me_back_button()]
    return [take_me_off_button()] if member and member.name else []


async def leave(call: Call) -> None:
    await call.app.members.stay_off(_server(call), call.player, guest=call.who.guest)
    await call.reply.send(Page(say("listing.left"), [[_put_me_back_button()]]), private=True)


async def come_back(call: Call) -> None:
    await call.app.members.come_back(_server(call), call.who)
    await call.reply.send(Page(say("listing.notice"), [[take_me_off_button()]]), private=True)


def _put_me_back_button() -> Button:
    return Button(say("listing.come-back"), button_id("come-back"))


def _server(call: Call) -> int:
    if not call.server:
        raise UnknownButtonError
    return call.server


ROUTES: Routes = {"leave": leave, "come-back": come_back}
