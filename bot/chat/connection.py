"""The bot's connection to Discord: logging in, staying within the day's logins, and stopping cleanly."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

import aiohttp
import discord

from bot.chat.client import HarpBot
from bot.chat.clock import CheckedClock
from bot.chat.portal import Portal, invite_link, read_portal
from bot.play.app import App
from bot.settings import wrong_token_advice

log = logging.getLogger(__name__)

# Closing takes a moment more, and all is over within 8 s: `docker stop` kills a process after 10.
DRAIN_SECONDS = 5.0
# Never spent: Discord resets the token of a bot that runs out, and other processes may be logging in too.
RESERVED_LOGINS = 50
_CHECK_SECONDS = 20
_AUTHENTICATION_FAILED = 4004
_BAD_SHARDS = (4010, 4011)


class DiscordError(Exception):
    """Discord cannot be used just now. The message gives the admin the cause."""


class SetupError(DiscordError):
    """Discord refuses the token or the shard settings, so that trying again will not help."""


def login_delay(total: int, remaining: int, reset_seconds: float, shards: int) -> float:
    """How long to wait before a start. Once half of the day's logins are gone, the rest are spread out."""
    if remaining - shards >= total / 2:
        return 0
    starts_left = max(remaining - RESERVED_LOGINS, 0) // shards
    return reset_seconds / (starts_left + 1)


class _OutOfLoginsError(Exception):
    pass


class _GuardedBot(HarpBot):
    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        await super().before_identify_hook(shard_id, initial=initial)
        # A gateway that keeps ending the session would spend logins without any restart. The library gives
        # this hook a minute at most, so the waiting is done by a new client, before it connects.
        if shard_id in self.shards and (await self.fetch_session_start_limits()).remaining <= RESERVED_LOGINS:
            raise _OutOfLoginsError


class Connection:
    """Goes by Discord's own count of logins, which holds across restarts, containers and processes."""

    def __init__(
        self, app: App, clock: CheckedClock, *, shard_ids: list[int] | None, shard_count: int | None
    ) -> None:
        _skip_voice_warnings()
        self._new_bot = partial(_GuardedBot, app, clock=clock, shard_ids=shard_ids, shard_count=shard_count)
        self._bot = self._new_bot()

    async def run_until(self, stop: asyncio.Event, token: str) -> None:
        """Serve until `stop` is set, then finish the interactions in hand."""
        with _explained(token):
            serving = asyncio.create_task(self._serve(token))
            stopping = asyncio.create_task(stop.wait())
            try:
                await asyncio.wait((serving, stopping), return_when=asyncio.FIRST_COMPLETED)
                if serving.done():
                    serving.result()
                else:
                    log.info("Stopping: finishing the presses in hand.")
                    await self._bot.services.admission.drain(DRAIN_SECONDS)
            finally:
                serving.cancel()
                stopping.cancel()
                await asyncio.gather(serving, stopping, return_exceptions=True)

    def is_connected(self) -> bool:
        return self._bot.is_ready() and not any(shard.is_closed() for shard in self._bot.shards.values())

    async def _serve(self, token: str) -> None:
        while True:
            with suppress(_OutOfLoginsError):
                async with self._bot as bot:
                    await bot.login(token)
                    log.info(
                        "Logged in as %s. Add it to a server: %s",
                        bot.user,
                        invite_link(bot.application_id or 0),
                    )
                    await _save_logins(bot)
                    return await bot.connect()
            self._bot = self._new_bot()


async def _save_logins(bot: HarpBot) -> None:
    told = False
    while True:
        recommended, _, limit = await bot.http.get_bot_gateway()
        shards = len(bot.shard_ids or range(bot.shard_count or recommended))
        delay = login_delay(limit["total"], limit["remaining"], limit["reset_after"] / 1000, shards)
        if delay and not told:
            log.warning(
                "Only %d of today's Discord logins are left, so the bot waits %.0f s before it uses one. "
                "It has been restarting or reconnecting too often: look for the cause earlier in this log.",
                limit["remaining"],
                delay,
            )
        if limit["remaining"] - shards >= RESERVED_LOGINS:
            return await asyncio.sleep(delay)
        told = True
        await asyncio.sleep(delay + 1)


async def check_token(token: str) -> Portal:
    """Ask Discord about the token, without spending a login or changing the bot's commands."""
    _skip_voice_warnings()
    with _explained(token):
        async with asyncio.timeout(_CHECK_SECONDS), discord.Client(intents=discord.Intents.none()) as client:
            await client.login(token)
            return await read_portal(client)


def _skip_voice_warnings() -> None:
    """The bot has no use for voice, so the library's warnings about its packages would only mislead."""
    discord.VoiceClient.warn_nacl = False
    discord.VoiceClient.warn_dave = False


@contextmanager
def _explained(token: str) -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise SetupError(wrong_token_advice(token)) from None
    except discord.ConnectionClosed as error:
        if error.code == _AUTHENTICATION_FAILED:
            raise SetupError(wrong_token_advice(token)) from None
        if error.code in _BAD_SHARDS:
            raise SetupError(
                "Discord refused the shard settings. Set HARP_SHARD_COUNT to at least the number that "
                "`harp-bot doctor` recommends, or leave it and HARP_SHARDS unset."
            ) from None
        raise DiscordError(f"Discord closed the connection with code {error.code}. Start again.") from None
    except (discord.HTTPException, discord.GatewayNotFound) as error:
        raise DiscordError(f"Discord answered with an error; try again later. ({error})") from None
    except aiohttp.ClientConnectorCertificateError as error:
        raise DiscordError(
            f"Discord's certificate could not be checked. ({error.certificate_error}) With python.org's "
            'Python on macOS, run "Install Certificates.command" in its folder under Applications. '
            "Elsewhere, install the system's root certificates, and check this machine's date."
        ) from None
    except (aiohttp.ClientError, TimeoutError, ConnectionError) as error:
        raise DiscordError(
            f"Discord cannot be reached. Check this machine's network. ({str(error) or 'timed out'})"
        ) from None
