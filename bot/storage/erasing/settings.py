"""Deleting what a person or a server has chosen."""

from sqlalchemy import Connection, delete, update

from bot.storage.schema.settings import allowed_channels, bars, preferences, servers


def forget(connection: Connection, user_id: int) -> None:
    """Delete the person's preferences. A bar loses its name but stays, or being forgotten would be a way round it."""
    connection.execute(update(bars).where(bars.c.user_id == user_id).values(name=""))
    connection.execute(delete(preferences).where(preferences.c.user_id == user_id))


def drop_server(connection: Connection, guild_id: int) -> None:
    for table in (allowed_channels, bars, servers):
        connection.execute(delete(table).where(table.c.guild_id == guild_id))
