"""Discord's JSON, with no more fields than discord.py needs."""

from typing import Any

Json = dict[str, Any]

APPLICATION_ID = 900_000_000_000_000_001
ALL_PERMISSIONS = str(2**50 - 1)
_LONG_AGO = "2020-01-01T00:00:00+00:00"


def user(user_id: int, name: str = "") -> Json:
    return {
        "id": str(user_id),
        "username": name or f"user{user_id % 100_000}",
        "discriminator": "0",
        "avatar": None,
    }


BOT_USER = {**user(APPLICATION_ID), "username": "Harp", "bot": True}
APPLICATION = {
    "id": str(APPLICATION_ID),
    "name": "Harp",
    "description": "",
    "icon": None,
    "bot_public": True,
    "bot_require_code_grant": False,
    "owner": user(1),
    "verify_key": "",
    "flags": 0,
    # As on a new application with both kinds of install: the portal's link adds no bot member.
    "integration_types_config": {
        kind: {"oauth2_install_params": {"scopes": ["applications.commands"], "permissions": "0"}}
        for kind in "01"
    },
}

#: Two servers with the bot in them, which fall on different shards when there are two.
GUILDS = (1000 << 22, 1001 << 22)
#: A server that has the commands but no bot member, one that knows the app only by its user, and no server.
COMMANDS_ONLY, USER_INSTALLED, DM = 1002 << 22, 1004 << 22, 0


def channel(guild_id: int) -> Json:
    """Each server has one channel, whose id follows its own."""
    return {
        "id": str(guild_id + 1),
        "guild_id": str(guild_id),
        "type": 0,
        "name": "games",
        "position": 0,
        "permission_overwrites": [],
        "permissions": ALL_PERMISSIONS,
    }


def member(user_id: int, name: str = "") -> Json:
    return {
        "user": user(user_id, name),
        "roles": [],
        "joined_at": _LONG_AGO,
        "flags": 0,
        "permissions": ALL_PERMISSIONS,
    }


def guild(guild_id: int) -> Json:
    return {
        "id": str(guild_id),
        "name": "A server",
        "unavailable": False,
        "owner_id": "1",
        "member_count": 2,
        "roles": [{"id": str(guild_id), "name": "@everyone", "permissions": ALL_PERMISSIONS, "colors": {}}],
        "channels": [channel(guild_id)],
        "members": [member(APPLICATION_ID)],
    }


def message(message_id: int, channel_id: int) -> Json:
    return {
        "id": str(message_id),
        "channel_id": str(channel_id),
        "type": 0,
        "author": BOT_USER,
        "content": "",
        "timestamp": _LONG_AGO,
        "edited_timestamp": None,
        "tts": False,
        "pinned": False,
        "mention_everyone": False,
        "mentions": [],
        "mention_roles": [],
        "attachments": [],
        "embeds": [],
        "components": [],
        "flags": 0,
    }


def dm_channel(user_id: int) -> Json:
    return {"id": str(user_id + 1_000_000), "type": 1, "recipients": [user(user_id)]}


def interaction(
    interaction_id: int, kind: int, user_id: int, guild_id: int, data: Json, name: str, installer: int
) -> Json:
    """`installer` has brought the app along to a server that lacks it, and need not be the user."""
    place: Json = {"user": user(user_id, name), "channel": dm_channel(user_id), "context": 1}
    if guild_id != DM:
        partial_guild = {"id": str(guild_id), "locale": "en-GB", "features": []}
        place = {
            "guild_id": str(guild_id),
            "guild": partial_guild,
            "member": member(user_id, name),
            "channel": channel(guild_id),
            "context": 0,
        }
    return {
        "id": str(interaction_id),
        "application_id": str(APPLICATION_ID),
        "type": kind,
        "token": f"secret-{interaction_id}",
        "version": 1,
        "data": data,
        "channel_id": place["channel"]["id"],
        "app_permissions": ALL_PERMISSIONS,
        "authorizing_integration_owners": {"1": str(installer)}
        if guild_id == USER_INSTALLED
        else {"0": str(guild_id)},
        "attachment_size_limit": 10 * 2**20,
        "entitlements": [],
        **place,
    }


def thread(message: Json, name: str) -> Json:
    """One that is opened under a message in a server's channel."""
    channel_id = int(message["channel_id"])
    return {
        "id": message["id"],
        "type": 11,
        "name": name,
        "guild_id": str(channel_id - 1),
        "parent_id": str(channel_id),
        "owner_id": BOT_USER["id"],
        "message_count": 0,
        "member_count": 1,
        "thread_metadata": {
            "archived": False,
            "auto_archive_duration": 1440,
            "archive_timestamp": "2026-01-01T00:00:00+00:00",
        },
    }
