"""/challenge: the invitation, the two private games, and the comparison."""

import logging
from collections.abc import AsyncIterator, Awaitable, Collection, Sequence
from contextlib import asynccontextmanager

import discord
from discord import app_commands

from bot.chat.calls import Call, Commands, Routes
from bot.chat.controls import GREEN, Button, button_id
from bot.chat.delivery import open_board
from bot.chat.features.open_challenge import open_to_all
from bot.chat.markup import name_text, small, stacked
from bot.chat.options import series_named, slash
from bot.chat.pages import Page
from bot.chat.reply import NETWORK_ERRORS, may_pass, nonce_of
from bot.play import RefusedError
from bot.play.app import App
from bot.play.calendar import moment
from bot.play.contests.challenges import Challenge, ChallengeResult, ExpiredError, Rival
from bot.play.contests.series import PUZZLES, SERIES, Series
from bot.play.games.snapshot import Snapshot
from bot.present.figures import dotted
from bot.present.results import outcome_text
from engine import Level, get_rules
from engine.games import DEFAULT_GAME
from engine.wording import Language, in_language, say

log = logging.getLogger(__name__)


def _named(rival: Rival, pinged: Collection[int]) -> str:
    """A mention that does not ping may show as an unknown user, so it is used only to ping."""
    return name_text(rival.name) if rival.name and rival.id not in pinged else f"<@{rival.id}>"


@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=True)
@slash("challenge")
async def challenge(call: Call, player: discord.User | None = None, game: str | None = None) -> None:
    featured = await call.app.servers.featured(call.server)
    series = series_named(game) if game else featured or SERIES[DEFAULT_GAME]
    if not player:
        return await open_to_all(call, series)
    if player == call.interaction.client.user:
        if series is PUZZLES and game:
            raise RefusedError("refused.coach-puzzle")
        return await spar(call, series.game, Level.NORMAL)
    if player.bot:
        raise RefusedError("refused.bot")
    await _offer(call, Rival(player.id, player.display_name), series)


async def spar(call: Call, game: str, level: str) -> None:
    board = await call.app.start.against_coach(call.player, get_rules(game, level))
    await open_board(call, board)
    await call.app.start.let_coach_play(call.player, board.game.id)


async def _offer(call: Call, opponent: Rival, series: Series) -> None:
    challenger = Rival(call.player, call.who.name_there)
    async with call.app.challenges.offer(
        challenger, opponent, series, call.interaction.channel_id or 0
    ) as offer:
        async with call.publicly():
            text = say(
                "challenge.offer",
                name=call.name,
                opponent=f"<@{opponent.id}>",
                game=offer.series,
                when=moment(offer.closes_at),
            )
            buttons = [
                Button(say("challenge.accept"), button_id("accept", offer.id), GREEN),
                Button(say("challenge.decline"), button_id("decline", offer.id)),
            ]
        sent = await call.post(Page(text, [buttons], pings=[opponent.id]))
    await call.app.challenges.note_message(offer.id, sent.message)


async def _show_expiry(call: Call) -> None:
    """Where the bot is no member, an offer's message can only be changed at a press on it."""
    async with call.publicly():
        await call.reply.edit(Page(say("refused.run-out")))


async def decline(call: Call, challenge_id: int) -> None:
    try:
        found = await call.app.challenges.decline(challenge_id, call.player)
    except ExpiredError:
        return await _show_expiry(call)
    key = "challenge.withdrawn" if call.player == found.challenger.id else "challenge.declined"
    async with call.publicly():
        text = say(key, name=_named(found.challenger, ()), opponent=_named(found.opponent, ()))
    await call.reply.edit(Page(text))


async def rematch(call: Call, challenge_id: int) -> None:
    old = await call.app.challenges.get(challenge_id, call.player)
    await _offer(call, old.opponent if call.player == old.challenger.id else old.challenger, old.series)


async def accept(call: Call, challenge_id: int) -> None:
    try:
        found, first = await call.app.challenges.accept(challenge_id, call.player)
    except ExpiredError:
        return await _show_expiry(call)
    async with call.publicly():
        await _tell_accepted(call, found, first)
    await duel(call, found.id)


async def _tell_accepted(call: Call, found: Challenge, first: bool) -> None:
    rows = [[Button(say("challenge.play"), button_id("duel", found.id), GREEN)]]
    text = say(
        "challenge.running",
        name=_named(found.challenger, ()),
        opponent=call.name,
        game=found.series,
        when=moment(found.closes_at),
    )
    await call.reply.edit(Page(text, rows))
    if first:  # an edit notifies nobody
        pings = [found.challenger.id]
        await call.reply.send(
            Page(
                say("challenge.accepted", name=_named(found.challenger, pings), opponent=call.name),
                rows,
                pings=pings,
            ),
            private=False,
        )


async def duel(call: Call, challenge_id: int) -> None:
    entered = await call.app.challenges.enter(challenge_id, call.player)
    if isinstance(entered, ChallengeResult):
        async with call.publicly():
            await call.reply.edit(comparison_page(entered))
        return
    # In case the last press did not get that far.
    async with concluding(call, await call.app.boards.of(entered)) as board:
        await open_board(call, board, private=True)


def comparison_page(comparison: ChallengeResult, pings: Sequence[int] = ()) -> Page:
    winner = comparison.winner
    lines = [
        say(
            "challenge.wins" if winner else "challenge.draw",
            game=comparison.challenge.series,
            name=_named(winner, pings) if winner else "",
        )
    ]
    for rival, result in comparison.results.items():
        mistake = comparison.mistakes.get(rival)
        outcome = outcome_text(result) if result else say("challenge.absent")
        lines.append(say("list.named", name=_named(rival, pings), text=outcome))
        lines.append(small(say(mistake)) if mistake else "")
    score = " : ".join(str(comparison.score.get(rival.id, 0)) for rival in comparison.results)
    one, other = (_named(rival, pings) for rival in comparison.results)
    again = Button(say("challenge.rematch"), button_id("rematch", comparison.challenge.id), GREEN)
    so_far = say("challenge.score", name=one, score=score, opponent=other)
    draws = say("challenge.draws", n=comparison.score[0]) if comparison.score.get(0) else ""
    return Page(stacked(*lines, small(dotted(so_far, draws))), [[again]], pings=pings)


async def _post_comparison(client: discord.Client, comparison: ChallengeResult, pings: Sequence[int]) -> None:
    challenge = comparison.challenge
    channel = client.get_partial_messageable(challenge.channel)
    await channel.send(**comparison_page(comparison, pings).as_new(), nonce=nonce_of(challenge.id))


async def conclude_challenges(client: discord.Client, app: App) -> None:
    """Post each result that is due, and mark each offer that has expired. What may pass is tried again."""
    async for comparison in app.challenges.to_post():
        challenge = comparison.challenge
        with in_language(await _language_of(client, app, challenge)):
            posting = _post_comparison(client, comparison, [rival.id for rival in comparison.results])
            if await _is_settled(posting):
                await app.challenges.posted(challenge)

    for offer in await app.challenges.expired_offers():
        with in_language(await _language_of(client, app, offer)):
            page = Page(say("refused.run-out"))
            message = client.get_partial_messageable(offer.channel).get_partial_message(offer.message or 0)
            if not offer.message or await _is_settled(message.edit(**page.as_edit())):
                await app.challenges.drop(offer)


async def _is_settled(request: Awaitable[object]) -> bool:
    """Whether Discord has taken a request or never will. Then a press on the challenge shows how it ended."""
    try:
        await request
    except NETWORK_ERRORS as error:
        log.info("Discord did not take the end of a challenge: %s", error)
        return not may_pass(error)
    return True


async def _language_of(client: discord.Client, app: App, challenge: Challenge) -> Language:
    if guild := getattr(client.get_channel(challenge.channel), "guild", None):
        return await app.servers.language_of(guild.id, guild.preferred_locale)
    return (await app.players.get(challenge.challenger.id)).effective_language


@asynccontextmanager
async def concluding(call: Call, board: Snapshot) -> AsyncIterator[Snapshot]:
    """If the game was the last of a challenge, post the comparison after its board: no other caller will."""
    number = None if board.open else board.game.occasion.challenge
    comparison = await call.app.challenges.conclude(number) if number else None
    try:
        yield await call.app.boards.look(call.player, board.game.id) if comparison else board
    finally:
        if comparison:
            pings = [rival.id for rival in comparison.results if rival.id != call.player]
            # Where the bot is no member, it can speak through the interaction alone.
            async with call.publicly():
                try:
                    await _post_comparison(call.interaction.client, comparison, pings)
                except NETWORK_ERRORS:
                    await call.reply.send(comparison_page(comparison, pings), private=False)
            await call.app.challenges.posted(comparison.challenge)


COMMANDS: Commands = (challenge,)
ROUTES: Routes = {
    "coach": spar,
    "accept": accept,
    "duel": duel,
    "decline": decline,
    "rematch": rematch,
}
