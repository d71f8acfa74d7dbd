"""A server's own settings, and whether the bot is still in it."""

import json
from collections.abc import Callable, Collection

from sqlalchemy import Connection, delete, or_, select, update

from bot.model.servers import ServerSettings
from bot.storage.database.connections import put, upsert
from bot.storage.schema.settings import allowed_channels, servers
from bot.storage.shards import Shards

_AS_THEY_ARE = (
    "language",
    "daily_channel",
    "daily_language",
    "champions_role",
    "players_role",
    "time_zone",
    "daily_hour",
    "weekend_tournament",
)


def load(connection: Connection, guild_id: int) -> ServerSettings:
    row = connection.execute(select(servers).where(servers.c.guild_id == guild_id)).mappings().first()
    if row is None:
        return ServerSettings()
    channels = connection.scalars(select(allowed_channels.c.channel_id).where(allowed_channels.c.guild_id == guild_id))
    return ServerSettings(
        json.loads(row["defaults"]),
        frozenset(channels),
        created_roles=frozenset(json.loads(row["created_roles"])),
        **{name: row[name] for name in _AS_THEY_ARE},
    )


def change(connection: Connection, guild_id: int, edit: Callable[[ServerSettings], ServerSettings]) -> ServerSettings:
    """Edit the settings as they now stand. The server's row is locked first, so edits made at once all count."""
    adding = upsert(connection, servers).values(guild_id=guild_id)
    connection.execute(adding.on_conflict_do_update(index_elements=servers.primary_key, set_={"guild_id": guild_id}))
    old = load(connection, guild_id)
    new = edit(old)
    plain = {name: getattr(new, name) for name in _AS_THEY_ARE}
    as_json = {"defaults": json.dumps(dict(new.defaults)), "created_roles": json.dumps(sorted(new.created_roles))}
    put(connection, servers, guild_id=guild_id, **plain, **as_json)
    dropped = allowed_channels.c.channel_id.in_(old.channels - new.channels)
    connection.execute(delete(allowed_channels).where(allowed_channels.c.guild_id == guild_id, dropped))
    for channel_id in new.channels - old.channels:
        connection.execute(allowed_channels.insert(), {"guild_id": guild_id, "channel_id": channel_id})
    return new


def members(connection: Connection, shards: Shards) -> set[int]:
    return set(connection.scalars(select(servers.c.guild_id).where(servers.c.member, shards.owns(servers.c.guild_id))))


def removed(connection: Connection) -> dict[int, int]:
    """Return the servers that the bot was removed from, each with the time."""
    query = select(servers.c.guild_id, servers.c.removed_at).where(servers.c.removed_at.is_not(None))
    return {row.guild_id: row.removed_at for row in connection.execute(query)}


def set_membership(connection: Connection, guild_ids: Collection[int], *, member: bool, removed_at: int | None) -> None:
    for guild_id in guild_ids:
        put(connection, servers, guild_id=guild_id, member=member, removed_at=removed_at)


def keep(connection: Connection, guild_id: int) -> None:
    """Call off the deletion of a server's data."""
    connection.execute(update(servers).where(servers.c.guild_id == guild_id).values(removed_at=None))


def claim_call(connection: Connection, guild_id: int, now: int, pause: int) -> int | None:
    """Note a call of the players' role. If the last was under `pause` seconds ago, return when the next may be."""
    is_rested = or_(servers.c.called_at.is_(None), servers.c.called_at <= now - pause)
    if connection.execute(
        update(servers).where(servers.c.guild_id == guild_id, is_rested).values(called_at=now)
    ).rowcount:
        return None
    return int(connection.scalars(select(servers.c.called_at + pause).where(servers.c.guild_id == guild_id)).one())
