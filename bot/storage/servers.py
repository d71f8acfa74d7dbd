"""A server's own settings."""

from dataclasses import asdict, dataclass

from sqlalchemy import Connection, delete, select

from bot.storage.schema import allowed_channels, server_defaults


@dataclass(frozen=True, slots=True)
class Choices:
    """House rules as someone chose them. None leaves the choice to the defaults."""

    rules: str | None = None
    bots: str | None = None
    seats: int | None = None
    chips: int | None = None
    three_of_a_kind: bool | None = None
    free_ride: bool | None = None
    clock: int | None = None


@dataclass(frozen=True, slots=True)
class ServerSettings:
    defaults: Choices = Choices()
    channels: frozenset[int] = frozenset()  # where games may start; none means anywhere


def load(connection: Connection, guild_id: int) -> ServerSettings:
    chosen = select(*server_defaults.c[Choices.__slots__]).where(server_defaults.c.guild_id == guild_id)
    row = connection.execute(chosen).first()
    if row is None:
        return ServerSettings()
    channels = connection.scalars(select(allowed_channels.c.channel_id).where(allowed_channels.c.guild_id == guild_id))
    return ServerSettings(Choices(*row), frozenset(channels))


def save(connection: Connection, guild_id: int, settings: ServerSettings) -> None:
    for table in (server_defaults, allowed_channels):
        connection.execute(delete(table).where(table.c.guild_id == guild_id))
    connection.execute(server_defaults.insert(), {"guild_id": guild_id, **asdict(settings.defaults)})
    for channel_id in settings.channels:
        connection.execute(allowed_channels.insert(), {"guild_id": guild_id, "channel_id": channel_id})
