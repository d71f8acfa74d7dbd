"""The JSON that Discord sends."""

from dataclasses import dataclass

APPLICATION = 900
EPHEMERAL = 64
PERMISSIONS = 1 << 10 | 1 << 11 | 1 << 15  # view, send, attach


@dataclass(frozen=True)
class Sitter:
    """A person in a channel of a server, or with no server in a group DM."""

    user: int
    channel: int
    guild: int | None = 2 << 22
    locale: str = "en-US"
    avatar: str | None = None
    own_install: bool = False  # the bot is not there
    external_apps: bool = True  # the server lets such an install answer in public


def user(user_id, avatar=None):
    return {"id": str(user_id), "username": f"user{user_id}", "discriminator": "0", "avatar": avatar}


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
        "integration_types_config": {"0": {}},
    }


def ready(shard, url, guilds):
    return {
        "v": 10,
        "user": user(APPLICATION),
        "guilds": [{"id": str(guild), "unavailable": True} for guild in guilds],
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
        "allowed_mentions": body.get("allowed_mentions"),
        "tts": False,
        "pinned": False,
        "mention_everyone": False,
        "mentions": [],
        "mention_roles": [],
        "attachments": [],
        "embeds": [],
    }


def interaction(interaction_id, sitter, kind, data):
    channel, person = {"id": str(sitter.channel), "name": "cards"}, user(sitter.user, sitter.avatar)
    if sitter.guild:
        member = {"user": person, "roles": [], "joined_at": None, "flags": 0, "permissions": str(PERMISSIONS)}
        channel |= {"type": 0, "position": 0, "guild_id": str(sitter.guild)}
        place = {"guild_id": str(sitter.guild), "member": member, "context": 0}
    else:
        channel |= {"type": 3, "owner_id": str(sitter.user), "icon": None}
        place = {"user": person, "context": 2}
    return place | {
        "id": str(interaction_id),
        "application_id": str(APPLICATION),
        "type": kind,
        "token": f"token{interaction_id}",
        "version": 1,
        "data": data,
        "channel_id": str(sitter.channel),
        "channel": channel,
        "locale": sitter.locale,
        "app_permissions": str(PERMISSIONS),
        "authorizing_integration_owners": {"1": str(sitter.user)} if sitter.own_install else {"0": str(sitter.guild)},
        "attachment_size_limit": 10_000_000,
    }


def command(name, options):
    kinds = {str: 3, int: 4, bool: 5}
    given = [{"name": key, "type": kinds[type(value)], "value": value} for key, value in options.items()]
    return {"id": "901", "name": "thirtyone", "type": 1, "options": [{"name": name, "type": 1, "options": given}]}
