"""Discord's JSON, with no more fields than discord.py needs."""

from typing import Any

Json = dict[str, Any]

APPLICATION_ID = 900_000_000_000_000_001
ALL_PERMISSIONS = str(2**50 - 1)
_LONG_AGO = "2020-01-01T00:00:00+00:00"


def user(user_id: int) -> Json:
    return {"id": str(user_id), "username": f"user{user_id % 100_000}", "discriminator": "0", "avatar": None}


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
}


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


def member(user_id: int) -> Json:
    return {
        "user": user(user_id),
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


def interaction(interaction_id: int, token: str, kind: int, user_id: int, guild_id: int, data: Json) -> Json:
    return {
        "id": str(interaction_id),
        "application_id": str(APPLICATION_ID),
        "type": kind,
        "token": token,
        "version": 1,
        "data": data,
        "guild_id": str(guild_id),
        "channel_id": str(guild_id + 1),
        "channel": channel(guild_id),
        "member": member(user_id),
        "app_permissions": ALL_PERMISSIONS,
        "locale": "en-GB",
        "context": 0,
        "authorizing_integration_owners": {"0": str(guild_id)},
        "attachment_size_limit": 10 * 2**20,
        "entitlements": [],
    }
