"""The application's settings in the developer portal, and registering the commands to match them."""

import logging
import re
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

import discord
from discord import app_commands

from bot.chat.controls import LINK, Button
from bot.chat.mentions import note_commands
from bot.chat.options import Translator
from bot.chat.reply import NETWORK_ERRORS
from engine.wording import say

log = logging.getLogger(__name__)

_URL_SIZE = 512  # characters in a button's link
_GUILD = 0
_USER = 1
# the type of the command that Activities add, and an error
_ENTRY_POINT = 4
_ENTRY_POINT_LEFT_OUT = 50240
# What the bot's own posts need; replies to interactions need no permission.
_PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    attach_files=True,
    create_public_threads=True,
)


class Portal(NamedTuple):
    name: str
    invite_link: str
    logins_left: int
    recommended_shards: int
    interactions_url: str | None
    guild_install: bool
    user_install: bool
    default_scopes: list[str] | None
    """Those of the portal's own link for servers, if it has one."""
    entry_point: str | None
    links: dict[str, str]


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=_PERMISSIONS)


def links_of(application: discord.AppInfo) -> dict[str, str]:
    """Those that the portal has, by kind. It has no field for reports, so the description's link serves."""
    described = re.search(r"https://[^\s<>)]*[^\s<>).,;!]", application.description)
    links = {
        "privacy": application.privacy_policy_url,
        "terms": application.terms_of_service_url,
        "report": described and described[0],
    }
    return {kind: url for kind, url in links.items() if url and len(url) <= _URL_SIZE}


def link_buttons(client: discord.Client) -> list[Button]:
    links = links_of(client.application) if client.application else {}
    return [Button(say(f"link.{kind}"), url, LINK) for kind, url in links.items()]


def _installs(application: discord.AppInfo) -> set[int]:
    configs = {_GUILD: application.guild_integration_config, _USER: application.user_integration_config}
    return {kind for kind, config in configs.items() if config} or {_GUILD}


async def _entry_points(client: discord.Client, application: discord.AppInfo) -> list[Any]:
    return [
        command
        for command in await client.http.get_global_commands(application.id)
        if int(command.get("type", 1)) == _ENTRY_POINT
    ]


async def read_portal(client: discord.Client) -> Portal:
    application = client.application
    assert application
    shards, _, limit = await client.http.get_bot_gateway()
    installs = _installs(application)
    config = application.guild_integration_config
    entries = await _entry_points(client, application)
    scopes = config.oauth2_install_params.scopes if config and config.oauth2_install_params else None
    return Portal(
        str(client.user),
        invite_link(application.id),
        limit["remaining"],
        shards,
        application.interactions_endpoint_url,
        _GUILD in installs,
        _USER in installs,
        scopes,
        entries[0]["name"] if entries else None,
        links_of(application),
    )


async def register_commands(tree: app_commands.CommandTree[Any]) -> None:
    """A failure is logged and no more: Discord still has the commands of the last start."""
    client = tree.client
    application = tree.client.application
    commands = [await command.get_translated_payload(tree, Translator()) for command in tree.get_commands()]
    for command in commands:
        command["integration_types"] = sorted(_installs(application) & set(command["integration_types"]))
    payload = [command for command in commands if command["integration_types"]]
    register = partial(client.http.bulk_upsert_global_commands, application.id)
    try:
        try:
            note_commands(await register(payload))
        except discord.HTTPException as error:
            if error.code != _ENTRY_POINT_LEFT_OUT:
                raise
            note_commands(await register(payload + await _entry_points(client, application)))
    except NETWORK_ERRORS as error:
        log.warning(
            "The slash commands were not updated, so the bot serves those that Discord has. (%s)", error
        )
        await learn_command_ids(client)


async def learn_command_ids(client: discord.Client) -> None:
    """For a process that has not registered the commands. Without the ids, they are named in plain text."""
    with suppress(*NETWORK_ERRORS):
        note_commands(await client.http.get_global_commands(client.application_id or 0))
