"""The JSON that Discord sends."""

from dataclasses import dataclass
from typing import NamedTuple

from tests.support.staff import full_name

APPLICATION = 900
EPHEMERAL = 64
SEND = 1 << 11
PERMISSIONS = 1 << 10 | SEND | 1 << 15  # view, send, attach
MANAGE_GUILD, MANAGE_MESSAGES, MANAGE_ROLES = 1 << 5, 1 << 13, 1 << 28
INSTALLER = 899  # owns the user install that a press comes through
ENTRY_POINT = {"id": "902", "application_id": str(APPLICATION), "name": "launch", "description": "", "type": 4}


@dataclass(frozen=True)
class Sitter:
    """A person in a channel of a server, or with no server in a group DM."""

    user: int
    channel: int
    guild: int | None = 2 << 22
    locale: str = "en-US"
    avatar: str | None = None
    own_install: bool = False  # only a person has installed the app, so the bot is not there
    external_apps: bool = True  # the server lets such an install answer in public
    permissions: int = 0  # besides viewing, sending and attaching
    denied: int = 0  # of those three
    nickname: str | None = None
    server_avatar: str | None = None
    roles: tuple[int, ...] = ()
    category: int | None = None  # of the channel


class Channel(NamedTuple):
    """A channel that is named in an option or picked in a menu. A person is given as a `Sitter`."""

    id: int
    type: int = 0  # 4 is a category
    app_permissions: int = PERMISSIONS


class Role(NamedTuple):
    """A role that is named in an option or picked in a menu."""

    id: int
    permissions: int = 0
    position: int = 1


def user(user_id, avatar=None):
    return {"id": str(user_id), "username": f"user{user_id}", "discriminator": "0", "avatar": avatar}


def member(sitter):
    return {
        "user": user(sitter.user, sitter.avatar),
        "nick": sitter.nickname,
        "avatar": sitter.server_avatar,
        "roles": [str(role) for role in sitter.roles],
        "joined_at": None,
        "flags": 0,
        "permissions": str(PERMISSIONS & ~sitter.denied | sitter.permissions),
    }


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
    # Whoever types a command has installed the app. Whoever presses a button need not have.
    installer = sitter.user if kind == 2 else INSTALLER
    channel, person = {"id": str(sitter.channel), "name": "cards"}, user(sitter.user, sitter.avatar)
    if sitter.guild:
        channel |= {"type": 0, "position": 0, "guild_id": str(sitter.guild), "parent_id": sitter.category}
        place = {"guild_id": str(sitter.guild), "member": member(sitter), "context": 0}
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
        "authorizing_integration_owners": {"1": str(installer)} if sitter.own_install else {"0": str(sitter.guild)},
        "attachment_size_limit": 10_000_000,
    }


def command(name, options):
    kinds = {str: 3, int: 4, bool: 5, Sitter: 6, Channel: 7, Role: 8}
    given = [{"name": key, "type": kinds[type(value)], "value": _value(value)} for key, value in options.items()]
    subcommand = {"name": name, "type": 1, "options": given}
    return {"id": "901", "name": full_name(name).split()[0], "type": 1, "options": [subcommand]} | _resolved(
        options.values()
    )


def selection(menu, picked):
    """What was picked in a menu, which is given as its component."""
    data = {"component_type": menu["type"], "custom_id": menu["custom_id"], "values": list(map(_value, picked))}
    return data | _resolved(picked)


def _value(given):
    if isinstance(given, Sitter):
        return str(given.user)
    return str(given.id) if isinstance(given, Channel | Role) else given


def _resolved(values):
    resolved = {}
    for given in values:
        for kind, payload in _described(given).items():
            resolved.setdefault(kind, {})[_value(given)] = payload
    return {"resolved": resolved} if resolved else {}


def _described(given):
    match given:
        case Sitter():
            in_server = member(given)
            return {"users": in_server.pop("user")} | ({"members": in_server} if given.guild else {})
        case Channel(number, kind, allowed):
            permissions = {"permissions": str(PERMISSIONS), "app_permissions": str(allowed)}
            return {"channels": {"id": str(number), "name": f"channel{number}", "type": kind, **permissions}}
        case Role(number, permissions, position):
            about = {"permissions": str(permissions), "position": position}
            return {"roles": {"id": str(number), "name": f"role{number}", **about}}
    return {}
