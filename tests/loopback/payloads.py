"""The JSON that Discord sends."""

from dataclasses import dataclass

APPLICATION = 900
PERMISSIONS = str(1 << 10 | 1 << 11 | 1 << 15)  # view, send, attach


@dataclass(frozen=True)
class Sitter:
    """A person in a channel of a server."""

    user: int
    channel: int
    guild: int = 2 << 22


def user(user_id):
    return {"id": str(user_id), "username": f"user{user_id}", "discriminator": "0", "avatar": None}


def application():
    return {
        "id": str(APPLICATION),
        "name": "Thirty-One",
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user(1),
        "verify_key": "",
    }


def ready(shard, url):
    return {
        "v": 10,
        "user": user(APPLICATION),
        "guilds": [],
        "session_id": "session",
        "resume_gateway_url": url,
        "shard": shard,
        "application": {"id": str(APPLICATION), "flags": 0},
    }


def message(message_id, channel, body):
    return {
        "id": str(message_id),
        "channel_id": str(channel),
        "type": 0,
        "author": user(APPLICATION),
        "content": body.get("content") or "",
        "components": body.get("components", []),
        "flags": body.get("flags", 0),
        "timestamp": "2026-01-01T00:00:00+00:00",
        "edited_timestamp": None,
        "tts": False,
        "pinned": False,
        "mention_everyone": False,
        "mentions": [],
        "mention_roles": [],
        "attachments": [],
        "embeds": [],
    }


def interaction(interaction_id, sitter, kind, data):
    channel = {"id": str(sitter.channel), "type": 0, "name": "cards", "position": 0, "guild_id": str(sitter.guild)}
    return {
        "id": str(interaction_id),
        "application_id": str(APPLICATION),
        "type": kind,
        "token": f"token{interaction_id}",
        "version": 1,
        "data": data,
        "guild_id": str(sitter.guild),
        "channel_id": str(sitter.channel),
        "channel": channel,
        "member": {"user": user(sitter.user), "roles": [], "joined_at": None, "flags": 0, "permissions": PERMISSIONS},
        "app_permissions": PERMISSIONS,
        "attachment_size_limit": 10_000_000,
        "context": 0,
    }


def command(name, options):
    kinds = {str: 3, int: 4, bool: 5}
    given = [{"name": key, "type": kinds[type(value)], "value": value} for key, value in options.items()]
    return {"id": "901", "name": "thirtyone", "type": 1, "options": [{"name": name, "type": 1, "options": given}]}
