"""Deleting what a person or a server has chosen."""

from sqlalchemy import Connection, delete

from bot.storage.schema.settings import allowed_channels, preferences, servers


def forget(connection: Connection, user_id: int) -> None:
    connection.execute(delete(preferences).where(preferences.c.user_id == user_id))


def drop_server(connection: Connection, guild_id: int) -> None:
    for table in (allowed_channels, servers):
        connection.execute(delete(table).where(table.c.guild_id == guild_id))
