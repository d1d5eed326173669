"""One interaction, with all that a feature needs to answer it."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from contextvars import copy_context
from functools import partial
from typing import Any, ParamSpec, TypeVar

from cachetools import TTLCache
from discord import app_commands

from bot.chat.admission import Admission
from bot.chat.markup import name_text
from bot.chat.pages import Page
from bot.chat.reply import Interaction, Reply, Sent
from bot.play import StoreError
from bot.play.app import App
from bot.play.calendar import Today
from bot.play.contests.members import Who
from bot.play.players import Preferences
from engine.wording import current_language, in_language, language_for, say

P = ParamSpec("P")
T = TypeVar("T")

Commands = tuple[app_commands.Command[Any, ..., None] | app_commands.Group, ...]

_EDITABLE_SECONDS = 14.5 * 60  # Discord lets an interaction's message be edited for 15 minutes


Handler = Callable[..., Awaitable[object]]
"""Takes the Call, and then the arguments of a button's id, each as `int` or as `str`."""
Routes = Mapping[str, Handler]
"""By the action of a button's id."""


class Services:
    """What all the interactions of one process share."""

    def __init__(self, app: App, routes: Routes) -> None:
        self.app = app
        self.routes = routes
        self.admission = Admission()
        self.drawing_threads = ThreadPoolExecutor(2, "draw")
        self.slow_thread = ThreadPoolExecutor(1, "slow")
        self.public_boards: TTLCache[int, Sent] = TTLCache(256, _EDITABLE_SECONDS)
        """By game, the public message that last showed it, so that /move can keep that up to date."""


class UnpostedError(Exception):
    """A message for everyone came out private. Its player has been told."""


class Call:
    def __init__(self, interaction: Interaction) -> None:
        self.interaction = interaction
        self.services: Services = interaction.client.services
        self.app: App = self.services.app
        self.player = interaction.user.id
        self.server = interaction.guild_id
        self.reply = Reply(interaction)
        self.timeout: asyncio.Timeout | None = None
        """Set once the interaction is admitted."""
        self.preferences = Preferences(last_language=language_for(interaction.locale))

    async def load_preferences(self) -> None:
        """Read the player's settings. If the database fails, Discord's language will do."""
        with suppress(StoreError):
            self.preferences = await self.app.players.seen(self.player, self.preferences.last_language)

    @property
    def who(self) -> Who:
        user = self.interaction.user
        # Not `is_user_integration`, which is false for whoever presses on the installer's message.
        has_app = self.interaction.is_guild_integration() or self.interaction.client.get_guild(self.server)
        guest = bool(self.server) and not has_app
        return Who(self.player, user.global_name or user.name, self.server, user.display_name, guest)

    @property
    def name(self) -> str:
        """The player's name, safe to put in a message."""
        return name_text(self.interaction.user.display_name)

    async def today(self) -> Today:
        """The player's day, here."""
        return await self.app.calendar.today_for(self.player, self.who.home)

    @asynccontextmanager
    async def publicly(self, public: bool = True) -> AsyncIterator[None]:
        """Word what is inside in the server's language, if there is a server."""
        language = current_language()
        if public and self.server:
            language = await self.app.servers.language_of(self.server, self.interaction.guild_locale)
        with in_language(language):
            yield

    async def draw(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a function that draws a picture in a thread, in the current language."""
        job = partial(function, *args, **kwargs)
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self.services.drawing_threads, copy_context().run, job)

    def long_job(self) -> AbstractAsyncContextManager[None]:
        return self.services.admission.long_job(self.player, self.reply.defer)

    async def slowly(self, job: Callable[[], T]) -> T:
        """Run a long job's work in a thread of its own, so that boards never queue behind it."""
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self.services.slow_thread, copy_context().run, job)

    async def post(self, page: Page) -> Sent:
        """Send a message that is of no use unless others see it. Raises UnpostedError if they cannot."""
        sent = await self.reply.send(page, private=False)
        if not sent.public:
            await sent.edit(Page(say("discord.forced-private")))
            raise UnpostedError
        return sent
