import logging

import discord
import pytest
import simcord

from support.phone import Phone, as_read, simulated
from tests.support.world import scripted_app


@pytest.fixture(autouse=True)
def messages_as_they_are_read(monkeypatch):
    """A test compares what a reader sees. `content_as_sent` has the marks that keep suits readable."""
    sent = simcord.ResponseMessage.content
    monkeypatch.setattr(simcord.ResponseMessage, "content_as_sent", sent, raising=False)
    monkeypatch.setattr(simcord.ResponseMessage, "content", property(lambda one: as_read(sent.fget(one))))


@pytest.fixture
async def app(database):
    return await scripted_app(database)


@pytest.fixture
async def env(app, caplog):
    async with simulated(app) as running:
        yield running
    # The bot answers its own bugs politely, so a test has to look for them in the log.
    assert not [
        r
        for r in caplog.get_records("call")
        if r.levelno >= logging.ERROR and "planted" not in str(r.exc_info)
    ]


@pytest.fixture
def guild(env):
    return env.create_guild()


@pytest.fixture
def channel(guild):
    return guild.create_text_channel("cards")


@pytest.fixture
def join(app, env, guild, channel):
    return lambda name, **more: Phone(app, guild.add_member(env.create_user(name), **more), channel)


@pytest.fixture
def phone(join):
    return join("player")


@pytest.fixture
def admin(guild, join):
    admins = guild.create_role("admins", permissions=discord.Permissions(manage_guild=True))
    return join("admin", roles=[admins])
